"""Estimates the chance of completing a hand before another player wins or the wall ends.

Time is counted in half rounds of the table. A hand's outs are the unseen tiles that would bring it
one step nearer. In each half round it takes that step with a chance that grows with its outs, and
the deal may end. The constants were fitted to deals between four `basic` players, and are
scaled by the number of opponents for a smaller table.
"""

from itertools import pairwise
from math import exp, log
from operator import mul

from games.mahjong.distance import pack, packed_distance, weights
from games.mahjong.players.plans import Plan, Target, plan_for_nearest
from games.mahjong.tiles import FACES, Tiles, chows_with, is_suited, rank, without
from games.mahjong.unseen import unseen
from games.mahjong.view import View

HALF_ROUNDS = 20
"""How far to look ahead. Few deals last longer."""
_FITTED_SEATS = 4
_HEAD_START_PER_DISCARD = 0.44
"""Half rounds gained for each discard fewer that comes before one's draw, at a table of four."""

# How readily a tile is discarded, against the average: honours, then by distance from the edge.
_DISCARD_RATE_HONOUR = 1.8
_DISCARD_RATE_SUITED = (1.4, 1.0, 0.7, 0.6, 0.6)
_DISCARD_RATE = tuple(
    _DISCARD_RATE_SUITED[min(rank(tile) - 1, 9 - rank(tile))]
    if is_suited(tile)
    else _DISCARD_RATE_HONOUR
    for tile in FACES
)

_CHOW_STARTS = sum(1 << tile for tile in FACES if tile in chows_with(tile))
_MAY_CHOW = (Target.ANY, Target.FLUSH)

# What the chance to claim a tile adds, where the chance to draw it counts 1.
_TO_WIN, _TO_PUNG, _TO_CHOW = 3.9, 4.3, 0.8
_OUTS_FROM_RESHAPING = 3.5
"""The outs that even a dead wait is given, since the hand can change its wait."""
_DRAWS_PER_HALF_ROUND = 0.61
_MOST_STEP_CHANCE = 0.95
_ENDING_ODDS_FACTOR = 1.7
"""How much sooner a deal ends than `_odds_of_ending` says, which leaves out one's own wins."""

# The outs that a hand usually has, by its distance from 1 to 5: with no wild, and for each wild.
_USUAL_OUTS = {
    Target.ANY: ((24, 19), (35, 14), (56, 16), (82, 12), (106, 6)),
    Target.CLOSED: ((24, 0), (21, 0), (33, 0), (48, 0), (64, 0)),
    Target.FLUSH: ((24, 15), (33, 12), (50, 8), (62, 5), (66, 4)),
    Target.PUNGS: ((24, 6), (29, 5), (38, 2), (46, 2), (55, 0)),
}


