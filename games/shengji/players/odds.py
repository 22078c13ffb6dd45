"""The chances of what the other hands hold, from a count of the cards.

Each unseen card is taken to lie with a seat independently of the rest, which is near enough.
"""

from math import comb, exp, prod
from typing import NamedTuple

from games.protocol import Seat
from games.shengji.cards import POINTS, Cards, points_in
from games.shengji.counting import count_cards
from games.shengji.order import TRUMPS
from games.shengji.shapes import Form, Shape, pairs_in, parts_in
from games.shengji.tricks import height
from games.shengji.view import View

_KITTY = -1
_TRUMPS_BURIED = 0.05
"""How likely a dealer is to bury a trump, compared with a plain card."""
_ROUNDS_OF_FITTING = 3


def at_least(wanted: int, tries: int, chance: float) -> float:
    """The chance of at least `wanted` successes in so many independent tries."""
    if wanted > tries:
        return 0.0
    fewer = sum(comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(wanted))
    return max(0.0, 1 - fewer)


class SuitOdds(NamedTuple):
    """What one seat may have of one suit."""

    share: float
    """The chance that it has any one of `cards`."""
    cards: Cards
    pairs: Cards
    shown: Cards
    """Cards that it has shown and not yet played."""
    void: float
    """The chance that it has none of the suit."""


class Odds:
    """Estimates what the other seats hold, from one view. Make a new one for each decision."""

    def __init__(self, view: View) -> None:
        self.order = view.order
        self.count = count_cards(view)
        self.others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
        self.share = self._shares(view)
        """The chance that one unseen card of a suit lies with a seat."""
        self._points = {suit: points_in(cards) for suit, cards in self.count.unseen.items()}
        self._by_seat_and_suit: dict[tuple[Seat, str], SuitOdds] = {}

    def _shares(self, view: View) -> dict[Seat, dict[str, float]]:
        """Shares each suit among the seats that may hold it, so that each hand has its size."""
        unseen = self.count.unseen
        room = {seat: view.hand_sizes[seat] for seat in self.others}
        share = {
            seat: {suit: float((seat, suit) not in self.count.voids) for suit in unseen}
            for seat in room
        }
        if not view.kitty:
            room[_KITTY] = view.size.kitty
            share[_KITTY] = dict.fromkeys(unseen, 1.0) | {TRUMPS: _TRUMPS_BURIED}
        for _ in range(_ROUNDS_OF_FITTING):
            expected = {
                seat: sum([row[suit] * len(cards) for suit, cards in unseen.items()]) or 1
                for seat, row in share.items()
            }
            for suit in unseen:
                column = [row[suit] * room[seat] / expected[seat] for seat, row in share.items()]
                total = sum(column) or 1
                for row, weight in zip(share.values(), column, strict=True):
                    row[suit] = weight / total
        return share

    def _suit_odds(self, seat: Seat, suit: str) -> SuitOdds:
        odds = self._by_seat_and_suit.get((seat, suit))
        if odds is None:
            share, cards = self.share[seat][suit], self.count.could_hold(seat, suit)
            shown = self.order.of_suit(self.count.shown.get(seat, ()), suit)
            void = 0.0 if shown else (1 - share) ** len(cards)
            odds = SuitOdds(share, cards, pairs_in(cards), shown, void)
            self._by_seat_and_suit[seat, suit] = odds
        return odds

    def length(self, seat: Seat, suit: str) -> float:
        """How many cards of a suit a seat can be expected to hold."""
        return self.share[seat][suit] * len(self.count.unseen[suit])

    def void(self, seat: Seat, suit: str) -> float:
        """The chance that a seat has no card of a suit."""
        return self._suit_odds(seat, suit).void

    def holds_higher(self, seat: Seat, suit: str, form: Form, step: int) -> float:
        """The chance that a seat holds a part of that form whose top is above a step."""
        steps = self.order.step
        share, cards, _, shown, _ = self._suit_odds(seat, suit)
        if form.width == 1:
            if shown and max(steps[card] for card in shown) > step:
                return 1.0
            return 1 - (1 - share) ** len([card for card in cards if steps[card] > step])
        none = 1.0
        for part in parts_in(self.order, cards, form):
            if steps[part[0]] > step:
                ways = prod([comb(cards.count(card), form.width) for card in set(part)])
                unknown = max(0, form.size - len([card for card in shown if card in part]))
                none *= 1 - min(1.0, ways * share**unknown)
        return 1 - none

    def overtakes(self, seat: Seat, shape: Shape, best: Cards) -> float:
        """The chance that a seat can beat the best play so far with cards of the led suit."""
        if shape.parts > 1 or self.order.suit[best[0]] != shape.suit:
            return 0.0
        return self.holds_higher(seat, shape.suit, shape.forms[0], self.order.step[best[0]])

    def ruffs(self, seat: Seat, shape: Shape, best: Cards) -> float:
        """The chance that a seat can beat the best play so far by ruffing."""
        if shape.suit == TRUMPS:
            return 0.0
        ruffed = height(self.order, shape, best) if self.order.suit[best[0]] == TRUMPS else None
        chance = self.holds_higher(seat, TRUMPS, shape.forms[0], -1 if ruffed is None else ruffed)
        if shape.parts > 1:
            share, cards, pairs, _, _ = self._suit_odds(seat, TRUMPS)
            chance = min(chance, at_least(shape.pairs, len(pairs), share**2))
            chance *= at_least(shape.size, len(cards), share)
        return chance * self.void(seat, shape.suit)

    def points_to_give(self, seat: Seat, shape: Shape) -> float:
        """The points that a seat can be expected to add to its own side's trick."""
        held = {suit: share * self._points[suit] for suit, share in self.share[seat].items()}
        in_suit = held.pop(shape.suit)
        elsewhere = sum(held.values())
        void = self.void(seat, shape.suit)
        free = max(void * shape.size, shape.size - self.length(seat, shape.suit))
        return _points_carried(in_suit, shape.size) + free / shape.size * _points_carried(
            elsewhere, shape.size
        )

    def points_to_lose(self, seat: Seat, shape: Shape) -> float:
        """The points that a seat must drop, for want of other cards of the suit."""
        cards, share = self.count.unseen[shape.suit], self.share[seat][shape.suit]
        blanks = len([card for card in cards if not POINTS[card]])
        return _points_carried(share * self._points[shape.suit], shape.size) * (
            1 - at_least(shape.size, blanks, share)
        )


def _points_carried(points: float, cards: int) -> float:
    """The points to expect in the best few cards of a holding that averages `points`."""
    most = 10 * cards
    return most * (1 - exp(-points / most))
