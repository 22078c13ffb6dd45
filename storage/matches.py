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
    """People's ids by seat, as of the latest deal."""
    owners: tuple[int, ...] = ()
    """Whose each seat is, even while another stands in. 0 is nobody's. Empty at a real table."""
    standing: Mapping[str, bool | int | str]
    in_play: bool = False
    """Whether a deal from this standing is in play in the chat, so that it cannot be undone."""
    over: bool = False
    updated_at: float


_SELECT = (
    "SELECT id, chat_id, topic, game, real, players, standing, in_play, over, updated_at, owners"
    " FROM matches"
)


def _match(row: Row) -> Match:
    match_id, chat_id, topic, game, real, players, standing, in_play, over, updated_at, owners = row
    return Match(
        id=match_id,
        chat_id=chat_id,
        topic=topic,
        game=game,
        real=bool(real),
        players=msgspec.json.decode(players, type=tuple[int, ...]),
        owners=msgspec.json.decode(owners, type=tuple[int, ...]),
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


async def last_scored(
    queries: Queries, chat_id: int, game: str, owner: int | None = None
) -> Match | None:
    """The latest match in the chat that has a scored deal, and if given, a seat of this owner."""
    row = await queries.one(
        f"{_SELECT} WHERE chat_id = ?1 AND game = ?2 AND NOT real"
        " AND (?3 IS NULL OR ?3 IN (SELECT value FROM json_each(owners)))"
        " AND EXISTS (SELECT 1 FROM deals WHERE match_id = matches.id AND outcome = 'scored')"
        " ORDER BY updated_at DESC, id DESC LIMIT 1",
        *(chat_id, game, owner),
    )
    return _match(row) if row else None


async def save(tx: Transaction, match: Match) -> Match:
    """Stores a match, and returns it with its id, which a new one gets here."""
    match_id = await tx.insert(
        "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)"
        " ON CONFLICT (id) DO UPDATE"
        " SET topic = ?3, players = ?6, standing = ?7, in_play = ?8, over = ?9, updated_at = ?10,"
        " owners = ?11",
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
        dump(match.owners),
    )
    return replace(match, id=match_id)
