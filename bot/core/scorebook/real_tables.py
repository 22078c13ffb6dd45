"""Opens and closes real tables and seats people at them. Anyone in the chat may."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from bot.core.scorebook import guests
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.lookup import RECORDED_GAMES
from storage.book import entries, sessions, sums, tables
from storage.book.entry import Entry
from storage.book.tables import EMPTY, RealTable
from storage.database import Transaction
from storage.matches import Match

MOST_TABLES = 10
"""How many may be open in one chat."""

Newcomer: TypeAlias = int | str
"""Someone to seat: a person's id, or the name of a new guest."""


class TableScores(NamedTuple):
    """How play stands at a real table."""

    totals: list[int]
    """Each seat's net in the open session."""
    last_hand: Entry | None
    in_session: bool


async def get(book: Book, number: int) -> RealTable:
    """The table with this number, open or closed."""
    table = await tables.find(book.reader, book.id, number)
    if table is None:
        raise Refusal("button-unknown")
    return table


async def get_open(book: Book, number: int) -> RealTable:
    """The table with this number. A closed one is refused."""
    table = await get(book, number)
    if table.closed:
        raise Refusal("book-table-closed")
    return table


async def all_open(book: Book) -> list[RealTable]:
    return await tables.open_in(book.reader, book.id)


async def of_entry(book: Book, entry: Entry) -> RealTable | None:
    """The real table at which an entry's hand was played, if it was at one."""
    return await tables.of_match(book.reader, entry.hand.match_id) if entry.hand else None


def likeliest(book: Book, among: Sequence[RealTable]) -> Sequence[RealTable]:
    """The tables at which the actor sits, or all of them if the actor sits at none."""
    return [table for table in among if book.me in _owners(book, table)] or among


async def scores(book: Book, table: RealTable) -> TableScores:
    session = await sessions.current(book.reader, book.id, book.now)
    by_game = await sums.rankings(book.reader, session.id) if session else {}
    nets = {score.person: score.net for score in by_game.get(table.match.game, ())}
    last_hand = await entries.last_of_match(book.reader, table.match.id)
    totals = [nets.get(person, 0) for person in _owners(book, table)]
    return TableScores(totals, last_hand, in_session=session is not None)


async def open_table(book: Book, game: str, people: Sequence[Newcomer], *, key: str) -> RealTable:
    """Opens a table with these people. One that has just them, or nobody, is used again."""
    if game not in RECORDED_GAMES:
        raise Refusal("button-unknown")
    existing = await all_open(book)
    of_game = [table for table in existing if table.match.game == game]
    same = [table for table in of_game if _owners(book, table) == list(people)]
    usable = same or [table for table in of_game if set(table.match.players) == {EMPTY}]
    if not usable:
        _check_room(existing)
    async with book.transaction(key) as tx:
        table = usable[0] if usable else await tables.add(tx, _empty_match(book, game))
        return await _fill_seats(tx, book, table, people)


async def seat(book: Book, number: int, people: Sequence[Newcomer], *, key: str) -> RealTable:
    """Gives people the free seats, in order. Whoever sits at the table already stays put."""
    table = await get_open(book, number)
    async with book.transaction(key) as tx:
        return await _fill_seats(tx, book, table, people)


async def unseat(book: Book, number: int, person: int, *, key: str) -> RealTable:
    """Frees a person's seat, if they have one."""
    table = await get_open(book, number)
    players = [EMPTY if seated == person else seated for seated in table.match.players]
    async with book.transaction(key) as tx:
        if tuple(players) == table.match.players:
            return table
        return await _save_players(tx, book, table, players)


async def close(book: Book, number: int, *, key: str) -> RealTable:
    """Closes a table. It takes no hand until it is reopened."""
    table = await get(book, number)
    async with book.transaction(key) as tx:
        return await tables.save(tx, replace(table, closed=True))


async def reopen(book: Book, number: int, *, key: str) -> RealTable:
    """Reopens a closed table, with its players and its standing."""
    table = await get(book, number)
    if table.closed:
        _check_room(await all_open(book))
    # While it was closed, one of its players may have claimed a guest who also sits there.
    owners = _owners(book, table)
    players = [EMPTY if who in owners[:index] else who for index, who in enumerate(owners)]
    async with book.transaction(key) as tx:
        if not table.closed:
            return table
        return await _save_players(tx, book, replace(table, closed=False), players)


def _owners(book: Book, table: RealTable) -> list[int]:
    return [book.roster.owner(person) for person in table.match.players]


def _check_room(existing: Sequence[RealTable]) -> None:
    if len(existing) >= MOST_TABLES:
        raise Refusal("book-tables-too-many", most=MOST_TABLES)


def _empty_match(book: Book, name: str) -> Match:
    game = catalog.game(name)
    rules = rules_in_force(book.chat.settings, game)
    seats = game.usual_seats(rules)
    return Match(
        chat_id=book.id,
        topic=book.topic,
        game=name,
        real=True,
        players=(EMPTY,) * seats,
        standing=game.first_standing(rules, seats, 0),
        updated_at=book.now,
    )


async def _fill_seats(
    tx: Transaction, book: Book, table: RealTable, people: Sequence[Newcomer]
) -> RealTable:
    # Whoever has claimed a guest can still be seated as that guest after leaving the chat.
    known = {*book.roster.present, *map(book.roster.owner, book.roster.guests)}
    if any(isinstance(who, int) and who not in known for who in people):
        raise Refusal("button-unknown")
    players = list(table.match.players)
    coming = [who for who in dict.fromkeys(people) if who not in _owners(book, table)]
    if not coming:
        return table
    if len(coming) > players.count(EMPTY):
        raise Refusal("book-table-room", free=players.count(EMPTY))
    for who in coming:
        person = await guests.add(tx, book, who) if isinstance(who, str) else who
        players[players.index(EMPTY)] = person
    return await _save_players(tx, book, table, players)


async def _save_players(
    tx: Transaction, book: Book, table: RealTable, players: Sequence[int]
) -> RealTable:
    match = replace(table.match, players=tuple(players), updated_at=book.now)
    return await tables.save(tx, replace(table, match=match))
