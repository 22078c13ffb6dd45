"""Tables, and who sits at them."""

from dataclasses import dataclass, fields
from typing import Literal, cast

import msgspec

from storage.database import Queries, Transaction
from storage.values import dump


@dataclass(frozen=True, slots=True)
class Chair:
    """Who has a seat, and how they are taking part."""

    person: int
    presence: Literal["here", "away", "leaving", "removed", "gone"] = "here"
    """All but "here" are on autopilot. "away" has missed turns, "leaving" has asked to leave,
    "removed" has had the seat freed by others, and "gone" has left the group."""
    blocked: bool = False
    """The bot cannot write to them."""
    misses: int = 0
    """Turns missed in a row."""
    ready: bool = False
    wants_end: bool = False
    since: int = 0
    """How many hands the table had played when they sat down."""
    freed_by: tuple[int, ...] = ()
    """The players who have voted to free this seat."""


@dataclass(frozen=True, slots=True)
class Length:
    """How long a table was opened for. In a round, the deal passes once for each seat."""

    count: int
    unit: Literal["hands", "rounds"]


@dataclass(frozen=True, slots=True)
class Invitation:
    """A guest who may sit at a table, the player who invited them, and the id of their link."""

    guest: int
    host: int
    link: int


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    """A table's row in the database."""

    id: int = 0
    chat_id: int
    topic: int
    game: str
    preset: str | None
    """The preset that it was opened with. None plays by the chat's rules."""
    secret: str
    """Makes the link to join it unguessable."""
    chairs: tuple[Chair | None, ...]
    """By seat. None is an empty seat."""
    match_id: int | None = None
    deal_id: int | None = None
    paused: bool = False
    paused_by: int | None = None
    closed: bool = False
    fixed_seats: bool = False
    """Whether it was opened for a number of players, and so does not grow or shrink by itself."""
    waiting: tuple[int, ...] = ()
    """The people who are waiting for a seat, in order."""
    length: Length | None = None
    hands_played: int = 0
    dealer_changes: int = 0
    earlier_matches: tuple[int, ...] = ()
    """Matches that were played here before the present one, such as with fewer seats."""
    invitations: tuple[Invitation, ...] = ()
    app_users: tuple[int, ...] = ()
    """Those seated or waiting who have used the Mini App here, and so can play without a DM."""
    gentle: bool = False
    """Whether its computers play gently, whatever the chat has chosen."""


_COLUMNS = tuple(field.name for field in fields(StoredTable))
_IN_JSON = ("chairs", "waiting", "length", "earlier_matches", "invitations", "app_users")

_FIXED = ("id", "chat_id", "topic", "game", "preset", "secret")
"""The columns that `save` writes only once. Others change the place and the preset."""

_SAVE = (
    f"INSERT INTO tables (active_at, awake, {', '.join(_COLUMNS)})"
    f" VALUES (?, 1{', ?' * len(_COLUMNS)}) ON CONFLICT (id) DO UPDATE SET awake = 1"
) + "".join(
    f", {name} = excluded.{name}" for name in ("active_at", *_COLUMNS) if name not in _FIXED
)


async def get(queries: Queries, table_id: int) -> StoredTable | None:
    row = await queries.one(f"SELECT {', '.join(_COLUMNS)} FROM tables WHERE id = ?", table_id)
    if row is None:
        return None
    values = dict(zip(_COLUMNS, row, strict=True))
    values |= {name: msgspec.json.decode(values[name]) for name in _IN_JSON}
    return msgspec.convert(values, StoredTable, strict=False)


async def active_at(queries: Queries, table_id: int) -> float:
    """When a table was last used. It is kept apart, as it would give away a secret move."""
    ((at,),) = await queries.all("SELECT active_at FROM tables WHERE id = ?", table_id)
    return cast("float", at)


async def save(tx: Transaction, table: StoredTable, active_at: float) -> int:
    """Stores a table as awake, and returns its id."""
    values = {name: getattr(table, name) for name in _COLUMNS} | {"id": table.id or None}
    values |= {name: dump(values[name]) for name in _IN_JSON}
    return await tx.insert(_SAVE, active_at, *values.values())


