"""Undoes entries, puts them back, corrects them, and takes corrections back."""

from dataclasses import replace
from datetime import date, datetime

from bot.core.errors import Refusal
from bot.core.scorebook import history, match_state, posting
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import EntryCorrected, EntryPutBack, EntryUndone, MatchEffect
from bot.core.scorebook.refusals import EntryNumber, PersonId
from storage.book import entries, ledger
from storage.book.entry import Entry
from storage.database import Transaction


async def check_may_undo(book: Book, entry: Entry) -> None:
    """Refuses an entry that is undone already, or an actor who may not undo it.

    An admin may undo anything. A hand played in the chat also yields to a player who gained by
    it, and any other entry to whoever is in it or recorded it.
    """
    number = EntryNumber(entry.number)
    if entry.undone:
        raise Refusal("book-undo-already", tag=number, name=PersonId(entry.undone.author_id))
    if entry.session_id and (entry.play or entry.kind == "stake"):
        for late in await entries.late_stakes(book.reader, book.id, entry.session_id):
            if late.place > entry.place and entry.number <= int(late.details["after"]):
                raise Refusal("book-undo-restaked", tag=number, stake=EntryNumber(late.number))
    if entry.hand and entry.hand.deal_id is not None:
        gainers = [share.person for share in entry.hand.shares if share.won or share.net > 0]
        if not (book.me in gainers or await book.actor.is_admin()):
            raise Refusal("book-undo-not-gainer", tag=number)
    else:
        parties = (entry.author_id, *map(book.roster.owner, entry.people))
        if not (book.me in parties or await book.actor.is_admin()):
            raise Refusal("book-undo-not-party", tag=number)


async def undo(book: Book, number: int, *, key: str) -> None:
    """Undoes an entry. Undoing a match's last hand takes the match back to before it."""
    entry = await history.get(book, number)
    await check_may_undo(book, entry)
    async with book.transaction(key) as tx:
        await book.publish(tx, EntryUndone(entry, await reverse(tx, book, entry)))


async def put_back(book: Book, number: int, *, key: str) -> Entry:
    """Records an undone entry again, exactly as it was counted.

    Whoever undid it may, and so may the receiver of a payment, or an admin for the rest. It is
    refused once anything else has been recorded, which might be the same thing again.
    """
    old = await history.get(book, number)
    await check_may_put_back(book, old)
    async with book.transaction(key) as tx:
        entry, effect = await post_again(tx, book, old, restores=old.number)
        await book.publish(tx, EntryPutBack(old, entry, effect))
    return entry


async def check_may_put_back(book: Book, old: Entry) -> None:
    """Refuses what `put_back` would."""
    if old.undone is None or old.undone.number != await entries.count(book.reader, book.id):
        raise Refusal("book-redo-late")
    if old.kind != "payment":
        allowed = book.me == old.undone.author_id or await book.actor.is_admin()
    else:
        allowed = book.me in (old.undone.author_id, book.roster.representative(old.lines[0].payee))
    if not allowed:
        raise Refusal("book-redo-not-yours", name=PersonId(old.undone.author_id))


async def uncorrected(book: Book, entry: Entry) -> Entry | None:
    """What an entry was before, if it is a correction."""
    if entry.replaces is None or entry.restores:
        return None
    original = await history.get(book, entry.replaces)
    # A hand that was counted again may differ only in the levels that it started from.
    same = _content(original) == _content(entry) and original.hand == entry.hand
    return None if same else original


async def take_back(book: Book, number: int, *, key: str) -> Entry:
    """Takes back the correction with this number, so that the entry is as it was before.

    Whoever may undo it may, but only its receiver can make a payment count for more again.
    """
    correction = await history.get(book, number)
    await check_may_undo(book, correction)
    original = await uncorrected(book, correction)
    if original is None:
        raise Refusal("button-unknown")
    if original.kind == "payment":
        receiver = book.roster.representative(original.lines[0].payee)
        if book.me not in (receiver, correction.author_id):
            raise Refusal("book-take-back-not-yours", name=PersonId(receiver))
    async with book.transaction(key) as tx:
        entry, effect = await exchange(tx, book, correction, original, restores=original.number)
        await book.publish(tx, EntryPutBack(original, entry, effect))
    return entry


