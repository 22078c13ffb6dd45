"""Reads a book's past a page at a time: its entries, its sessions, and one person's balance."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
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


async def length(book: Book) -> int:
    """How many entries the book has, undos included."""
    return await entries.count(book.reader, book.id)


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


async def session_page(book: Book, start: int | None, size: int) -> Page[PastSession]:
    """The sessions from number `start` back, or from the newest."""
    top = _NEWEST if start is None else start
    found = await sessions.up_to(book.reader, book.id, top, size + 1)
    if not found:
        raise Refusal("book-empty")
    top = found[0].number
    return Page(
        [PastSession(session, await _leaders(book, session)) for session in found[:size]],
        top + size if await sessions.find(book.reader, book.id, top + 1) else None,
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
    by_game = await sums.rankings(book.reader, session.id)
    return list(dict.fromkeys(ranked[0].person for ranked in by_game.values() if ranked[0].net))
