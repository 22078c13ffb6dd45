"""The table service alone, with a database and a fake clock but no chat.

async def test_pausing(room):
    ann, bo = await room.dealt(2)
    await room.do(ann, Pause())
    assert (await room.seen_by(bo)).paused
"""

import sqlite3
from contextlib import AsyncExitStack, closing
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables.commands import Deal, Join, Move, Place, TableConfig
from bot.core.tables.context import Context
from bot.core.tables.service import TableService
from bot.runtime.jobs import Jobs
from storage import chats, people
from storage.database import open_database
from tests.support.clock import FakeClock
from tests.support.shortcuts import rush, whole_table
from tests.support.workers import QuickWorkers

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")


def refused(key):
    return pytest.raises(Refusal, match=f"^{key}$")


class Room:
    """One group and its table. It is also the service's only listener, and keeps what it hears."""

    def __init__(self, path, seed=1):
        self.path, self.clock, self.rng = path, FakeClock(), Random(seed)
        self.events, self.updates, self.reminders = [], [], []
        self.chat = self.table_id = None
        self._keys = (f"test:{number}" for number in count())
        self._stack = AsyncExitStack()

    async def record(self, tx, event):
        tx.after_commit(lambda: self.events.append(event))

    def show(self, update):
        self.updates.append(update)

    def remind(self, reminder):
        self.reminders.append(reminder)

    def note_watching(self, table_id, person_id, watching):
        pass

    def release(self, table_id):
        return True

    # The service's life

    async def __aenter__(self):
        self.db, self.jobs = await self._stack.enter_async_context(open_database(self.path)), Jobs()
        parts = {"db": self.db, "clock": self.clock, "jobs": self.jobs, "rng": self.rng}
        self.service = TableService(Context(**parts, ai_pool=QuickWorkers(1), paced=False))
        self.service.subscribe(self)
        async with self.db.transaction() as tx:
            self.chat = await chats.upsert(tx, -1, "Friends", "en")
        await self.service.resume()
        await self.wait(0)
        return self

    async def __aexit__(self, *_):
        self.service.stop()
        await self.jobs.close()
        await self._stack.aclose()
        self.clock.forget_timers()

    async def restart(self, downtime=0):
        await self.__aexit__()
        self.clock.time += downtime
        await self.__aenter__()

    async def wait(self, seconds):
        until = self.clock.time + seconds
        await self.jobs.idle()
        while self.clock.ring_next(until):
            await self.jobs.idle()
        self.clock.time = until

    # People and what they do

    async def people(self, how_many):
        async with self.db.transaction() as tx:
            return [await people.upsert(tx, n + 1, NAMES[n], None, "en") for n in range(how_many)]

    async def settings(self, **changes):
        self.chat = replace(self.chat, settings=replace(self.chat.settings, **changes))
        async with self.db.transaction() as tx:
            await chats.save(tx, self.chat)

    async def open(self, person, game="mahjong", *, key=None, **config):
        place, config = Place(self.chat.id), TableConfig(game, **config)
        key = key or next(self._keys)
        self.table_id = await self.service.open(place, Actor(person), config, key=key)

    async def do(self, person, command, *, key=None, is_member=True, **rights):
        actor = Actor(person, is_member, **rights)
        events = await self.service.execute(
            self.table_id, actor, command, key=key or next(self._keys)
        )
        await self.wait(0)
        return events

    async def seated(self, how_many=4, game="mahjong", **config):
        first, *others = seated = await self.people(how_many)
        await self.open(first, game, **config)
        for person in others:
            await self.do(person, Join())
        return seated

    async def dealt(self, how_many=4, game="mahjong", **config):
        seated = await self.seated(how_many, game, **config)
        await self.do(seated[0], Deal())
        return seated

    async def seen_by(self, person):
        return await self.service.snapshot(self.table_id, person and person.id, even_closed=True)

    async def asked(self):
        """The people whom the table is waiting for."""
        table = await self.seen_by(None)
        seated = map(table.person_at, table.users)
        return [person for person in seated if (await self.seen_by(person)).asked]

    async def safe_move(self, person):
        """A legal move, chosen from that person's snapshot alone."""
        table = await self.seen_by(person)
        return Move(table.turn.deal, table.turn.window, table.engine.safe_move(table.deal.view))

    async def step(self):
        person, *_ = await self.asked()
        await self.do(person, await self.safe_move(person))

    async def leaves_group(self, person):
        async with self.db.transaction() as tx:
            await self.service.remove_member(tx, self.chat.id, person)
        await self.wait(0)

    async def blocks_bot(self, person):
        async with self.db.transaction() as tx:
            await self.service.mark_unreachable(tx, person)
        await self.wait(0)

    # Shortcuts

    @property
    def table(self):
        return whole_table(self.service, self.table_id)

    async def rush(self, until):
        await rush(self.service, self.table_id, until)
        await self.wait(0)

    async def finish_hand(self):
        await self.rush(lambda table: not table.in_hand)

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as connection:
            return connection.execute(query, values).fetchall()

    @property
    def moves(self):
        """Each move of the table's deal, as who made it."""
        query = "SELECT made_by FROM moves JOIN tables USING (deal_id) WHERE id = ? ORDER BY number"
        return [made_by for (made_by,) in self.sql(query, self.table_id)]

    @property
    def outcomes(self):
        return [outcome for (outcome,) in self.sql("SELECT outcome FROM deals")]


@pytest.fixture
async def room(tmp_path, caplog):
    async with Room(tmp_path / "paizhuo.db") as room:
        yield room
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
