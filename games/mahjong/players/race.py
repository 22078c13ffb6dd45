"""The chance of completing a hand before somebody else does, or the wall ends.

Time runs in beats, two to a round of the table. In each beat a hand comes one step nearer with a
chance that grows with the tiles that would help it, and the deal may end. The constants were
fitted to deals between four `basic` players.
"""

from itertools import pairwise
from math import exp, log
from operator import mul

from games.mahjong.distance import pack, packed_distance, weights
from games.mahjong.players.plans import Aim, Plan, nearest
from games.mahjong.tiles import FACES, Tiles, chows_with, is_suited, rank, without
from games.mahjong.unseen import unseen
from games.mahjong.view import View

BEATS = 20
"""How far to look ahead. Few deals last longer."""
LEAD_PER_DISCARD = 0.44
"""Beats gained for each discard fewer that comes before one's draw."""

# How readily a tile is discarded, against the average: honours, then by distance from the edge.
_LOOSE_HONOUR = 1.8
_LOOSE_SUITED = (1.4, 1.0, 0.7, 0.6, 0.6)
_LOOSE = tuple(
    _LOOSE_SUITED[min(rank(tile) - 1, 9 - rank(tile))] if is_suited(tile) else _LOOSE_HONOUR
    for tile in FACES
)

_CHOW_STARTS = sum(1 << tile for tile in FACES if tile in chows_with(tile))
_CHOWING = (Aim.ANY, Aim.FLUSH)

# What the chance to claim a tile adds, where the chance to draw it counts 1.
_TO_WIN, _TO_PUNG, _TO_CHOW = 3.9, 4.3, 0.8
_RESHAPING = 3.5
"""The help that even a dead wait has, since it can be changed."""
_HITS_PER_BEAT = 0.61
_MOST_HITS = 0.95
_HASTE = 1.7
"""How much sooner a deal ends than `_odds_of_ending` says, which leaves out one's own wins."""

# The help that a hand usually has, by its distance from 1 to 5: with no wild, and for each wild.
_USUAL_HELP = {
    Aim.ANY: ((24, 19), (35, 14), (56, 16), (82, 12), (106, 6)),
    Aim.CLOSED: ((24, 0), (21, 0), (33, 0), (48, 0), (64, 0)),
    Aim.FLUSH: ((24, 15), (33, 12), (50, 8), (62, 5), (66, 4)),
    Aim.PUNGS: ((24, 6), (29, 5), (38, 2), (46, 2), (55, 0)),
}


class Race:
    """The estimates for one decision."""

    def __init__(self, view: View) -> None:
        self.unseen = unseen(view)
        self._offered = list(map(mul, self.unseen, _LOOSE))
        self._wilds = view.wilds
        self._pool = sum(self.unseen)
        self._wilds_out = sum(self.unseen[tile] for tile in view.wilds)
        odds = _odds_of_ending(view, self._wilds_out)
        seats = len(view.places)
        self._opponents = seats - 1
        rounds_left = max(0, view.wall - view.line) / seats + view.rules.share_out
        self._ending_odds, self._draws_left = odds[0], seats * rounds_left
        alive, self._complete = 1.0, [1.0, 1.0]
        for beat in range(BEATS):
            alive *= (1 + _HASTE * odds[beat]) ** -0.5
            self._complete.append(alive * min(1, max(0, 2 * rounds_left - beat)))
        self._usual: dict[tuple[Aim, int, int], list[float]] = {}

    def risk(self, discards: int) -> float:
        """The chance of not getting one's next draw, which comes after so many others' discards."""
        if discards and discards >= self._draws_left:
            return 1
        return discards / self._opponents * self._ending_odds / (1 + self._ending_odds)

    def chance(self, hand: Tiles, plan: Plan, lead: float = 0, *, deep: bool = False) -> float:
        """Of winning by that plan, when `lead` beats ahead of a player who has just discarded.

        The steps after the first have the usual help. `deep` works out the wait that follows.
        """
        if deep and plan.away == 2 and (helping := self._next_help(hand, plan)):
            later = self._step(helping, self._complete)
        else:
            later = self._usual_chances(plan.aim, plan.away - 1, plan.wilds)
        chances = self._step(self._help(hand, plan), later)
        return lead * chances[0] + (1 - lead) * chances[1]

    def _next_help(self, hand: Tiles, plan: Plan) -> float:
        """The help after a useful tile and the best discard, on average. 0 if no tile is left."""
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
            helps = (self._help(left, nearest(left, self._wilds)) for left in kept)
            total += count * max(helps, default=0)
        return total / max(1, sum(coming.values()))

    def _help(self, hand: Tiles, plan: Plan) -> float:
        """The unseen tiles that help, each weighed by the ways in which it can come."""
        total, drawn, claimed = self._wilds_out + _RESHAPING, self.unseen, self._offered
        if plan.away == 1:
            return total + sum([drawn[tile] + _TO_WIN * claimed[tile] for tile in plan.useful])
        pairs = {tile for tile, after in pairwise(hand) if tile == after}
        gaps = _chow_gaps(sum([1 << tile for tile in set(hand) - self._wilds]))
        for tile in plan.useful:
            total += drawn[tile]
            if tile in pairs and plan.aim is not Aim.CLOSED:
                total += _TO_PUNG * claimed[tile]
            elif gaps >> tile & 1 and plan.aim in _CHOWING:
                total += _TO_CHOW * claimed[tile]
        return total

    def _usual_chances(self, aim: Aim, away: int, wilds: int) -> list[float]:
        """By beat, the chance of winning with a usual hand that is then at that distance."""
        if not away:
            return self._complete
        if (aim, away, wilds) not in self._usual:
            plain, per_wild = _USUAL_HELP[aim][min(away, 5) - 1]
            nearer = self._usual_chances(aim, away - 1, wilds)
            self._usual[aim, away, wilds] = self._step(plain + per_wild * wilds, nearer)
        return self._usual[aim, away, wilds]

    def _step(self, helping: float, nearer: list[float]) -> list[float]:
        """The chances by beat of a hand with that help, from those of the hand it leads to."""
        hit = min(_MOST_HITS, _HITS_PER_BEAT * helping / self._pool)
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


def _odds_of_ending(view: View, wilds_out: int) -> list[float]:
    """By beat, the odds that another wins within a round. Time, melds and wilds raise them."""
    rounds = sum(len(place.discards) for place in view.places) / len(view.places)
    melds = sum(len(place.melds) for seat, place in enumerate(view.places) if seat != view.seat)
    now = -6.1 + 0.34 * melds + 0.23 * wilds_out
    return [exp(now + 1.74 * log(rounds + beat / 2 + 1) + 0.077 * beat) for beat in range(BEATS)]
