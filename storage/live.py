"""Stores the address of each live message: a board or a panel that the bot keeps editing."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Address(NamedTuple):
    """Where a message is, by Telegram's ids, and whether it is a picture."""

    chat: int
    message_id: int
    is_picture: bool


async def get(queries: Queries, key: str) -> Address | None:
    """The address of the live message `key`, if it has one."""
    sql = "SELECT telegram_id, message_id, is_picture FROM live_messages WHERE key = ?"
    row = await queries.one(sql, key)
    return Address(row[0], row[1], bool(row[2])) if row else None


async def put(tx: Transaction, key: str, address: Address | None) -> None:
    """Stores a live message's address. None deletes it."""
    if address is None:
        await tx.run("DELETE FROM live_messages WHERE key = ?", key)
    else:
        await tx.run("REPLACE INTO live_messages VALUES (?, ?, ?, ?)", key, *address)


_STARTS_WITH = "key >= ?1 AND key < ?1 || '~'"


async def keys(queries: Queries, prefix: str) -> list[str]:
    """The keys of the live messages that start with `prefix`."""
    rows = await queries.all(f"SELECT key FROM live_messages WHERE {_STARTS_WITH}", prefix)
    return [key for (key,) in rows]


async def forget(tx: Transaction, prefix: str) -> None:
    """Deletes the addresses whose keys start with `prefix`."""
    await tx.run(f"DELETE FROM live_messages WHERE {_STARTS_WITH}", prefix)
