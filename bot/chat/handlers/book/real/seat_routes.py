"""The buttons and typed answers that open real tables and seat people at them."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.real import seats

PAGES = Pages(
    record_taps={
        "open": seats.open_table,
        "close": seats.close,
        "reopen": seats.reopen,
        "seats": seats.seats_page,
        "in": seats.seat,
        "out": seats.unseat,
        "guests": seats.ask_guests,
        "adjust": seats.adjust,
    },
    record_answers={
        "guests": seats.typed_guests,
    },
)
