"""Stores people's quiet hours."""

from collections.abc import Iterable
from typing import NamedTuple

from storage.database import Queries, Transaction
from storage.values import dump


class QuietHours(NamedTuple):
    """From one hour of the day to another, which may be on the next day."""

    start: int
    end: int
    zone: str
    """The name of a time zone, such as "Asia/Shanghai" or "UTC+08:00"."""


async def get(queries: Queries, person_ids: Iterable[int]) -> dict[int, QuietHours]:
    """The quiet hours of those of these people who have any."""
    sql = "SELECT * FROM quiet_hours WHERE person_id IN (SELECT value FROM json_each(?))"
    return {row[0]: QuietHours(*row[1:]) for row in await queries.all(sql, dump(list(person_ids)))}


async def save(tx: Transaction, person_id: int, hours: QuietHours | None) -> None:
    """Stores a person's quiet hours. None turns them off."""
    if hours is None:
        await tx.run("DELETE FROM quiet_hours WHERE person_id = ?", person_id)
    else:
        await tx.run("REPLACE INTO quiet_hours VALUES (?, ?, ?, ?)", person_id, *hours)
