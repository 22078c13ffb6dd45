"""Stores who wants to be told when a table opens in a group."""

from storage.database import Queries, Transaction


async def add(tx: Transaction, chat_id: int, person_id: int) -> None:
    sql = "INSERT OR IGNORE INTO subscriptions (chat_id, person_id) VALUES (?, ?)"
    await tx.run(sql, chat_id, person_id)


async def remove(tx: Transaction, chat_id: int, person_id: int) -> None:
    await tx.run(
        "DELETE FROM subscriptions WHERE chat_id = ? AND person_id = ?", chat_id, person_id
    )


async def chats_of(queries: Queries, person_id: int) -> list[int]:
    """The groups that a person is subscribed to."""
    rows = await queries.all("SELECT chat_id FROM subscriptions WHERE person_id = ?", person_id)
    return [chat_id for (chat_id,) in rows]


async def mark_told(tx: Transaction, chat_id: int, now: float, unless_since: float) -> list[int]:
    """Marks as told, and returns, the subscribers in a group who have not been told lately."""
    rows = await tx.all(
        "UPDATE subscriptions SET told_at = ?2 WHERE chat_id = ?1 AND told_at < ?3"
        " AND person_id IN (SELECT person_id FROM members WHERE chat_id = ?1 AND present)"
        " RETURNING person_id",
        *(chat_id, now, unless_since),
    )
    return [person_id for (person_id,) in rows]
