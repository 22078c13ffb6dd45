"""Real tables: matches that are played with real tiles or cards, and only recorded here."""

from dataclasses import dataclass, replace

from storage import matches
from storage.book import guests
from storage.database import Queries, Transaction
from storage.matches import Match
from storage.tables import sits_in

EMPTY = 0
"""Stands among a match's players for a seat that nobody has."""


@dataclass(frozen=True, slots=True)
class RealTable:
    """A real table, by the number that its chat knows it by."""

    number: int
    match: Match
    revision: int = 0
    """Grows with each change, so that what was previewed before it cannot be recorded."""
    closed: bool = False

    @property
    def full(self) -> bool:
        return EMPTY not in self.match.players


async def _all(queries: Queries, where: str, *values: object) -> list[RealTable]:
    sql = f"SELECT number, match_id, turn, closed FROM real_tables WHERE {where} ORDER BY number"
    return [
        RealTable(number, await matches.get(queries, match_id), revision, bool(closed))
        for number, match_id, revision, closed in await queries.all(sql, *values)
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
    seated = any(theirs.intersection(table.match.players) for table in real)
    return seated or await sits_in(queries, chat_id, person_id)


async def add(tx: Transaction, match: Match) -> RealTable:
    sql = "SELECT coalesce(max(number), 0) + 1 FROM real_tables WHERE chat_id = ?"
    ((number,),) = await tx.all(sql, match.chat_id)
    return await save(tx, RealTable(number, match))


async def save(tx: Transaction, table: RealTable) -> RealTable:
    """Stores a change, and returns the table at its next revision."""
    table = replace(table, match=await matches.save(tx, table.match), revision=table.revision + 1)
    await tx.run(
        "REPLACE INTO real_tables VALUES (?, ?, ?, ?, ?)",
        *(table.match.chat_id, table.number, table.match.id, table.revision, table.closed),
    )
    return table
