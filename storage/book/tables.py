"""Real tables, each a match with a number, and the drafts of their hands."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from storage import matches
from storage.book import guests
from storage.database import Queries, Transaction
from storage.matches import Match
from storage.tables import sits_in

EMPTY = 0
"""Stands among a match's players for a seat that nobody has."""

DRAFT_SECONDS = 2 * 24 * 3600


@dataclass(frozen=True, slots=True)
class RealTable:
    number: int
    match: Match
    turn: int = 0
    """Grows with each change, so that what was previewed before it cannot be recorded."""
    closed: bool = False

    @property
    def full(self) -> bool:
        return EMPTY not in self.match.players


class Draft(NamedTuple):
    sheet: str
    touched_by: int


async def _all(queries: Queries, where: str, *values: object) -> list[RealTable]:
    sql = f"SELECT number, match_id, turn, closed FROM real_tables WHERE {where} ORDER BY number"
    return [
        RealTable(number, await matches.get(queries, match_id), turn, bool(closed))
        for number, match_id, turn, closed in await queries.all(sql, *values)
    ]


async def open_in(queries: Queries, chat_id: int) -> list[RealTable]:
    return await _all(queries, "chat_id = ? AND NOT closed", chat_id)


async def find(queries: Queries, chat_id: int, number: int) -> RealTable | None:
    return next(iter(await _all(queries, "chat_id = ? AND number = ?", chat_id, number)), None)


async def of_match(queries: Queries, match_id: int) -> RealTable | None:
    return next(iter(await _all(queries, "match_id = ?", match_id)), None)


async def is_seated(queries: Queries, chat_id: int, person_id: int) -> bool:
    """At a table in the chat or at a real one, there also as a guest whom they have claimed."""
    known = await guests.of_chat(queries, chat_id)
    theirs = {person_id, *(guest.id for guest in known.values() if guest.claimed_by == person_id)}
    real = await open_in(queries, chat_id)
    seated = any(theirs.intersection(table.match.players) for table in real)
    return seated or await sits_in(queries, chat_id, person_id)


async def add(tx: Transaction, match: Match) -> RealTable:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM real_tables WHERE chat_id = ?"
    ((number,),) = await tx.all(sql, match.chat_id)
    return await save(tx, RealTable(number, match))


async def save(tx: Transaction, table: RealTable) -> RealTable:
    """Stores a change, which begins the table's next turn."""
    table = replace(table, match=await matches.save(tx, table.match), turn=table.turn + 1)
    await tx.run(
        "REPLACE INTO real_tables VALUES (?, ?, ?, ?, ?)",
        *(table.match.chat_id, table.number, table.match.id, table.turn, table.closed),
    )
    return table


async def draft(queries: Queries, chat_id: int, message_id: int, target: str) -> Draft | None:
    row = await queries.one(
        "SELECT sheet, touched_by FROM hand_drafts"
        " WHERE chat_id = ? AND message_id = ? AND target = ?",
        *(chat_id, message_id, target),
    )
    return Draft(*row) if row else None


async def keep_draft(
    tx: Transaction, chat_id: int, message_id: int, target: str, draft: Draft, now: float
) -> None:
    sql = "DELETE FROM hand_drafts WHERE chat_id = ? AND touched_at < ?"
    await tx.run(sql, chat_id, now - DRAFT_SECONDS)
    sql = "REPLACE INTO hand_drafts VALUES (?, ?, ?, ?, ?, ?)"
    await tx.run(sql, chat_id, message_id, target, *draft, now)


async def drop_draft(tx: Transaction, chat_id: int, message_id: int) -> None:
    sql = "DELETE FROM hand_drafts WHERE chat_id = ? AND message_id = ?"
    await tx.run(sql, chat_id, message_id)
