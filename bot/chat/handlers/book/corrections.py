"""Who may undo an entry, and what undoing or replacing a hand does to its match."""

from dataclasses import replace
from typing import Literal, TypeAlias

from bot.chat.handlers.book.book import Book
from bot.chat.handlers.book.layout import tag
from bot.core.errors import Refusal
from storage import matches
from storage.book import entries, ledger, tables
from storage.book.entry import Entry, Hand, MatchState
from storage.database import Transaction

Effect: TypeAlias = Literal["moved", "earlier", "in-play", "none"]
"""What became of the dealer and levels: set, or left alone for one of two causes, or no hand."""

_LOOK_BACK = 100


def is_party(book: Book, entry: Entry) -> bool:
    """Whether the asker may undo it without being an admin."""
    hand = entry.hand
    if hand and hand.deal_id is not None:
        return any(who == book.me and (won or net > 0) for who, net, won in hand.shares)
    return book.me in (entry.author_id, *map(book.roster.owner, entry.people))


async def check_may_undo(book: Book, entry: Entry) -> None:
    if entry.undone:
        name = book.name(entry.undone.author_id)
        raise Refusal("book-undo-already", tag=tag(entry.number), name=name)
    if not (is_party(book, entry) or await book.request.is_admin()):
        in_chat = entry.hand and entry.hand.deal_id is not None
        key = "book-undo-not-gainer" if in_chat else "book-undo-not-party"
        raise Refusal(key, tag=tag(entry.number))


async def undo(tx: Transaction, book: Book, entry: Entry) -> Effect:
    """Reverses an entry. Undoing a match's last hand takes the match back to before it."""
    effect: Effect = "none"
    if entry.hand:
        effect = await _move_match(tx, book, entry, await _stage_before(tx, entry, entry.hand))
    if await ledger.reverse(tx, entry, book.me, book.request.now) is None:
        raise Refusal("book-changed")
    return effect


async def put_in_place(tx: Transaction, book: Book, old: Entry, new: Entry) -> tuple[Entry, Effect]:
    """Posts `new` for the undone `old`: in its session, at its stake, in its place in the play."""
    posted = await ledger.post(
        tx,
        replace(
            new,
            key=f"replace:{old.number}",
            at=book.request.now,
            author_id=book.me,
            replaces=old.number,
            undone=None,
        ),
    )
    if posted is None:
        raise Refusal("book-changed")
    if posted.hand is None:
        return posted, "none"
    return posted, await _move_match(tx, book, posted, posted.hand.course.after)


async def _stage_before(tx: Transaction, entry: Entry, hand: Hand) -> MatchState:
    """Reaches back past hands that were undone out of turn, which left the match as it was."""
    stage = hand.course.before
    for earlier in await entries.played_before(tx, hand.match_id, entry.place, _LOOK_BACK):
        if earlier.undone is None:
            break
        if earlier.hand and not earlier.replaced_by and earlier.undone.number > entry.place:
            stage = earlier.hand.course.before
    return stage


async def _move_match(tx: Transaction, book: Book, entry: Entry, stage: MatchState) -> Effect:
    assert entry.hand
    match = await matches.get(tx, entry.hand.match_id)
    last = await entries.last_of_match(tx, match.id)
    tx.after_commit(lambda: book.request.services.changed(book.request.chat))
    if last is None or last.number != entry.number:
        return "earlier"
    if match.in_play:
        return "in-play"
    match = replace(match, standing=stage.standing, over=stage.over, updated_at=book.request.now)
    if table := await tables.of_match(tx, match.id):
        await tables.save(tx, replace(table, match=match))
    else:
        await matches.save(tx, match)
    return "moved"
