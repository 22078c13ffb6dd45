"""Stores matches: who sits where, and the standing (dealer, levels) for the next deal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import msgspec

from storage.database import Queries, Row, Transaction
from storage.values import StoredValues, dump


@dataclass(frozen=True, slots=True, kw_only=True)
class Match:
    """A series of deals of one game between the same seats."""

    id: int = 0
    chat_id: int
    topic: int
    game: str
    real: bool
    """Played with real tiles or cards, and only recorded here."""
    players: tuple[int, ...]
    """People's ids, by seat."""
    standing: Mapping[str, bool | int | str]
    in_play: bool = False
    """Whether a deal from this standing is in play in the chat, so that it cannot be undone."""
    over: bool = False
    updated_at: float


_SELECT = (
    "SELECT id, chat_id, topic, game, real, players, standing, in_play, over, updated_at"
    " FROM matches"
)


def _match(row: Row) -> Match:
    match_id, chat_id, topic, game, real, players, standing, in_play, over, updated_at = row
    return Match(
        id=match_id,
        chat_id=chat_id,
        topic=topic,
        game=game,
        real=bool(real),
        players=msgspec.json.decode(players, type=tuple[int, ...]),
        standing=msgspec.json.decode(standing, type=StoredValues),
        in_play=bool(in_play),
        over=bool(over),
        updated_at=updated_at,
    )


async def get(queries: Queries, match_id: int) -> Match:
    """The match with this id, which must exist."""
    (row,) = await queries.all(f"{_SELECT} WHERE id = ?", match_id)
    return _match(row)


async def latest(
    queries: Queries, chat_id: int, game: str, *, real: bool, limit: int = 10
) -> list[Match]:
    """A chat's matches of one game, finished or not, the most recently played first."""
    where = "WHERE chat_id = ? AND game = ? AND real = ? ORDER BY updated_at DESC, id DESC LIMIT ?"
    rows = await queries.all(f"{_SELECT} {where}", chat_id, game, real, limit)
    return [_match(row) for row in rows]


async def save(tx: Transaction, match: Match) -> Match:
    """Stores a match, and returns it with its id, which a new one gets here."""
    match_id = await tx.insert(
        "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)"
        " ON CONFLICT (id) DO UPDATE"
        " SET topic = ?3, players = ?6, standing = ?7, in_play = ?8, over = ?9, updated_at = ?10",
        match.id or None,
        match.chat_id,
        match.topic,
        match.game,
        match.real,
        dump(match.players),
        dump(match.standing),
        match.in_play,
        match.over,
        match.updated_at,
    )
    return replace(match, id=match_id)
