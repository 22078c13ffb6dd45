"""A chat's score book, opened for one request."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

from bot.chat.handlers.book import money, roster
from bot.chat.handlers.book.roster import Roster
from bot.chat.handlers.book.zones import zone_of
from bot.chat.messages.button_data import number
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from locales import Say
from storage.book import terms
from storage.book.terms import BookSettings
from storage.database import Queries


@dataclass(frozen=True, slots=True)
class Book:
    request: Request
    roster: Roster
    terms: BookSettings
    keeps_message: bool = False
    """The tapped message must stay, as a plan must, so a page is sent as a new one."""

    @property
    def id(self) -> int:
        return self.request.chat.id

    @property
    def me(self) -> int:
        return self.request.person.id

    @property
    def say(self) -> Say:
        return self.request.say

    @property
    def reader(self) -> Queries:
        return self.request.services.db.reader

    def name(self, person: int) -> str:
        return self.roster.name(person)

    def names(self, people: Iterable[int]) -> str:
        return self.say("book-and").join(map(self.name, people))

    def amount(self, amount: int, currency: str) -> str:
        return money.worded(amount, currency, self.say)

    def change(self, amount: int, currency: str) -> str:
        return money.change(amount, currency, self.say)

    def time(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, zone_of(self.terms.zone, self.request.chat.language))

    def show(self, content: Content) -> None:
        (self.request.reply if self.keeps_message else self.request.show)(content)

    async def take_answer(self) -> None:
        """Withdraws the question that a typed answer has met, where nothing else is stored."""
        async with self.request.transaction():
            pass

    async def reread(self) -> "Book":
        """The book after a change of its people."""
        people = await roster.load(self.reader, self.id, self.request.person, self.say)
        return replace(self, roster=people)


async def open_book(request: Request, *, keeps_message: bool = False) -> Book:
    reader, chat_id = request.services.db.reader, request.chat.id
    people = await roster.load(reader, chat_id, request.person, request.say)
    return Book(request, people, await terms.get(reader, chat_id), keeps_message)


class Data:
    """A button's data, read part by part. A client can make it up, so each part is checked."""

    def __init__(self, text: str = "") -> None:
        self._parts = text.split(":") if text else []

    def text(self) -> str:
        return self._parts.pop(0) if self._parts else ""

    def number(self, default: int | None = None) -> int:
        part = self.text()
        return default if default is not None and not part else number(part)

    def person(self, among: Iterable[int]) -> int:
        person = self.number()
        if person not in among:
            raise Refusal("button-unknown")
        return person


Page: TypeAlias = Callable[[Book, Data], Awaitable[None]]
