"""Adds guests, and lets a member claim a guest's record as their own."""

import re
import unicodedata

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import GuestClaimed
from bot.core.scorebook.refusals import PersonId
from storage.book import guests, tables
from storage.book.guests import Guest
from storage.database import Transaction

MOST_GUESTS = 500
"""In one chat."""

LONGEST_NAME = 32


def checked_name(typed: str) -> str:
    """A guest's name as it is stored. One that is long, unprintable or a number is refused."""
    # Not `games.text.narrow`: a name is shown, so its emoji and its punctuation must stay whole.
    name = unicodedata.normalize("NFKC", typed)
    printable = all(char.isprintable() or char == "\N{ZERO WIDTH JOINER}" for char in name)
    if len(name) > LONGEST_NAME or not printable or re.fullmatch(r"[-+\d\s.]*", name):
        raise Refusal("book-typed-bad-name", word=name[:LONGEST_NAME], most=LONGEST_NAME)
    return name


async def add(tx: Transaction, book: Book, name: str) -> int:
    """Adds a guest whose host is the actor, as part of a command. Returns the guest's id."""
    if len(book.roster.guests) >= MOST_GUESTS:
        raise Refusal("book-guests-too-many", most=MOST_GUESTS)
    return await guests.add(tx, book.id, checked_name(name), book.me)


async def claim(book: Book, guest_id: int, *, key: str) -> None:
    """Notes that the actor says they are this guest. The guest's host or an admin must agree."""
    guest = _unclaimed(book, guest_id)
    await _check_never_together(book, guest, book.me)
    async with book.transaction(key) as tx:
        await guests.save(tx, guest._replace(asked_by=book.me))


async def accept_claim(book: Book, guest_id: int, claimer: int, *, key: str) -> None:
    """Makes a guest's record the claimer's. No line of the ledger is rewritten."""
    guest = _asked_for(book, guest_id, claimer)
    await _check_may_decide(book, guest)
    await _check_never_together(book, guest, claimer)
    async with book.transaction(key) as tx:
        await guests.save(tx, guest._replace(asked_by=None, claimed_by=claimer))
        await book.publish(tx, GuestClaimed(guest.id, claimer))


async def reject_claim(book: Book, guest_id: int, claimer: int, *, key: str) -> None:
    """Turns a claim down. The claimer may also withdraw it."""
    guest = _asked_for(book, guest_id, claimer)
    if book.me != claimer:
        await _check_may_decide(book, guest)
    async with book.transaction(key) as tx:
        await guests.save(tx, guest._replace(asked_by=None))


def _unclaimed(book: Book, guest_id: int) -> Guest:
    guest = book.roster.guests.get(guest_id)
    if guest is None:
        raise Refusal("button-unknown")
    if guest.claimed_by:
        raise Refusal("book-claim-taken", name=PersonId(guest.claimed_by))
    return guest


def _asked_for(book: Book, guest_id: int, claimer: int) -> Guest:
    guest = _unclaimed(book, guest_id)
    if guest.asked_by != claimer:
        raise Refusal("book-answered")
    return guest


async def _check_may_decide(book: Book, guest: Guest) -> None:
    if book.me != guest.host_id and not await book.actor.is_admin():
        raise Refusal("book-claim-not-host", host=PersonId(guest.host_id))


async def _check_never_together(book: Book, guest: Guest, claimer: int) -> None:
    """Refuses a claimer who sits or has sat at one table with the guest."""
    theirs = book.roster.identities(claimer)
    seated_together = any(
        guest.id in table.match.players and not set(theirs).isdisjoint(table.match.players)
        for table in await tables.open_in(book.reader, book.id)
    )
    if seated_together or await guests.played_with(book.reader, book.id, guest.id, theirs):
        raise Refusal("book-claim-together", name=PersonId(claimer), guest=PersonId(guest.id))
