"""Adds guests, lets a member claim a guest's record, and makes two guests one."""

import re
import unicodedata
from dataclasses import replace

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
    guest = unclaimed(book, guest_id)
    await _check_never_together(book, guest, book.me)
    async with book.transaction(key) as tx:
        await guests.save(tx, guest._replace(asked_by=book.me))


async def accept_claim(book: Book, guest_id: int, claimer: int, *, key: str) -> None:
    """Makes a guest's record the claimer's. No line of the ledger is rewritten."""
    guest = _asked_for(book, guest_id, claimer)
    await _check_may_decide(book, guest)
    await _check_never_together(book, guest, claimer)
    async with book.transaction(key) as tx:
        await _hand_over(tx, book, guest, claimer)


async def check_could_merge(book: Book, spare: int, kept: int) -> None:
    """Refuses two who are not two guests, or who cannot be one person."""
    if unclaimed(book, spare) == unclaimed(book, kept):
        raise Refusal("button-unknown")
    await _check_never_together(book, unclaimed(book, spare), kept)


async def merge(book: Book, spare: int, kept: int, *, key: str) -> None:
    """Makes one guest's record another's. The actor must speak for both, or be an admin."""
    await check_could_merge(book, spare, kept)
    hosts = {book.roster.representative(guest) for guest in (spare, kept)}
    if hosts != {book.me} and not await book.actor.is_admin():
        raise Refusal("book-merge-not-host")
    async with book.transaction(key) as tx:
        await _hand_over(tx, book, unclaimed(book, spare), kept)


async def reject_claim(book: Book, guest_id: int, claimer: int, *, key: str) -> None:
    """Turns a claim down. The claimer may also withdraw it."""
    guest = _asked_for(book, guest_id, claimer)
    if book.me != claimer:
        await _check_may_decide(book, guest)
    async with book.transaction(key) as tx:
        await guests.save(tx, guest._replace(asked_by=None))


def unclaimed(book: Book, guest_id: int) -> Guest:
    """The guest with this id. One whose record is somebody else's by now is refused."""
    guest = book.roster.guests.get(guest_id)
    if guest is None:
        raise Refusal("button-unknown")
    if guest.claimed_by:
        raise Refusal("book-claim-taken", name=PersonId(guest.claimed_by))
    return guest


def _asked_for(book: Book, guest_id: int, claimer: int) -> Guest:
    guest = unclaimed(book, guest_id)
    if guest.asked_by != claimer:
        raise Refusal("book-answered")
    return guest


async def _check_may_decide(book: Book, guest: Guest) -> None:
    if book.me != guest.host_id and not await book.actor.is_admin():
        raise Refusal("book-claim-not-host", host=PersonId(guest.host_id))


async def have_met(book: Book, guest_id: int, other: int) -> bool:
    """Whether a guest is at one table with someone, or has played with them."""
    ours, theirs = book.roster.identities(guest_id), book.roster.identities(other)
    return any(
        not {*ours}.isdisjoint(table.match.players)
        and not {*theirs}.isdisjoint(table.match.players)
        for table in await tables.open_in(book.reader, book.id)
    ) or await guests.played_together(book.reader, book.id, ours, theirs)


async def _check_never_together(book: Book, guest: Guest, claimer: int) -> None:
    if await have_met(book, guest.id, claimer):
        raise Refusal("book-claim-together", name=PersonId(claimer), guest=PersonId(guest.id))


async def _hand_over(tx: Transaction, book: Book, guest: Guest, owner: int) -> None:
    """Gives a guest's record to its owner, with those of the guests who were merged into it."""
    for each in book.roster.identities(guest.id):
        await guests.save(tx, book.roster.guests[each]._replace(asked_by=None, claimed_by=owner))
    same = {*book.roster.identities(guest.id), *book.roster.identities(owner)}
    for table in await tables.open_in(tx, book.id):
        # Whoever was listed under both names keeps the better place.
        if twice := [person for person in table.people if person in same][1:]:
            bench = tuple(person for person in table.bench if person not in twice)
            await tables.save(tx, replace(table, bench=bench), same_revision=True)
    await book.publish(tx, GuestClaimed(guest.id, owner))
