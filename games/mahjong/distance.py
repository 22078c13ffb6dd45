"""How far a hand is from complete.

A hand needs n sets and a pair. Any natural tile can start one of those n + 1 groups, so what
tells hands apart is their **gain**: the tiles that join a group after its first. A **profile**
holds the best gain of some tiles for every number of sets, without and with the pair. Suits do
not mix, so a hand's profile is merged from those of its suits, and there are so few different
profiles and so few different suits that both are remembered.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import add
from typing import TypeAlias

from games.mahjong.tiles import EAST, FACES, PLAYING, Tile, Tiles, Wilds, is_suited

Packed: TypeAlias = int
"""A hand as one number, the sum of its tiles' `weights`.

From the low end: three bits for the copies of each face, five for the size of each suit, the wilds.
"""

Profile: TypeAlias = bytes
"""The gain at index 2 * sets + pairs. Bytes, because they remember their hash."""

_SUIT = (1 << 27) - 1
_HONOURS = (1 << 63) - 1
_SIZES_AT = 3 * 27 + 63
_WILDS_AT = _SIZES_AT + 4 * 5
_WILD = 1 << _WILDS_AT

# Honours lie three ranks apart, like a suit in which no chow is possible.
_FACE_WEIGHTS = {
    tile: (1 << 3 * (tile if is_suited(tile) else EAST + 3 * (tile - EAST)))
    + (1 << _SIZES_AT + 5 * (tile // 9))
    for tile in PLAYING
}
_STEPS = {
    first: [
        (tile, _FACE_WEIGHTS[tile] >> 3 * first & (_HONOURS if first == EAST else _SUIT))
        for tile in PLAYING
        if tile // 9 == first // 9
    ]
    for first in (0, 9, 18, EAST)
}
"""For each suit, by its first tile: what each of its tiles adds to the suit's counts."""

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
    packed = sum(map(weights(wilds).__getitem__, hand))
    return _sizes_allow(packed >> _SIZES_AT) and not packed_distance(packed, len(hand))


def useful_tiles(hand: Tiles, wilds: Wilds) -> Tiles:
    """The natural tiles that bring 3n + 1 tiles nearer, whether or not a copy is left."""
    short, joining = shortfall(pack(hand, wilds), len(hand))
    return tuple(tile for tile in (joining if short > 0 else PLAYING) if tile not in wilds)


@cache
def weights(wilds: Wilds) -> Sequence[Packed]:
    """What each face adds to a packed hand. A list, as it is indexed faster than a tuple."""
    return [_WILD if tile in wilds else _FACE_WEIGHTS.get(tile, 0) for tile in FACES]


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


def shortfall(hand: Packed, size: int) -> tuple[int, Tiles]:
    """How much gain a hand lacks after its wilds, and the tiles that would add to its gain."""
    m, p, s, z = hand & _SUIT, hand >> 27 & _SUIT, hand >> 54 & _SUIT, hand >> 81 & _HONOURS
    of_m, of_p, of_s, of_z = _profile(m), _profile(p), _profile(s), _profile(z)
    low, high = _merge(of_m, of_p), _merge(of_s, of_z)
    joiners = (size - 1) // 3 * 2 + 1
    return joiners - _merge(low, high)[joiners] - (hand >> _WILDS_AT), (
        _joining(0, m, _merge(of_p, high), joiners)
        + _joining(9, p, _merge(of_m, high), joiners)
        + _joining(18, s, _merge(low, of_z), joiners)
        + _joining(EAST, z, _merge(low, of_s), joiners)
    )


@lru_cache(maxsize=1 << 13)
def _joining(first: Tile, counts: int, others: Profile, at: int) -> Tiles:
    """The tiles of the suit that begins with `first` that raise the hand's gain at `at`."""
    now = _merge(_profile(counts), others)[at]
    return tuple(
        tile
        for tile, step in _STEPS[first]
        if counts << 6 & step * 0o77777  # Only a tile within two ranks of another can join it.
        and _merge(_profile(counts + step), others)[at] > now
    )


@lru_cache(maxsize=1 << 12)
def _sizes_allow(sizes: int) -> bool:
    """Whether the wilds could bring one suit to 3n + 2 tiles and the rest to 3n. Most fail here."""
    *suits, wilds = (sizes >> at & 31 for at in range(0, 21, 5))
    for_pair = min((2 - size) % 3 - (-size % 3) for size in suits)
    return sum(-size % 3 for size in suits) + for_pair <= wilds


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
