"""Puts the Telegram front end together: the poller, the router, the handlers and the outbox."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Literal

from bot.chat.handlers.book.people.arrivals import offer_guests
from bot.chat.handlers.book.routes import PAGES as BOOK_PAGES
from bot.chat.handlers.book.routes import ROUTES as BOOK
from bot.chat.handlers.book.service import announce
from bot.chat.handlers.learning.routes import learning_routes
from bot.chat.handlers.menus.routes import ROUTES as MENUS
from bot.chat.handlers.menus.welcome import greet, welcome
from bot.chat.handlers.review.routes import ChatReviews
from bot.chat.handlers.tables.buttons import TABLE
from bot.chat.handlers.tables.chat_events import ChatEvents
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.handlers.tables.routes import table_routes
from bot.chat.handlers.tai.routes import ROUTES as TAI
from bot.chat.messages.content import Button
from bot.chat.outbox.announcements import AnnouncementQueue
from bot.chat.outbox.messenger import Failure, Membership, Unreachable
from bot.chat.outbox.outbox import Outbox
from bot.chat.outbox.sender import MessageSender
from bot.chat.routing import menu
from bot.chat.routing.members import ask_membership, counts_as_member
from bot.chat.routing.request import Services
from bot.chat.routing.router import ChatEventHandlers, Router
from bot.chat.telegram.client import Client
from bot.chat.telegram.poller import UpdatePoller
from bot.config import Config
from bot.core.actor import Actor
from bot.core.review.service import ReviewService
from bot.core.scorebook.book import ScoreBook
from bot.core.tables.service import TableService
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.keyed_queue import KeyedQueue
from bot.runtime.workers import Workers
from locales import voice
from storage.chats import Chat
from storage.database import Database
from storage.people import Person

log = logging.getLogger(__name__)

MENU_RETRY = 60.0
_MENUS: dict[Literal["private", "group"], tuple[str, ...]] = {
    "group": menu.IN_GROUP,
    "private": menu.IN_PRIVATE,
}


class TelegramSource:
    """Tells the table service when Telegram's updates may be late, so that deadlines can wait."""

    def __init__(self, poller: UpdatePoller) -> None:
        self._poller = poller

    @property
    def reconnected_at(self) -> float:
        return self._poller.reconnected_at

    def reaches(self, person: Person) -> bool:
        return person.telegram_id is not None

    def when_caught_up(self, table_id: int, call: Callable[[], object]) -> None:
        self._poller.when_caught_up((TABLE, str(table_id)), call)


class ChatFrontEnd:
    """Serves Telegram's chats."""

    def __init__(
        self,
        config: Config,
        client: Client,
        tables: TableService,
        score_book: ScoreBook,
        reviews: ReviewService,
        *,
        db: Database,
        clock: Clock,
        jobs: Jobs,
        ai_pool: Workers,
        render_pool: Workers,
    ) -> None:
        sender = MessageSender(client, db, render_pool)
        outbox = Outbox(client, sender, clock, jobs, paced=config.pacing)
        announcements = AnnouncementQueue(db, outbox, clock, jobs)
        self.services = services = Services(
            db, clock, jobs, client, outbox, announcements, tables, score_book
        )
        self._client = client

        queue, events = KeyedQueue(jobs), ChatEvents(services)
        outbox.on_blocked = lambda chat: jobs.start(events.blocked(chat))
        # Queued, or a request that is under way would write to a book that has been merged away.
        outbox.on_moved = lambda old, new: queue.run([old, new], partial(events.moved, old, new))
        services.change_listeners.append(lambda chat: jobs.start(events.changed(chat)))

        chat_tables = ChatTables(services, ai_pool, paced=config.pacing)
        routes = table_routes(chat_tables, greet) | MENUS | BOOK | TAI | learning_routes(ai_pool)
        self._reviews = ChatReviews(services, reviews)
        routes |= self._reviews.routes
        sender.commands = routes.commands
        handlers = ChatEventHandlers(
            welcome, offer_guests, events.blocked, events.left, events.moved
        )
        router = Router(services, routes, BOOK.taps, handlers, config)
        self.poller = UpdatePoller(client, db, router, queue, clock)
        self.poller.on_message = outbox.note_incoming
        score_book.subscribe(partial(announce, services, BOOK_PAGES))
        tables.subscribe(chat_tables)
        tables.add_source(TelegramSource(self.poller))

    async def connect(self) -> str:
        """Waits for Telegram, and sends what a crash left unsent. Returns the bot's username."""
        me = await self.poller.retry_until_answered(self._client.identify)
        await self.poller.retry_until_answered(self._client.delete_webhook)
        self.services.jobs.start(self._register_menus())
        await self.services.announcements.resume()
        await self._reviews.resume()
        return me.username

    async def run(self) -> None:
        """Handles updates until cancelled, or until the token is refused."""
        await self.poller.run()

    async def close(self) -> None:
        """Stores which updates were handled, and stops sending."""
        await self.poller.flush_finished()
        self.services.outbox.close()

    async def actor_in(self, chat: Chat, person: Person) -> Actor:
        """A user with their rights in a chat. If Telegram will not say, they keep what they had."""
        assert person.telegram_id is not None
        try:
            membership = await ask_membership(self._client, chat, person.telegram_id)
        except Failure:
            membership = Membership.UNKNOWN
        is_member = await counts_as_member(self.services.db.reader, membership, chat, person)
        return Actor(person, is_member, is_admin=membership is Membership.ADMIN)

    async def _register_menus(self) -> None:
        """Tells Telegram which commands to list in each language, and sets the menu button."""
        client, clock, jobs = self._client, self.services.clock, self.services.jobs
        calls: list[Callable[[], Awaitable[None]]] = [
            partial(client.set_menu, scope, code, menu.with_descriptions(names, voice(language)))
            for code, language in menu.LANGUAGES.items()
            for scope, names in _MENUS.items()
        ]
        if client.app_url:
            # Telegram has one label for all languages.
            label = " ".join(voice(each)("table-menu-button") for each in ("zh-Hans", "en"))
            calls.append(partial(client.set_menu_button, Button(label, web_app=client.app_url)))
        for call in calls:
            try:
                await call()
            except Unreachable:
                clock.after(MENU_RETRY, lambda: jobs.start(self._register_menus()))
                return
            except Failure as failure:
                log.warning("A menu is as it was: %s", failure)
