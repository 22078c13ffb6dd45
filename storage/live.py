"""Where each board and panel is."""

from typing import NamedTuple

from storage.database import Queries, Transaction


class Address(NamedTuple):
    chat: int
    message_id: int
    is_picture: bool


async def get(queries: Queries, key: str) -> Address | None:
    sql = "SELECT telegram_id, message_id, is_picture FROM live_messages WHERE key = ?"
    row = await queries.one(sql, key)
    return Address(row[0], row[1], bool(row[2])) if row else None


async def put(tx: Transaction, key: str, address: Address | None) -> None:
    if address is None:
        await tx.run("DELETE FROM live_messages WHERE key = ?", key)
    else:
        await tx.run("REPLACE INTO live_messages VALUES (?, ?, ?, ?)", key, *address)


_STARTS_WITH = "key >= ?1 AND key < ?1 || '~'"


async def keys(queries: Queries, prefix: str) -> list[str]:
    rows = await queries.all(f"SELECT key FROM live_messages WHERE {_STARTS_WITH}", prefix)
    return [key for (key,) in rows]


async def forget(tx: Transaction, prefix: str) -> None:
    await tx.run(f"DELETE FROM live_messages WHERE {_STARTS_WITH}", prefix)