async def set_seated(tx: Transaction, table_id: int, people: frozenset[int]) -> None:
    """Stores who sits at a table, so that a person's tables can be looked up."""
    await tx.run("DELETE FROM sitters WHERE table_id = ?", table_id)
    await tx.many("INSERT INTO sitters VALUES (?, ?)", [(person, table_id) for person in people])


async def put_to_sleep(tx: Transaction, table_id: int) -> None:
    """Marks a table as having nothing due, so that it is not loaded at start-up."""
    await tx.run("UPDATE tables SET awake = 0 WHERE id = ?", table_id)


async def follow_settings(tx: Transaction, chat_id: int, game: str) -> None:
    """Makes a chat's tables play by its settings, whatever preset they were opened with."""
    sql = "UPDATE tables SET preset = NULL WHERE chat_id = ? AND game = ? AND preset IS NOT NULL"
    await tx.run(sql, chat_id, game)


async def preset_of(queries: Queries, table_id: int) -> str | None:
    ((preset,),) = await queries.all("SELECT preset FROM tables WHERE id = ?", table_id)
    return cast("str | None", preset)


async def _ids(queries: Queries, sql: str, *values: object) -> list[int]:
    return [table_id for (table_id,) in await queries.all(sql, *values)]


async def awake(queries: Queries) -> list[int]:
    """The tables to load at start-up."""
    return await _ids(queries, "SELECT id FROM tables WHERE awake")


async def open_in(queries: Queries, chat_id: int) -> list[int]:
    """The open tables of a chat, in any topic."""
    return await _ids(queries, "SELECT id FROM tables WHERE chat_id = ? AND NOT closed", chat_id)


async def of_person(queries: Queries, person_id: int) -> list[int]:
    """The open tables that a person sits at."""
    return await _ids(queries, "SELECT table_id FROM sitters WHERE person_id = ?", person_id)


async def near_person(queries: Queries, person_id: int) -> list[int]:
    """The open tables of the chats that a person is in, the newest first."""
    sql = (
        "SELECT id FROM members JOIN tables USING (chat_id)"
        " WHERE person_id = ? AND present AND NOT closed ORDER BY id DESC"
    )
    return await _ids(queries, sql, person_id)


async def at(queries: Queries, chat_id: int, topic: int) -> int | None:
    """The table that is open in a chat or one of its topics."""
    sql = "SELECT id FROM tables WHERE chat_id = ? AND topic = ? AND NOT closed"
    return next(iter(await _ids(queries, sql, chat_id, topic)), None)


async def displaced(queries: Queries, chat_id: int) -> int | None:
    """An open table that lost its place to another when two chats became one."""
    sql = "SELECT id FROM tables WHERE chat_id = ? AND topic < 0 AND NOT closed"
    return next(iter(await _ids(queries, sql, chat_id)), None)


async def game_at(queries: Queries, chat_id: int, topic: int) -> tuple[str, str | None] | None:
    """The game of the table that is open here, and the preset it was opened with, if any."""
    sql = "SELECT game, preset FROM tables WHERE chat_id = ? AND topic = ? AND NOT closed"
    row = await queries.one(sql, chat_id, topic)
    return (row[0], row[1]) if row else None


async def last_of_match(queries: Queries, chat_id: int, match_id: int) -> StoredTable | None:
    """The newest table that a match was played at."""
    sql = "SELECT id FROM tables WHERE chat_id = ? AND match_id = ? ORDER BY id DESC LIMIT 1"
    row = await queries.one(sql, chat_id, match_id)
    return await get(queries, row[0]) if row else None


async def sits_in(queries: Queries, chat_id: int, person_id: int) -> bool:
    """Whether a person sits at any open table of a chat."""
    sql = "SELECT 1 FROM sitters JOIN tables ON id = table_id WHERE chat_id = ? AND person_id = ?"
    return await queries.one(sql, chat_id, person_id) is not None
