"""The tables in memory: loads each when it is wanted, stores its changes, and unloads it when idle.

The database takes one transaction at a time, and that is all the locking that a table needs.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.core.errors import Refusal
from bot.core.tables import dealing, votes
from bot.core.tables.change import Change
from bot.core.tables.context import Context
from bot.core.tables.events import SnapshotChanged, TableUnloaded
from bot.core.tables.loading import load
from bot.core.tables.runner import TableRunner
from bot.core.tables.table import Table
from bot.runtime.clock import Timer
from storage import tables
from storage.database import Transaction
from storage.errors import Unavailable

IDLE_SECONDS = 120.0
"""How long a table with nothing due stays in memory."""


class TableRegistry:
    def __init__(self, context: Context) -> None:
        self.runners: dict[int, TableRunner] = {}
        self._context = context
        self._idle_timers: dict[int, Timer] = {}

    async def runner(self, table_id: int, *, even_closed: bool = False) -> TableRunner:
        """The runner of a table, which is loaded if it is not in memory."""
        if table_id not in self.runners:
            async with self.change(table_id, even_closed=even_closed):
                pass
        runner = self.runners[table_id]
        if runner.table.closed and not even_closed:
            raise Refusal("table-ended")
        self._keep_loaded(table_id)
        return runner

    @asynccontextmanager
    async def change(self, table_id: int, *, even_closed: bool = False) -> AsyncIterator[Change]:
        """A table to change, in a transaction of its own."""
        async with (
            self._context.db.transaction() as tx,
            self.change_in(tx, table_id, even_closed=even_closed) as change,
        ):
            yield change

    @asynccontextmanager
    async def change_in(
        self, tx: Transaction, table_id: int, *, by: int | None = None, even_closed: bool = False
    ) -> AsyncIterator[Change]:
        """A table to change within `tx`. It is stored on leaving, and shown after the commit.

        `by` is the person whose command it is.
        """
        runner = self.runners.get(table_id)
        stored = runner.table if runner else await tables.get(tx, table_id)
        if stored is None or (stored.closed and not even_closed):
            raise Refusal("table-ended")
        before = runner.table if runner else await load(tx, stored)
        if not runner:
            tx.after_commit(partial(self._add, before))
        change = Change(self._context, tx, before)
        await dealing.redeal_if_unplayable(change)
        yield change
        if change.table is before:
            return
        await votes.apply_votes(change)
        after = change.table
        await tables.save(tx, after, after.active_at)
        if _seated(after) != _seated(before):
            await tables.set_seated(tx, table_id, _seated(after))
        tx.after_commit(partial(self._show, before, after, by, change.redraw))

    def stop(self) -> None:
        """Cancels every timer."""
        for runner in self.runners.values():
            runner.stop()
        for timer in self._idle_timers.values():
            timer.cancel()

    def _add(self, table: Table) -> None:
        change = partial(self.change, table.id, even_closed=True)
        self.runners[table.id] = TableRunner(self._context, table, change)
        self._keep_loaded(table.id)

    def _show(self, before: Table, after: Table, by: int | None, redraw: bool) -> None:
        """Puts a committed change into effect, and tells each viewer for whom it is a change."""
        runner = self.runners[after.id]
        people = (chair.person for table in (before, after) for chair in table.users.values())
        shown = {viewer: runner.snapshot(viewer) for viewer in (None, *people)}
        runner.update(after)
        self._keep_loaded(after.id)
        for viewer, old in shown.items():
            new = runner.snapshot(viewer)
            if redraw or old != new:
                update = SnapshotChanged(viewer, old, new, by is not None and by == viewer)
                for listener in self._context.listeners:
                    listener.show(update)

    def _keep_loaded(self, table_id: int) -> None:
        """Starts the table's idle time afresh."""

        def idle() -> None:
            del self._idle_timers[table_id]
            self._context.jobs.start(self._unload(table_id))

        if timer := self._idle_timers.get(table_id):
            timer.cancel()
        self._idle_timers[table_id] = self._context.clock.after(IDLE_SECONDS, idle)

    def _is_idle(self, table_id: int) -> bool:
        runner = self.runners.get(table_id)
        return runner is not None and not runner.busy and table_id not in self._idle_timers

    async def _unload(self, table_id: int) -> None:
        """Drops an idle table from memory, unless a front end still needs it."""
        listeners = self._context.listeners
        with suppress(Unavailable):
            async with self._context.db.transaction() as tx:
                if self._is_idle(table_id) and all(each.release(table_id) for each in listeners):
                    await tables.put_to_sleep(tx, table_id)
                    change = Change(self._context, tx, self.runners[table_id].table)
                    await change.publish(TableUnloaded(change.public))
                    tx.after_commit(partial(self._remove, table_id))
        if table_id in self.runners:
            self._keep_loaded(table_id)

    def _remove(self, table_id: int) -> None:
        # Someone may have looked at it during the commit. It then stays, and costs only memory.
        if self._is_idle(table_id):
            del self.runners[table_id]


def _seated(table: Table) -> frozenset[int]:
    return frozenset(() if table.closed else (chair.person for chair in table.users.values()))
