"""/history: pages of entries and of sessions, and one entry with what can be done to it."""

from itertools import groupby

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import fitted, keyboard, newer_and_older, tag
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import history, real_tables
from bot.core.scorebook.history import PastSession
from storage.book.entry import Entry, Kind
from storage.book.settings import TAI

ENTRIES_PER_PAGE = 8
SESSIONS_PER_PAGE = 6

CORRECTED_AT: dict[Kind, str] = {
    "hand": "rec:fix",
}
"""The route that takes an entry's number and corrects it, for each kind."""


async def entry_list(ctx: BookRequest, data: ButtonData) -> None:
    """Shows a page of hands and payments, by day."""
    say = ctx.say
    page = await history.entry_page(ctx.book, data.optional_number(), ENTRIES_PER_PAGE)
    parts: list[str] = [say.html("book-history")]
    for day, of_day in groupby(page.items, lambda entry: ctx.time(entry.at).date()):
        parts += ["", say.html("book-history-day", day=day.isoformat())]
        parts += [f"{ctx.time(e.at):%H:%M} " + words.listed(ctx, e) for e in of_day]
    buttons = keyboard(
        *rows((Button(tag(e.number), pack("book:entry", e.number)) for e in page.items), 4),
        newer_and_older(page, "book:log", say),
        [
            Button(say("book-button-sessions"), "book:sessions"),
            Button(say("book-button-scores"), "book:scores"),
        ],
    )
    hint = say.html("book-history-hint", zone=words.zone_name(ctx, ctx.book.settings))
    ctx.show(Content(fitted(*parts, "", hint), buttons))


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
    say = ctx.say
    entry = await history.get(ctx.book, data.number())
    number, what = entry.number, words.kind_name(ctx, entry)
    when = f"{ctx.time(entry.at):%Y-%m-%d %H:%M}"
    text = fitted(
        say.html("book-entry", tag=tag(number), what=what, time=when),
        "",
        words.entry_lines(ctx, entry),
        "",
        *_provenance(ctx, entry),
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
    ctx.show(Content(text, keyboard([] if entry.undone else changes, links)))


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


def _provenance(view: BookView, entry: Entry) -> list[str]:
    say = view.say
    parts = []
    if entry.hand and entry.lines and entry.currency != TAI:
        parts.append(say("book-entry-stake", stake=view.amount(entry.stake, entry.currency)))
    if entry.hand and entry.hand.deal_id is not None:
        parts.append(say("book-entry-played"))
    if entry.author_id:
        parts.append(say("book-entry-author", name=view.name(entry.author_id)))
    if entry.replaces:
        parts.append(say("book-entry-replaces", tag=tag(entry.replaces)))
    if entry.undone:
        parts.append(say("book-entry-undone", name=view.name(entry.undone.author_id)))
    if entry.replaced_by:
        parts.append(say("book-entry-replaced", tag=tag(entry.replaced_by)))
    return parts
