"""The layouts of the records that the kernel's modules share."""

import numpy as np

from games.mahjong.rules import Rules
from games.mahjong.tiles import FACES, RED, SEATS, WINDS

FACE_COUNT = len(FACES)
NATURALS = RED + 1
"""Every tile that can be in a set is below this."""
NONE = -1
"""No tile, no seat or no win."""
MOST_TAI = 63
"""The estimates treat any bigger hand as this one."""
FURTHEST = 9
"""The estimates treat any hand that is further from complete as this far."""

NUMBERS = [name for name, kind in Rules.__annotations__.items() if kind is not str]
_BY_WILDS = (4, 4)
"""An index by how many wilds of each flip's kind are held."""

RULES = np.dtype(
    [
        *((name, "i8") for name in NUMBERS),
        ("flat_wild_win", "?"),
        ("line_by_pairs", "?"),
        ("twin", "?"),
        ("wild_kind", "i8", FACE_COUNT),  # 0 or 1, or NONE for a natural tile
        ("wild_set_face", "i8", 2),
        ("wild_tai", "i8", (len(WINDS), *_BY_WILDS)),
        ("is_pig", "i8", _BY_WILDS),
        ("pig_tai", "i8", _BY_WILDS),
        ("is_wild_win", "i8", _BY_WILDS),
        ("bonus_group", "i8", FACE_COUNT),  # NONE unless the tile is laid aside
        ("bonus_tai", "i8", 5),
        ("kong_tai", "i8", (len(WINDS), NATURALS, 2)),  # exposed, concealed
        ("likely_total", "f8", (FURTHEST + 1, MOST_TAI + 1)),  # by distance and tai so far
    ],
    align=True,
)
"""The house rules, with all that follows from them and the flips worked out in advance."""

PLAYER = np.dtype(
    [
        ("wind", "i8"),  # 0 for East
        ("hand", "i8", FACE_COUNT),  # the copies of each natural tile
        ("keys", "i8", 4),  # each suit of the hand as a number in base 5
        ("sizes", "i8", 4),  # the natural tiles of each suit
        ("wilds", "i8"),
        ("wild_kinds", "i8", 2),
        ("sets", "i8"),  # still to be made in the hand
        ("melded", "i8", NATURALS),  # 3 for a pung, 4 for a kong
        ("meld_suits", "i8", 4),
        ("chows", "i8"),
        ("melds_not_green", "i8"),
        ("bonus", "i8", 3),
        ("laid_tai", "i8"),  # of the bonus tiles and kongs
    ],
    align=True,
)
"""One player's tiles."""

MOST_MOVES = 256

DEAL = np.dtype(
    [
        ("seats", "i8"),
        ("dealer", "i8"),
        ("turn", "i8"),
        ("opening", "?"),  # the dealer holds 17 tiles and has not discarded yet
        ("watcher", "i8"),  # a seat that neither claims nor wins, or NONE
        ("wall", "i8", 144),
        ("front", "i8"),
        ("back", "i8"),  # one past the last tile
        ("kongs", "i8", 2),  # exposed, concealed
        ("live", "i8", FACE_COUNT),  # the copies that do not lie on the table
        ("moves", "i8", (MOST_MOVES, 3)),  # the seat, kind and tile of each public move
        ("move_count", "i8"),
        ("winner", "i8"),
        ("giver", "i8"),  # of the winning tile, or NONE
        ("total", "i8"),
        ("net", "i8", len(SEATS)),
    ],
    align=True,
)
"""A deal, apart from the players' tiles."""

DICE = np.dtype([("count", "i8")])
"""Where a stream of random numbers stands. Equal counts give equal numbers."""
