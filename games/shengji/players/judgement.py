"""What a play is worth to the `strong` player: the trick it may win, less the cards it costs."""

from games.protocol import Seat
from games.seats import seats_from
from games.shengji.cards import (
    ALL_POINTS,
    DECK,
    HAND_SIZE,
    KITTY_SIZE,
    POINTS,
    Card,
    Cards,
    points_in,
    without,
)
from games.shengji.order import TRUMPS
from games.shengji.players.odds import Odds
from games.shengji.players.weights import Weights
from games.shengji.shapes import Shape, pairs_in, shape_of
from games.shengji.standing import partner_of, side_of
from games.shengji.tricks import kitty_multiplier, winning_play, with_play
from games.shengji.view import View

_NOT_HELD_WHOLE = 0.8
"""The chance that neither opponent has both copies of an unseen card."""


def _contest(ours: float, theirs: float, otherwise: float) -> float:
    """The chance that we come out on top, given each side's chance of holding something higher."""
    both = ours * theirs
    shared = both * ours / (ours + theirs) if both else 0.0
    return ours - both + shared + (1 - ours) * (1 - theirs) * otherwise


class Judgement:
    """Good for one decision."""

    def __init__(self, view: View, weights: Weights) -> None:
        assert view.seat is not None
        assert view.trick is not None
        self.view, self.weights, self.order = view, weights, view.order
        self.seat, self.trick = view.seat, view.trick
        self.odds = Odds(view)
        self.suits = view.order.by_suit(view.hand)
        self.partner = partner_of(view.seat)
        self.opponents = [seat for seat in self.odds.others if seat != self.partner]
        behind = seats_from(view.trick.leader, len(view.hand_sizes))[len(view.trick.plays) + 1 :]
        self.partner_behind = self.partner in behind
        self.opponents_behind = [seat for seat in behind if seat != self.partner]
        self.kitty = self._kitty_points()
        self.future = self._future()
        self.single: dict[Card, float] = {}
        """What it is worth to keep a card."""
        self.pair: dict[Card, float] = {}
        """What more it is worth to keep its pair whole."""
        self.winners: dict[Card, float] = {}
        """The chance that a plain card can be cashed."""
        for suit, held in self.suits.items():
            (self._weigh_trumps if suit == TRUMPS else self._weigh_plain)(held)
        self._gifts: dict[Shape, tuple[float, float]] = {}

    def _kitty_points(self) -> float:
        if self.view.kitty:
            return points_in(self.view.kitty)
        unseen = self.odds.count.unseen.values()
        return KITTY_SIZE * sum(map(points_in, unseen)) / sum(map(len, unseen))

    def _future(self) -> float:
        """What later tricks are worth beside usual ones: less when cards or points run out."""
        hand, unseen = self.view.hand, self.odds.count.unseen.values()
        cards = len(hand) + sum(map(len, unseen))
        richness = (points_in(hand) + sum(map(points_in, unseen))) / cards * len(DECK) / ALL_POINTS
        lateness = max(0.0, 1 - 2 * len(hand) / HAND_SIZE)
        return (1 - self.weights.late * lateness) * (1 + self.weights.points_left * (richness - 1))

    def _above(self, card: Card) -> Cards:
        step = self.order.step
        unseen = self.odds.count.unseen[self.order.suit[card]]
        return tuple([other for other in unseen if step[other] > step[card]])

    def _weigh_plain(self, held: Cards) -> None:
        weights, odds, suit = self.weights, self.odds, self.order.suit[held[0]]
        unruffed = 1.0
        for seat in self.opponents:
            unruffed *= 1 - odds.void(seat, suit) * (1 - odds.void(seat, TRUMPS))
        for card in dict.fromkeys(held):
            above = self._above(card)
            wins = self.winners[card] = weights.plain_decay ** len(above) * unruffed
            self.single[card] = (
                self.future
                * (weights.plain_top * wins + weights.plain_step * self.order.step[card])
                + (weights.plain_points + weights.top_points * wins) * POINTS[card]
            )
            if held.count(card) == 2:
                pair_wins = _NOT_HELD_WHOLE ** len(pairs_in(above))
                whole = weights.plain_pair + weights.plain_pair_top * (pair_wins - wins)
                self.pair[card] = self.future * whole * unruffed
                self.winners[card] = pair_wins * unruffed

    def _weigh_trumps(self, held: Cards) -> None:
        weights = self.weights
        for card in dict.fromkeys(held):
            wins = weights.trump_decay ** len(self._above(card))
            self.single[card] = (
                self.future * (weights.trump + weights.trump_top * wins)
                + (weights.trump_points + weights.top_points * wins) * POINTS[card]
            )
            if held.count(card) == 2:
                self.pair[card] = self.future * weights.trump_pair

    def _last_trick(self, trumps: Cards) -> float:
        """What the kitty is worth to a hand that keeps these trumps."""
        if not trumps:
            return 0.0
        wins = (1 + self.weights.trump_decay ** len(self._above(trumps[0]))) / 2
        return self.weights.last_trick * self.kitty * wins * (1 - 0.5 ** len(trumps))

    def cost(self, cards: Cards) -> float:
        """How much less the hand is worth without these sorted cards."""
        cost = sum([self.single[card] for card in cards])
        cost += sum([self.pair.get(card, 0) for card in dict.fromkeys(cards)])
        trumps = self.suits.get(TRUMPS, ())
        for suit, played in self.order.by_suit(cards).items():
            held = self.suits[suit]
            if suit == TRUMPS:
                cost += self._last_trick(held) - self._last_trick(without(held, played))
            elif trumps:
                shortness = 0.5 ** (len(held) - len(played)) - 0.5 ** len(held)
                cost -= self.weights.short_suit * shortness * min(len(trumps), 4) / 4
        return cost

    def _gifts_to(self, shape: Shape) -> tuple[float, float]:
        """The points that those behind will add if we win the trick, and if they do."""
        if shape not in self._gifts:
            weights, odds = self.weights, self.odds
            won = lost = 0.0
            for seat in self.opponents_behind:
                won += weights.dropped * odds.points_to_lose(seat, shape)
                lost += weights.opponents_give * odds.points_to_give(seat, shape)
            if self.partner_behind:
                won += weights.partner_gives * odds.points_to_give(self.partner, shape)
                lost += weights.dropped * odds.points_to_lose(self.partner, shape)
            self._gifts[shape] = won, lost
        return self._gifts[shape]

    def _chances(self, shape: Shape, best: Cards, winner: Seat) -> tuple[float, float]:
        """That our side wins the trick, and that no opponent can beat the best play so far."""
        wins, holds = float(side_of(winner) == side_of(self.seat)), 1.0
        for beats in (self.odds.overtakes, self.odds.ruffs):
            safe = 1.0
            for seat in self.opponents_behind:
                safe *= 1 - beats(seat, shape, best)
            ours = beats(self.partner, shape, best) if self.partner_behind else 0.0
            wins, holds = _contest(ours, 1 - safe, wins), holds * safe
        return wins, holds

    def value(self, cards: Cards) -> float:
        """Of playing these sorted cards: our side's expected points less the other side's."""
        weights, order = self.weights, self.order
        trick = with_play(order, self.trick, cards)
        shape = shape_of(order, trick.plays[0])
        wins, holds = self._chances(shape, winning_play(trick), trick.winner)
        won, lost = self._gifts_to(shape)
        stake: float = trick.points
        if len(cards) == len(self.view.hand):
            stake += self.kitty * kitty_multiplier(self.view.rules, order, trick.plays[0])
        value = wins * (stake + won + weights.our_lead) - (1 - wins) * (stake + lost)
        if trick.winner == self.seat:
            cashable = sum([wins for card, wins in self.winners.items() if card not in cards])
            value += holds * (weights.lead + weights.lead_with_winners * min(cashable, 3))
        if not self.trick.plays:
            value += self._for_leading(shape)
        return value - self.cost(cards)

    def _for_leading(self, shape: Shape) -> float:
        weights = self.weights
        value = weights.card_led * shape.size + weights.throw * (shape.parts - 1)
        if shape.suit == TRUMPS:
            ours = len(self.suits[TRUMPS]) + self.odds.length(self.partner, TRUMPS)
            theirs = sum([self.odds.length(seat, TRUMPS) for seat in self.opponents])
            value += shape.size * (
                weights.trump_led + weights.draw_trumps * min(ours - theirs, theirs)
            )
        return value
