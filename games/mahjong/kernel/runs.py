"""The records of a run: one seat's hand, played on alone against what it expects of the others."""

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.model import INPUTS, LAYERS
from games.mahjong.kernel.records import DICE, FACE_COUNT, MOST_MOVES, PLAYER

DRAWN, DISCARDED = range(2)
"""The two sources of a tile."""
TOP_RATE = 1000
"""The highest `rate` in an outlook. Rates are whole numbers, which are quicker to add up."""

OUTLOOK = np.dtype(
    [
        ("opponents", "i8"),
        ("wall", "i8"),  # tiles above the line
        ("unseen", "i8"),
        ("faces", "i8", 144),  # of the unseen tiles
        ("copies", "i8", 144),  # which copy of its face each of them is, from 0
        ("rate", "i8", (2, FACE_COUNT)),  # by source: how readily a copy turns up
        # These two are by how many discards the others have made since the move.
        ("lasts", "f8", MOST_MOVES),  # the chance that none has won, but on one's own discards
        ("waits", "f8", MOST_MOVES),  # how many faces they are likely to be waiting for
        ("share_of_waits", "f8", FACE_COUNT),
        ("per_total", "f8"),  # the gain for each tai of one's own total
        ("paid", "f8"),  # if another wins, with no base of one's own
        ("per_base", "f8"),
    ]
)
"""What a player can expect of the others and of the wall."""

MOST_OPTIONS = 80

RUN = np.dtype(
    [
        ("player", PLAYER),
        ("dice", DICE),
        ("first_roll", "i8"),
        ("left", "i8", FACE_COUNT),  # the unseen copies
        ("supply", "i8", 2),  # by source: the sum of their rates
        ("tiles", "i8", 2),  # how many have come from each source
        ("to_come", "i8"),  # discards by others before one's next draw
        ("bloom", "i8"),  # the tai for winning on that draw if it replaces a kong, or NONE
        ("turns", "i8"),  # one's own discards so far
        ("lasted", "f8"),  # the outlook's `lasts` at this point
        ("open", "f8"),  # the chance that the deal has not ended
        ("value", "f8"),  # the score from the ways in which it may have ended
        ("first_loss", "f8"),  # the score if another wins at the start
        # The decision at hand.
        ("offered", "i8"),  # another's discard, or NONE
        ("win", "f8"),  # the gain from winning now; negative if one cannot
        ("any_discard", "?"),  # for training: list every discard, not only the spare tiles
        ("option_count", "i8"),
        ("options", "i8", (MOST_OPTIONS, 3)),  # a kind of meld, its tile, a discard; or NONE
        # The hand that was last appraised.
        ("worth", "f8"),  # the score to expect from it
        ("loss", "f8"),  # the score if another wins now
        ("wait_count", "i8"),
        ("waits", "i8", FACE_COUNT),
        ("gains", "f8", (2, FACE_COUNT)),  # by source, for each of the waits; negative for no win
        ("scale", "f8"),  # the mean size of its payoffs, plus 1
        ("filled", "i8"),  # how many of the inputs have been written
        ("inputs", "f4", INPUTS),
        ("layers", LAYERS),
    ],
    align=True,
)
"""Where one run stands."""


@compiled
def chance_of(outlook: Record, run: Record, source: int, tile: int) -> float:
    """The chance that the next tile from a source is this one."""
    return float(outlook.rate[source, tile] * run.left[tile] / max(1, run.supply[source]))


@compiled
def danger(outlook: Record, run: Record, tile: int) -> float:
    """The chance that another wins if this tile is discarded now."""
    return float(min(1.0, outlook.waits[run.tiles[DISCARDED]] * outlook.share_of_waits[tile]))


@compiled
def wall_left(outlook: Record, run: Record) -> int:
    """How many tiles are above the line."""
    return int(outlook.wall - run.tiles[DRAWN] - run.tiles[DISCARDED])
