"""A view of a score book, and the chat request that it is open for."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.chat.handlers.book.private import for_dm, route_to
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.wording.book.view import BookView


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
