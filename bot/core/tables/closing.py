"""Closes a table."""

from dataclasses import replace

from bot.core.tables.change import Change
from bot.core.tables.events import CloseReason, TableClosed
from storage import deals, matches
from storage.people import Person


async def close(change: Change, reason: CloseReason, by: Person | None = None) -> None:
    """Closes the table. A hand that is still being played counts for nothing."""
    table = change.table
    await change.publish(TableClosed(change.public, reason, by))
    if table.in_hand and table.deal and table.match:
        await deals.conclude(change.tx, table.deal.stored.id, "ended")
        await matches.save(change.tx, replace(table.match, in_play=False))
        table = replace(table, deal_id=None, deal=None)
    change.table = replace(table, closed=True, paused=False)
