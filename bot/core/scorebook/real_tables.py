"""Finds the real table that is meant, and closes and reopens tables. Anyone in the chat may."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import seating
from bot.core.scorebook.book import Book
from storage.book import entries, rankings, sessions, tables
from storage.book.entry import Entry, Scale
from storage.book.tables import EMPTY, RealTable
from storage.database import Transaction

MOST_TABLES = 10
"""How many may be open in one chat."""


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
    """The open tables, with the idle ones marked."""
    since = await tables.idle_before(book.reader, book.id, book.now)
    existing = await tables.open_in(book.reader, book.id)
    return [replace(table, idle=table.match.updated_at < since) for table in existing]


async def of_entry(book: Book, entry: Entry) -> RealTable | None:
    """The real table at which an entry's hand was played, if it was at one."""
    return await tables.of_match(book.reader, entry.hand.match_id) if entry.hand else None


def people_at(book: Book, table: RealTable) -> list[int]:
    """Whose records a table's players and then its bench count in."""
    return [book.roster.owner(person) for person in table.people]


def likeliest(book: Book, among: Sequence[RealTable]) -> Sequence[RealTable]:
    """The tables that the actor may mean.

    A table gives way to a newer one of its game to which any of its players has moved. Of the
    rest, those that are not idle come first, then this evening's, and then the actor's own.
    """
    left = [old for old in among if not any(_has_replaced(book, new, old) for new in among)]
    left = [table for table in left if not table.idle] or left
    tonight = book.now - sessions.IDLE_SECONDS
    left = [table for table in left if table.match.updated_at > tonight] or left
    return [table for table in left if book.me in people_at(book, table)] or left


def last_used(table: RealTable) -> tuple[float, int]:
    """A key that sorts tables from the oldest to the newest."""
    return table.match.updated_at, table.number


async def scores(book: Book, table: RealTable) -> TableScores:
    session = await sessions.current(book.reader, book.id, book.now)
    by_game = await rankings.of_session(book.reader, session.id) if session else {}
    nets = {score.person: score.net for score in by_game.get(Scale(table.match.game), ())}
    last_hand = await entries.last_of_match(book.reader, table.match.id)
    totals = [nets.get(person, 0) for person in _owners(book, table)]
    return TableScores(totals, last_hand, in_session=session is not None)


async def close(book: Book, number: int, *, key: str) -> RealTable:
    """Closes a table. It takes no hand until it is reopened."""
    table = await get(book, number)
    async with book.transaction(key) as tx:
        return await tables.save(tx, replace(table, closed=True))


async def reopen(book: Book, number: int, *, key: str) -> RealTable:
    """Reopens a closed table, with its players and its standing."""
    table = await get(book, number)
    # While it was closed, one of its players may have claimed a guest who also sits there.
    owners = _owners(book, table)
    players = [EMPTY if who in owners[:index] else who for index, who in enumerate(owners)]
    bench = tuple(dict.fromkeys(map(book.roster.owner, table.bench)))
    async with book.transaction(key) as tx:
        if not table.closed:
            return table
        await make_room(tx, book)
        match = replace(table.match, players=tuple(owners), updated_at=book.now)
        table = replace(table, match=match, bench=bench, closed=False)
        return await tables.save(tx, seating.seated(book, table, players))


async def make_room(tx: Transaction, book: Book) -> None:
    """Lets one more table open, if need be by closing the one that has been idle longest."""
    existing = await all_open(replace(book, reader=tx))
    if len(existing) >= MOST_TABLES:
        oldest = min(existing, key=last_used)
        if not oldest.idle:
            raise Refusal("book-tables-too-many", most=MOST_TABLES)
        await tables.save(tx, replace(oldest, closed=True))


def _owners(book: Book, table: RealTable) -> list[int]:
    return [book.roster.owner(person) for person in table.match.players]


def _has_replaced(book: Book, new: RealTable, old: RealTable) -> bool:
    shared = {*_owners(book, new)} & {*_owners(book, old)} - {EMPTY}
    return new.match.game == old.match.game and last_used(new) > last_used(old) and bool(shared)
