"""Estimates how many tai a player would gain by winning, or lose if another wins."""

from collections.abc import Iterator

from games.mahjong.base import kong_line, laid_lines, tai_of, value_tiles, wild_lines
from games.mahjong.extras import holding_lines
from games.mahjong.holding import Holding
from games.mahjong.melds import Meld, Shape, meld_of
from games.mahjong.payment import total_of
from games.mahjong.tiles import Tile
from games.mahjong.unseen import own_holding
from games.mahjong.view import View

_FOURTH_DRAWN, _FOURTH_DRAWN_OR_CLAIMED = 0.03, 0.09
"""The chance that a pung becomes a kong: one on the table, and one in the hand."""
_BECOMES_A_PUNG = (0, 0.06, 0.5, 1, 1)
"""For a value tile, by how many are held."""
_SELF_DRAWN = 0.35
_LATE_LUCK = 0.05
"""The chance that a hand which is well short of the least tai still gets there."""
_LUCK_PER_STEP, _MOST_LUCK = 0.2, 0.6
"""The chance of drawing a wild or a bonus tile on the way."""


class Payoffs:
    """Estimates gains and losses from one view. Make a new one for each decision."""

    def __init__(self, view: View, unseen: list[int]) -> None:
        self._rules, self._wilds, self._unseen = view.rules, view.wilds, unseen
        self._holding = own_holding(view)
        self._held_wilds = len(self._holding.wilds)
        # The dealer pays and is paid double, and for another seat is one of the opponents.
        opponents = len(view.places) - 1
        stakes = 2 * opponents if view.seat == view.dealer else opponents + 1
        self._per_total, self._per_base = stakes, stakes * (opponents - 1) / opponents
        usual_total = 1 + view.rules.wild_suit_2 + view.rules.hard_hand / 2
        self._usual_loss = stakes / opponents * usual_total + self._per_base * usual_total / 3
        self._likely_wins: dict[tuple[float, int], float] = {}
        self._fixed: dict[tuple[Meld, ...], tuple[float, float]] = {}

    def for_win(self, total: float) -> float:
        """The net gain from a win with this total."""
        return self._per_total * total

    def for_likely_win(self, tai: float, away: int) -> float:
        """The net gain to expect from a win of about `tai` that is `away` steps off.

        It includes the tai that lucky draws may add, which matter most just under the doubling
        line.
        """
        if (tai, away) not in self._likely_wins:
            rules = self._rules
            total = sum(
                chance * total_of(rules, max(lucky, rules.least_tai))
                for chance, lucky in self._lucky_tai(tai, away)
            )
            self._likely_wins[tai, away] = self.for_win(total)
        return self._likely_wins[tai, away]

    def for_loss(self, base: float) -> float:
        """The net result to expect if another player wins while one has this base."""
        counted = base if base >= self._rules.least_base else 0
        return self._per_base * counted - self._usual_loss

    def chance_of_enough(self, tai: float, away: int) -> float:
        """The chance that a complete hand of about `tai` has the least tai with which one wins."""
        least = self._rules.least_tai
        if not least or tai >= least:
            return 1
        enough = sum(chance for chance, lucky in self._lucky_tai(tai, away) if lucky >= least)
        return max(enough, _LATE_LUCK)

    def likely_tai(self, holding: Holding, away: int) -> tuple[float, float]:
        """Estimates the tai of a win with no pattern, and the base if another player wins."""
        rules, hand = self._rules, holding.hand
        if holding.melds not in self._fixed:
            self._fixed[holding.melds] = self._fixed_tai(holding.melds)
        win, base = self._fixed[holding.melds]
        if not self._held_wilds:
            win -= rules.hard_hand * min(0.4, 0.15 * away)
        for tile, third in zip(hand, hand[2:], strict=False):
            if tile == third and tile not in self._wilds:
                kong = _FOURTH_DRAWN_OR_CLAIMED * self._kong_tai(tile)
                win, base = win + kong, base + kong
        for tile in value_tiles(holding.wind):
            if (held := hand.count(tile)) and tile not in self._wilds:
                tai = rules.value_pung * _BECOMES_A_PUNG[held]
                if held < 3:
                    tai *= min(1, (self._unseen[tile] + self._held_wilds) / (4 - held))
                if held == 2 and tile == holding.wind:
                    tai = max(tai, rules.wind_pair)
                win += tai
                base += rules.value_pung if held + self._held_wilds >= 3 else tai
        return win, base

    def _lucky_tai(self, tai: float, away: int) -> Iterator[tuple[float, int]]:
        """Each chance with its tai, with and without a self-draw and a lucky tile on the way."""
        rules, luck = self._rules, min(_MOST_LUCK, _LUCK_PER_STEP * away)
        whole, part = divmod(tai, 1)
        return (
            (p * q * r, int(whole) + rounded + drawn + lucky)
            for p, rounded in ((1 - part, 0), (part, 1))
            for q, drawn in ((1 - _SELF_DRAWN, 0), (_SELF_DRAWN, rules.self_draw))
            for r, lucky in ((1 - luck, 0), (luck, rules.wild_suit_1))
        )

    def _fixed_tai(self, melds: tuple[Meld, ...]) -> tuple[float, float]:
        """The part of `likely_tai` that no discard changes."""
        rules, holding = self._rules, self._holding._replace(melds=melds)
        base: float = tai_of((*wild_lines(rules, holding), *laid_lines(rules, holding)))
        for tile in (tiles[0] for shape, tiles in melds if shape is Shape.PUNG):
            base += _FOURTH_DRAWN * self._kong_tai(tile)
            base += rules.value_pung * (tile in value_tiles(holding.wind))
        extras = (line for line in holding_lines(rules, holding) if line.name != "plain-hand")
        return base + tai_of(extras), base

    def _kong_tai(self, tile: Tile) -> int:
        """The tai of a kong of this tile, or 0 if no copy of it is unseen."""
        kong = meld_of(Shape.KONG, tile)
        return kong_line(self._rules, kong, self._holding.wind).tai if self._unseen[tile] else 0
