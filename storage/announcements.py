"""Stores the announcements that have not been delivered yet."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Announcement(NamedTuple):
    """An undelivered announcement, with Telegram's id of its chat."""

    id: int
    telegram_id: int
    topic: int
    body: str


async def add(tx: Transaction, chat_id: int, topic: int, body: str) -> int:
    """Stores an announcement, and returns its id."""
    sql = "INSERT INTO announcements (chat_id, topic, body) VALUES (?, ?, ?)"
    return await tx.insert(sql, chat_id, topic, body)


async def remove(tx: Transaction, announcement_id: int) -> None:
    """Deletes an announcement that has been delivered."""
    await tx.run("DELETE FROM announcements WHERE id = ?", announcement_id)


async def remove_buttons(tx: Transaction, chat_id: int) -> None:
    """Takes the buttons off a chat's undelivered announcements."""
    sql = (
        "UPDATE announcements SET body = json_set(body, '$.keyboard', json('[]')) WHERE chat_id = ?"
    )
    await tx.run(sql, chat_id)


async def waiting(queries: Queries) -> list[Announcement]:
    """All undelivered announcements, the oldest first."""
    rows = await queries.all(
        "SELECT announcements.id, telegram_id, topic, body"
        " FROM announcements JOIN chats ON chats.id = chat_id ORDER BY announcements.id"
    )
    return [Announcement(*row) for row in rows]
