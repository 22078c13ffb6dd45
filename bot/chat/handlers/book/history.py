"""/history: pages of entries and of sessions, and one entry with what can be done to it."""

from itertools import groupby

from bot.chat.handlers.book import words, zones
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import fitted, keyboard, tag
from bot.chat.messages.content import Button, Content, rows
from bot.core.errors import Refusal
from storage.book import entries, sessions, sums, tables
from storage.book.entry import Entry
from storage.book.sessions import Session
from storage.book.terms import TAI

ENTRIES = 8
SESSIONS = 6
"""To a page."""

_NEWEST = 10**15 - 1


async def log(book: Book, data: Data) -> None:
    """A page is named by its newest entry, so it stays the same as the book grows."""
    say = book.say
    found = await entries.up_to(book.reader, book.id, data.number(_NEWEST), ENTRIES + 1)
    if not found:
        raise Refusal("book-empty")
    shown, older = found[:ENTRIES], found[ENTRIES:]
    newer = await entries.numbers_after(book.reader, book.id, shown[0].number, ENTRIES)
    parts: list[str] = [say.html("book-history")]
    for day, of_day in groupby(shown, lambda entry: book.time(entry.at).date()):
        parts += ["", say.html("book-history-day", day=day.isoformat())]
        parts += [f"{book.time(e.at):%H:%M} " + words.listed(book, e) for e in of_day]
    zone = zones.label(book.terms.zone, book.request.chat.language, say)
    buttons = keyboard(
        *rows((Button(tag(e.number), f"book:entry:{e.number}") for e in shown), 4),
        [
            Button(say("book-newer"), f"book:log:{newer[-1]}") if newer else None,
            Button(say("book-older"), f"book:log:{older[0].number}") if older else None,
        ],
        [
            Button(say("book-button-sessions"), "book:sessions"),
            Button(say("book-button-scores"), "book:scores"),
        ],
    )
    book.show(Content(fitted(*parts, "", say.html("book-history-hint", zone=zone)), buttons))


async def session_list(book: Book, data: Data) -> None:
    say = book.say
    found = await sessions.up_to(book.reader, book.id, data.number(_NEWEST), SESSIONS + 1)
    if not found:
        raise Refusal("book-empty")
    shown, older = found[:SESSIONS], found[SESSIONS:]
    top = shown[0].number
    newer = await sessions.find(book.reader, book.id, top + 1)
    opening = (
        Button(say("book-button-session", n=str(s.number)), f"bnew:session:{s.number}")
        for s in shown
    )
    buttons = keyboard(
        *rows(opening, 3),
        [
            Button(say("book-newer"), f"book:sessions:{top + SESSIONS}") if newer else None,
            Button(say("book-older"), f"book:sessions:{older[0].number}") if older else None,
        ],
        [Button(say("book-button-history"), "book:log")],
    )
    listed = [await _session_line(book, session) for session in shown]
    book.show(Content(fitted(say.html("book-sessions"), "", *listed), buttons))


async def _session_line(book: Book, session: Session) -> str:
    by_game = await sums.rankings(book.reader, session.id)
    leaders = dict.fromkeys(ranked[0].person for ranked in by_game.values() if ranked[0].net)
    line = book.say.html(
        "book-sessions-line",
        n=str(session.number),
        day=book.time(session.opened_at).date().isoformat(),
        hands=session.hands,
    )
    return line + f" · 🏆 {book.names(leaders)}" if leaders else line


async def named_entry(book: Book, data: Data) -> Entry:
    entry = await entries.find(book.reader, book.id, data.number())
    if entry is None or entry.kind == "undo":
        raise Refusal("button-unknown")
    return entry


async def entry_page(book: Book, data: Data) -> None:
    say = book.say
    entry = await named_entry(book, data)
    hand, number = entry.hand, entry.number
    what = words.game_name(hand.game, say) if hand else say("book-payment")
    when = f"{book.time(entry.at):%Y-%m-%d %H:%M}"
    text = fitted(
        say.html("book-entry", tag=tag(number), what=what, time=when),
        "",
        words.entry_lines(book, entry),
        "",
        *_provenance(book, entry),
    )
    table = await tables.of_match(book.reader, hand.match_id) if hand else None
    mending = [
        Button(say("book-button-correct"), f"rec:fix:{number}") if table else None,
        Button(say("book-button-undo"), f"book:undo:{number}", style="danger"),
    ]
    leaving = [Button(say("book-button-history"), f"book:log:{number}")]
    if table and not table.closed:
        leaving.append(table_button(book, table.number))
    book.show(Content(text, keyboard([] if entry.undone else mending, leaving)))


def table_button(book: Book, number: int, *, keeps_message: bool = False) -> Button:
    route = "rnew" if keeps_message else "rec"
    return Button(book.say("book-button-table", table=str(number)), f"{route}:table:{number}")


def _provenance(book: Book, entry: Entry) -> list[str]:
    say = book.say
    parts = []
    if entry.hand and entry.lines and entry.currency != TAI:
        parts.append(say("book-entry-stake", stake=book.amount(entry.stake, entry.currency)))
    if entry.hand and entry.hand.deal_id is not None:
        parts.append(say("book-entry-played"))
    if entry.author_id:
        parts.append(say("book-entry-author", name=book.name(entry.author_id)))
    if entry.replaces:
        parts.append(say("book-entry-replaces", tag=tag(entry.replaces)))
    if entry.undone:
        parts.append(say("book-entry-undone", name=book.name(entry.undone.author_id)))
    if entry.replaced_by:
        parts.append(say("book-entry-replaced", tag=tag(entry.replaced_by)))
    return parts
