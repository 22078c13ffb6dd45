"""How far a hand is from complete.

A hand needs n sets and a pair. Any natural tile can start one of those n + 1 groups, so what
tells hands apart is their **gain**: the tiles that join a group after its first. A **profile**
holds the best gain of some tiles for every number of sets, without and with the pair. Suits do
not mix, so a hand's profile is merged from those of its suits, and there are so few different
profiles and so few different suits that both are remembered.
"""

from functools import cache, lru_cache
from operator import add
from typing import TypeAlias

from games.mahjong.tiles import EAST, FACES, PLAYING, Tiles, Wilds, is_suited

Packed: TypeAlias = int
"""A hand as one number, three bits to a face: the sum of its tiles' `weights`."""

Profile: TypeAlias = bytes
"""The gain at index 2 * sets + pairs. Bytes, because they remember their hash."""

_SUIT = (1 << 27) - 1
_HONOURS = (1 << 63) - 1
_WILDS_AT = 3 * 27 + 63
WILD: Packed = 1 << _WILDS_AT

# Honours lie three ranks apart, like a suit in which no chow is possible.
_FACE_WEIGHTS = {
    tile: 1 << 3 * (tile if is_suited(tile) else EAST + 3 * (tile - EAST)) for tile in PLAYING
}

_NOTHING = bytes(12)
_SET = bytes((0, 0, *[2] * 10))
_TWO_OF_A_CHOW = bytes((0, 0, *[1] * 10))
_TWO_ALIKE = bytes((0, *[1] * 11))

# What the lowest tile can be grouped with, in octal: one digit a rank, the lowest on the right.
_GROUPS = (
    (0o003, _SET),
    (0o111, _SET),
    (0o002, _TWO_ALIKE),
    (0o011, _TWO_OF_A_CHOW),
    (0o101, _TWO_OF_A_CHOW),
)


def distance(hand: Tiles, wilds: Wilds) -> int:
    """The fewest further wilds that complete 3n + 1 or 3n + 2 tiles: 0 is complete, 1 ready."""
    return packed_distance(sum(map(weights(wilds).__getitem__, hand)), len(hand))


def is_complete(hand: Tiles, wilds: Wilds) -> bool:
    return not distance(hand, wilds)


def useful_tiles(hand: Tiles, wilds: Wilds) -> Tiles:
    """The natural tiles that bring 3n + 1 tiles nearer, whether or not a copy is left."""
    packed, weight, size = pack(hand, wilds), weights(wilds), len(hand)
    now = packed_distance(packed, size)
    return tuple(
        tile
        for tile in PLAYING
        if tile not in wilds and packed_distance(packed + weight[tile], size + 1) < now
    )


@cache
def weights(wilds: Wilds) -> tuple[Packed, ...]:
    """What each face adds to a packed hand."""
    return tuple(WILD if tile in wilds else _FACE_WEIGHTS.get(tile, 0) for tile in FACES)


def pack(hand: Tiles, wilds: Wilds) -> Packed:
    return sum(map(weights(wilds).__getitem__, hand))


def packed_distance(hand: Packed, size: int) -> int:
    """`distance`, for those who try many hands that differ by a tile."""
    profile = _merge(
        _merge(_profile(hand & _SUIT), _profile(hand >> 27 & _SUIT)),
        _merge(_profile(hand >> 54 & _SUIT), _profile(hand >> 81 & _HONOURS)),
    )
    joiners = (size - 1) // 3 * 2 + 1
    short = joiners - profile[joiners] - (hand >> _WILDS_AT)
    return short if short > 0 else 2 - size % 3


@lru_cache(maxsize=1 << 15)
def _profile(counts: int) -> Profile:
    """The profile of one suit, given as one octal digit a rank."""
    if counts < 2:
        return _NOTHING
    if not counts & 7:
        # A wild may be a fifth copy, so a shape is as good at the edge as in the middle.
        return _profile(counts >> ((counts & -counts).bit_length() - 1) // 3 * 3)
    gap = 3
    while counts >> gap & 0o77:
        gap += 3
    if counts >> gap:
        return _merge(_profile(counts & (1 << gap) - 1), _profile(counts >> gap))
    best = _profile(counts - 1)
    for group, profile in _STARTS[counts & 0o777]:
        best = _better(best, _merge(profile, _profile(counts - group)))
    return best


_STARTS = tuple(
    tuple(
        (group, profile)
        for group, profile in _GROUPS
        if all(low >> at & 7 >= group >> at & 7 for at in (0, 3, 6))
    )
    for low in range(0o1000)
)
"""Those of `_GROUPS` that the counts of the lowest three ranks allow."""


@lru_cache(maxsize=1 << 13)
def _merge(left: Profile, right: Profile) -> Profile:
    """The profile of two lots of tiles that share no group."""
    gains: list[int] = []
    for at in range(0, 12, 2):
        gains.append(max(map(add, left[: at + 1 : 2], right[at::-2])))
        gains.append(max(map(add, left, right[at + 1 :: -1])))
    return bytes(gains)


@lru_cache(maxsize=1 << 12)
def _better(left: Profile, right: Profile) -> Profile:
    return bytes(map(max, left, right))
