"""Opening and closing real tables, seating people at them, and setting the dealer by hand."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real.card import card, seating, title
from bot.chat.handlers.book.real.games import RECORDED
from bot.chat.handlers.book.real.target import named_table, next_hand
from bot.chat.handlers.book.typed.people import read_people
from bot.chat.handlers.book.typed.tokens import with_example
from bot.chat.messages.content import Button, Content, lines
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from storage.book import guests, tables
from storage.book.tables import EMPTY, RealTable
from storage.database import Transaction
from storage.matches import Match

MOST_TABLES = 10
MOST_GUESTS = 500
"""In one chat."""


async def open_table(book: Book, data: Data) -> None:
    game = data.text()
    if game not in RECORDED:
        raise Refusal("button-unknown")
    await open_with(book, game, [])


async def open_with(book: Book, game: str, people: Sequence[int | str]) -> None:
    """A table that has these very people, or nobody, is used again, so a repeat opens one."""
    existing = await tables.open_in(book.reader, book.id)
    of_game = [t for t in existing if t.match.game == game]
    same = [t for t in of_game if list(map(book.roster.owner, t.match.players)) == list(people)]
    usable = same or [t for t in of_game if set(t.match.players) == {EMPTY}]
    if not usable:
        _check_room(existing)
    rules = catalog.game(game)
    match = Match(
        chat_id=book.id,
        topic=book.request.place.topic,
        game=game,
        real=True,
        players=(EMPTY,) * len(rules.seats),
        standing=rules.opening(rules_in_force(book.request.chat.settings, rules), 0),
        updated_at=book.request.now,
    )
    async with book.request.transaction() as tx:
        table = usable[0] if usable else await tables.add(tx, match)
        table = await _seat(tx, book, table, people)
    book.show(await card(await book.reread(), book.reader, table))


async def seats_page(book: Book, data: Data) -> None:
    book.show(seating(book, await _open(book, data), data.number(0)))


async def sit(book: Book, data: Data) -> None:
    table = await _open(book, data)
    person = data.number(book.me)
    if person not in book.roster.available():
        raise Refusal("button-unknown")
    page = data.number(0)
    async with book.request.transaction() as tx:
        table = await _seat(tx, book, table, [person])
    book.request.toast(book.say("book-seated", name=book.name(person)))
    book.show(await card(book, book.reader, table) if table.full else seating(book, table, page))


async def stand(book: Book, data: Data) -> None:
    table, person, page = await _open(book, data), data.number(), data.number(0)
    players = tuple(EMPTY if seated == person else seated for seated in table.match.players)
    if players != table.match.players:
        async with book.request.transaction() as tx:
            table = await _save(tx, book, table, replace(table.match, players=players))
    book.show(seating(book, table, page))


async def ask_guests(book: Book, data: Data) -> None:
    table = await _open(book, data)
    if table.full:
        raise Refusal("book-table-full")
    question = Content(book.say.html("book-guests-question"))
    await book.request.ask(f"rec:guests:{table.number}", question, book.say("book-guests-example"))


async def typed_guests(book: Book, data: Data) -> None:
    table = await _open(book, data)
    with with_example(book.say("book-guests-example"), book.say):
        people = read_people(book, book.request.text, members=False)
    async with book.request.transaction() as tx:
        table = await _seat(tx, book, table, people)
    book.show(await card(await book.reread(), book.reader, table))


async def close(book: Book, data: Data) -> None:
    table = await named_table(book, data)
    async with book.request.transaction() as tx:
        table = await tables.save(tx, replace(table, closed=True))
    book.show(await card(book, book.reader, table))


async def reopen(book: Book, data: Data) -> None:
    table = await named_table(book, data)
    if table.closed:
        _check_room(await tables.open_in(book.reader, book.id))
        # While it was closed, one of its players may have claimed a guest who also sits there.
        owners = [book.roster.owner(person) for person in table.match.players]
        players = tuple(EMPTY if who in owners[:seat] else who for seat, who in enumerate(owners))
        async with book.request.transaction() as tx:
            match = replace(table.match, players=players)
            table = await _save(tx, book, replace(table, closed=False), match)
    book.show(await card(book, book.reader, table))


async def adjust(book: Book, data: Data) -> None:
    """Shows the page for setting the dealer or levels, after any change that the button names."""
    table = await _open(book, data)
    if not table.full:
        raise Refusal("book-changed")
    target = next_hand(table)
    sets = target.sheet(data.text())
    standing = target.recorder.adjust(table.match.standing, sets)
    news = None
    if sets:
        news = book.say("book-table-adjusted", name=book.name(book.me))
        async with book.request.transaction() as tx:
            table = await _save(tx, book, table, replace(table.match, standing=standing))
    form = target.recorder.adjustments(next_hand(table).sitting(book))
    buttons = keyboard(
        *target.buttons(form.choices, f"rec:adjust:{table.number}"),
        [Button(book.say("book-done"), f"rec:table:{table.number}", style="success")],
    )
    book.show(Content(lines(title(book, table), form.prompt, news), buttons))


async def _open(book: Book, data: Data) -> RealTable:
    table = await named_table(book, data)
    if table.closed:
        raise Refusal("book-table-closed")
    return table


def _check_room(existing: Sequence[RealTable]) -> None:
    if len(existing) >= MOST_TABLES:
        raise Refusal("book-tables-too-many", most=MOST_TABLES)


async def _seat(
    tx: Transaction, book: Book, table: RealTable, people: Sequence[int | str]
) -> RealTable:
    """Fills the free seats in order. A name is a new guest; one who sits already stays put."""
    players = list(table.match.players)
    seated = [book.roster.owner(person) for person in players]
    coming = [who for who in people if who not in seated]
    if not coming:
        return table
    if len(coming) > players.count(EMPTY):
        raise Refusal("book-table-room", free=players.count(EMPTY))
    for who in coming:
        if isinstance(who, str):
            if len(book.roster.guests) >= MOST_GUESTS:
                raise Refusal("book-guests-too-many", most=MOST_GUESTS)
            who = await guests.add(tx, book.id, who, book.me)
        players[players.index(EMPTY)] = who
    return await _save(tx, book, table, replace(table.match, players=tuple(players)))


async def _save(tx: Transaction, book: Book, table: RealTable, match: Match) -> RealTable:
    return await tables.save(tx, replace(table, match=replace(match, updated_at=book.request.now)))
