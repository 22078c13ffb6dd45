"""The whole bot, talking over HTTP to the sandbox, on a clock that the test moves.

async def test_help(world):
    (ann,) = world.people("Ann")
    answer = await world.say(ann, world.dm(ann), "/help")
    assert "/mahjong" in answer.text

Every action returns when the bot has done all that it will do without time passing.
"""

import asyncio
import logging
import sqlite3
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random
from unittest import mock

import pytest
from aiohttp.test_utils import unused_port
from PIL import Image

from bot.app import assembled
from bot.chat.messages.content import Picture
from bot.config import Config
from bot.sandbox.limits import STRICT_DMS
from bot.sandbox.server import Sandbox
from tests.support.clock import FakeClock
from tests.support.workers import QuickWorkers

PATIENCE = 30
"""Real seconds after which a bot that will not settle fails the test."""


class World:
    def __init__(self, telegram, clock, config, rng):
        self.telegram = telegram
        self.clock = clock
        self.config = config
        self.rng = rng
        self.app = None
        self.errors = []
        """What the bot has logged as an error. A test that expects some takes them out."""
        self._running = None
        self._connection = None
        self._stack = AsyncExitStack()

    # The bot's life

    async def start(self):
        bot = assembled(self.config, self.clock, self.rng, QuickWorkers)
        self.app = await self._stack.enter_async_context(bot)
        self._running = asyncio.create_task(self.app.run())
        await self.settle()

    async def stop(self):
        if self._running:
            running, self._running = self._running, None
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
        await self._stack.aclose()
        self.clock.forget_timers()
        if self._connection:
            self._connection.close()
            self._connection = None

    async def restart(self, downtime=0):
        await self.stop()
        self.clock.time += downtime
        await self.start()

    # Time

    async def settle(self):
        await self.wait(0)

    async def wait(self, seconds):
        until = self.clock.time + seconds
        await self._quiet()
        while self.clock.ring_next(until):
            await self._quiet()
        self.clock.time = until

    async def _quiet(self):
        jobs, intake, telegram = self.app.chat.services.jobs, self.app.chat.poller, self.telegram
        give_up = time.monotonic() + PATIENCE
        while True:
            await asyncio.wait_for(jobs.idle(), PATIENCE) if jobs else await asyncio.sleep(0)
            if self._running.done():
                running, self._running = self._running, None
                running.result()
            parked = intake.polling and telegram.updates.polling and not telegram.unconfirmed
            if not jobs and (parked or intake.backing_off):
                return
            assert time.monotonic() < give_up, "The bot does not settle"

    # People

    def people(self, *names, language="en", started=True):
        return [self.telegram.add_person(name, language, started=started) for name in names]

    def group(self, members, title="Friends", **options):
        return self.telegram.add_group(title, members, **options)

    def dm(self, person):
        return self.telegram.dm(person)

    def posts(self, chat):
        """The bot's messages in a chat, oldest first."""
        return [message for message in chat.messages if message.sender is self.telegram.bot]

    async def say(self, person, chat, text, **options):
        """Gives the bot's newest message after it, or None if the bot sent none."""
        said = self.telegram.say(person, chat, text, **options)
        await self.settle()
        return next((post for post in reversed(self.posts(chat)) if post.id > said.id), None)

    async def reply(self, person, to, text):
        return await self.say(person, to.chat, text, reply_to=to)

    async def press(self, person, message, label):
        """Taps the button with this label, or one that contains it, and gives the toast."""
        tap = self.telegram.press(person, message, label)
        await self.settle()
        return tap.answer

    async def tap(self, person, message, data):
        tap = self.telegram.tap(person, message, data)
        await self.settle()
        return tap.answer

    def sql(self, query, *values):
        if self._connection is None:
            self._connection = sqlite3.connect(self.config.database, isolation_level=None)
        return self._connection.execute(query, values).fetchall()


class _Errors(logging.Handler):
    def __init__(self, errors):
        super().__init__(logging.ERROR)
        self.errors = errors

    def emit(self, record):
        self.errors.append(self.format(record))


@cache
def _blank_jpeg():
    encoded = BytesIO()
    Image.new("RGB", (8, 8)).save(encoded, "JPEG")
    return encoded.getvalue()


def render(picture):
    """Stands in for `Picture.render`, under its name, so that it can be pickled as the method."""
    return _blank_jpeg()


@asynccontextmanager
async def a_world(
    folder, *, paced=False, drawn=False, rng=None, chats=frozenset(), clock=None, web=False
):
    """`paced` turns on the bot's pacing and Telegram's limits. Pictures are blank unless `drawn`.

    `web` serves the Mini App, as the bot's main app.
    The test fails if the bot logs an error that is still in `world.errors` at the end.
    """
    clock = clock or FakeClock()
    async with AsyncExitStack() as stack:
        telegram = await stack.enter_async_context(
            Sandbox(now=clock.now, limits=STRICT_DMS if paced else None)
        )
        if not drawn:
            stack.enter_context(mock.patch.object(Picture, "render", render))
        config = Config(
            token=telegram.token,
            database=folder / "paizhuo.db",
            api_url=telegram.url,
            pacing=paced,
            chats=chats,
        )
        if web:
            port = unused_port()
            config = replace(config, web_url=f"http://127.0.0.1:{port}", web_port=port)
            telegram.apps.main_url = f"{config.web_url}/"
        world = World(telegram, clock, config, rng or Random(1))
        handler = _Errors(world.errors)
        logging.getLogger().addHandler(handler)
        stack.callback(logging.getLogger().removeHandler, handler)
        stack.push_async_callback(world.stop)
        await world.start()
        yield world
        assert world.errors == []


@pytest.fixture
async def world(tmp_path):
    async with a_world(tmp_path) as world:
        yield world


@pytest.fixture
async def paced_world(tmp_path):
    async with a_world(tmp_path, paced=True) as world:
        yield world


@pytest.fixture
async def web_world(tmp_path):
    async with a_world(tmp_path, web=True) as world:
        yield world
