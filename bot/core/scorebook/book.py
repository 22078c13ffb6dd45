"""Opens a chat's score book for one request, and gives each command its transaction."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from typing import TypeAlias
from weakref import WeakValueDictionary

from bot.core.scorebook import zones
from bot.core.scorebook.events import Event
from bot.core.scorebook.refusals import AlreadyHandled
from bot.core.scorebook.roster import Roster, load_roster
from bot.runtime.clock import Clock
from storage import inbox
from storage.book import settings
from storage.book.settings import BookSettings
from storage.chats import Chat
from storage.database import Database, Queries, Transaction
from storage.people import Person

Listener: TypeAlias = Callable[["Book", Transaction, Event], Awaitable[None]]
"""Hears of a change inside its transaction. The book that it is given reads that change too."""

Write: TypeAlias = Callable[[Transaction], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class BookActor:
    """Who makes a request. The front end has checked that they belong to the chat."""

    person: Person
    is_admin: Callable[[], Awaitable[bool]]
    """May have to ask a server, so it is called only when it matters, and in no transaction."""


class ScoreBook:
    """The score books of all chats. All front ends share one."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self.db = db
        self.clock = clock
        self.listeners: list[Listener] = []
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def subscribe(self, listener: Listener) -> None:
        """Tells `listener` of every event from now on, whichever front end caused it."""
        self.listeners.append(listener)

    @asynccontextmanager
    async def open(self, chat: Chat, actor: BookActor, topic: int = 0) -> AsyncIterator["Book"]:
        """Opens a chat's book for one request. Other requests to that book wait until it ends."""
        async with self._locks.setdefault(chat.id, asyncio.Lock()):
            reader = self.db.reader
            roster = await load_roster(reader, chat.id, actor.person)
            yield Book(
                self, reader, chat, topic, actor, roster, await settings.get(reader, chat.id)
            )


@dataclass(frozen=True, slots=True)
class Book:
    """One chat's book, opened for one actor. `roster` and `settings` are as they were then."""

    service: ScoreBook
    reader: Queries
    chat: Chat
    topic: int
    """The part of the chat where the request was made, and where its news belongs."""
    actor: BookActor
    roster: Roster
    settings: BookSettings
    extra_writes: tuple[Write, ...] = ()

    @property
    def id(self) -> int:
        return self.chat.id

    @property
    def me(self) -> int:
        """The actor's id."""
        return self.actor.person.id

    @property
    def now(self) -> float:
        return self.service.clock.now()

    @property
    def zone(self) -> tzinfo:
        """The time zone in which the book's times are shown."""
        return zones.zone_of(self.settings.zone, self.chat.language)

    def has_dm(self, person: int) -> bool:
        """Whether this is a group's book, and the person is a member who can be told in private."""
        known = self.roster.people[person]
        return known.reachable and person in self.roster.present and not self.chat.private

    @property
    def today(self) -> date:
        """The date in the book's time zone."""
        return datetime.fromtimestamp(self.now, self.zone).date()

    def also_writing(self, write: Write) -> "Book":
        """This book, with a front end's own write added to the transaction of any command."""
        return replace(self, extra_writes=(*self.extra_writes, write))

    async def reloaded(self) -> "Book":
        """This book with its people and settings as they are now, after a command."""
        roster = await load_roster(self.reader, self.id, self.actor.person)
        return replace(self, roster=roster, settings=await settings.get(self.reader, self.id))

    @asynccontextmanager
    async def transaction(self, key: str) -> AsyncIterator[Transaction]:
        """The one transaction of a command. Raises `AlreadyHandled` if `key` has had one."""
        async with self.service.db.transaction() as tx:
            if not await inbox.finish(tx, key, self.now):
                raise AlreadyHandled("book-answered")
            for write in self.extra_writes:
                await write(tx)
            yield tx

    async def publish(self, tx: Transaction, event: Event) -> None:
        """Tells the listeners of a change that `tx` holds."""
        for listener in self.service.listeners:
            await listener(replace(self, reader=tx), tx, event)
