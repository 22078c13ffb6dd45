"""Takes each command, tap and typed line to its page of the score book.

A typed line has a route, which is kept with any question or refusal that it leads to:

    book:command:NAME      the arguments of a command
    book:reply:BUTTON      a reply to the message that has this button
    book:PAGE, rec:PAGE    the answer to a question
"""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.chat.handlers.book import which
from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.private import IN_GROUP
from bot.chat.handlers.book.service import open_book, own_group
from bot.chat.handlers.book.typed.unclear import Ambiguous, Unreadable
from bot.chat.handlers.book.view import BookHandler, BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Routes, joined
from bot.core.errors import Refusal
from storage.book import which_questions

_SAME_PAGES = {"book": "book", "bnew": "book", "rec": "rec", "rnew": "rec"}
"""Each route of a button, and the route whose pages it shares."""
_FROM_DM = {in_dm: local for local, in_dm in IN_GROUP.items()}
"""The routes whose first field is a group, and what they would be in that group."""


class Dispatcher:
    """Finds the handler for a request among the book's pages, and opens the book for it."""

    def __init__(self, pages: Pages) -> None:
        self._pages = pages = pages | Pages(dm_taps={"pick": self._pick})
        self._taps = {"book": joined(pages.taps, pages.dm_taps), "rec": pages.record_taps}
        self._answers = {"book": pages.answers, "rec": pages.record_answers}

    def routes(self) -> Routes:
        """What the router needs to reach the book."""
        return Routes(
            commands=dict.fromkeys(self._pages.commands, self._on_command),
            taps=dict.fromkeys((*_SAME_PAGES, *_FROM_DM), self._on_tap),
            answers=dict.fromkeys((*self._answers, "gbook"), self._on_answer),
            replies=dict.fromkeys((*_SAME_PAGES, *_FROM_DM), self._on_reply),
        )

    async def _on_command(self, request: Request) -> None:
        """Runs a command. Sent in reply to a message that takes it, it is a line for that one."""
        name, buttons = request.event.route, request.event.replied_buttons or [request.reply_route]
        async with open_book(request) as ctx:
            route = await self._reply_route(ctx, buttons, name) if request.text else None
            await self._read(ctx, route or pack("book:command", name))

    async def _on_tap(self, request: Request) -> None:
        group, button = _split_group(pack(request.event.route, request.text))
        async with _open(request, group) as ctx:
            try:
                await self._tap(ctx, button)
            except Ambiguous as unclear:
                await which.ask_which(ctx, "book:line", unclear)

    async def _on_answer(self, request: Request) -> None:
        group, route = _split_group(request.reply_route)
        async with _open(request, group) as ctx:
            await self._read(ctx, route)

    async def _on_reply(self, request: Request) -> None:
        split = [_split_group(button) for button in request.event.replied_buttons]
        groups = {group for group, _ in split if group}
        if len(groups) > 1:
            raise Refusal("book-reply-which-group")
        async with _open(request, min(groups, default=None)) as ctx:
            route = await self._reply_route(ctx, [button for _, button in split])
            if route is None and ctx.from_dm:
                raise Refusal("book-reply-which-group")
            try:
                await self._read(ctx, route or "book:line")
            except Unreadable as unread:
                page, _ = _page_of((route or "").removeprefix("book:reply:"))
                reply = self._pages.replies.get(page)
                if ctx.from_dm or not (reply and reply.or_any_line):
                    raise
                first_route = request.reply_route
                try:
                    await self._read(ctx, "book:line")
                except Refusal:
                    request.reply_route = first_route
                    raise unread from None

    async def _reply_route(
        self, ctx: BookRequest, buttons: Iterable[str], command: str | None = None
    ) -> str | None:
        """The route of a reply, by the first button of the message that `Pages.replies` lists."""
        for each in buttons:
            button = each.removeprefix("book:reply:")
            page, data = _page_of(button)
            if page == which.PICK:
                found = await which_questions.find(ctx.book.reader, ctx.book.id, data.number())
                if found is None or command is None:
                    return found.route if found else None
                page, _ = _page_of(button := found.route.removeprefix("book:reply:"))
            reply = self._pages.replies.get(page)
            if reply and command in (None, reply.command):
                return pack("book:reply", button)
        return None

    async def _read(self, ctx: BookRequest, route: str) -> None:
        """Gives the request's text to the handler of a route, and asks if it is ambiguous."""
        request = ctx.request
        request.reply_route = ctx.routed(route)
        try:
            handler, data = self._reader_of(route)
            await handler(ctx, data)
        except Ambiguous as unclear:
            await which.ask_which(ctx, route, unclear)
        except Refusal as refusal:
            # Otherwise any reply to "There is nothing to undo" would be another /undo.
            if route.startswith("book:command:") and not isinstance(refusal, Unreadable):
                request.reply_route = "book:line"
            raise

    def _reader_of(self, route: str) -> tuple[BookHandler, ButtonData]:
        data = ButtonData(route)
        family, page = data.text(), data.text()
        if page == "command":
            handler = self._pages.commands.get(data.text())
        elif page == "reply":
            page, data = _page_of(data.rest())
            handler = reply.handler if (reply := self._pages.replies.get(page)) else None
        else:
            handler = self._answers[family].get(page)
        if handler is None:
            raise Refusal("button-unknown")
        return handler, data

    async def _tap(self, ctx: BookRequest, button: str) -> None:
        data = ButtonData(button)
        route = data.text()
        pages = self._pages.dm_taps if ctx.from_dm else self._taps[_SAME_PAGES[route]]
        handler = pages.get(data.text())
        if handler is None:
            raise Refusal("button-unknown")
        await handler(replace(ctx, keeps_message=route != _SAME_PAGES[route]), data)

    async def _pick(self, ctx: BookRequest, data: ButtonData) -> None:
        """Acts on the reading that was picked, and closes its question in the same transaction."""
        number, question = await which.open_question(ctx, data)
        if question.asker != ctx.book.me:
            raise Refusal("book-which-not-yours", name=ctx.name(question.asker))
        position = data.optional_number()
        if position is None:
            await which.cancel(ctx, number)
            return
        if position >= len(question.readings):
            raise Refusal("button-unknown")
        reading = question.readings[position]
        ctx = replace(
            ctx, book=ctx.book.also_writing(lambda tx: which_questions.remove(tx, number))
        )
        if reading.data:
            await self._tap(ctx, reading.data)
        else:
            ctx.request.text = reading.line
            await self._read(ctx, question.route)
        if ctx.request.handled and not ctx.request.shown:
            ctx.show(which.picked(reading))


def _split_group(route: str) -> tuple[int | None, str]:
    """The group that a route in a DM names, if any, and the route as it would be in that group."""
    data = ButtonData(route)
    if local := _FROM_DM.get(data.text()):
        return data.number(), pack(local, data.rest())
    return None, route


@asynccontextmanager
async def _open(request: Request, group: int | None) -> AsyncIterator[BookRequest]:
    chat = None if group is None else await own_group(request, group)
    async with open_book(request, group=chat) as ctx:
        yield ctx


def _page_of(button: str) -> tuple[str, ButtonData]:
    """A button's page, such as `rec:save`, and its other fields."""
    data = ButtonData(button)
    route = data.text()
    return pack(_SAME_PAGES.get(route, route), data.text()), data
