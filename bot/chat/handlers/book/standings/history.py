"""/history: pages of entries and of sessions, and one entry with what can be done to it."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter

from bot.chat.handlers.book.layout import fitted, keyboard, newer_and_older
from bot.chat.handlers.book.standings.selection import Selection, choose_button, described
from bot.chat.handlers.book.view import BookRequest
from bot.chat.handlers.tables.buttons import review_button
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import corrections, history, real_tables
from bot.core.scorebook.history import PastSession
from bot.core.scorebook.periods import ALL_TIME
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from storage.book.entry import Entry, Kind

ENTRIES_PER_PAGE = 8
SESSIONS_PER_PAGE = 6

CORRECTED_AT: dict[Kind, str] = {
    "hand": "rec:fix",
    "payment": "book:amend",
    "expense": "book:amend",
    "debt": "book:amend",
    "conversion": "book:amend",
    "stake": "book:amend",
    "nets": "rec:fix-nets",
    "fine": "rec:fix-nets",
}
"""The route that takes an entry's number and corrects it, for each kind."""


async def entry_list(ctx: BookRequest, data: ButtonData) -> None:
    """Shows a page of entries in the order in which they were recorded."""
    await _recorded(ctx, data.optional_number())


async def selected(ctx: BookRequest, selection: Selection) -> None:
    """Shows a page of the entries of a period, a game or people, by when they happened."""
    period, game, people, start = selection
    if selection == Selection():
        await _recorded(ctx, None)
        return
    size, say = ENTRIES_PER_PAGE, ctx.say
    page = await history.filtered_page(ctx.book, period or ALL_TIME, game, people, start, size)
    newer, older = (say("book-newer"), page.newer), (say("book-older"), page.older)
    turns = selection.turns("book:find", newer, older)
    title = say.html("book-history-of", what=described(ctx, selection))
    _show_list(ctx, title, page.items, attrgetter("played_at"), selection, turns)


async def _recorded(ctx: BookRequest, start: int | None) -> None:
    page = await history.entry_page(ctx.book, start, ENTRIES_PER_PAGE)
    turns = newer_and_older(page, "book:log", ctx.say)
    _show_list(ctx, ctx.say.html("book-history"), page.items, attrgetter("at"), Selection(), turns)


def _show_list(
    ctx: BookRequest,
    title: str,
    listed: list[Entry],
    time_of: Callable[[Entry], float],
    selection: Selection,
    turns: list[Button],
) -> None:
    """Shows entries by day, with a button for each. One that happened on another day says so."""
    say, parts = ctx.say, [title]
    for day, of_day in groupby(listed, lambda entry: ctx.time(time_of(entry)).date()):
        parts += ["", say.html("book-history-day", day=day.isoformat())]
        for entry in of_day:
            line = f"{ctx.time(time_of(entry)):%H:%M} " + words.listed(ctx, entry)
            played = ctx.time(entry.played_at).date()
            parts.append(line if played == day else line + f" ({played})")
    buttons = keyboard(
        *rows((Button(tag(e.number), pack("book:entry", e.number)) for e in listed), 4),
        turns,
        [choose_button(ctx, selection, "find")],
        [
            Button(say("book-button-sessions"), "book:sessions"),
            selection.button(say("book-button-scores"), "book:scores"),
        ],
    )
    hint = say.html("book-history-hint", zone=words.zone_name(ctx, ctx.book.settings))
    ctx.show(Content(fitted(*parts, "", hint if listed else say("book-no-entries")), buttons))


async def session_list(ctx: BookRequest, data: ButtonData) -> None:
    """Shows a page of sessions."""
    say = ctx.say
    page = await history.session_page(ctx.book, data.optional_number(), SESSIONS_PER_PAGE)
    summaries = (
        Button(say("book-button-session", n=str(s.number)), pack("bnew:session", s.number))
        for s, _ in page.items
    )
    buttons = keyboard(
        *rows(summaries, 3),
        newer_and_older(page, "book:sessions", say),
        [Button(say("book-button-history"), "book:log")],
    )
    listed = (_session_line(ctx, past) for past in page.items)
    ctx.show(Content(fitted(say.html("book-sessions"), "", *listed), buttons))


async def entry_page(ctx: BookRequest, data: ButtonData) -> None:
    """Shows one entry, with buttons to correct or undo it."""
    await _show_entry(ctx, await history.get(ctx.book, data.number()))


async def typed_entry(ctx: BookRequest, number: int) -> None:
    """Shows the entry with a typed number. For an undo, that is the entry that it undid."""
    await _show_entry(ctx, await history.named(ctx.book, number))


async def _show_entry(ctx: BookRequest, entry: Entry) -> None:
    say = ctx.say
    number, what = entry.number, words.kind_name(ctx, entry)
    when = f"{ctx.time(entry.played_at):%Y-%m-%d %H:%M}"
    text = fitted(
        say.html("book-entry", tag=tag(number), what=what, time=when),
        "",
        words.entry_lines(ctx, entry, titled=False),
        "",
        *words.provenance(ctx, entry),
    )
    table = await real_tables.of_entry(ctx.book, entry)
    route = None if entry.hand and not table else CORRECTED_AT.get(entry.kind)
    changes = [
        Button(say("book-button-correct"), pack(route, number)) if route else None,
        Button(say("book-button-undo"), pack("book:undo", number), style="danger"),
    ]
    links = [Button(say("book-button-history"), pack("book:log", number))]
    if table and not table.closed:
        links.append(table_button(ctx, table.number))
    if entry.hand and entry.hand.deal_id is not None:
        links.append(Button(say("book-button-result"), pack("v", entry.hand.deal_id, "result")))
    played = entry.hand.deal_id if entry.hand else None
    review = [] if played is None else [review_button(played, say)]
    back = []
    if await corrections.uncorrected(ctx.book, entry):
        back.append(Button(say("book-button-take-back"), pack("book:take-back", number)))
    ctx.show(Content(text, keyboard(*(() if entry.undone else (changes, back)), links, review)))


def table_button(view: BookView, number: int, route: str = "rec:table") -> Button:
    """A button that is labelled with a real table's number, and carries it to `route`."""
    return Button(view.say("book-button-table", table=str(number)), pack(route, number))


def _session_line(view: BookView, past: PastSession) -> str:
    line = view.say.html(
        "book-sessions-line",
        n=str(past.session.number),
        day=view.time(past.session.opened_at).date().isoformat(),
        hands=past.session.hands,
    )
    return line + f" · 🏆 {view.names(past.leaders)}" if past.leaders else line
