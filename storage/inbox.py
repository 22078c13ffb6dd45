"""Updates from Telegram: stored before they are confirmed, and remembered to know a repeat."""

from collections.abc import Iterable, Mapping

from storage.database import Queries, Transaction
from storage.values import dump

MEMORY_SECONDS = 2 * 24 * 3600
"""Telegram repeats an update for a day at most, and reuses ids only after a quiet week."""


async def known(queries: Queries, update_ids: Iterable[int], now: float) -> set[int]:
    rows = await queries.all(
        "SELECT update_id FROM inbox WHERE update_id IN (SELECT value FROM json_each(?))"
        " AND (received_at >= ? OR body IS NOT NULL)",
        dump(list(update_ids)),
        now - MEMORY_SECONDS,
    )
    return {update_id for (update_id,) in rows}


async def add(tx: Transaction, bodies: Mapping[int, str], now: float) -> None:
    await tx.run("DELETE FROM inbox WHERE received_at < ? AND body IS NULL", now - MEMORY_SECONDS)
    await tx.many(
        "INSERT INTO inbox (update_id, received_at, body) VALUES (?, ?, ?)",
        [(update_id, now, body) for update_id, body in bodies.items()],
    )


async def finish(tx: Transaction, update_id: int, now: float) -> None:
    await tx.run(
        "INSERT INTO inbox (update_id, received_at) VALUES (?1, ?2)"
        " ON CONFLICT (update_id) DO UPDATE SET body = NULL, received_at = ?2",
        update_id,
        now,
    )


async def unhandled(queries: Queries) -> dict[int, str]:
    """Those that a crash interrupted, in the order they came."""
    sql = "SELECT update_id, body FROM inbox WHERE body IS NOT NULL ORDER BY id"
    return {row[0]: row[1] for row in await queries.all(sql)}
