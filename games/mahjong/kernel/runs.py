"""The records of a run: one seat's hand, played on alone against what it expects of the others."""

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.model import INPUTS, LAYERS
from games.mahjong.kernel.records import DICE, FACE_COUNT, MOST_MOVES, NONE, PLAYER
from games.mahjong.opponents.network import ROUNDS
from games.mahjong.tiles import SEATS

DRAWN, DISCARDED, BY_SEAT = range(3)
"""The sources of a tile: the wall, any opponent, and each opponent counted back from oneself."""
SOURCES = BY_SEAT + len(SEATS) - 1
TOP_RATE = 1000
"""The highest `rate` in an outlook. Rates are whole numbers, which are quicker to add up."""

OUTLOOK = np.dtype(
    [
        ("opponents", "i8"),
        ("wall", "i8"),  # tiles above the line
        ("unseen", "i8", FACE_COUNT),
        # By how many discards the others have made since the move: the chance that none has won,
        # other than on one's own discards.
        ("lasts", "f8", MOST_MOVES),
        # These are by round. The last three are explained in `Guesses`.
        ("rate", "i4", (ROUNDS, SOURCES, FACE_COUNT)),  # how readily a copy turns up
        ("waits", "f4", ROUNDS),  # how many faces the others are likely to win on
        ("danger", "f4", (ROUNDS, FACE_COUNT)),
        ("paid_on", "f4", (ROUNDS, FACE_COUNT)),
        ("per_base_on", "f4", (ROUNDS, FACE_COUNT)),
        ("per_total", "f8"),  # the gain for each tai of one's own total
        ("paid", "f8"),  # if another wins, with no base of one's own
        ("per_base", "f8"),
    ],
    align=True,
)
"""What a player can expect of the others and of the wall."""

MOST_OPTIONS = 80

RUN = np.dtype(
    [
        ("player", PLAYER),
        ("dice", DICE),
        ("luck", "i8"),  # runs with the same luck and number meet the same tiles
        ("number", "i8"),
        ("left", "i8", FACE_COUNT),  # the unseen copies
        ("supply", "i8", SOURCES),  # by source: the sum of their rates
        ("tiles", "i8", SOURCES),  # how many have come from each
        ("round", "i8"),  # that the others' next discard is in
        ("to_come", "i8"),  # discards by others before one's next draw
        ("bloom", "i8"),  # the tai for winning on that draw if it replaces a kong, or NONE
        ("turns", "i8"),  # one's own discards so far
        ("lasted", "f8"),  # the outlook's `lasts` at this point
        ("open", "f8"),  # the chance that the deal has not ended
        ("value", "f8"),  # the score from the ways in which it may have ended
        # The decision at hand.
        ("offered", "i8"),  # another's discard, or NONE
        ("win", "f8"),  # the gain from winning now; negative if one cannot
        ("any_discard", "?"),  # for training: list every discard, not only the spare tiles
        ("option_count", "i8"),
        ("options", "i8", (MOST_OPTIONS, 3)),  # a kind of meld, its tile, a discard; or NONE
        # The hand that was last appraised.
        ("worth", "f8"),  # the score to expect from it
        ("base", "i8"),  # as it counts if another wins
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
    rate = outlook.rate[run.round, source, tile]
    return float(rate * run.left[tile] / max(1, run.supply[source]))


@compiled
def round_after(discards: int, opponents: int) -> int:
    """The round that a win is in after so many of the others' discards: 0 before the first."""
    return min(ROUNDS - 1, (discards + opponents - 1) // opponents)


@compiled
def round_of_discard(outlook: Record, run: Record) -> int:
    """The round that a discard of one's own would be in."""
    return round_after(run.tiles[DISCARDED], outlook.opponents)


@compiled
def danger(outlook: Record, run: Record, tile: int) -> tuple[float, float]:
    """The chance that another wins if a tile is discarded now, and that times the score then."""
    if tile == NONE:
        return 0.0, 0.0
    at = round_of_discard(outlook, run), tile
    return float(outlook.danger[at]), float(
        outlook.per_base_on[at] * run.base - outlook.paid_on[at]
    )


@compiled
def count_danger(outlook: Record, run: Record, tile: int) -> None:
    """Counts the chance that another wins on the discard that left the appraised hand."""
    chance, score = danger(outlook, run, tile)
    run.value += run.open * score
    run.open *= 1 - chance


@compiled
def wall_left(outlook: Record, run: Record) -> int:
    """How many tiles are above the line."""
    return int(outlook.wall - run.tiles[DRAWN] - run.tiles[DISCARDED])
