"""Tuples and tractors (拖拉机), and how a lead splits into them.

A tuple is identical cards: a single, a pair (对子), a triple or four alike. A tractor is tuples of
one width on consecutive steps. A part is either, written out card by card from the top down.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from games.shengji.cards import Card, Cards, without
from games.shengji.order import Order


class Form(NamedTuple):
    """What kind of part: `555666` has width 3 and length 2, and a pair width 2 and length 1."""

    width: int
    length: int

    @property
    def size(self) -> int:
        return self.width * self.length


class Shape(NamedTuple):
    """What a lead asks of the other players."""

    suit: str
    size: int
    forms: tuple[Form, ...]
    """Those of its parts, in their order."""
    tuples: tuple[int, ...]
    """For each width from the widest down to 2, how many tuples can be cut from its parts."""

    @property
    def parts(self) -> int:
        return len(self.forms)

    @property
    def width(self) -> int:
        """That of its widest part."""
        return len(self.tuples) + 1

    @property
    def pairs(self) -> int:
        return self.tuples[-1] if self.tuples else 0


def tuples_in(cards: Iterable[Card], width: int) -> Cards:
    """The card of each tuple of that width that can be cut, as each is completed."""
    seen: dict[Card, int] = {}
    found = []
    for card in cards:
        copies = seen[card] = seen.get(card, 0) + 1
        if copies % width == 0:
            found.append(card)
    return tuple(found)


def pairs_in(cards: Iterable[Card]) -> Cards:
    return tuples_in(cards, 2)


def widened(cards: Iterable[Card], width: int) -> Cards:
    """Each card `width` times."""
    return tuple([card for card in cards for _ in range(width)])


def form_of(part: Cards) -> Form:
    width = part.count(part[0])
    return Form(width, len(part) // width)


def split(order: Order, cards: Iterable[Card]) -> list[Cards]:
    """The parts of some cards of one suit: the largest first, then the widest, then the highest."""
    left, parts = order.sort(cards), []
    while len(set(left)) < len(left):
        widths = range(max(map(left.count, left)), 1, -1)
        runs = [_longest_run(order, left, width) for width in widths]
        parts.append(max(runs, key=len))
        left = without(left, parts[-1])
    return parts + [(card,) for card in left]


def _longest_run(order: Order, cards: Cards, width: int) -> Cards:
    """The longest tractor of that width among sorted cards, or else the highest such tuple."""
    runs: list[list[Card]] = []
    for card in tuples_in(cards, width):
        gap = order.step[runs[-1][-1]] - order.step[card] if runs else None
        if gap == 1:
            runs[-1].append(card)
        elif gap != 0:
            runs.append([card])
    longest = max(runs, key=len)
    return widened(longest, width)


@lru_cache(maxsize=1024)
def shape_of(order: Order, lead: Cards) -> Shape:
    forms = tuple(map(form_of, split(order, lead)))
    widths = range(max(form.width for form in forms), 1, -1)
    tuples = tuple(sum(form.width // width * form.length for form in forms) for width in widths)
    return Shape(order.suit[lead[0]], len(lead), forms, tuples)


def parts_in(order: Order, cards: Cards, form: Form) -> Iterator[Cards]:
    """Every different part of that form among cards of one suit, in the order of their tops."""
    step = order.step
    tuples = dict.fromkeys(tuples_in(cards, form.width))
    steps = set(map(step.__getitem__, tuples))
    for top in tuples:
        lower = range(step[top] - 1, step[top] - form.length, -1)
        if steps.issuperset(lower):
            for run in product([top], *([c for c in tuples if step[c] == s] for s in lower)):
                yield widened(run, form.width)


def ways_to_cut(order: Order, cards: Cards, forms: Sequence[Form]) -> Iterator[Cards]:
    """Every different set of cards that makes a part of each form. Earlier cards come first."""
    tried = set()

    def search(left: Cards, wanted: Sequence[Form]) -> Iterator[Cards]:
        if not wanted:
            yield ()
            return
        for part in parts_in(order, left, wanted[0]):
            if (rest := without(left, part)) not in tried:
                tried.add(rest)
                yield from (part + others for others in search(rest, wanted[1:]))

    if sum(form.size for form in forms) <= len(cards):
        yield from search(cards, forms)


def cut(order: Order, cards: Cards, forms: Sequence[Form]) -> Cards | None:
    """Cards that make each of these tractors and tuples, or None. Singles are left out."""
    widths = sorted((width for width, length in forms if length == 1 < width), reverse=True)
    for tractors in ways_to_cut(order, cards, [form for form in forms if form.length > 1]):
        if (tuples := _cut_tuples(without(cards, tractors), widths)) is not None:
            return tractors + tuples
    return None


def _cut_tuples(cards: Cards, widths: Sequence[int]) -> Cards | None:
    """A tuple of each width, widest first. Cutting from the fewest copies never spoils the rest."""
    taken: Cards = ()
    for width in widths:
        if not (found := tuples_in(cards, width)):
            return None
        taken += (min(found, key=cards.count),) * width
        cards = without(cards, taken[-width:])
    return taken


def matches(order: Order, shape: Shape, cards: Cards) -> Iterator[Cards]:
    """Ways to make a shape, but for its later singles: one for each choice of its first part."""
    for first in parts_in(order, cards, shape.forms[0]):
        if (rest := cut(order, without(cards, first), shape.forms[1:])) is not None:
            yield first + rest


def simple_parts(order: Order, cards: Cards) -> list[Cards]:
    """Every different tuple and tractor among sorted cards of one suit, narrow and short first."""
    parts: list[Cards] = [*zip(dict.fromkeys(cards))]
    form = Form(2, 1)
    while (found := list(parts_in(order, cards, form))) or form.length > 1:
        parts += found
        form = Form(form.width, form.length + 1) if found else Form(form.width + 1, 1)
    return parts
