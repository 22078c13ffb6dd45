"""The tiles, and which of them the flips make wild."""

from functools import cache
from typing import TypeAlias

from games.protocol import Seat
from games.seats import steps_between

Tile: TypeAlias = int
"""0-8 are 1m-9m, 9-17 1p-9p, 18-26 1s-9s, 27-33 1z-7z, 34-41 1f-8f. Sorted is the usual order."""

Tiles: TypeAlias = tuple[Tile, ...]
Flips: TypeAlias = tuple[Tile, Tile]
Wilds: TypeAlias = frozenset[Tile]

SUITS = "mpszf"
"""Characters 万, dots 筒, bamboo 条, honours and whites 字, flowers 花."""

EAST, SOUTH, WEST, NORTH, WHITE, GREEN, RED = range(27, 34)
WINDS = (EAST, SOUTH, WEST, NORTH)
SEASONS = (34, 35, 36, 37)
PLANTS = (38, 39, 40, 41)
BONUS_GROUPS = {"seasons": SEASONS, "plants": PLANTS, "whites": (WHITE,) * 4}
BONUS = frozenset((*SEASONS, *PLANTS, WHITE))
FACES = range(42)
PLAYING = tuple(tile for tile in FACES if tile not in BONUS)
"""The suit tiles and honours: all that sets are made of, and all that a wild may stand for."""

SEAT_COUNTS = (4, 3, 2)
"""How many can play, the usual number first."""
SEATS = range(SEAT_COUNTS[0])
"""The seats of the usual table."""


def copies(tile: Tile) -> int:
    return 1 if tile >= SEASONS[0] else 4


FULL_SET = tuple(tile for tile in FACES for _ in range(copies(tile)))


def suit(tile: Tile) -> str:
    """One of `SUITS`."""
    return "f" if tile >= SEASONS[0] else SUITS[tile // 9]


def rank(tile: Tile) -> int:
    """The digit of the tile's notation."""
    return tile - SEASONS[0] + 1 if tile >= SEASONS[0] else tile % 9 + 1


def is_suited(tile: Tile) -> bool:
    return tile < EAST


def chows_with(tile: Tile) -> range:
    """The lowest tile of each chow that holds this one."""
    if not is_suited(tile):
        return range(0)
    one = tile - tile % 9
    return range(max(one, tile - 2), min(one + 6, tile) + 1)


def kind(tile: Tile) -> Tile:
    """The tile itself, or for a flower the first of its group."""
    if tile < SEASONS[0]:
        return tile
    return SEASONS[0] if tile in SEASONS else PLANTS[0]


def is_twin(flips: Flips) -> bool:
    """双财神: both flips are of one kind, so only two tiles are wild."""
    return kind(flips[0]) == kind(flips[1])


@cache
def wilds_of(flips: Flips) -> Wilds:
    """财神: the faces that are wild in a deal with these flips."""
    kinds = {kind(flip) for flip in flips}
    return frozenset(
        tile for tile in FACES if kind(tile) in kinds and flips.count(tile) < copies(tile)
    )


def wind_of(seat: Seat, dealer: Seat, seats: int = len(SEATS)) -> Tile:
    """A seat's own wind. The dealer is East, and a smaller table lacks the last winds."""
    return WINDS[steps_between(dealer, seat, seats)]


def without(tiles: Tiles, *taken: Tile) -> Tiles:
    """`tiles` less one copy of each of `taken`."""
    left = list(tiles)
    for tile in taken:
        left.remove(tile)
    return tuple(left)
