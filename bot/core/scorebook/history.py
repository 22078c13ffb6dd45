"""Reads a book's past a page at a time: its entries, its sessions, and one person's balance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.core.errors import Refusal
from bot.core.scorebook import rankings
from bot.core.scorebook.book import Book
from bot.core.scorebook.periods import Period, span_of
from bot.core.scorebook.refusals import EntryNumber
from storage.book import entries, sessions, sums
from storage.book.entry import Entry
from storage.book.sessions import Session

T = TypeVar("T")

_NEWEST = 2**63 - 1


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    """Part of a list, the newest first, and what to ask for to get its neighbours."""

    items: list[T]
    newer: int | None
    older: int | None


class PastSession(NamedTuple):
    """A session, and whoever led each of its games."""

    session: Session
    leaders: list[int]


class BalanceChange(NamedTuple):
    """What one entry added to a person's balance."""

    entry: Entry
    amount: int
    currency: str


async def get(book: Book, number: int) -> Entry:
    """The entry with this number."""
    entry = await entries.find(book.reader, book.id, number)
    if entry is None or entry.kind == "undo":
        raise Refusal("button-unknown")
    return entry


async def named(book: Book, number: int) -> Entry:
    """The entry with a number that someone typed, or for an undo the entry that it undid."""
    entry = await entries.find(book.reader, book.id, number)
    if entry is None:
        raise Refusal("book-no-such-entry", tag=EntryNumber(number))
    return await get(book, entry.reverses) if entry.reverses else entry


async def length(book: Book) -> int:
    """How many entries the book has, undos included."""
    return await entries.count(book.reader, book.id)


async def batch_for(book: Book, size: int) -> int | None:
    """The `batch` of this many entries that are about to be recorded together. One has none."""
    return await length(book) + 1 if size > 1 else None


async def latest(book: Book) -> Entry | None:
    """The latest entry, even if it was undone."""
    return next(iter(await entries.up_to(book.reader, book.id, _NEWEST, 1)), None)


async def latest_not_undone(book: Book) -> Entry | None:
    return await entries.last_not_undone(book.reader, book.id)


async def entry_page(book: Book, start: int | None, size: int) -> Page[Entry]:
    """The hands and payments from number `start` back, or from the newest.

    A page is named by its newest entry, so it stays the same as the book grows.
    """
    found = await entries.up_to(book.reader, book.id, _NEWEST if start is None else start, size + 1)
    if not found:
        raise Refusal("book-empty")
    newer = await entries.numbers_after(book.reader, book.id, found[0].number, size)
    older = found[size].number if found[size:] else None
    return Page(found[:size], newer[-1] if newer else None, older)


async def filtered_page(
    book: Book,
    period: Period,
    game: str | None,
    people: Sequence[int],
    start: int | None,
    size: int,
) -> Page[Entry]:
    """Like `entry_page` for a period, a game and people, in the order in which things happened."""
    identities = tuple(map(book.roster.identities, people))
    wanted = entries.Filter(span_of(period, book.zone), game, identities)
    first = None if start is None else await get(book, start)
    found = await entries.matching(book.reader, book.id, wanted, first, size + 1)
    newer = await entries.matching(book.reader, book.id, wanted, first, -size) if first else []
    older = found[size].number if found[size:] else None
    return Page(found[:size], newer[-1].number if newer else None, older)


async def session_page(book: Book, start: int | None, size: int) -> Page[PastSession]:
    """The sessions from number `start` back, or from the newest."""
    top = None if start is None else await sessions.find(book.reader, book.id, start)
    found = await sessions.up_to(book.reader, book.id, top, size + 1)
    if not found:
        raise Refusal("book-empty")
    newer = await sessions.after(book.reader, book.id, found[0], size)
    return Page(
        [PastSession(session, await _leaders(book, session)) for session in found[:size]],
        newer[-1].number if newer else None,
        found[size].number if found[size:] else None,
    )


async def balance_page(book: Book, person: int, page: int, size: int) -> Page[BalanceChange]:
    """The entries that made a person's balance. These pages are counted from 0."""
    identities = book.roster.identities(person)
    found = await sums.postings(book.reader, book.id, identities, page * size, size + 1)
    changes = []
    for number, currency, amount in found[:size]:
        entry = await entries.find(book.reader, book.id, number)
        assert entry
        changes.append(BalanceChange(entry, amount, currency))
    return Page(changes, page - 1 if page else None, page + 1 if found[size:] else None)


async def _leaders(book: Book, session: Session) -> list[int]:
    by_game = await rankings.of_session(book, session.id)
    leading = (who for scale in by_game for who in rankings.leaders(scale, by_game[scale]))
    return list(dict.fromkeys(leading))
