"""What is likely of the hidden cards, if the others play sensibly. None of it is certain."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.protocol import Seat
from games.shengji.cards import FACES, POINTS, Card, Cards, points_in
from games.shengji.counting import Count
from games.shengji.expert.clues import played_since, tricks_so_far
from games.shengji.order import TRUMPS, Order
from games.shengji.players.sides import loyalties
from games.shengji.tricks import winning_play, with_play
from games.shengji.view import Trick, View

ODDS = {
    "buried trump": (0.01, 1.0),
    "buried top card": (0.03, 1.0),
    "buried high card": (0.4, 0.5),
    "buried points": (0.45, 0.5),
    "buried card": (1.0, 0.2),
    "buried to empty a suit": (3.0, 2.0),
    "dealer's trump": (1.3, 1.3),
    "dealer's low card": (0.6, 3.0),
    "declarer's trump": (1.15, 1.5),
    "top card not led": (0.35, 1.0),
    "pair not led": (1.0, 0.75),
    "lower card not played": (0.1, 10.0),
    "blank not played": (0.07, 6.0),
    "points not given": (0.06, 4.0),
    "higher card not played": (0.65, 0.7),
    "higher trump not played": (0.7, 1.0),
    "higher pair not played": (1.0, 0.12),
    "no ruff": (0.45, 0.5),
    "suit being emptied": (0.7, 1.25),
}
"""Factors on the odds of holding a card's first copy, and each later one.

`benchmarks/shengji_hunches.py` checks them against the hands of `strong`.
"""

_FEW_CARDS = 3
_HIGH_CARDS = 4


class Hunch(NamedTuple):
    """That each of some cards is more or less likely to lie in one place."""

    seat: Seat | None
    """None for the kitty."""
    cards: Sequence[Card]
    reason: str
    """A key of `ODDS`."""


def hunches(view: View, count: Count) -> Iterator[Hunch]:
    """Every hunch that a view gives. Those about one card multiply."""
    yield from _before_play(view, count)
    order, loyalty = view.order, loyalties(view)
    for trick in tricks_so_far(view):
        before = Trick.led_by(trick.leader, trick.seats)
        for seat, cards in trick.by_seat.items():
            after = with_play(order, before, cards)
            if seat == trick.leader:
                yield from _from_lead(order, seat, cards)
            elif seat not in (view.seat, after.winner):
                sides = {loyalty[seat], loyalty[before.winner]}
                if sides == {0, 1}:
                    yield from _from_losing(order, seat, before, cards)
                elif sides <= {0, 1} and before.winner == trick.winner:
                    yield from _from_supporting(order, seat, before, cards)
            before = after


def _before_play(view: View, count: Count) -> Iterator[Hunch]:
    order, dealer = view.order, view.dealer
    trumps, *plain = order.faces.values()
    yield Hunch(None, FACES, "buried card")
    yield Hunch(None, trumps, "buried trump")
    yield Hunch(None, [card for card in FACES if POINTS[card]], "buried points")
    for faces in plain:
        yield Hunch(None, faces[:1], "buried top card")
        yield Hunch(None, faces[1:_HIGH_CARDS], "buried high card")
    if view.declaration:
        yield Hunch(view.declaration.seat, trumps, "declarer's trump")
    if dealer is not None:
        yield Hunch(dealer, trumps, "dealer's trump")
        played = played_since(view, dealer, 0)
        for suit, faces in order.faces.items():
            if suit != TRUMPS:
                yield Hunch(dealer, faces[_HIGH_CARDS:], "dealer's low card")
                if (dealer, suit) in count.voids and len(order.of_suit(played, suit)) < _FEW_CARDS:
                    yield Hunch(None, faces, "buried to empty a suit")


def _from_lead(order: Order, seat: Seat, cards: Cards) -> Iterator[Hunch]:
    """A player leads top cards and pairs before any other single card."""
    _, *plain = order.faces.values()
    tops = [faces[0] for faces in plain]
    if len(cards) == 1 and cards[0] not in tops:
        yield Hunch(seat, tops, "top card not led")
        yield Hunch(seat, [card for faces in plain for card in faces], "pair not led")


def _from_losing(order: Order, seat: Seat, before: Trick, cards: Cards) -> Iterator[Hunch]:
    """A player who leaves the trick to an opponent cannot take it, and plays the lowest blanks."""
    lead, best = before.plays[0], winning_play(before)
    suit = order.suit[lead[0]]
    if order.suit[cards[-1]] != suit or order.suit[cards[0]] != suit:
        if len(lead) == 1 and order.suit[best[0]] != TRUMPS and before.points:
            yield Hunch(seat, order.faces[TRUMPS], "no ruff")
        yield from _from_discard(order, seat, suit, cards)
        return
    blanks = [card for card in order.faces[suit] if not POINTS[card]]
    if points_in(cards) and len(set(cards)) == len(cards):
        yield Hunch(seat, blanks[_HIGH_CARDS * (suit == TRUMPS) :], "blank not played")
    elif len(set(cards)) == len(cards):
        lower = [card for card in blanks if order.step[card] < order.step[cards[0]]]
        yield Hunch(seat, lower, "lower card not played")
    if order.suit[best[0]] == suit:
        higher = [card for card in order.faces[suit] if order.step[card] > order.step[best[0]]]
        if len(lead) == 1:
            reason = "higher trump not played" if suit == TRUMPS else "higher card not played"
            yield Hunch(seat, higher, reason)
        elif lead == lead[:1] * 2:
            yield Hunch(seat, higher, "higher pair not played")


def _from_supporting(order: Order, seat: Seat, before: Trick, cards: Cards) -> Iterator[Hunch]:
    """A player gives points to a partner who is winning the trick."""
    suit = order.suit[before.plays[0][0]]
    yield from _from_discard(order, seat, suit, cards)
    blanks = [card for card in order.of_suit(cards, suit) if not POINTS[card]]
    if blanks and len(set(cards)) == len(cards):
        scoring = [card for card in order.faces[suit] if POINTS[card]]
        yield Hunch(seat, scoring, "points not given")


def _from_discard(order: Order, seat: Seat, led: str, cards: Cards) -> Iterator[Hunch]:
    """A player discards blanks from short suits."""
    for suit in order.by_suit(card for card in cards if not POINTS[card]):
        if suit not in (led, TRUMPS):
            yield Hunch(seat, order.faces[suit], "suit being emptied")
