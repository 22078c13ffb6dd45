"""Counts a query under a chat's rules."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.chat.handlers.tai.query import Query
from games.mahjong.count import Count, Way
from games.mahjong.distance import distance
from games.mahjong.holding import FULL_HAND, Holding, validate, validate_tiles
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
    """The result of counting a query: its win, or else its base tai and what it waits for."""

    holding: Holding
    count: Count
    """The count of the win, or of the base tai if the hand does not win."""
    way: Way | None
    """None unless the hand wins."""
    waits: tuple[Wait, ...]
    distance: int


def judge(rules: Rules, query: Query) -> Verdict:
    """Counts a query. Raises `Illegal` for an impossible hand.

    If no way of winning was given, a discard is tried first and then a self-draw.
    """
    if not query.has_flips:
        raise Illegal("mahjong-illegal-flips", count=len(query.flips))
    holding = query.holding
    if query.is_partial:
        validate_tiles(holding)
        return Verdict(holding, score(rules, holding), None, (), FULL_HAND - holding.size)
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
    """The count if the hand can be won that way, or else None."""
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
