"""What a query comes to under a chat's rules."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.chat.handlers.tai.query import Query
from games.mahjong.count import Count, Way
from games.mahjong.distance import distance
from games.mahjong.holding import FULL_HAND, Holding, validate
from games.mahjong.rules import Rules
from games.mahjong.scoring import score, winning_tiles
from games.mahjong.tiles import Tile
from games.protocol import Illegal


class Wait(NamedTuple):
    """A tile that wins, with its tai before doubling."""

    tile: Tile
    claimed: int | None
    """None if it wins only when drawn."""
    drawn: int


@dataclass(frozen=True, slots=True)
class Verdict:
    holding: Holding
    count: Count
    """The win, or else the base."""
    way: Way | None
    """None unless the hand wins."""
    waits: tuple[Wait, ...]
    distance: int


def judge(rules: Rules, query: Query) -> Verdict:
    """Raises `Illegal`. A way that was not said is a discard, or a draw if only that wins."""
    if not query.has_flips:
        raise Illegal("mahjong-illegal-flips", count=len(query.flips))
    holding = query.holding
    whole = holding.size == FULL_HAND
    validate(rules, holding, query.way if whole else None)
    away = distance(holding.hand, query.wilds)
    if whole and not query.lost:
        for way in (query.way,) if query.way else (Way.DISCARD, Way.SELF):
            if count := win_by(rules, query, way):
                return Verdict(holding, count, way, (), away)
    waits = () if whole else _waits(rules, holding)
    return Verdict(holding, score(rules, holding), None, waits, away)


def win_by(rules: Rules, query: Query, way: Way) -> Count | None:
    """The count, if the hand can be won that way."""
    holding = replace(query, way=way).holding
    with suppress(Illegal):
        validate(rules, holding, way)
        count = score(rules, holding, way)
        return count if count.wins else None
    return None


def _waits(rules: Rules, holding: Holding) -> tuple[Wait, ...]:
    claimed = winning_tiles(rules, holding, Way.DISCARD)
    return tuple(
        Wait(tile, claimed[tile].tai if tile in claimed else None, count.tai)
        for tile, count in winning_tiles(rules, holding, Way.SELF).items()
    )
