"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.people import guests, seats
from bot.core.scorebook import events

PAGES = Pages(
    taps={
        "guests": guests.guest_list,
        "claim": guests.claim,
        "agree": guests.agree,
        "disagree": guests.disagree,
    },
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
    news={
        events.GuestClaimed: guests.claimed_news,
    },
)
