"""Pairs (对子) and tractors (拖拉机), and how a lead splits into them.

Here a pair is named by its card, and a tractor by its pairs from the top down.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from games.shengji.cards import Card, Cards
from games.shengji.order import Order


class Shape(NamedTuple):
    """What a lead asks of the other three."""

    suit: str
    size: int
    parts: int
    tractors: tuple[int, ...]
    """Their lengths in pairs, longest first."""
    pairs: int
    """Those inside tractors included."""


def pairs_in(cards: Iterable[Card]) -> Cards:
    seen = set()
    pairs = []
    for card in cards:
        if card in seen:
            pairs.append(card)
        seen.add(card)
    return tuple(pairs)


def doubled(pairs: Iterable[Card]) -> Cards:
    return tuple([card for card in pairs for _ in (0, 1)])


def split(order: Order, cards: Iterable[Card]) -> list[Cards]:
    """The parts of some cards of one suit, longest first, then highest. Each is sorted."""
    ranked = order.sort(cards)
    pairs = pairs_in(ranked)
    runs: list[list[Card]] = []
    spare = []
    for pair in pairs:
        gap = order.step[runs[-1][-1]] - order.step[pair] if runs else None
        if gap == 0:
            spare.append([pair])
        elif gap == 1:
            runs[-1].append(pair)
        else:
            runs.append([pair])
    runs = sorted(runs + spare, key=lambda run: (-len(run), order.place[run[0]]))
    return [doubled(run) for run in runs] + [(card,) for card in ranked if card not in pairs]


@lru_cache(maxsize=1024)
def shape_of(order: Order, lead: Cards) -> Shape:
    lengths = [len(part) // 2 for part in split(order, lead)]
    tractors = tuple(length for length in lengths if length > 1)
    return Shape(order.suit[lead[0]], len(lead), len(lengths), tractors, sum(lengths))


def tractors_in(order: Order, pairs: Cards, length: int) -> Iterator[Cards]:
    """Every tractor of that length among pairs of one suit, in the order of their top pairs.

    A length of 1 gives the pairs themselves.
    """
    step = order.step
    steps = set(map(step.__getitem__, pairs))
    for top in pairs:
        lower = range(step[top] - 1, step[top] - length, -1)
        if steps.issuperset(lower):
            yield from product([top], *([p for p in pairs if step[p] == s] for s in lower))


def apart_from(pairs: Cards, used: Cards) -> Cards:
    return tuple([pair for pair in pairs if pair not in used])


def cut(order: Order, pairs: Cards, lengths: Sequence[int]) -> Cards | None:
    """Pairs that make a tractor of each length, none used twice, or None if there are none.

    Earlier pairs are preferred.
    """
    if not lengths:
        return ()
    if sum(lengths) <= len(pairs):
        for tractor in tractors_in(order, pairs, lengths[0]):
            rest = cut(order, apart_from(pairs, tractor), lengths[1:])
            if rest is not None:
                return tractor + rest
    return None


def tractors_beside(
    order: Order, pairs: Cards, lengths: Sequence[int], index: int
) -> Iterator[Cards]:
    """The tractors of `lengths[index]` that leave room for one of each other length."""
    others = [*lengths[:index], *lengths[index + 1 :]]
    for tractor in tractors_in(order, pairs, lengths[index]):
        if cut(order, apart_from(pairs, tractor), others) is not None:
            yield tractor


def simple_parts(order: Order, cards: Cards) -> list[Cards]:
    """Every different single, pair and tractor among sorted cards of one suit, shortest first."""
    pairs = pairs_in(cards)
    parts: list[Cards] = [*zip(dict.fromkeys(cards)), *zip(pairs, pairs, strict=True)]
    for length in range(2, len(pairs) + 1):
        found = [doubled(tractor) for tractor in tractors_in(order, pairs, length)]
        if not found:
            break
        parts += found
    return parts
