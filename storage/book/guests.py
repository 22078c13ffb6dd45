"""Guests: people whom one chat knows by name alone."""

from typing import NamedTuple

from storage.book.entries import NOT_UNDONE
from storage.database import Queries, Transaction
from storage.values import dump


class Guest(NamedTuple):
    """A guest, and the state of a member's claim to be that guest."""

    id: int
    host_id: int
    """Whoever recorded them, and speaks for them."""
    asked_by: int | None
    """A member whose claim waits for agreement."""
    claimed_by: int | None
    """The member whose record the guest's now counts in."""


async def of_chat(queries: Queries, chat_id: int) -> dict[int, Guest]:
    sql = "SELECT person_id, host_id, asked_by, claimed_by FROM guests WHERE chat_id = ?"
    return {row[0]: Guest(*row) for row in await queries.all(sql, chat_id)}


async def add(tx: Transaction, chat_id: int, name: str, host_id: int) -> int:
    guest_id = await tx.insert("INSERT INTO people (kind, name) VALUES ('guest', ?)", name)
    await tx.run("INSERT INTO guests VALUES (?, ?, ?, NULL, NULL)", guest_id, chat_id, host_id)
    return guest_id


async def save(tx: Transaction, guest: Guest) -> None:
    sql = "UPDATE guests SET asked_by = ?, claimed_by = ? WHERE person_id = ?"
    await tx.run(sql, guest.asked_by, guest.claimed_by, guest.id)


async def played_together(
    queries: Queries, chat_id: int, ours: list[int], theirs: list[int]
) -> bool:
    """Whether one of some guests shared play with one of these people. Undone play is left out."""
    row = await queries.one(
        "SELECT 1 FROM sessions s"
        " JOIN entries e ON e.session_id = s.id AND e.game IS NOT NULL"
        " JOIN entry_seats a ON a.entry_id = e.id"
        "  AND a.person_id IN (SELECT value FROM json_each(?2))"
        " JOIN entry_seats b ON b.entry_id = e.id"
        "  AND b.person_id IN (SELECT value FROM json_each(?3))"
        f" WHERE s.chat_id = ?1 AND {NOT_UNDONE} AND ("
        "  SELECT count(DISTINCT person_id IN (SELECT value FROM json_each(?2)))"
        "  FROM session_scores WHERE session_id = s.id AND person_id IN"
        "  (SELECT value FROM json_each(?2) UNION SELECT value FROM json_each(?3))) = 2"
        " LIMIT 1",
        *(chat_id, dump(ours), dump(theirs)),
    )
    return row is not None
