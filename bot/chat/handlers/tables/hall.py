"""All the tables. Only those in use are in memory; the others wake when they are wanted."""

import logging
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import Random
from typing import Protocol

from bot.chat.handlers.tables import dealing, patience
from bot.chat.handlers.tables.buttons import key_prefix, panel_owner
from bot.chat.handlers.tables.change import Change
from bot.chat.handlers.tables.host import Host
from bot.chat.handlers.tables.loading import load
from bot.chat.handlers.tables.presenter import LOOKED_AWAY
from bot.chat.handlers.tables.table import Table
from bot.chat.routing.request import Request, Services
from bot.core.errors import Refusal
from bot.runtime.workers import Workers
from storage import live, people, tables
from storage.database import Transaction
from storage.errors import Unavailable

log = logging.getLogger(__name__)

WAKE_RETRY = 5.0


class UpdateSource(Protocol):
    """What deadlines need to know about the line to Telegram."""

    back_at: float

    def when_caught_up(self, lane: Hashable, call: Callable[[], object]) -> None: ...


class Hall:
    """The database takes one transaction at a time, and that is all the locking a table needs."""

    line: UpdateSource

    def __init__(self, services: Services, ai_pool: Workers, rng: Random, *, paced: bool) -> None:
        self.services = services
        self.ai_pool = ai_pool
        self.rng = rng
        self.paced = paced
        self.hosts: dict[int, Host] = {}

    @asynccontextmanager
    async def change(
        self, table_id: int, request: Request | None = None, *, even_closed: bool = False
    ) -> AsyncIterator[Change]:
        """A table to change, in a transaction of its own."""
        async with (
            (request or self.services.db).transaction() as tx,
            self.change_in(tx, table_id, request, even_closed=even_closed) as change,
        ):
            yield change

    @asynccontextmanager
    async def change_in(
        self, tx: Transaction, table_id: int, request: Request | None, *, even_closed: bool = False
    ) -> AsyncIterator[Change]:
        """What is made of the table is stored on leaving, and shown once `tx` is committed."""
        host = self.hosts.get(table_id)
        before = host.table if host else await self._load(tx, table_id, even_closed)
        if before.closed and not even_closed:
            raise Refusal("table-ended")
        change = Change(self.services, tx, self.rng, before)
        await dealing.deal_again_if_spoilt(change)
        yield change
        if change.table is not before:
            await dealing.carry_on(change)
        after = change.table
        if not host:
            tx.after_commit(partial(self._admit, before))
        if after is not before:
            await tables.save(tx, after)
            if _sitters(after) != _sitters(before):
                await tables.set_sitters(tx, table_id, _sitters(after))
            actor = request.person.id if request else None
            tx.after_commit(lambda: self.hosts[table_id].follow(after, actor))

    async def host(self, table_id: int) -> Host:
        """An open table, to look at."""
        if table_id not in self.hosts:
            async with self.change(table_id):
                pass
        host = self.hosts[table_id]
        if host.table.closed:
            raise Refusal("table-ended")
        host.stay_up()
        return host

    def abandoned_in(self, table: Table) -> float:
        clock = self.services.clock
        return patience.abandoned_in(table, clock.now(), clock.steady() - self.line.back_at)

    async def resume(self) -> None:
        """Takes up the tables that had something to do or to show when the bot stopped."""
        for table_id in await tables.awake(self.services.db.reader):
            await self._resume(table_id)

    async def offer_sleep(self, host: Host) -> None:
        with suppress(Unavailable):
            async with self.services.db.transaction() as tx:
                if host.may_sleep() and host.presenter.release():
                    await tables.put_to_sleep(tx, host.table.id)
                    if host.table.closed:
                        await live.forget(tx, key_prefix(host.table))
                    tx.after_commit(partial(self._dismiss, host))
        if self.hosts.get(host.table.id) is host:
            host.stay_up()

    def stop(self) -> None:
        for host in self.hosts.values():
            host.stop()

    async def _load(self, tx: Transaction, table_id: int, even_closed: bool) -> Table:
        stored = await tables.get(tx, table_id)
        if stored is None or (stored.closed and not even_closed):
            raise Refusal("table-ended")
        return await load(tx, stored)

    def _admit(self, table: Table) -> None:
        self.hosts[table.id] = Host(self, table)

    def _dismiss(self, host: Host) -> None:
        # Someone may have picked it up during the commit. It then stays, and costs only memory.
        if host.may_sleep():
            del self.hosts[host.table.id]

    async def _resume(self, table_id: int) -> None:
        try:
            async with self.change(table_id, even_closed=True) as change:
                keys = await live.keys(change.tx, key_prefix(change.table))
                owners = await people.by_id(change.tx, filter(None, map(panel_owner, keys)))
        except Unavailable:
            jobs = self.services.jobs
            self.services.clock.after(WAKE_RETRY, lambda: jobs.start(self._resume(table_id)))
        except Exception:
            log.exception("Table %d cannot be taken up again", table_id)
        else:
            host = self.hosts[table_id]
            down_for = self.services.clock.now() - host.table.active_at
            host.presenter.redraw(owners.values(), notify=down_for > LOOKED_AWAY)


def _sitters(table: Table) -> frozenset[int]:
    return frozenset(() if table.closed else (chair.person for chair in table.users.values()))
