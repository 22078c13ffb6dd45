"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages, Reply
from bot.chat.handlers.book.standings import history, scores, season, stats
from bot.chat.handlers.book.standings.choosing import SelectingPage
from bot.chat.handlers.book.standings.typed import entry_number
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData
from bot.core.scorebook.seasons import SeasonChanged

SCORES = SelectingPage("scores", scores.scores)
STATS = SelectingPage("stats", stats.stats)
HISTORY = SelectingPage("find", history.selected)
RIVALS = SelectingPage("rivals", stats.rivals)


async def history_command(ctx: BookRequest, data: ButtonData) -> None:
    """Shows the entry whose number follows /history, or else a list."""
    if number := entry_number(ctx.request.text):
        await history.typed_entry(ctx, number)
    else:
        await HISTORY.typed(ctx, data)


PAGES = Pages(
    commands={
        "scores": SCORES.typed,
        "history": history_command,
        "stats": STATS.typed,
        "season": season.command,
    },
    taps={
        "log": history.entry_list,
        "find": HISTORY.tapped,
        "choose-find": HISTORY.choose,
        "entry": history.entry_page,
        "sessions": history.session_list,
        "season": season.show,
        "seasons": season.listing,
        "season-name": season.ask_name,
        "season-end": season.end,
        "season-reopen": season.reopen,
        "season-from": season.count_session,
    },
    dm_taps={
        "scores": SCORES.tapped,
        "stats": STATS.tapped,
        "rivals": RIVALS.tapped,
        "choose-scores": SCORES.choose,
        "choose-stats": STATS.choose,
    },
    answers={
        "season-name": season.typed_name,
    },
    replies={
        "book:choose-scores": Reply(SCORES.typed, or_any_line=True),
        "book:choose-stats": Reply(STATS.typed, or_any_line=True),
        "book:choose-find": Reply(history_command, or_any_line=True),
        "book:season-end": Reply(season.replied, or_any_line=True),
        "book:season-reopen": Reply(season.replied, or_any_line=True),
        "book:season": Reply(season.replied, or_any_line=True),
    },
    news={SeasonChanged: season.news},
)
