"""Real tables: matches that are played with real tiles or cards, and only recorded here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

import msgspec

from storage import matches
from storage.book import guests
from storage.book.sessions import IDLE_SECONDS
from storage.database import Queries, Transaction
from storage.matches import Match
from storage.tables import sits_in
from storage.values import dump

EMPTY = 0
"""Stands among a match's players for a seat that nobody has."""

Rotation: TypeAlias = Literal["none", "loser", "winner", "dealer"]
"""Who gives their seat to the bench after a hand."""


@dataclass(frozen=True, slots=True)
class RealTable:
    """A real table, by the number that its chat knows it by."""

    number: int
    match: Match
    revision: int = 0
    """Grows with each change, so that what was previewed before it cannot be recorded."""
    closed: bool = False
    bench: tuple[int, ...] = ()
    """Those who wait for a seat, the next to play first."""
    rotation: Rotation = "none"
    partners: str = ""
    """The table's own value of that house rule, in a game that has it."""
    kept_levels: Mapping[int, bool | int | str] = field(default_factory=dict)
    """The personal levels of those who have left their seat."""
    idle: bool = False
    """Whether a whole session has gone by without it. This is worked out, and not stored."""

    @property
    def full(self) -> bool:
        return EMPTY not in self.match.players

    @property
    def people(self) -> tuple[int, ...]:
        """Those who are seated, and then the bench."""
        return tuple(who for who in (*self.match.players, *self.bench) if who != EMPTY)


async def _all(queries: Queries, where: str, *values: object) -> list[RealTable]:
    rows = await queries.all(
        "SELECT number, match_id, turn, closed, bench, rotation, partners, kept_levels"
        f" FROM real_tables WHERE {where} ORDER BY number",
        *values,
    )
    return [
        RealTable(
            number,
            await matches.get(queries, match_id),
            revision,
            bool(closed),
            msgspec.json.decode(bench, type=tuple[int, ...]),
            rotation,
            partners,
            msgspec.json.decode(levels, type=dict[int, bool | int | str]),
        )
        for number, match_id, revision, closed, bench, rotation, partners, levels in rows
    ]


async def open_in(queries: Queries, chat_id: int) -> list[RealTable]:
    return await _all(queries, "chat_id = ? AND NOT closed", chat_id)


async def find(queries: Queries, chat_id: int, number: int) -> RealTable | None:
    return next(iter(await _all(queries, "chat_id = ? AND number = ?", chat_id, number)), None)


async def of_match(queries: Queries, match_id: int) -> RealTable | None:
    return next(iter(await _all(queries, "match_id = ?", match_id)), None)


async def is_seated(queries: Queries, chat_id: int, person_id: int) -> bool:
    """Whether someone, or a guest whom they have claimed, sits at any table of the chat."""
    known = await guests.of_chat(queries, chat_id)
    theirs = {person_id, *(guest.id for guest in known.values() if guest.claimed_by == person_id)}
    real = await open_in(queries, chat_id)
    seated = any(theirs.intersection(table.people) for table in real)
    return seated or await sits_in(queries, chat_id, person_id)


async def idle_before(queries: Queries, chat_id: int, now: float) -> float:
    """When the latest session that is over began. A table last used before then is idle."""
    row = await queries.one(
        "SELECT opened_at FROM sessions WHERE chat_id = ?"
        " AND (ended_at IS NOT NULL OR last_at <= ?) ORDER BY opened_at DESC LIMIT 1",
        *(chat_id, now - IDLE_SECONDS),
    )
    return row[0] if row else 0


async def add(tx: Transaction, match: Match, partners: str = "") -> RealTable:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM real_tables WHERE chat_id = ?"
    ((number,),) = await tx.all(sql, match.chat_id)
    return await save(tx, RealTable(number, match, partners=partners))


async def save(tx: Transaction, table: RealTable, *, same_revision: bool = False) -> RealTable:
    """Stores a change, and returns the table at its next revision unless told otherwise."""
    revision = table.revision if same_revision else table.revision + 1
    table = replace(table, match=await matches.save(tx, table.match), revision=revision)
    await tx.run(
        "REPLACE INTO real_tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(table.match.chat_id, table.number, table.match.id, table.revision, table.closed),
        *(dump(table.bench), table.rotation, table.partners, dump(table.kept_levels)),
    )
    return table
