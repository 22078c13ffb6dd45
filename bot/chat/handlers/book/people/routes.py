"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.people import guests
from bot.core.scorebook import events

PAGES = Pages(
    taps={
        "guests": guests.guest_list,
        "claim": guests.claim,
        "agree": guests.agree,
        "disagree": guests.disagree,
    },
    news={
        events.GuestClaimed: guests.claimed_news,
    },
)
