"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.people import arrivals, guests, merging, nicknames
from bot.core.scorebook import events

PAGES = Pages(
    commands={
        "guests": guests.overview,
        "nickname": nicknames.command,
    },
    taps={
        "guest-list": guests.overview,
        "guests": guests.guest_list,
        "claim": guests.claim,
        "agree": guests.agree,
        "disagree": guests.disagree,
        "iam": arrivals.answer,
        "spare": merging.pick_spare,
        "into": merging.pick_kept,
        "same": merging.confirm,
        "merge": merging.merge,
        "nick": nicknames.give,
        "nicks": nicknames.turn_page,
        "unnick": nicknames.remove,
    },
    news={
        events.GuestClaimed: guests.claimed_news,
    },
)