class WinChances:
    """Estimates chances of winning from one view. Make a new one for each decision."""

    def __init__(self, view: View) -> None:
        self.unseen = unseen(view)
        self._offered = list(map(mul, self.unseen, _DISCARD_RATE))
        self._wilds = view.wilds
        self._unseen_count = sum(self.unseen)
        self._unseen_wilds = sum(self.unseen[tile] for tile in view.wilds)
        seats = len(view.places)
        self._opponents = seats - 1
        scale = self._opponents / (_FITTED_SEATS - 1)
        self._to_win, self._to_pung = scale * _TO_WIN, scale * _TO_PUNG
        self._to_chow = _TO_CHOW * view.rules.chows
        odds = [scale * each for each in _odds_of_ending(view, self._unseen_wilds)]
        rounds_left = max(0, view.wall - view.line) / seats + view.rules.share_out
        self._ending_odds, self._draws_left = odds[0], seats * rounds_left
        still_playing, self._complete = 1.0, [1.0, 1.0]
        for half_round in range(HALF_ROUNDS):
            still_playing *= (1 + _ENDING_ODDS_FACTOR * odds[half_round]) ** -0.5
            self._complete.append(still_playing * min(1, max(0, 2 * rounds_left - half_round)))
        self._usual: dict[tuple[Target, int, int], list[float]] = {}

    def head_start(self, discards: int) -> float:
        """The half rounds gained when so many discards fewer come before one's draw."""
        return _HEAD_START_PER_DISCARD * _FITTED_SEATS / (self._opponents + 1) * discards

    def of_missing_draw(self, discards: int) -> float:
        """The chance that the deal ends before one's next draw, so many discards away."""
        if discards and discards >= self._draws_left:
            return 1
        return discards / self._opponents * self._ending_odds / (1 + self._ending_odds)

    def of_plan(
        self, hand: Tiles, plan: Plan, head_start: float = 0, *, deep: bool = False
    ) -> float:
        """The chance of winning by this plan.

        `head_start` is in half rounds, compared with a player who has just discarded. The steps
        after the first are given the usual number of outs, unless `deep` asks to work out the next
        wait.
        """
        if deep and plan.away == 2 and (outs := self._next_outs(hand, plan)):
            later = self._one_step_back(outs, self._complete)
        else:
            later = self._usual_chances(plan.target, plan.away - 1, plan.wilds)
        chances = self._one_step_back(self._outs(hand, plan), later)
        return head_start * chances[0] + (1 - head_start) * chances[1]

    def _next_outs(self, hand: Tiles, plan: Plan) -> float:
        """The average outs after a useful tile and the best discard. 0 if none is left."""
        coming = {tile: self.unseen[tile] for tile in plan.useful if self.unseen[tile]}
        weight, total = weights(self._wilds), 0.0
        for tile, count in coming.items():
            drawn = tuple(sorted((*hand, tile)))
            packed = pack(drawn, self._wilds)
            kept = (
                without(drawn, spare)
                for spare in set(hand) - self._wilds
                if packed_distance(packed - weight[spare], len(hand)) < plan.away
            )
            outs = (self._outs(left, plan_for_nearest(left, self._wilds)) for left in kept)
            total += count * max(outs, default=0)
        return total / max(1, sum(coming.values()))

    def _outs(self, hand: Tiles, plan: Plan) -> float:
        """Counts the unseen tiles that help, each weighted by the ways to draw or claim it."""
        total = self._unseen_wilds + _OUTS_FROM_RESHAPING
        drawn, claimed = self.unseen, self._offered
        if plan.away == 1:
            return total + sum([drawn[tile] + self._to_win * claimed[tile] for tile in plan.useful])
        pairs = {tile for tile, after in pairwise(hand) if tile == after}
        gaps = _chow_gaps(sum([1 << tile for tile in set(hand) - self._wilds]))
        for tile in plan.useful:
            total += drawn[tile]
            if tile in pairs and plan.target is not Target.CLOSED:
                total += self._to_pung * claimed[tile]
            elif gaps >> tile & 1 and plan.target in _MAY_CHOW:
                total += self._to_chow * claimed[tile]
        return total

    def _usual_chances(self, target: Target, away: int, wilds: int) -> list[float]:
        """The chance that a typical hand at this distance wins, for each half round from now."""
        if not away:
            return self._complete
        if (target, away, wilds) not in self._usual:
            plain, per_wild = _USUAL_OUTS[target][min(away, 5) - 1]
            nearer = self._usual_chances(target, away - 1, wilds)
            self._usual[target, away, wilds] = self._one_step_back(plain + per_wild * wilds, nearer)
        return self._usual[target, away, wilds]

    def _one_step_back(self, outs: float, nearer: list[float]) -> list[float]:
        """The chances by half round of a hand with these outs, from those one step nearer."""
        hit = min(_MOST_STEP_CHANCE, _DRAWS_PER_HALF_ROUND * outs / self._unseen_count)
        chances = [0.0]
        for after_a_hit in nearer[:0:-1]:
            chances.append(hit * after_a_hit + (1 - hit) * chances[-1])
        return chances[::-1]


def _chow_gaps(held: int) -> int:
    """The tiles that would make a chow with two that are held. Both are one bit a face."""
    low = held >> 1 & held >> 2 & _CHOW_STARTS
    middle = held & held >> 2 & _CHOW_STARTS
    high = held & held >> 1 & _CHOW_STARTS
    return low | middle << 1 | high << 2


def _odds_of_ending(view: View, unseen_wilds: int) -> list[float]:
    """For each half round from now, the odds that another player wins within a round.

    They rise with the rounds played, the others' melds and the unseen wilds.
    """
    rounds = sum(len(laid.discards) for laid in view.places) / len(view.places)
    melds = sum(len(laid.melds) for seat, laid in enumerate(view.places) if seat != view.seat)
    now = -6.1 + 0.34 * melds + 0.23 * unseen_wilds
    return [
        exp(now + 1.74 * log(rounds + half_round / 2 + 1) + 0.077 * half_round)
        for half_round in range(HALF_ROUNDS)
    ]
