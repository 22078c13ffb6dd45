"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.standings import history, scores, stats

PAGES = Pages(
    commands={
        "scores": scores.scores,
        "history": history.entry_list,
        "stats": stats.stats,
    },
    taps={
        "scores": scores.scores,
        "stats": stats.stats,
        "log": history.entry_list,
        "entry": history.entry_page,
        "sessions": history.session_list,
    },
)
