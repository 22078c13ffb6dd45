"""/record: finds the table that is meant, and takes a typed hand or a list of players to it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.book import words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.real import entering, seats
from bot.chat.handlers.book.real.card import card, title
from bot.chat.handlers.book.real.games import RECORDED, recorder
from bot.chat.handlers.book.real.mahjong.sheet import TAI, TAI_RANGE
from bot.chat.handlers.book.real.recorder import Sheet, encode
from bot.chat.handlers.book.real.target import named_table, next_hand
from bot.chat.handlers.book.typed.folding import fold
from bot.chat.handlers.book.typed.people import read_people
from bot.chat.handlers.book.typed.tokens import names_of, with_example
from bot.chat.messages.content import Button, Content, rows
from bot.core.errors import Refusal
from storage.book import tables
from storage.book.tables import EMPTY, RealTable

_ONLY_NUMBERS = re.compile(r"(^|[,，、])[-\d\s]+([,，、]|$)")
_NAME_AND_NUMBER = re.compile(r"[^\W\d][\s:]*\d")


async def record(book: Book, data: Data) -> None:
    game, text = _game_named(book.request.text)
    existing = [
        t for t in await tables.open_in(book.reader, book.id) if game in (None, t.match.game)
    ]
    if not text:
        await (_go_on(book, existing) if existing or not game else seats.open_with(book, game, []))
        return
    full = [table for table in existing if table.full]
    try:
        await _take_hand(book, full, text)
    except Refusal:
        # With a table ready, a list of names needs its game, or it is a hand without its numbers.
        people = [] if full and not game else _players(book, text)
        if not people:
            raise
        await seats.open_with(book, game or RECORDED[0], people)


async def begin(book: Book, _: Data) -> None:
    await _go_on(book, await tables.open_in(book.reader, book.id))


async def begin_apart(book: Book, data: Data) -> None:
    """From a message that is not the book's own, and must stay."""
    await begin(replace(book, keeps_message=True), data)


async def table_list(book: Book, _: Data) -> None:
    book.show(_listed(book, await tables.open_in(book.reader, book.id)))


async def show_table(book: Book, data: Data) -> None:
    """Also cancels a hand that was being entered on this message."""
    table = await named_table(book, data)
    async with book.request.transaction() as tx:
        await tables.drop_draft(tx, book.id, book.request.event.message_id)
    book.show(await card(book, book.reader, table))


async def from_count(book: Book, data: Data) -> None:
    """A count from /tai, which leaves only the winner and the bases to be tapped."""
    tai, number = data.number(), data.number(0)
    if tai not in TAI_RANGE:
        raise Refusal("book-typed-range", word=str(tai), low="0", high=str(TAI_RANGE[-1]))
    existing = await tables.open_in(book.reader, book.id)
    usable = [
        t for t in existing if t.full and t.match.game == "mahjong" and number in (0, t.number)
    ]
    likely = _likely(book, usable)
    if len(likely) == 1:
        page = await card(book, book.reader, likely[0], known={TAI: tai})
    elif likely:
        page = _listed(book, likely, f"rec:tai:{tai}")
    else:
        start = Button(book.say("book-button-record"), "rec:open:mahjong")
        page = Content(book.say.html("book-count-no-table"), keyboard([start]))
    (book.show if number else book.request.reply)(page)


async def ask_line(book: Book, data: Data) -> None:
    table = await _ready(book, data)
    target = next_hand(table)
    example = target.recorder.example(target.sitting(book))
    question = Content(book.say.html(f"book-line-{table.match.game}", example=example))
    await book.request.ask(f"rec:line:{table.number}", question, example)


async def typed_line(book: Book, data: Data) -> None:
    table = await _ready(book, data)
    sheet = _read(book, table, book.request.text)
    await book.take_answer()
    book.show(await entering.preview(book, next_hand(table), sheet))


async def _ready(book: Book, data: Data) -> RealTable:
    table = await named_table(book, data)
    if next_hand(table).stale:
        raise Refusal("book-changed")
    return table


def _game_named(text: str) -> tuple[str | None, str]:
    first, *rest = re.split(r"[\s,:，：]+", text.strip(), maxsplit=1)
    for game in RECORDED:
        if fold(first) in recorder(game).words:
            return game, "".join(rest)
    return None, text.strip() if fold(text) else ""


def _players(book: Book, text: str) -> list[int | str]:
    """Those whom a line lists. Nobody if it is more like a hand, as "Bo 14" is no guest."""
    if _ONLY_NUMBERS.search(text):
        return []
    with with_example(book.say("book-seating-example"), book.say):
        people = read_people(book, text, members=True)
    scored = any(isinstance(who, str) and _NAME_AND_NUMBER.search(who) for who in people)
    return [] if scored or len(people) < 2 else people


def _likely(book: Book, existing: Sequence[RealTable]) -> Sequence[RealTable]:
    """Those at which the asker sits, if there are any."""
    mine = [t for t in existing if book.me in map(book.roster.owner, t.match.players)]
    return mine or existing


async def _go_on(book: Book, existing: Sequence[RealTable]) -> None:
    likely = _likely(book, existing)
    if len(likely) == 1:
        book.show(await card(book, book.reader, likely[0]))
    else:
        book.show(_listed(book, existing))


def _listed(book: Book, existing: Sequence[RealTable], route: str = "rec:table") -> Content:
    say = book.say
    parts: list[str] = [say.html("book-tables" if existing else "book-tables-none")]
    for table in existing:
        seated = [book.name(person) for person in table.match.players if person != EMPTY]
        parts += ["", title(book, table), say("book-comma").join(seated) or say("book-seat-empty")]
    chosen = (
        Button(say("book-button-table", table=str(table.number)), f"{route}:{table.number}")
        for table in existing
    )
    new = (
        [Button(say("book-button-new-table", game=words.game_name(game, say)), f"rec:open:{game}")]
        for game in RECORDED
    )
    return Content(fitted(*parts), keyboard(*rows(chosen, 3), *new))


def _read(book: Book, table: RealTable, text: str) -> Sheet:
    target = next_hand(table)
    sitting = target.sitting(book)
    players = [book.roster.owner(person) for person in table.match.players]
    command = "" if book.request.context else "/record "
    with with_example(command + target.recorder.example(sitting), book.say):
        return target.recorder.read(sitting, text, names_of(book, players), players)


async def _take_hand(book: Book, full: Sequence[RealTable], text: str) -> None:
    """Previews a line at the one table where it makes sense, the asker's own coming first."""
    if not full:
        raise Refusal("book-record-no-table")
    readings, refusals = {}, {}
    for table in full:
        try:
            readings[table.number] = _read(book, table, text)
        except Refusal as refusal:
            refusals[table.number] = refusal
    fitting = _likely(book, [table for table in full if table.number in readings])
    if not fitting:
        last_used = max(_likely(book, full), key=lambda table: table.match.updated_at)
        raise refusals[last_used.number]
    if len(fitting) == 1:
        book.show(await entering.preview(book, next_hand(fitting[0]), readings[fitting[0].number]))
        return
    say = book.say
    buttons = (
        Button(
            say("book-button-table", table=str(table.number)),
            f"rec:set:{next_hand(table).code}:{encode(readings[table.number])}",
        )
        for table in fitting
    )
    book.show(Content(_listed(book, fitting).text, rows(buttons, 3)))
