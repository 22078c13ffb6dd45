"""Puts the services and the front ends together, and runs them."""

import asyncio
import gc
import logging
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass
from random import Random, SystemRandom

from bot.chat.frontend import ChatFrontEnd
from bot.chat.telegram.client import Client
from bot.config import Config
from bot.core.review.service import ReviewService
from bot.core.scorebook.book import ScoreBook
from bot.core.scorebook.weekly_timer import WeeklyTimer
from bot.core.tables.context import Context
from bot.core.tables.service import TableService
from bot.runtime import heap
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.workers import Workers
from bot.web.frontend import serving
from bot.web.services import Services as WebServices
from storage.database import open_database

log = logging.getLogger(__name__)

AI_PROCESSES = 2
RENDER_PROCESSES = 1
"""One process draws all that Telegram will take, and a second would only repeat its caches."""

STOP_SECONDS = 2.0
"""How long a stopping bot lets calls finish. Whatever matters is stored, and is sent again."""

GC_THRESHOLDS = (300, 10, 200)
"""All moves wait for a collection. So the young ones are kept small, and the full ones rare."""

SWITCH_SECONDS = 0.0005
"""How long the database's thread may wait for the interpreter's lock. It holds up every move."""

_LEAKY_LOGGERS = ("aiosqlite", "telegram")
"""Below warnings, these libraries log the token, the decks and the hands."""


@dataclass(frozen=True, slots=True)
class App:
    """The whole bot."""

    tables: TableService
    chat: ChatFrontEnd
    weekly: WeeklyTimer
    jobs: Jobs

    async def run(self) -> None:
        """Serves until cancelled, or until the token is refused."""
        username = await self.chat.connect()
        resumed = await self.tables.resume()
        self.weekly.start()
        log.info("Serving as @%s, with %d tables in play", username, resumed)
        await self.chat.run()

    async def stop(self) -> None:
        """Lets work that is under way finish for a moment, and then cancels it."""
        self.tables.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.jobs.idle(), STOP_SECONDS)
        await self.jobs.close()
        await self.chat.close()
        self.tables.stop()  # The work that finished may have set new timers.


@asynccontextmanager
async def assembled(
    config: Config,
    clock: Clock | None = None,
    rng: Random | None = None,
    workers: Callable[[int], Workers] = Workers,
) -> AsyncIterator[App]:
    """The bot, ready to run, and stopped on leaving. Tests pass their own clock and the rest."""
    for name in _LEAKY_LOGGERS:
        logging.getLogger(name).setLevel(logging.WARNING)
    clock, rng, jobs = clock or Clock(), rng or SystemRandom(), Jobs()
    async with (
        open_database(config.database) as db,
        Client(config) as client,
        aclosing(workers(AI_PROCESSES)) as ai_pool,
        aclosing(workers(RENDER_PROCESSES)) as render_pool,
    ):
        tables = TableService(
            Context(db=db, clock=clock, jobs=jobs, ai_pool=ai_pool, rng=rng, paced=config.pacing)
        )
        score_book = ScoreBook(db, clock)
        reviews = ReviewService(db, jobs, ai_pool)
        chat = ChatFrontEnd(
            config,
            client,
            tables,
            score_book,
            reviews,
            db=db,
            clock=clock,
            jobs=jobs,
            ai_pool=ai_pool,
            render_pool=render_pool,
        )
        web = WebServices(
            config=config,
            db=db,
            clock=clock,
            jobs=jobs,
            ai_pool=ai_pool,
            tables=tables,
            score_book=score_book,
            reviews=reviews,
            actor_in=chat.actor_in,
        )
        app = App(tables, chat, WeeklyTimer(score_book, jobs), jobs)
        try:
            async with serving(web) if config.web_url else nullcontext():
                yield app
        finally:
            await app.stop()


async def serve(config: Config, stop: asyncio.Event) -> None:
    """Serves until `stop` is set. Raises `CannotOpen` or `BadToken`."""
    # What is loaded by now lives for ever, and collecting it again and again stalls taps.
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(SWITCH_SECONDS)
    heap.start_trimming()
    async with assembled(config) as app:
        running, stopping = asyncio.create_task(app.run()), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
        finally:
            stopping.cancel()
            running.cancel()
            with suppress(asyncio.CancelledError):
                await running
    log.info("Stopped")
