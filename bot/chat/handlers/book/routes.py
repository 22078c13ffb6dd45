"""The score book's commands, buttons and typed answers.

A button's data is `route:page:arguments`. Under `book` and `rec` the page takes the place of the
tapped message, and under `bnew` and `rnew` it comes as a new one.
"""

from collections.abc import Mapping

from bot.chat.handlers.book import claims, export, history, scores, session, settings, stats, undo
from bot.chat.handlers.book.book import Data, Page, open_book
from bot.chat.handlers.book.real import entering, record, seats
from bot.chat.handlers.book.settle import explain, paid, payments, posted
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes
from bot.core.errors import Refusal

_COMMANDS: Mapping[str, Page] = {
    "scores": scores.scores,
    "settle": posted.settle,
    "paid": paid.paid,
    "record": record.record,
    "undo": undo.undo_last,
    "history": history.log,
    "stats": stats.stats,
    "session": session.end_latest,
    "export": export.export,
}

_BOOK_TAPS: Mapping[str, Page] = {
    "scores": scores.scores,
    "stats": stats.stats,
    "export": export.export,
    "log": history.log,
    "entry": history.entry_page,
    "sessions": history.session_list,
    "session": session.summary,
    "end": session.end,
    "reopen": session.reopen,
    "undo": undo.undo_named,
    "redo": undo.put_back,
    "plan": posted.settle,
    "posted": posted.turn_page,
    "who": explain.people,
    "why": explain.explain,
    "paid": paid.menu,
    "tick": paid.tick,
    "part": paid.ask_part,
    "ask-payment": paid.ask_payment,
    "pay": paid.chosen,
    "again": paid.again,
    "confirm": payments.confirm,
    "deny": payments.deny,
    "guests": claims.guest_list,
    "claim": claims.ask,
    "agree": claims.agree,
    "disagree": claims.disagree,
    "stake": settings.stake_page,
    "set-stake": settings.set_stake,
    "ask-stake": settings.ask_stake,
    "zone": settings.zone_page,
    "set-zone": settings.set_zone,
    "ask-zone": settings.ask_zone,
}

_BOOK_ANSWERS: Mapping[str, Page] = {
    "part": paid.typed_part,
    "payment": paid.typed_payment,
    "stake": settings.typed_stake,
    "zone": settings.typed_zone,
}

_RECORD_TAPS: Mapping[str, Page] = {
    "": record.begin_apart,
    "begin": record.begin,
    "tai": record.from_count,
    "tables": record.table_list,
    "table": record.show_table,
    "type": record.ask_line,
    "open": seats.open_table,
    "close": seats.close,
    "reopen": seats.reopen,
    "seats": seats.seats_page,
    "in": seats.sit,
    "out": seats.stand,
    "guests": seats.ask_guests,
    "adjust": seats.adjust,
    "fix": entering.correct,
    "set": entering.set_fields,
    "ask": entering.ask_number,
    "save": entering.record,
}

_RECORD_ANSWERS: Mapping[str, Page] = {
    "guests": seats.typed_guests,
    "line": record.typed_line,
    "number": entering.typed_number,
}


def _command(page: Page) -> Handler:
    async def handle(request: Request) -> None:
        await page(await open_book(request), Data())

    return handle


def _one_of(pages: Mapping[str, Page], *, keeps_message: bool = False) -> Handler:
    async def handle(request: Request) -> None:
        data = Data(request.text if request.is_tap else request.context)
        page = pages.get(data.text())
        if page is None:
            raise Refusal("button-unknown")
        await page(await open_book(request, keeps_message=keeps_message), data)

    return handle


ROUTES = Routes(
    commands={name: _command(page) for name, page in _COMMANDS.items()},
    taps={
        "book": _one_of(_BOOK_TAPS),
        "bnew": _one_of(_BOOK_TAPS, keeps_message=True),
        "rec": _one_of(_RECORD_TAPS),
        "rnew": _one_of(_RECORD_TAPS, keeps_message=True),
    },
    answers={"book": _one_of(_BOOK_ANSWERS), "rec": _one_of(_RECORD_ANSWERS)},
)
