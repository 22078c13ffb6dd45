"""The count of a hand: its best reading, line by line."""

from collections.abc import Iterable, Iterator

from games.mahjong.base import base_lines, laid_lines, tai_of, value_lines, wild_lines
from games.mahjong.count import Count, ScoreItem, Way
from games.mahjong.distance import is_complete
from games.mahjong.extras import (
    holding_lines,
    is_pig,
    is_wild_win,
    pattern_lines,
    pig_lines,
    way_lines,
)
from games.mahjong.holding import Holding
from games.mahjong.melds import Group
from games.mahjong.payment import doubles, total_of
from games.mahjong.readings import readings
from games.mahjong.rules import Rules
from games.mahjong.tiles import FACES, PLAYING, Tile, copies, is_twin, wilds_of


def score(rules: Rules, holding: Holding, way: Way | None = None) -> Count:
    """The count of a valid holding. Without `way`, or if it does not win that way, its base."""
    wins = _wins(rules, holding, way) if way else ()
    best = max(wins, key=lambda win: tai_of(win[0]), default=None)
    if best is None or not _is_enough(rules, holding, way, tai_of(best[0])):
        lines = _worth_something(base_lines(rules, holding))
        return Count(False, lines, tai_of(lines), tai_of(lines))
    lines, reading = _worth_something(best[0]), best[1]
    tai = tai_of(lines)
    total, doubled = total_of(rules, tai), doubles(rules, tai)
    return Count(True, lines, tai, total, reading, doubled, total < tai * (1 + doubled))


def winning_tiles(rules: Rules, holding: Holding, way: Way = Way.DISCARD) -> dict[Tile, Count]:
    """For a holding of 16: each tile that could still come that way and would win, with its count.

    Wilds are among them only if `way` is from the wall.
    """
    wilds, held = wilds_of(holding.flips), (*holding.flips, *holding.tiles)
    counts = {
        tile: score(rules, holding.plus(tile), way)
        for tile in FACES
        if (way.from_wall if tile in wilds else tile in PLAYING) and held.count(tile) < copies(tile)
    }
    return {tile: count for tile, count in counts.items() if count.wins}


def _wins(
    rules: Rules, holding: Holding, way: Way
) -> Iterator[tuple[list[ScoreItem], tuple[Group, ...]]]:
    """Each way to count the win. The first of equals is taken, so a complete hand comes first."""
    wilds = wilds_of(holding.flips)
    if is_complete(holding.hand, wilds):
        for_wilds = list(wild_lines(rules, holding))
        laid = list(laid_lines(rules, holding))
        extras = [*way_lines(rules, holding, way), *holding_lines(rules, holding)]
        if is_pig(rules, holding.wilds):
            extras.append(ScoreItem("pig-floor", max(0, rules.pig_floor - tai_of(for_wilds))))
        spare_twin = is_twin(holding.flips) and rules.spare_twin > tai_of(for_wilds)
        for reading in readings(holding):
            pair = reading[-1].tiles
            spare = spare_twin and wilds.issuperset(pair)
            first = [ScoreItem("spare-twin", rules.spare_twin, pair)] if spare else for_wilds
            natural = (group for group in reading if not wilds.issuperset(group.tiles))
            values = value_lines(rules, holding, ((g.shape, g.means[0]) for g in natural))
            patterns = pattern_lines(rules, holding, reading)
            yield [*first, *laid, *values, *extras, *patterns], reading
    if way.from_wall and is_wild_win(rules, holding.flips, holding.wilds):
        if rules.wild_win == "flat":
            yield [ScoreItem("wild-win", rules.wild_win_flat, holding.wilds)], ()
        else:
            yield [*base_lines(rules, holding), *pig_lines(rules, holding.wilds)], ()


def _is_enough(rules: Rules, holding: Holding, way: Way | None, tai: int) -> bool:
    """Whether a win has the least tai. A wild win and a hand of only wilds need none."""
    if tai >= rules.least_tai or holding.wilds == holding.hand:
        return True
    return way is not None and way.from_wall and is_wild_win(rules, holding.flips, holding.wilds)


def _worth_something(lines: Iterable[ScoreItem]) -> tuple[ScoreItem, ...]:
    return tuple(line for line in lines if line.tai)
