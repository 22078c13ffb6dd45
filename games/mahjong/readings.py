"""The ways in which a complete hand can be read as sets and a pair.

With six wilds there are far too many to count one by one. Readings that no line of the count
can tell apart are therefore merged as they are found, and only one of each sort is given.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

from games.mahjong.extras import GREENS, wild_set_face
from games.mahjong.holding import Holding
from games.mahjong.melds import Group, Shape, spell
from games.mahjong.tiles import GREEN, Tile, Tiles, chows_with, is_suited, kind, wilds_of, without


class _Frame(NamedTuple):
    """A group before its gaps are filled with wilds."""

    shape: Shape
    means: Tiles
    naturals: Tiles


class _Start(NamedTuple):
    gaps: int
    is_pair: bool
    traits: int
    frame: _Frame


_Sort: TypeAlias = tuple[int, int, int]
"""The traits of some frames, and how many sets and pairs they leave to be made of wilds alone."""

_Splits: TypeAlias = dict[_Sort, tuple[_Frame, ...]]

_HAS_CHOW, _NOT_GREEN = 1, 2
_GREEN_BAMBOO = min(GREENS)


def readings(holding: Holding) -> Iterator[tuple[Group, ...]]:
    """Readings of the concealed tiles, among them a best one. None if they are not complete."""
    wild_faces = wilds_of(holding.flips)
    wilds = tuple(sorted(holding.wilds))
    naturals = tuple(sorted(tile for tile in holding.hand if tile not in wild_faces))
    splits = _split(naturals, len(holding.hand) // 3, 1, {})
    faces = _spare_faces((*naturals, *(meld.tiles[0] for meld in holding.melds)))
    for (_, sets, pairs), frames in splits.items():
        for wild_set in _wild_sets(wilds) if sets else ():
            whole = Group(Shape.PUNG, wild_set, spell(Shape.PUNG, wild_set_face(wild_set[0])))
            for spare in _spare_frames(sets - 1, pairs, faces):
                yield _ordered(whole, *_fill((*frames, *spare), without(wilds, *wild_set)))
        for spare in _spare_frames(sets, pairs, faces):
            yield _ordered(*_fill((*frames, *spare), wilds))


def _split(
    naturals: Tiles, sets: int, pairs: int, known: dict[tuple[Tiles, int, int], _Splits]
) -> _Splits:
    """One way of each sort to put all of `naturals` into at most that many sets and pairs."""
    if not naturals:
        return {(0, sets, pairs): ()}
    if (naturals, sets, pairs) in known:
        return known[naturals, sets, pairs]
    found = known[naturals, sets, pairs] = {}
    low, wilds = naturals[0], 3 * sets + 2 * pairs - len(naturals)
    starts = _starts(low, naturals.count(low), low + 1 in naturals, low + 2 in naturals)
    for gaps, is_pair, own, frame in starts:
        if gaps > wilds:
            break
        if pairs if is_pair else sets:
            left = without(naturals, *frame.naturals)
            rest = _split(left, sets - (not is_pair), pairs - is_pair, known)
            for (traits, spare_sets, spare_pairs), frames in rest.items():
                if (sort := (traits | own, spare_sets, spare_pairs)) not in found:
                    found[sort] = (frame, *frames)
    return found


@cache
def _starts(low: Tile, copies: int, has_next: bool, has_third: bool) -> list[_Start]:
    """The groups that the lowest tile could be in, the fullest first, as a player would see it."""
    frames = [
        _Frame(shape, spell(shape, low), (low,) * size)
        for shape, sizes in ((Shape.PUNG, (3, 2, 1)), (Shape.PAIR, (2, 1)))
        for size in sizes
        if size <= copies
    ]
    # One tile and two wilds are never worth more as a chow than as a pung.
    held = {low + 1: has_next, low + 2: has_third}
    frames += [
        _Frame(Shape.CHOW, spell(Shape.CHOW, first), (low, *others))
        for others in ((low + 1, low + 2), (low + 1,), (low + 2,))
        for first in chows_with(low)
        if all(held[tile] and tile <= first + 2 for tile in others)
    ]
    starts = (
        _Start(len(f.means) - len(f.naturals), f.shape is Shape.PAIR, _traits(f), f) for f in frames
    )
    return sorted(starts, key=lambda start: start.gaps)


def _traits(frame: _Frame) -> int:
    """As bits, all that the count can see in a group, apart from its suit, which is given."""
    traits = 0 if GREENS.issuperset(frame.means) else _NOT_GREEN
    if frame.shape is Shape.CHOW:
        return traits | _HAS_CHOW
    if is_suited(frame.means[0]):
        return traits
    return traits | 1 << 2 * frame.means[0] + (frame.shape is Shape.PAIR)


def _spare_faces(naturals: Tiles) -> tuple[Tile, Tile]:
    """What a group of wilds alone had best be: of the hand's suit or an honour, green if it can."""
    suited = next(filter(is_suited, naturals), _GREEN_BAMBOO)
    return suited - suited % 9 + _GREEN_BAMBOO % 9, GREEN


def _spare_frames(sets: int, pairs: int, faces: Tiles) -> Iterator[list[_Frame]]:
    for pungs, pair in product(
        combinations_with_replacement(faces, sets), combinations_with_replacement(faces, pairs)
    ):
        shapes = (*[Shape.PUNG] * sets, *[Shape.PAIR] * pairs)
        yield [
            _Frame(shape, spell(shape, face), ())
            for shape, face in zip(shapes, (*pungs, *pair), strict=True)
        ]


def _wild_sets(wilds: Tiles) -> list[Tiles]:
    """The wilds of each kind of which all three are held. Sorted, they lie side by side."""
    threes = (wilds[at : at + 3] for at in range(len(wilds) - 2))
    return [three for three in threes if kind(three[0]) == kind(three[2])]


def _fill(frames: tuple[_Frame, ...], wilds: Tiles) -> Iterator[Group]:
    spare = list(wilds)
    for shape, means, naturals in frames:
        left = list(naturals)
        tiles = (left.pop(0) if left and left[0] == face else spare.pop(0) for face in means)
        yield Group(shape, tuple(tiles), means)


def _ordered(*groups: Group) -> tuple[Group, ...]:
    return tuple(sorted(groups, key=lambda group: (group.shape is Shape.PAIR, group.means)))
