"""A score book with all that is needed to word it, and the chat request that it is open for."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TypeAlias

from bot.chat.handlers.book import money
from bot.chat.handlers.book.private import for_dm, route_to
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content
from bot.chat.messages.names import labels
from bot.chat.routing.request import Request
from bot.core.scorebook.book import Book
from bot.core.scorebook.roster import Roster
from locales import Say


@dataclass(frozen=True, slots=True)
class BookView:
    """Words a book's people, amounts and times in one language."""

    book: Book
    say: Say
    shown_names: dict[int, str]

    @property
    def my_name(self) -> str:
        """The name of whoever made the request."""
        return self.name(self.book.me)

    def name(self, person: int) -> str:
        """A person's name as it is shown. A guest's says that they are one."""
        name = self.plain_name(person)
        return self.say("book-seat-guest", name=name) if self.book.roster.is_guest(person) else name

    def plain_name(self, person: int) -> str:
        return self.shown_names[self.book.roster.owner(person)]

    def names(self, people: Iterable[int]) -> str:
        return self.say("book-and").join(map(self.name, people))

    def amount(self, amount: int, currency: str) -> str:
        return money.worded(amount, currency, self.say)

    def change(self, amount: int, currency: str) -> str:
        """An amount with its sign."""
        return money.change(amount, currency, self.say)

    def time(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.book.zone)


@dataclass(frozen=True, slots=True)
class BookRequest(BookView):
    """A view of the book for one command, tap or typed answer, and the ways to respond to it."""

    request: Request
    keeps_message: bool = False
    """The tapped message must stay, as a plan must, so a page is sent as a new one."""

    def show(self, content: Content) -> None:
        """Shows a page, in place of the tapped message unless that must stay."""
        (self.request.reply if self.keeps_message else self.request.show)(self._placed(content))

    def reply(self, content: Content) -> None:
        """Sends a page as a new message."""
        self.request.reply(self._placed(content))

    async def ask(self, route: str, question: Content, placeholder: str) -> None:
        """Asks for a typed answer, which goes to the page that `route` names."""
        await self.request.ask(self.routed(route), self._placed(question), placeholder)

    def routed(self, route: str) -> str:
        """The route that reaches this page of this book from the request's chat."""
        return route_to(self.book.chat, route) if self.from_dm else route

    @property
    def from_dm(self) -> bool:
        """Whether this is a group's book, opened from someone's DM."""
        return self.book.id != self.request.chat.id

    def _placed(self, content: Content) -> Content:
        return for_dm(self.book.chat, content) if self.from_dm else taking_replies(content)

    def show_when_ready(self, page: Awaitable[Content]) -> None:
        """Returns at once, so that a slow page does not hold up the chat's other requests."""

        async def show() -> None:
            self.show(await page)

        self.request.services.jobs.start(show())

    async def withdraw_question(self) -> None:
        """Marks a typed answer as taken, where it leads to no command that would do so."""
        async with self.request.transaction():
            pass


BookHandler: TypeAlias = Callable[[BookRequest, ButtonData], Awaitable[None]]


def taking_replies(content: Content) -> Content:
    """The message, marked so that a reply to it reaches the book even if it has no buttons."""
    return replace(content, reply_route=content.reply_route or "book:line")


def view_of(book: Book, say: Say) -> BookView:
    return BookView(book, say, names_in(book.roster, say))


def names_in(roster: Roster, say: Say) -> dict[int, str]:
    """The name that each person is shown by. Namesakes are numbered."""
    owners = roster.owners()
    shown = labels([roster.people[person] for person in owners], say)
    # The first of two namesakes gets a number too, or nobody could tell that there is a second.
    taken = set(shown)
    return {
        person: f"{name} (1)" if f"{name} (2)" in taken else name
        for person, name in zip(owners, shown, strict=True)
    }
