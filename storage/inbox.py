"""Requests from the front ends, each under a key that tells a repeat from a new one."""

from collections.abc import Iterable, Mapping

from storage.database import Queries, Transaction
from storage.values import dump

MEMORY_SECONDS = 2 * 24 * 3600
"""How long a key is kept. Telegram repeats an update for a day, and reuses ids after a week."""

SWEEP_EVERY = 100
"""`finish` drops expired keys once in so many, since the Mini App's requests never pass `add`."""


async def known(queries: Queries, keys: Iterable[str], now: float) -> set[str]:
    """Those of the keys that have come before."""
    rows = await queries.all(
        "SELECT key FROM inbox WHERE key IN (SELECT value FROM json_each(?))"
        " AND (received_at >= ? OR body IS NOT NULL)",
        dump(list(keys)),
        now - MEMORY_SECONDS,
    )
    return {key for (key,) in rows}


async def add(tx: Transaction, bodies: Mapping[str, str], now: float) -> None:
    """Stores new requests by key, so that a crash cannot lose them, and drops expired keys."""
    await _drop_expired(tx, now)
    await tx.many(
        "INSERT INTO inbox (key, received_at, body) VALUES (?, ?, ?)",
        [(key, now, body) for key, body in bodies.items()],
    )


async def finish(tx: Transaction, key: str, now: float) -> bool:
    """Marks a request as handled. Returns False if it had been handled already."""
    changed = await tx.one(
        "INSERT INTO inbox (key, received_at) VALUES (?1, ?2)"
        " ON CONFLICT (key) DO UPDATE SET body = NULL, received_at = ?2"
        " WHERE body IS NOT NULL OR received_at < ?3 RETURNING id",
        *(key, now, now - MEMORY_SECONDS),
    )
    if changed and changed[0] % SWEEP_EVERY == 0:
        await _drop_expired(tx, now)
    return changed is not None


async def _drop_expired(tx: Transaction, now: float) -> None:
    await tx.run("DELETE FROM inbox WHERE received_at < ? AND body IS NULL", now - MEMORY_SECONDS)


async def unhandled(queries: Queries) -> list[str]:
    """The bodies of the requests that a crash interrupted, in the order they came."""
    rows = await queries.all("SELECT body FROM inbox WHERE body IS NOT NULL ORDER BY id")
    return [body for (body,) in rows]
