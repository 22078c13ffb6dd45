"""Stores where messages about a subject were sent, so that they can be edited later."""

from typing import NamedTuple

from storage.database import Queries, Transaction

KEPT = 2
"""How many messages about one subject are remembered. Each costs a call when it changes."""


class Marked(NamedTuple):
    """A message by Telegram's ids, and the page of its subject that it shows."""

    chat: int
    message_id: int
    page: str


async def put(tx: Transaction, subject: str, message: Marked) -> None:
    """Remembers a message, and forgets all but the latest few about its subject."""
    await tx.run(
        "REPLACE INTO bookmarks (subject, telegram_id, message_id, page) VALUES (?, ?, ?, ?)",
        *(subject, *message),
    )
    await tx.run(
        "DELETE FROM bookmarks WHERE id IN"
        " (SELECT id FROM bookmarks WHERE subject = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(subject, KEPT),
    )


async def about(queries: Queries, subject: str) -> list[Marked]:
    """The remembered messages about a subject, the oldest first."""
    sql = "SELECT telegram_id, message_id, page FROM bookmarks WHERE subject = ? ORDER BY id"
    return [Marked(*row) for row in await queries.all(sql, subject)]


async def forget(tx: Transaction, subject: str) -> None:
    """Forgets the messages about a subject that will not change again."""
    await tx.run("DELETE FROM bookmarks WHERE subject = ?", subject)
