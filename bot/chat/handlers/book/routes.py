"""The score book's commands, buttons and typed answers.

A button's data is `route:page:arguments`. Under `book` and `rec` the page takes the place of the
tapped message, and under `bnew` and `rnew` it comes as a new one. `gbook` and `gnew` are `book` and
`bnew` in a DM, for the book of a group.
"""

from collections.abc import Mapping

from bot.chat.handlers.book.entries.routes import PAGES as ENTRIES
from bot.chat.handlers.book.people.routes import PAGES as PEOPLE
from bot.chat.handlers.book.real.routes import PAGES as REAL
from bot.chat.handlers.book.real.seat_routes import PAGES as SEATS
from bot.chat.handlers.book.service import open_book, own_group
from bot.chat.handlers.book.settle.routes import PAGES as SETTLE
from bot.chat.handlers.book.standings.routes import PAGES as STANDINGS
from bot.chat.handlers.book.view import BookHandler
from bot.chat.messages.button_data import ButtonData
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes, joined
from bot.core.errors import Refusal

PAGES = ENTRIES | STANDINGS | PEOPLE | SEATS | REAL | SETTLE
_TAPS = joined(PAGES.taps, PAGES.dm_taps)


def _command(handler: BookHandler) -> Handler:
    async def handle(request: Request) -> None:
        async with open_book(request) as ctx:
            await handler(ctx, ButtonData())

    return handle


def _one_of(
    pages: Mapping[str, BookHandler], *, keeps_message: bool = False, from_dm: bool = False
) -> Handler:
    """A handler that picks a page by the first field of a button or of a question's route.

    With `from_dm`, the id of one of the sender's groups comes before that field.
    """

    async def handle(request: Request) -> None:
        data = ButtonData(request.text if request.is_tap else request.context)
        group = await own_group(request, data.number()) if from_dm else None
        handler = pages.get(data.text())
        if handler is None:
            raise Refusal("button-unknown")
        async with open_book(request, keeps_message=keeps_message, group=group) as ctx:
            await handler(ctx, data)

    return handle


ROUTES = Routes(
    commands={name: _command(page) for name, page in PAGES.commands.items()},
    taps={
        "book": _one_of(_TAPS),
        "bnew": _one_of(_TAPS, keeps_message=True),
        "gbook": _one_of(PAGES.dm_taps, from_dm=True),
        "gnew": _one_of(PAGES.dm_taps, keeps_message=True, from_dm=True),
        "rec": _one_of(PAGES.record_taps),
        "rnew": _one_of(PAGES.record_taps, keeps_message=True),
    },
    answers={
        "book": _one_of(PAGES.answers),
        "gbook": _one_of(PAGES.answers, from_dm=True),
        "rec": _one_of(PAGES.record_answers),
    },
)
