"""The score book's commands, buttons and typed answers.

A button's data is `route:page:arguments`. Under `book` and `rec` the page takes the place of the
tapped message, and under `bnew` and `rnew` it comes as a new one.
"""

from collections.abc import Mapping

from bot.chat.handlers.book.entries.routes import PAGES as ENTRIES
from bot.chat.handlers.book.people.routes import PAGES as PEOPLE
from bot.chat.handlers.book.real.routes import PAGES as REAL
from bot.chat.handlers.book.real.seat_routes import PAGES as SEATS
from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.settle.routes import PAGES as SETTLE
from bot.chat.handlers.book.standings.routes import PAGES as STANDINGS
from bot.chat.handlers.book.view import BookHandler
from bot.chat.messages.button_data import ButtonData
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes
from bot.core.errors import Refusal

PAGES = ENTRIES | STANDINGS | PEOPLE | SEATS | REAL | SETTLE


def _command(handler: BookHandler) -> Handler:
    async def handle(request: Request) -> None:
        async with open_book(request) as ctx:
            await handler(ctx, ButtonData())

    return handle


def _one_of(pages: Mapping[str, BookHandler], *, keeps_message: bool = False) -> Handler:
    """A handler that picks a page by the first field of a button or of a question's route."""

    async def handle(request: Request) -> None:
        data = ButtonData(request.text if request.is_tap else request.context)
        handler = pages.get(data.text())
        if handler is None:
            raise Refusal("button-unknown")
        async with open_book(request, keeps_message=keeps_message) as ctx:
            await handler(ctx, data)

    return handle


ROUTES = Routes(
    commands={name: _command(page) for name, page in PAGES.commands.items()},
    taps={
        "book": _one_of(PAGES.taps),
        "bnew": _one_of(PAGES.taps, keeps_message=True),
        "rec": _one_of(PAGES.record_taps),
        "rnew": _one_of(PAGES.record_taps, keeps_message=True),
    },
    answers={"book": _one_of(PAGES.answers), "rec": _one_of(PAGES.record_answers)},
)
