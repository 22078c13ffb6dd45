"""When debtors were last reminded, and which groups have a weekly reminder."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Weekly(NamedTuple):
    """A group's weekly reminder: where it goes, who turned it on, and when it is next due."""

    chat_id: int
    topic: int
    person_id: int
    due_at: float


async def reminded_since(queries: Queries, chat_id: int, creditor: int, since: float) -> set[int]:
    """Those whom a creditor has reminded after that time."""
    sql = "SELECT debtor_id FROM reminders WHERE chat_id = ? AND creditor_id = ? AND sent_at > ?"
    return {debtor for (debtor,) in await queries.all(sql, chat_id, creditor, since)}


async def note_sent(tx: Transaction, chat_id: int, creditor: int, debtor: int, now: float) -> None:
    await tx.run("REPLACE INTO reminders VALUES (?, ?, ?, ?)", chat_id, creditor, debtor, now)


async def weekly_of(queries: Queries, chat_id: int) -> Weekly | None:
    row = await queries.one("SELECT * FROM weekly_reminders WHERE chat_id = ?", chat_id)
    return Weekly(*row) if row else None


async def next_weekly(queries: Queries) -> Weekly | None:
    """The weekly reminder that is due first, of all groups."""
    row = await queries.one("SELECT * FROM weekly_reminders ORDER BY due_at LIMIT 1")
    return Weekly(*row) if row else None


async def save_weekly(tx: Transaction, weekly: Weekly) -> None:
    await tx.run("REPLACE INTO weekly_reminders VALUES (?, ?, ?, ?)", *weekly)


async def remove_weekly(tx: Transaction, chat_id: int) -> None:
    await tx.run("DELETE FROM weekly_reminders WHERE chat_id = ?", chat_id)
