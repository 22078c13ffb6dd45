"""Gives people nicknames in a chat's book, and takes them away. Anyone in the chat may."""

from collections.abc import Sequence

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.guests import checked_name
from bot.core.scorebook.refusals import PersonId
from storage.book import nicknames

MOST_NICKNAMES = 5
"""Of one person."""


async def add(book: Book, person: int, names: Sequence[str], *, key: str) -> None:
    """Gives a person more nicknames. One that is somebody else's is refused."""
    roster = book.roster
    if person not in roster.humans():
        raise Refusal("button-unknown")
    checked = [checked_name(name) for name in names]
    for name in checked:
        if (holder := roster.owner(roster.nicknames.get(name, person))) != person:
            raise Refusal("book-nickname-taken", word=name, name=PersonId(holder))
    if len({*roster.nicknames_of(person), *checked}) > MOST_NICKNAMES:
        raise Refusal("book-nicknames-too-many", most=MOST_NICKNAMES, name=PersonId(person))
    async with book.transaction(key) as tx:
        for name in checked:
            await nicknames.add(tx, book.id, name, person)


async def remove(book: Book, name: str, *, key: str) -> None:
    async with book.transaction(key) as tx:
        await nicknames.remove(tx, book.id, name)
