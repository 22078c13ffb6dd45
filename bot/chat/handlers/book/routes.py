"""The score book's commands, buttons and typed answers.

A button's data is `route:page:arguments`. Under `book` and `rec` the page takes the place of the
tapped message, and under `bnew` and `rnew` it comes as a new one.
"""

from collections.abc import Mapping

from bot.chat.handlers.book import export, guests, history, scores, session, settings, stats, undo
from bot.chat.handlers.book.real import hand_form, record, seats
from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.settle import claims, explain, paid, plan
from bot.chat.handlers.book.view import BookHandler
from bot.chat.messages.button_data import ButtonData
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes
from bot.core.errors import Refusal

_COMMANDS: Mapping[str, BookHandler] = {
    "scores": scores.scores,
    "settle": plan.settle,
    "paid": paid.paid,
    "record": record.record,
    "undo": undo.undo_last,
    "history": history.entry_list,
    "stats": stats.stats,
    "session": session.end_latest,
    "export": export.export,
}

_BOOK_TAPS: Mapping[str, BookHandler] = {
    "scores": scores.scores,
    "stats": stats.stats,
    "export": export.export,
    "log": history.entry_list,
    "entry": history.entry_page,
    "sessions": history.session_list,
    "session": session.summary,
    "end": session.end,
    "reopen": session.reopen,
    "undo": undo.undo_named,
    "redo": undo.put_back,
    "plan": plan.settle,
    "posted": plan.turn_page,
    "who": explain.people,
    "why": explain.explain,
    "paid": paid.menu,
    "tick": paid.pay_step,
    "part": paid.ask_part,
    "ask-payment": paid.ask_payment,
    "pay": paid.choose_reading,
    "again": paid.report_again,
    "confirm": claims.confirm,
    "deny": claims.deny,
    "guests": guests.guest_list,
    "claim": guests.claim,
    "agree": guests.agree,
    "disagree": guests.disagree,
    "stake": settings.stake_page,
    "set-stake": settings.set_stake,
    "ask-stake": settings.ask_stake,
    "zone": settings.zone_page,
    "set-zone": settings.set_zone,
    "ask-zone": settings.ask_zone,
}

_BOOK_ANSWERS: Mapping[str, BookHandler] = {
    "part": paid.typed_part,
    "payment": paid.typed_payment,
    "stake": settings.typed_stake,
    "zone": settings.typed_zone,
}

_RECORD_TAPS: Mapping[str, BookHandler] = {
    "": record.begin_in_new_message,
    "begin": record.begin,
    "tai": record.from_count,
    "tables": record.table_list,
    "table": record.show_table,
    "type": record.ask_line,
    "open": seats.open_table,
    "close": seats.close,
    "reopen": seats.reopen,
    "seats": seats.seats_page,
    "in": seats.seat,
    "out": seats.unseat,
    "guests": seats.ask_guests,
    "adjust": seats.adjust,
    "fix": hand_form.correct,
    "set": hand_form.set_fields,
    "ask": hand_form.ask_number,
    "save": hand_form.record,
}

_RECORD_ANSWERS: Mapping[str, BookHandler] = {
    "guests": seats.typed_guests,
    "line": record.typed_line,
    "number": hand_form.typed_number,
}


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
    commands={name: _command(page) for name, page in _COMMANDS.items()},
    taps={
        "book": _one_of(_BOOK_TAPS),
        "bnew": _one_of(_BOOK_TAPS, keeps_message=True),
        "rec": _one_of(_RECORD_TAPS),
        "rnew": _one_of(_RECORD_TAPS, keeps_message=True),
    },
    answers={"book": _one_of(_BOOK_ANSWERS), "rec": _one_of(_RECORD_ANSWERS)},
)