async def correct(
    book: Book, number: int, new: Entry, *, key: str, day: date | None = None
) -> Entry:
    """Puts a draft in the place of an entry that is not a hand. Whoever may undo it may."""
    old = await history.get(book, number)
    await check_may_undo(book, old)
    async with book.transaction(key) as tx:
        return await replace_entry(tx, book, old, new, day)


async def replace_entry(
    tx: Transaction, book: Book, old: Entry, new: Entry, day: date | None = None
) -> Entry:
    """Undoes `old` and posts a draft in its place and session, unless `day` moves it to another."""
    if old.hand or (old.play is None) != (new.play is None):
        raise Refusal("book-correct-other-kind", tag=EntryNumber(old.number))
    new = replace(new, session_id=old.session_id, played_at=old.played_at)
    if day and day != datetime.fromtimestamp(old.played_at, book.zone).date():
        new = await posting.dated(tx, book, new, day)
    check_differs(old, new)
    entry, _ = await exchange(tx, book, old, new)
    await book.publish(tx, EntryCorrected(old, entry))
    return entry


def check_differs(old: Entry, new: Entry) -> None:
    """Refuses a correction that changes nothing, so that the entry keeps its number."""
    if _content(old) == _content(new):
        raise Refusal("book-correct-same", tag=EntryNumber(old.number))


def _content(entry: Entry) -> tuple[object, ...]:
    """What a correction can change."""
    hand = entry.hand and (entry.hand.transition.entered, entry.hand.score)
    counted = (entry.kind, entry.currency, entry.lines, entry.play, hand)
    return (*counted, entry.note, entry.details, entry.played_at)


def replacement_key(old: Entry) -> str:
    """The ledger's key for the one entry that may take an undone entry's place."""
    return f"replace:{old.number}"


async def reverse(tx: Transaction, book: Book, entry: Entry) -> MatchEffect:
    """Posts the reverse of an entry, as part of a command that has checked the actor."""
    await _post_reverse(tx, book, entry)
    return await match_state.follow(tx, book, entry, None)


async def exchange(
    tx: Transaction,
    book: Book,
    old: Entry,
    new: Entry,
    *,
    restores: int | None = None,
    batch: int | None = None,
) -> tuple[Entry, MatchEffect]:
    """Reverses `old` and posts `new` in its place, as one change to their match."""
    await _post_reverse(tx, book, old)
    new = replace(new, number=old.number, place=old.place, batch=batch)
    entry = await _post_copy(tx, book, new, restores)
    return entry, await match_state.follow(tx, book, old, entry)


async def post_again(
    tx: Transaction,
    book: Book,
    old: Entry,
    *,
    restores: int | None = None,
    batch: int | None = None,
) -> tuple[Entry, MatchEffect]:
    """Posts a copy of an undone entry: in its session, at its stake, in its place in the play."""
    entry = await _post_copy(tx, book, replace(old, batch=batch), restores)
    return entry, await match_state.follow(tx, book, None, entry)


async def _post_reverse(tx: Transaction, book: Book, entry: Entry) -> None:
    if await ledger.reverse(tx, entry, book.me, book.now) is None:
        raise Refusal("book-changed")


async def _post_copy(tx: Transaction, book: Book, old: Entry, restores: int | None) -> Entry:
    copy = replace(
        old,
        key=replacement_key(old),
        at=book.now,
        author_id=book.me,
        replaces=old.number,
        restores=restores,
        undone=None,
        replaced_by=None,
    )
    entry = await ledger.post(tx, copy)
    if entry is None:
        raise Refusal("book-changed")
    return entry
