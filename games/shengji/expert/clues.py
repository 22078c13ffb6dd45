"""What the tricks have proved about the hands, by what was not played and by how throws ended."""

from collections.abc import Iterator
from typing import NamedTuple

from games.protocol import Seat
from games.seats import steps_between
from games.shengji.cards import Cards
from games.shengji.fit import fit_of
from games.shengji.shapes import Form, Shape, form_of, shape_of, split, tuples_in
from games.shengji.view import FailedThrow, Trick, View

_SINGLE = Form(1, 1)


class Clue(NamedTuple):
    """As a trick began, one of `seats` had a part of this form among `faces`, or none had."""

    seats: tuple[Seat, ...]
    faces: Cards
    form: Form
    since: int
    """How many tricks had been completed."""
    held: bool = False
    kept_whole: int | None = None
    """A card of which the seat had so many copies or more does not count."""


def tricks_so_far(view: View) -> tuple[Trick, ...]:
    """The completed tricks, and the one being played if it has been led."""
    return (*view.tricks, view.trick) if view.trick and view.lead else view.tricks


def played_since(view: View, seat: Seat, since: int) -> Cards:
    """The cards that a seat has played after so many tricks."""
    cards: Cards = ()
    for leader, plays, _, seats in tricks_so_far(view)[since:]:
        if (turn := steps_between(leader, seat, seats)) < len(plays):
            cards += plays[turn]
    return cards


def clues_in(view: View) -> Iterator[Clue]:
    """Certain knowledge only."""
    order = view.order
    for number, trick in enumerate(tricks_so_far(view)):
        shape = shape_of(order, trick.plays[0])
        if shape.parts > 1:
            for part in split(order, trick.plays[0]):
                yield _beating(view, trick.leader, part, number)
        for seat, cards in trick.by_seat.items():
            if seat not in (trick.leader, view.seat):
                yield from _lacking(view, seat, shape, cards, number)
    for fault in view.faults:
        if isinstance(fault, FailedThrow):
            yield _beating(view, fault.seat, fault.led, fault.trick)._replace(held=True)
            led = order.step[fault.led[0]], len(fault.led)
            for part in split(order, fault.shown):
                if (order.step[part[0]], len(part)) < led:
                    yield _beating(view, fault.seat, part, fault.trick)


def _beating(view: View, thrower: Seat, part: Cards, since: int) -> Clue:
    """That no other seat could beat one part of a throw."""
    order = view.order
    suit = order.faces[order.suit[part[0]]]
    higher = tuple(card for card in suit if order.step[card] > order.step[part[-1]])
    form = _SINGLE if view.rules.throw_check == "card" else form_of(part)
    return Clue(tuple(seat for seat in range(view.seats) if seat != thrower), higher, form, since)


def _lacking(view: View, seat: Seat, shape: Shape, cards: Cards, since: int) -> Iterator[Clue]:
    """What a seat cannot have held, or it would have had to follow with it."""
    rules, order = view.rules, view.order
    suit, followed = order.faces[shape.suit], order.of_suit(cards, shape.suit)
    if len(followed) < len(cards):
        yield Clue((seat,), suit, _SINGLE, since + 1)
        return
    if not shape.pairs or not rules.follow_shape:
        return
    clue, fit = Clue((seat,), suit, _SINGLE, since), fit_of(order, shape, cards)
    if rules.keep_triples and shape.width < view.size.decks:
        clue = clue._replace(kept_whole=shape.width + 1)
        if any(fit.tuples):
            # These may have been cut from wider tuples, in place of others that were held.
            return
    odd_cards = sum(cards.count(card) == 1 for card in cards)
    tractors = [form for form in shape.forms if form.length > 1]
    if tractors and fit.tractors[0] != tractors[0]:
        yield clue._replace(form=Form(tractors[0].width, max(2, fit.tractors[0].length + 1)))
    for width, made, asked in zip(range(shape.width, 1, -1), fit.tuples, shape.tuples, strict=True):
        # Wider tuples and tractors come first, and may have left no room.
        if made < asked and (odd_cards >= width or (shape.parts, shape.width) == (1, width)):
            whole = tuples_in(cards, width)
            others = tuple(card for card in suit if card not in whole)
            yield clue._replace(faces=others, form=Form(width, 1))
            yield clue._replace(faces=whole, form=Form(width, 1), since=since + 1)
