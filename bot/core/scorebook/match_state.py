"""Keeps a match's dealer and levels in step with the hands that stand."""

from dataclasses import replace

from bot.core.scorebook.book import Book
from bot.core.scorebook.events import MatchChanged, MatchEffect
from storage import matches
from storage.book import entries, tables
from storage.book.entry import Entry, Hand, MatchState
from storage.database import Transaction

_LOOK_BACK = 100
"""The most earlier hands that are searched for ones that were undone out of turn."""


async def before_undo(tx: Transaction, book: Book, entry: Entry) -> MatchEffect:
    """Moves the match of an entry of any kind that is about to be reversed."""
    if entry.hand is None:
        return "none"
    return await _move_match(tx, book, entry, await _state_before(tx, entry, entry.hand))


async def after_repost(tx: Transaction, book: Book, entry: Entry) -> MatchEffect:
    """Moves the match of an entry of any kind that has just taken an undone one's place."""
    if entry.hand is None:
        return "none"
    return await _move_match(tx, book, entry, entry.hand.transition.after)


async def _state_before(tx: Transaction, entry: Entry, hand: Hand) -> MatchState:
    """The match before a hand, and before any hands just ahead of it that were undone out of turn.

    Undoing those left the match as it was, since this hand followed them.
    """
    state = hand.transition.before
    for earlier in await entries.played_before(tx, hand.match_id, entry.place, _LOOK_BACK):
        if earlier.undone is None:
            break
        if earlier.hand and not earlier.replaced_by and earlier.undone.number > entry.place:
            state = earlier.hand.transition.before
    return state


async def _move_match(tx: Transaction, book: Book, entry: Entry, state: MatchState) -> MatchEffect:
    """Puts the entry's match in `state`, if this is its last hand and no deal is in play."""
    assert entry.hand
    match = await matches.get(tx, entry.hand.match_id)
    last = await entries.last_of_match(tx, match.id)
    await book.publish(tx, MatchChanged(match.id))
    if last is None or last.number != entry.number:
        return "earlier"
    if match.in_play:
        return "in-play"
    match = replace(match, standing=state.standing, over=state.over, updated_at=book.now)
    if table := await tables.of_match(tx, match.id):
        await tables.save(tx, replace(table, match=match))
    else:
        await matches.save(tx, match)
    return "moved"
