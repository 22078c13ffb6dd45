"""The `strong` player: it makes the move after which it expects the highest score."""

from operator import itemgetter
from random import Random

from games.mahjong.actions import WIN, Action, Verb
from games.mahjong.count import Way
from games.mahjong.holding import Holding
from games.mahjong.players.apply_move import holding_after
from games.mahjong.players.basic import connectedness
from games.mahjong.players.payoffs import Payoffs
from games.mahjong.players.plans import Plan, pattern_plans, plan_for_nearest
from games.mahjong.players.win_chances import WinChances
from games.mahjong.scoring import score
from games.mahjong.tiles import BONUS, FACES, without
from games.mahjong.unseen import own_holding
from games.mahjong.view import View
from games.seats import steps_between

_PATTERN_CHANCE_KEPT = 0.5
"""The share of a pattern's chance that is kept while playing for the nearest hand."""
_PER_CONNECTION = 0.03
"""Tai for keeping a connected tile, which can improve a hand without bringing it nearer."""
_ESTIMATE_DISCOUNT = 0.9
"""Scales down an estimate when a certain win would be given up for it."""


def strong(view: View, rng: Random) -> Action:
    """Picks the move with the highest expected score, even if that passes up a small win."""
    others = [move for move in view.moves if move != WIN]
    if not others:
        return WIN
    evaluator = MoveEvaluator(view)
    best = evaluator.best(others)
    if view.way and evaluator.value_of_winning() >= evaluator.value_of_playing_on(best):
        return WIN
    return best


def holding_and_pattern(view: View, move: Action) -> tuple[Holding, str | None]:
    """The 16 tiles that `strong` holds after a move, and any pattern that it then plays for."""
    evaluator = MoveEvaluator(view)
    after = evaluator.after(move)
    return after, evaluator.evaluate(after)[1].pattern


class MoveEvaluator:
    """Estimates the score to expect from each move of one decision."""

    def __init__(self, view: View) -> None:
        self._view, self._holding = view, own_holding(view)
        self._opponents = len(view.places) - 1
        self._chances = WinChances(view)
        self._payoffs = Payoffs(view, self._chances.unseen)

    def best(self, moves: list[Action]) -> Action:
        """The move with the highest expected score."""
        return moves[0] if len(moves) == 1 else max(moves, key=self.value_of_move)

    def value_of_winning(self) -> float:
        """The score for taking the win that is on offer."""
        offer = self._view.offer
        holding = self._holding.plus(offer.tile) if offer else self._holding
        return self._payoffs.for_win(score(self._view.rules, holding, self._view.way).total)

    def value_of_playing_on(self, move: Action) -> float:
        """The score to expect from making this move instead of winning.

        A certain win is at stake, so each possible next draw is scored exactly.
        """
        view, unseen, after = self._view, self._chances.unseen, self.after(move)
        waiting = _ESTIMATE_DISCOUNT * self._value_of_holding(after)
        if move.verb in (Verb.CHOW, Verb.PUNG):
            return waiting
        way = Way.KONG if move.verb is Verb.KONG else Way.SELF
        draws = [tile for tile in FACES if unseen[tile] and tile not in BONUS - view.wilds]
        counts = {tile: score(view.rules, after.plus(tile), way) for tile in draws}
        drawing = sum(
            unseen[tile]
            * (max(self._payoffs.for_win(count.total), waiting) if count.wins else waiting)
            for tile, count in counts.items()
        ) / sum(unseen[tile] for tile in draws)
        cut_short = self._chances.of_missing_draw(self.discards_to_come(move))
        loss = self._payoffs.for_loss(score(view.rules, after).tai)
        return (1 - cut_short) * drawing + cut_short * loss

    def after(self, move: Action) -> Holding:
        """The holding of 16 that a move leaves: for a chow or pung, after the best discard."""
        after = holding_after(self._view, self._holding, move)
        if move.verb not in (Verb.CHOW, Verb.PUNG):
            return after
        discardable = sorted(set(after.hand) - self._view.wilds)
        left = (after._replace(hand=without(after.hand, tile)) for tile in discardable)
        return max(left, key=self._value_of_holding)

    def value_of_move(self, move: Action) -> float:
        """The score to expect from a move that is not a win."""
        head_start = self._chances.head_start(self._opponents - self.discards_to_come(move))
        # A claim is valued with the wait that it leads to, so a pass must be valued as deeply.
        expected, _ = self.evaluate(self.after(move), head_start, deep=self._view.claiming)
        if move.verb is Verb.DISCARD and move.tile is not None:
            return expected - _PER_CONNECTION * connectedness(self._view, move.tile)
        return expected

    def _value_of_holding(self, holding: Holding) -> float:
        return self.evaluate(holding)[0]

    def evaluate(
        self, holding: Holding, head_start: float = 0, *, deep: bool = False
    ) -> tuple[float, Plan]:
        """The score to expect from a holding of 16, and the plan that gives the most."""
        nearest = plan_for_nearest(holding.hand, self._view.wilds)
        tai, base = self._payoffs.likely_tai(holding, nearest.away)
        loss = self._payoffs.for_loss(base)

        def gain_over_loss(plan: Plan) -> float:
            gain = self._payoffs.for_likely_win(tai + plan.extra, plan.away) - loss
            return gain * self._payoffs.chance_of_enough(tai + plan.extra, plan.away)

        plain_gain = gain_over_loss(nearest)
        direct = plain_gain * self._chances.of_plan(holding.hand, nearest, head_start, deep=deep)
        gains = [(direct, nearest)]
        for plan in pattern_plans(self._view.rules, holding, nearest):
            chance = self._chances.of_plan(holding.hand, plan, head_start)
            pattern_gain = gain_over_loss(plan)
            by_luck = _PATTERN_CHANCE_KEPT * chance * (pattern_gain - plain_gain)
            gains += (chance * pattern_gain, plan), (direct + by_luck, nearest)
        gain, plan = max(gains, key=itemgetter(0))
        return loss + gain, plan

    def discards_to_come(self, move: Action) -> int:
        """How many others discard between this move and one's next draw."""
        seat, offer = self._view.seat, self._view.offer
        if move.verb is Verb.PASS and offer is not None and seat is not None:
            return steps_between(offer.seat, seat, len(self._view.places)) - 1 + offer.robbing
        return 0 if move.verb is Verb.KONG else self._opponents
