"""Values a play for the `strong` player: the points it may win, less the cards it uses up."""

from games.protocol import Seat
from games.seats import seats_from
from games.shengji.cards import POINTS, Card, Cards, points_in, without
from games.shengji.order import TRUMPS
from games.shengji.players.odds import Odds
from games.shengji.players.sides import joins, loyalties
from games.shengji.players.weights import Weights
from games.shengji.shapes import Shape, pairs_in, shape_of
from games.shengji.tricks import kitty_multiplier, winning_play, with_play
from games.shengji.view import View

_NOT_HELD_WHOLE = 0.8
"""The chance that neither opponent has both copies of an unseen card."""


def _chance_we_win(ours: float, theirs: float, otherwise: float) -> float:
    """The chance that we come out on top, given each side's chance of holding something higher."""
    both = ours * theirs
    shared = both * ours / (ours + theirs) if both else 0.0
    return ours - both + shared + (1 - ours) * (1 - theirs) * otherwise


class PlayEvaluator:
    """Values the possible plays from one view. Make a new one for each decision."""

    def __init__(self, view: View, weights: Weights) -> None:
        assert view.seat is not None
        assert view.trick is not None
        self.view, self.weights, self.order = view, weights, view.order
        self.seat, self.trick = view.seat, view.trick
        self.odds = Odds(view)
        self.suits = view.order.by_suit(view.hand)
        self.loyalty = loyalties(view)
        """By seat, the chance that it is on our side."""
        self.partners = {s: self.loyalty[s] for s in self.odds.others if self.loyalty[s] > 0}
        self.opponents = {s: 1 - self.loyalty[s] for s in self.odds.others if self.loyalty[s] < 1}
        """Each seat that may be one, with the chance that it is. So are the next two."""
        behind = seats_from(view.trick.leader, view.seats)[len(view.trick.plays) + 1 :]
        self.partners_behind = {s: self.partners[s] for s in behind if s in self.partners}
        self.opponents_behind = {s: self.opponents[s] for s in behind if s in self.opponents}
        self.kitty_points = self._kitty_points()
        self.later_trick_scale = self._later_trick_scale()
        self.card_value: dict[Card, float] = {}
        """What it is worth to keep a card."""
        self.pair_value: dict[Card, float] = {}
        """What more it is worth to keep its pair whole."""
        self.cash_chance: dict[Card, float] = {}
        """The chance that a plain card can be cashed."""
        for suit, held in self.suits.items():
            (self._value_trumps if suit == TRUMPS else self._value_plain_cards)(held)
        self._added_points: dict[Shape, tuple[float, float]] = {}

    def _kitty_points(self) -> float:
        """The points in the kitty if this seat has seen it, or else the points to expect there."""
        if self.view.kitty:
            return points_in(self.view.kitty)
        unseen = self.odds.count.unseen.values()
        return self.view.size.kitty * sum(map(points_in, unseen)) / sum(map(len, unseen))

    def _later_trick_scale(self) -> float:
        """Scales the value of keeping a card. It falls as the cards or the points run out."""
        hand, unseen = self.view.hand, self.odds.count.unseen.values()
        size = self.view.size
        cards = len(hand) + sum(map(len, unseen))
        points_density = (
            (points_in(hand) + sum(map(points_in, unseen))) / cards * len(size.deck) / size.points
        )
        lateness = max(0.0, 1 - 2 * len(hand) / size.hand)
        return (1 - self.weights.late * lateness) * (
            1 + self.weights.points_left * (points_density - 1)
        )

    def _unseen_above(self, card: Card) -> Cards:
        step = self.order.step
        unseen = self.odds.count.unseen[self.order.suit[card]]
        return tuple([other for other in unseen if step[other] > step[card]])

    def _value_plain_cards(self, held: Cards) -> None:
        """Works out the value of keeping each card and pair of one plain suit."""
        weights, odds, suit = self.weights, self.odds, self.order.suit[held[0]]
        unruffed = 1.0
        for seat, chance in self.opponents.items():
            unruffed *= 1 - chance * odds.void(seat, suit) * (1 - odds.void(seat, TRUMPS))
        for card in dict.fromkeys(held):
            above = self._unseen_above(card)
            wins = self.cash_chance[card] = weights.plain_decay ** len(above) * unruffed
            self.card_value[card] = (
                self.later_trick_scale
                * (weights.plain_top * wins + weights.plain_step * self.order.step[card])
                + (weights.plain_points + weights.top_points * wins) * POINTS[card]
            )
            if held.count(card) > 1:
                pair_wins = _NOT_HELD_WHOLE ** len(pairs_in(above))
                whole = weights.plain_pair + weights.plain_pair_top * (pair_wins - wins)
                self.pair_value[card] = self.later_trick_scale * whole * unruffed
                self.cash_chance[card] = pair_wins * unruffed

    def _value_trumps(self, held: Cards) -> None:
        """Works out the value of keeping each trump and each pair of trumps."""
        weights = self.weights
        for card in dict.fromkeys(held):
            wins = weights.trump_decay ** len(self._unseen_above(card))
            self.card_value[card] = (
                self.later_trick_scale * (weights.trump + weights.trump_top * wins)
                + (weights.trump_points + weights.top_points * wins) * POINTS[card]
            )
            if held.count(card) > 1:
                self.pair_value[card] = self.later_trick_scale * weights.trump_pair

    def _kitty_value(self, trumps: Cards) -> float:
        """What the kitty is worth to a hand that keeps these trumps."""
        if not trumps:
            return 0.0
        wins = (1 + self.weights.trump_decay ** len(self._unseen_above(trumps[0]))) / 2
        return self.weights.last_trick * self.kitty_points * wins * (1 - 0.5 ** len(trumps))

    def cost(self, cards: Cards) -> float:
        """How much less the hand is worth without these sorted cards."""
        cost = sum([self.card_value[card] for card in cards])
        cost += sum([self.pair_value.get(card, 0) for card in dict.fromkeys(cards)])
        trumps = self.suits.get(TRUMPS, ())
        for suit, played in self.order.by_suit(cards).items():
            held = self.suits[suit]
            if suit == TRUMPS:
                cost += self._kitty_value(held) - self._kitty_value(without(held, played))
            elif trumps:
                shortness = 0.5 ** (len(held) - len(played)) - 0.5 ** len(held)
                cost -= self.weights.short_suit * shortness * min(len(trumps), 4) / 4
        return cost

    def _points_added(self, shape: Shape) -> tuple[float, float]:
        """The points that the seats yet to play will add if we win the trick, and if we lose it."""
        if shape not in self._added_points:
            weights, odds = self.weights, self.odds
            won = lost = 0.0
            for seat, chance in self.opponents_behind.items():
                won += chance * weights.dropped * odds.points_to_lose(seat, shape)
                lost += chance * weights.opponents_give * odds.points_to_give(seat, shape)
            for seat, chance in self.partners_behind.items():
                won += chance * weights.partner_gives * odds.points_to_give(seat, shape)
                lost += chance * weights.dropped * odds.points_to_lose(seat, shape)
            self._added_points[shape] = won, lost
        return self._added_points[shape]

    def _chances(self, shape: Shape, best: Cards, winner: Seat) -> tuple[float, float]:
        """The chance that our side wins the trick, and that no opponent beats the best play yet."""
        wins, holds = self.loyalty[winner], 1.0
        for beats in (self.odds.overtakes, self.odds.ruffs):
            safe, ours = 1.0, 0.0
            for seat, chance in self.opponents_behind.items():
                safe *= 1 - chance * beats(seat, shape, best)
            for seat, chance in self.partners_behind.items():
                ours += (1 - ours) * chance * beats(seat, shape, best)
            wins, holds = _chance_we_win(ours, 1 - safe, wins), holds * safe
        return wins, holds

    def chance_to_win(self, cards: Cards) -> float:
        """The chance that our side wins the trick if these sorted cards are played."""
        trick = with_play(self.order, self.trick, cards)
        shape = shape_of(self.order, trick.plays[0])
        return self._chances(shape, winning_play(trick), trick.winner)[0]

    def value(self, cards: Cards) -> float:
        """The value of playing these sorted cards: our expected points less the other side's."""
        weights, order = self.weights, self.order
        trick = with_play(order, self.trick, cards)
        shape = shape_of(order, trick.plays[0])
        wins, holds = self._chances(shape, winning_play(trick), trick.winner)
        won, lost = self._points_added(shape)
        points: float = trick.points
        if len(cards) == len(self.view.hand):
            points += self.kitty_points * kitty_multiplier(self.view.rules, order, trick.plays[0])
        value = wins * (points + won + weights.our_lead) - (1 - wins) * (points + lost)
        if trick.winner == self.seat:
            cashable = sum([wins for card, wins in self.cash_chance.items() if card not in cards])
            value += holds * (weights.lead + weights.lead_with_winners * min(cashable, 3))
        if not self.trick.plays:
            value += self._lead_bonus(shape)
        return value - self.cost(cards) + self._call_bonus(cards)

    def _call_bonus(self, cards: Cards) -> float:
        """What it is worth, beyond this trick, that these cards answer a call or bring it on."""
        view, weights, bonus = self.view, self.weights, 0.0
        if joins(view, cards):
            return weights.join
        for call in view.calls if self.seat in view.dealers else ():
            if call.friend is None and (copies := cards.count(call.card)):
                answers = copies >= call.ordinal - call.played
                bonus += -weights.lost_friend if answers else weights.clear_call
        return bonus

    def _lead_bonus(self, shape: Shape) -> float:
        """The extra value of leading this shape: for its length, a throw, or drawing trumps."""
        weights = self.weights
        value = weights.card_led * shape.size + weights.throw * (shape.parts - 1)
        if shape.suit == TRUMPS:
            ours = len(self.suits[TRUMPS]) + self._trumps_with(self.partners)
            theirs = self._trumps_with(self.opponents)
            value += shape.size * (
                weights.trump_led + weights.draw_trumps * min(ours - theirs, theirs)
            )
        return value

    def _trumps_with(self, side: dict[Seat, float]) -> float:
        """How many trumps to expect on a side, given each seat's chance of being on it."""
        return sum([chance * self.odds.length(seat, TRUMPS) for seat, chance in side.items()])
