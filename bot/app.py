"""Puts the bot together, and runs it."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from random import Random, SystemRandom

from bot.chat.handlers.book.routes import ROUTES as BOOK
from bot.chat.handlers.menus.routes import ROUTES as MENUS
from bot.chat.handlers.menus.welcome import greet, welcome
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.routes import table_routes
from bot.chat.handlers.tables.upkeep import Upkeep
from bot.chat.handlers.tai.routes import ROUTES as TAI
from bot.chat.outbox.announcements import AnnouncementQueue
from bot.chat.outbox.messenger import Failure, Unreachable
from bot.chat.outbox.outbox import Outbox
from bot.chat.outbox.sender import MessageSender
from bot.chat.routing import menu
from bot.chat.routing.request import Services
from bot.chat.routing.router import ChatEventHandlers, Router
from bot.chat.telegram.client import Client
from bot.chat.telegram.poller import UpdatePoller
from bot.config import Config
from bot.runtime import heap
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.keyed_queue import KeyedQueue
from bot.runtime.workers import Workers
from locales import voice
from storage.database import Database, open_database

log = logging.getLogger(__name__)

THINKERS, PAINTERS = 2, 1
"""Processes. One draws all that Telegram will take, and a second would only repeat its caches."""

MENU_RETRY = 60.0
PARTING_SECONDS = 2.0
"""How long a stopping bot lets calls finish. Whatever matters is stored, and is sent again."""

_TALKATIVE = ("aiosqlite", "telegram")
"""Below warnings, these libraries log the token, the decks and the hands."""


class App:
    def __init__(
        self,
        config: Config,
        db: Database,
        client: Client,
        render_pool: Workers,
        clock: Clock,
        ai_pool: Workers,
        rng: Random,
    ) -> None:
        jobs = Jobs()
        lanes = KeyedQueue(jobs)
        outbox = Outbox(
            client, MessageSender(client, db, render_pool), clock, jobs, paced=config.pacing
        )
        self.services = Services(
            db, clock, jobs, client, outbox, AnnouncementQueue(db, outbox, clock, jobs)
        )
        self.hall = Hall(self.services, ai_pool, rng, paced=config.pacing)
        upkeep = Upkeep(self.hall)
        outbox.on_blocked = lambda chat: jobs.start(upkeep.barred(chat))
        # In turn, or a request that is under way would write to a book that has been merged away.
        outbox.on_moved = lambda old, new: lanes.run([old, new], partial(upkeep.moved, old, new))
        self.services.watchers.append(lambda chat: jobs.start(upkeep.changed(chat)))
        routes = table_routes(self.hall, greet) | MENUS | BOOK | TAI
        happenings = ChatEventHandlers(welcome, upkeep.barred, upkeep.left, upkeep.moved)
        router = Router(self.services, routes, BOOK.taps, happenings, config)
        self.poller = self.hall.line = UpdatePoller(client, db, router, lanes, clock)
        self._client = client

    async def run(self) -> None:
        """Until cancelled, or the token is refused."""
        me = await self.poller.persist(self._client.identify)
        await self.poller.persist(self._client.delete_webhook)
        self.services.jobs.start(self._register_menus())
        await self.services.announcements.resume()
        await self.hall.resume()
        log.info("Serving as @%s, with %d tables in play", me.username, len(self.hall.hosts))
        await self.poller.run()

    async def stop(self) -> None:
        jobs = self.services.jobs
        self.hall.stop()
        with suppress(TimeoutError):
            await asyncio.wait_for(jobs.idle(), PARTING_SECONDS)
        await jobs.close()
        await self.poller.note_finished()
        self.hall.stop()
        self.services.outbox.close()

    async def _register_menus(self) -> None:
        jobs = self.services.jobs
        for code, language in menu.LANGUAGES.items():
            described = partial(menu.described, say=voice(language))
            try:
                await self._client.set_menu("group", code, described(menu.IN_GROUP))
                await self._client.set_menu("private", code, described(menu.IN_PRIVATE))
            except Unreachable:
                self.services.clock.after(MENU_RETRY, lambda: jobs.start(self._register_menus()))
                return
            except Failure as failure:
                log.warning("The command menu is as it was: %s", failure)


@asynccontextmanager
async def assembled(
    config: Config,
    clock: Clock | None = None,
    rng: Random | None = None,
    workers: Callable[[int], Workers] = Workers,
) -> AsyncIterator[App]:
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(logging.WARNING)
    async with (
        open_database(config.database) as db,
        Client(config) as client,
        aclosing(workers(THINKERS)) as ai_pool,
        aclosing(workers(PAINTERS)) as render_pool,
    ):
        app = App(config, db, client, render_pool, clock or Clock(), ai_pool, rng or SystemRandom())
        try:
            yield app
        finally:
            await app.stop()


async def serve(config: Config, stop: asyncio.Event) -> None:
    """Serves until `stop` is set. Raises `CannotOpen` or `BadToken`."""
    # What is loaded by now lives for ever, and collecting it again and again stalls taps.
    gc.freeze()
    heap.keep_trim()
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
