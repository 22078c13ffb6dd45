"""Turns the rules, the cards and a view into the kernel's records."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from games.shengji.cards import FACES, POINTS, Card, Cards
from games.shengji.counting import Count
from games.shengji.friends import FriendCall
from games.shengji.kernel.records import DEAL, MOST_COPIES, MOST_SEATS, NONE, PLAYER, TABLE
from games.shengji.kernel.weights import PlayoutWeights
from games.shengji.order import Order
from games.shengji.rules import FINE, Rules
from games.shengji.sizes import SIZES
from games.shengji.view import View


def number_of(order: Order, card: Card) -> int:
    return len(FACES) - 1 - order.place[card]


def bits_of(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers})


def faces_of(order: Order, cards: Iterable[Card]) -> int:
    return bits_of(number_of(order, card) for card in cards)


def pile_of(order: Order, cards: Cards) -> list[int]:
    pile = [0] * MOST_COPIES
    for index, card in enumerate(cards):
        pile[cards[:index].count(card)] |= 1 << number_of(order, card)
    return pile


def cards_of(order: Order, pile: Iterable[int]) -> Cards:
    """The inverse of `pile_of`."""
    return order.sort(
        card for faces in pile for card in FACES if faces >> number_of(order, card) & 1
    )


@lru_cache(maxsize=64)
def table_for(rules: Rules, order: Order, seats: int) -> Any:
    """An array of one `TABLE`, which is shared and must not be changed."""
    tables = np.zeros(1, TABLE)
    table, size, step = tables[0], SIZES[seats], order.step
    for suit, faces in enumerate(order.faces.values()):
        table["faces"][suit] = faces_of(order, faces)
        for card in faces:
            number = number_of(order, card)
            table["suit"][number], table["step"][number] = suit, step[card]
            table["points"][number] = POINTS[card]
            table["higher"][number] = faces_of(order, (c for c in faces if step[c] > step[card]))
            below = (other for other in faces if step[other] == step[card] - 1)
            table["step_below"][number] = faces_of(order, below)
    table["fives"] = faces_of(order, (card for card in FACES if POINTS[card] == 5))
    table["tens"] = faces_of(order, (card for card in FACES if POINTS[card] == 10))
    table["seats"], table["decks"] = seats, size.decks
    table["hand_size"], table["kitty_size"] = size.hand, size.kitty
    table["follow_shape"] = rules.follow_shape
    table["throws_by_card"] = rules.throw_check == "card"
    table["kitty_by_shape"] = rules.kitty_multiplier == "shape"
    table["fine_for_beating"] = FINE * (rules.throw_penalty == "beating")
    table["fine_for_returned"] = FINE * (rules.throw_penalty == "returned")
    return tables


def players_with(weights: PlayoutWeights) -> Any:
    """A `PLAYER` for each seat."""
    players = np.zeros(MOST_SEATS, PLAYER)
    players[list(weights._fields)] = tuple(weights)
    return players


def deals_for(view: View, count: Count) -> Any:
    """Two `DEAL`s: this one without hands or calls as the trick began, and room for a copy."""
    deals = np.zeros(2, DEAL)
    deal = deals[0]
    deal["turn"] = view.trick.leader if view.trick else view.dealer
    deal["to_play"] = bits_of(range(view.seats))
    deal["cards_each"] = len(view.hand) if view.trick else view.size.hand
    deal["burier"] = _burier(view)
    deal["dealers"] = bits_of(view.dealers)
    for number, suit in enumerate(view.order.faces):
        deal["voids"][number] = bits_of(seat for seat, void in count.voids if void == suit)
    for trick in view.tricks:
        deal["taken"][trick.winner] += trick.points
    for fault in view.faults:
        deal["fines"][fault.seat] += fault.fine
    return deals


def _burier(view: View) -> int:
    """Who knows the kitty, or `NONE` if the view cannot tell."""
    if view.kitty and view.seat is not None:
        return view.seat
    return NONE if view.rules.rebury or view.dealer is None else view.dealer


def set_calls(deal: Any, order: Order, calls: Sequence[FriendCall]) -> None:
    deal["calls"] = len(calls)
    for number, call in enumerate(calls):
        deal["called_card"][number] = number_of(order, call.card)
        deal["copies_to_go"][number] = call.ordinal - call.played
