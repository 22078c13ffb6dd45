"""The `strong` player: it makes the move after which it expects the highest score."""

from operator import itemgetter
from random import Random

from games.mahjong.actions import WIN, Action, Verb
from games.mahjong.count import Way
from games.mahjong.holding import Holding
from games.mahjong.players.apply_move import holding_after
from games.mahjong.players.basic import company
from games.mahjong.players.plans import Plan, nearest, patterns
from games.mahjong.players.race import LEAD_PER_DISCARD, Race
from games.mahjong.players.stakes import Stakes
from games.mahjong.scoring import score
from games.mahjong.tiles import BONUS, FACES, without
from games.mahjong.unseen import own_holding
from games.mahjong.view import View
from games.seats import steps_between

_ON_THE_SIDE = 0.5
"""The share of a pattern's chance that is kept while playing for the nearest hand."""
_PER_COMPANY = 0.03
"""Tai for keeping a connected tile, which can improve a hand without bringing it nearer."""
_TRUST = 0.9
"""How far an estimate is believed when a sure win would be given up for it."""


def strong(view: View, rng: Random) -> Action:
    others = [move for move in view.moves if move != WIN]
    if not others:
        return WIN
    judge = _Judge(view)
    best = judge.best(others)
    if view.way and judge.of_winning() >= judge.of_playing_on(best):
        return WIN
    return best


def intention(view: View, move: Action) -> tuple[Holding, str | None]:
    """The holding of 16 that `strong` has after a move, and any pattern that it plays for."""
    judge = _Judge(view)
    after = judge.after(move)
    return after, judge.outlook(after)[1].pattern


class _Judge:
    """The scores to be expected from one decision."""

    def __init__(self, view: View) -> None:
        self._view, self._holding = view, own_holding(view)
        self._opponents = len(view.places) - 1
        self._race = Race(view)
        self._stakes = Stakes(view, self._race.unseen)

    def best(self, moves: list[Action]) -> Action:
        return moves[0] if len(moves) == 1 else max(moves, key=self._of_move)

    def of_winning(self) -> float:
        offer = self._view.offer
        holding = self._holding.plus(offer.tile) if offer else self._holding
        return self._stakes.of_win(score(self._view.rules, holding, self._view.way).total)

    def of_playing_on(self, move: Action) -> float:
        """With a win to lose, each next draw is counted exactly instead of estimated."""
        view, unseen, after = self._view, self._race.unseen, self.after(move)
        waiting = _TRUST * self._of_holding(after)
        if move.verb in (Verb.CHOW, Verb.PUNG):
            return waiting
        way = Way.KONG if move.verb is Verb.KONG else Way.SELF
        draws = [tile for tile in FACES if unseen[tile] and tile not in BONUS - view.wilds]
        counts = {tile: score(view.rules, after.plus(tile), way) for tile in draws}
        drawing = sum(
            unseen[tile]
            * (max(self._stakes.of_win(count.total), waiting) if count.wins else waiting)
            for tile, count in counts.items()
        ) / sum(unseen[tile] for tile in draws)
        risk = self._race.risk(self._discards_to_come(move))
        return (1 - risk) * drawing + risk * self._stakes.of_loss(score(view.rules, after).tai)

    def after(self, move: Action) -> Holding:
        """The holding of 16 that a move leaves: for a chow or pung, after the best discard."""
        after = holding_after(self._view, self._holding, move)
        if move.verb not in (Verb.CHOW, Verb.PUNG):
            return after
        spare = sorted(set(after.hand) - self._view.wilds)
        left = (after._replace(hand=without(after.hand, tile)) for tile in spare)
        return max(left, key=self._of_holding)

    def _of_move(self, move: Action) -> float:
        lead = LEAD_PER_DISCARD * (self._opponents - self._discards_to_come(move))
        # A claim shows the wait it leads to. To be fair to it, a pass must show its own as well.
        expected, _ = self.outlook(self.after(move), lead, deep=self._view.claiming)
        if move.verb is Verb.DISCARD and move.tile is not None:
            return expected - _PER_COMPANY * company(self._view, move.tile)
        return expected

    def _of_holding(self, holding: Holding) -> float:
        return self.outlook(holding)[0]

    def outlook(
        self, holding: Holding, lead: float = 0, *, deep: bool = False
    ) -> tuple[float, Plan]:
        """The score to expect from a holding of 16, and the plan that gives the most."""
        plain = nearest(holding.hand, self._view.wilds)
        tai, base = self._stakes.likely_tai(holding, plain.away)
        loss = self._stakes.of_loss(base)

        def prize(plan: Plan) -> float:
            return self._stakes.of_likely_win(tai + plan.extra, plan.away) - loss

        least = prize(plain)
        direct = least * self._race.chance(holding.hand, plain, lead, deep=deep)
        gains = [(direct, plain)]
        for plan in patterns(self._view.rules, holding, plain):
            chance, more = self._race.chance(holding.hand, plan, lead), prize(plan)
            gains += (chance * more, plan), (direct + _ON_THE_SIDE * chance * (more - least), plain)
        gain, plan = max(gains, key=itemgetter(0))
        return loss + gain, plan

    def _discards_to_come(self, move: Action) -> int:
        """How many others discard between this move and one's next draw."""
        seat, offer = self._view.seat, self._view.offer
        if move.verb is Verb.PASS and offer is not None and seat is not None:
            return steps_between(offer.seat, seat, len(self._view.places)) - 1 + offer.robbing
        return 0 if move.verb is Verb.KONG else self._opponents
