"""How far a hand is from complete, looked up in tables.

The tables hold the profile (see `games/mahjong/distance.py`) of every suit that a hand can have.
There are few different profiles, so each has a number, and merging two is another look-up.

A plan is a set of bits: one for each suit that may be kept, and `PUNGS_ONLY`.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.compiled import Record, compiled, entry_point

HONOURS = 3
ANY, PUNGS_ONLY = 0b01111, 0b10000

PLACE_VALUES = np.array([5 ** (tile % 9) for tile in range(36)])
"""What each tile adds to the key of its suit."""

_KEYS = 5**9
_MOST_PROFILES = 256
_NOTHING, _SET, _TWO_OF_A_CHOW, _TWO_ALIKE = range(4)
_FIRST_PROFILES = ([0] * 12, [0, 0] + [2] * 10, [0, 0] + [1] * 10, [0] + [1] * 11)

_SHAPES = np.dtype(
    [
        ("profile", "u1", (2, _KEYS)),  # with chows, and without
        ("merged", "u1", (_MOST_PROFILES, _MOST_PROFILES)),
        ("better", "u1", (_MOST_PROFILES, _MOST_PROFILES)),
        ("gain", "i1", (_MOST_PROFILES, 12)),
    ]
)


@cache
def shape_tables() -> Record:
    """Builds the tables, which take 4 MB."""
    shapes = np.zeros(1, _SHAPES)[0]
    numbers = {bytes(gains): number for number, gains in enumerate(_FIRST_PROFILES)}
    known = 0
    while known < len(numbers):
        known = len(numbers)
        gains = np.array([list(profile) for profile in numbers], np.int8)
        for name, pairs in (
            ("merged", _merge_all(gains)),
            ("better", np.maximum(gains[:, None], gains)),
        ):
            found = pairs.view("V12").ravel().tolist()
            shapes[name][:known, :known].flat = [
                numbers.setdefault(profile, len(numbers)) for profile in found
            ]
    shapes["gain"][:known] = gains
    _fill_profiles(shapes)
    return shapes


def _merge_all(gains: NDArray[np.int8]) -> NDArray[np.int8]:
    """The merged profile of every pair of these profiles."""
    merged = np.zeros((len(gains), *gains.shape), np.int8)
    for left in range(12):
        for right in range(12 - left):
            if not left & right & 1:  # A hand has only one pair.
                both = gains[:, None, left] + gains[:, right]
                merged[..., left + right] = np.maximum(merged[..., left + right], both)
    return merged


@entry_point
def _fill_profiles(shapes: Record) -> None:
    """Works out each suit's profile from the groups that its lowest tile can be in."""
    for no_chows in range(2):
        profile = shapes.profile[no_chows]
        for key in range(1, _KEYS):
            if key % 5 == 0:
                profile[key] = profile[key // 5]
                continue
            copies, second, third = key % 5, key // 5 % 5, key // 25 % 5
            best = profile[key - 1]
            for possible, taken, group in (
                (copies >= 3, 3, _SET),
                (copies >= 2, 2, _TWO_ALIKE),
                (not no_chows and second * third > 0, 1 + 5 + 25, _SET),
                (not no_chows and second > 0, 1 + 5, _TWO_OF_A_CHOW),
                (not no_chows and third > 0, 1 + 25, _TWO_OF_A_CHOW),
            ):
                if possible:
                    best = shapes.better[best, shapes.merged[group, profile[key - taken]]]
            profile[key] = best


@compiled
def profile_of(shapes: Record, player: Record, plan: int) -> int:
    """The profile of the suits that a plan keeps."""
    profile = 0
    for suit in range(4):
        if plan >> suit & 1:
            own = shapes.profile[int(plan >= PUNGS_ONLY or suit == HONOURS), player.keys[suit]]
            profile = shapes.merged[profile, own]
    return profile


@compiled
def distance(shapes: Record, player: Record, plan: int) -> int:
    """How many tiles the hand needs to be complete by a plan: 0 is complete, and 1 is ready."""
    joiners, kept = 2 * player.sets + 1, player.wilds
    for suit in range(4):
        kept += player.sizes[suit] * (plan >> suit & 1)
    short = joiners - shapes.gain[profile_of(shapes, player, plan), joiners] - player.wilds
    return int(max(short, 3 * player.sets + 2 - kept))


@compiled
def useful_tiles(shapes: Record, player: Record, plan: int) -> int:
    """The natural tiles that bring a hand of 3n + 1 nearer by a plan, as one bit for each."""
    joiners, useful = 2 * player.sets + 1, 0
    needed = joiners - player.wilds - distance(shapes, player, plan)
    for suit in range(4):
        if plan >> suit & 1:
            merged = shapes.merged[profile_of(shapes, player, plan & ~(1 << suit))]
            profile = shapes.profile[int(plan >= PUNGS_ONLY or suit == HONOURS)]
            for tile in range(9 * suit, 9 * suit + (7 if suit == HONOURS else 9)):
                if player.hand[tile] < 4:
                    after = merged[profile[player.keys[suit] + PLACE_VALUES[tile]]]
                    useful |= int(shapes.gain[after, joiners] > needed) << tile
    return useful
