"""How well cards of the led suit match a lead: tractor for tractor, then triples, then pairs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from games.shengji.cards import Card, Cards, without
from games.shengji.order import Order
from games.shengji.shapes import Form, Shape, pairs_in, tuples_in, ways_to_cut


class Fit(NamedTuple):
    """How well a play matches the lead's shape. Of two fits, the larger is the better."""

    tractors: tuple[Form, ...]
    """For each tractor of the lead, the one that answers it, with a length of 0 if none does."""
    tuples: tuple[int, ...]
    """As in `Shape.tuples`, and no more than there."""


class Answer(NamedTuple):
    """A fit, with cards that make it. Any other cards of the suit can fill up the play."""

    fit: Fit
    cards: Cards


def fit_of(order: Order, shape: Shape, cards: Cards) -> Fit:
    """The fit of all these cards of the led suit, however many they are."""
    tractors: list[Form] = []
    for width, longest in shape.forms:
        if longest > 1:
            taken = [form for form in tractors if form.length]
            shorter = (Form(width, length) for length in range(longest, 1, -1))
            found = (form for form in shorter if any(ways_to_cut(order, cards, [*taken, form])))
            tractors.append(next(found, Form(width, 0)))
    counts = (len(tuples_in(cards, width)) for width in range(shape.width, 1, -1))
    return Fit(tuple(tractors), tuple(map(min, counts, shape.tuples)))


@lru_cache(maxsize=256)
def best_answer(order: Order, shape: Shape, held: Cards) -> Answer:
    """The best fit that a play of the lead's size can have. Earlier cards are preferred."""
    limit = fit_of(order, shape, held)
    best = None
    for answer in _answers(order, shape, held, limit.tractors):
        if best is None or answer.fit > best.fit:
            best = answer
        if best.fit == limit:
            break
    assert best is not None
    return best


def cards_that_fit(order: Order, shape: Shape, held: Cards, owed: Answer) -> frozenset[Card]:
    """The cards that are in some play which fits at least as well as `owed`."""
    if len(owed.cards) < shape.size:
        return frozenset(held)
    best = best_answer(order, shape, held).fit.tractors
    enough = [each for each in _at_least(owed.fit.tractors, shape) if each <= best]
    found = set(owed.cards)
    for card in held:
        if card not in found:
            answers = (
                each for forms in enough for each in _answers(order, shape, held, forms, card)
            )
            found.update(next((cards for fit, cards in answers if fit >= owed.fit), ()))
    return frozenset(found)


def _at_least(tractors: tuple[Form, ...], shape: Shape) -> Iterator[tuple[Form, ...]]:
    """These tractors, and then for each of them the least that would be a better answer."""
    yield tractors
    led = [form for form in shape.forms if form.length > 1]
    for at, (width, length) in enumerate(tractors):
        if length < led[at].length:
            unanswered = (Form(later.width, 0) for later in tractors[at + 1 :])
            yield (*tractors[:at], Form(width, max(length + 1, 2)), *unanswered)


def _answers(
    order: Order, shape: Shape, held: Cards, tractors: tuple[Form, ...], card: Card | None = None
) -> Iterator[Answer]:
    """For each way to make these tractors, and to play `card`, the best answer built on it."""
    paired = tuple(dict.fromkeys(pairs_in(held)))
    for bound in ways_to_cut(order, held, [form for form in tractors if form.length]):
        cards = (*bound, card) if card and card not in bound else bound
        if (room := shape.size - len(cards)) >= 0:
            # Cards that are alike in these two counts are interchangeable, so few cases are new.
            ranked = sorted(paired, key=cards.count, reverse=True)
            copies = tuple([(cards.count(each), held.count(each)) for each in ranked])
            tuples, added = _most_tuples(copies, room, shape.tuples)
            more = [each for each, count in zip(ranked, added, strict=True) for _ in range(count)]
            yield Answer(Fit(tractors, tuples), (*cards, *more))


@lru_cache(maxsize=4096)
def _most_tuples(
    copies: tuple[tuple[int, int], ...], room: int, wanted: tuple[int, ...]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The most tuples that `room` more cards can make, and how many of each card to add.

    `copies` has, for each card, how many are already in the play and how many are held.
    """
    widths = range(len(wanted) + 1, 1, -1)
    # For each count of tuples, the way to it that leaves most room, and then uses earlier cards.
    ways: dict[tuple[int, ...], tuple[int, tuple[int, ...]]] = {(0,) * len(wanted): (room, ())}
    for played, held in copies:
        options = [
            (total - played, [total // width for width in widths])
            for total in range(played, held + 1)
            if total == played or total > 1
        ]
        earlier, ways = ways, {}
        for tuples, (left, added) in earlier.items():
            for more, made in options:
                if more <= left:
                    reached = tuple(map(min, map(add, tuples, made), wanted))
                    way = (left - more, (*added, more))
                    if reached not in ways or way > ways[reached]:
                        ways[reached] = way
    best = max(ways)
    return best, ways[best][1]


def filled(cards: Cards, spare: Sequence[Card], size: int) -> Cards:
    """These cards, made up to `size` with the first others of `spare`, which includes them."""
    return (cards + without(spare, cards))[:size]
