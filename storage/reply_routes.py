"""Stores where a reply goes, for each of the bot's messages that has no buttons to say so."""

from storage.database import Queries, Transaction

KEPT = 200
"""How many of a chat's newest such messages can be replied to."""


async def put(tx: Transaction, telegram_chat: int, message_id: int, route: str) -> None:
    """Stores a message's route, and forgets the chat's oldest."""
    await tx.run("REPLACE INTO reply_routes VALUES (?, ?, ?)", telegram_chat, message_id, route)
    await tx.run(
        "DELETE FROM reply_routes WHERE telegram_chat = ?1 AND message_id <= (SELECT message_id"
        " FROM reply_routes WHERE telegram_chat = ?1 ORDER BY message_id DESC LIMIT 1 OFFSET ?2)",
        *(telegram_chat, KEPT),
    )


async def find(queries: Queries, telegram_chat: int, message_id: int) -> str | None:
    """The route of a message, if it has one."""
    sql = "SELECT route FROM reply_routes WHERE telegram_chat = ? AND message_id = ?"
    row = await queries.one(sql, telegram_chat, message_id)
    return row[0] if row else None
