"""Keeps a match's dealer and levels in step with the hands that stand."""

from dataclasses import replace

from bot.core.scorebook import replay, rotation, seating
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import MatchChanged, MatchEffect
from bot.core.scorebook.replay import PlayedHand, Position
from storage import matches
from storage.book import due_states, entries, tables
from storage.book.entry import Entry, Hand, MatchState
from storage.book.tables import RealTable
from storage.database import Transaction

_LOOK_BACK = 100
"""The most earlier deals that are searched for ones that were undone out of turn."""


async def follow(
    tx: Transaction, book: Book, gone: Entry | None, come: Entry | None
) -> MatchEffect:
    """Moves a match after the ledger has undone an entry, posted one in its place, or both."""
    entry = come or gone
    if entry is None or entry.hand is None:
        return "none"
    await book.publish(tx, MatchChanged(entry.hand.match_id))
    table = await tables.of_match(tx, entry.hand.match_id)
    if table is None:
        return await _follow_in_chat(tx, book, entry, entry.hand, stands=come is not None)
    match_id, rules, players = table.match.id, seating.rules_at(book, table), entry.hand.players
    due = await due_states.from_place(tx, match_id, entry.place)
    old, new = (replay.played_hand(each or entry, rules, due) for each in (gone, come))
    if new.hand.transition.before != old.hand.transition.before:
        new = new._replace(due=new.hand.transition.before)
        await due_states.save(tx, match_id, entry.place, new.due)
    was = replay.position(players, old.after() if gone else old.due)
    now = replay.position(players, new.after() if come else old.due)
    if later := await replay.hands_after(tx, match_id, entry.place, rules):
        return await _follow_through(tx, table, later, was, now)
    table = rotation.taken_back(book, table, entry.hand) if gone else table
    table = _put_at(book, table, new, now.state)
    await tables.save(tx, await rotation.after_hand(tx, book, table, come) if come else table)
    return "moved"


def _put_at(book: Book, table: RealTable, last: PlayedHand, state: MatchState) -> RealTable:
    """The table in a state from just before or after its last hand, with today's players."""
    partners = str(last.rules.get(seating.PARTNERS, seating.FIXED)) if table.partners else ""
    then = seating.seated(book, table, last.hand.players, partners)
    match = replace(then.match, standing=state.standing, over=state.over)
    today = seating.seated(book, replace(then, match=match), table.match.players, table.partners)
    return replace(today, bench=table.bench)


async def _follow_through(
    tx: Transaction, table: RealTable, later: list[PlayedHand], was: Position, now: Position
) -> MatchEffect:
    """Notes what each later hand should have started from, and moves the table to fit."""
    match = table.match
    for old, step in zip(later, replay.walk(later, was, now), strict=True):
        if step.played.due != old.due:
            await due_states.save(tx, match.id, old.entry.place, step.played.due)
        was, now = step.was, step.now
    if len(later) == replay.MOST_HANDS:
        return "earlier"
    before = MatchState(dict(match.standing), match.over)
    state = replay.rebased(match.players, before, was, now)
    kept = {
        who: now.levels.get(who, level) if was.levels.get(who) == level else level
        for who, level in table.kept_levels.items()
    }
    if (state, kept) == (before, table.kept_levels):
        return "earlier"
    match = replace(match, standing=state.standing, over=state.over)
    await tables.save(tx, replace(table, match=match, kept_levels=kept))
    return "followed"


async def _follow_in_chat(
    tx: Transaction, book: Book, entry: Entry, hand: Hand, *, stands: bool
) -> MatchEffect:
    """Moves a match of the chat with its last deal. Later deals were really played as dealt."""
    match = await matches.get(tx, hand.match_id)
    if await entries.played_after(tx, match.id, entry.place, 1):
        return "earlier"
    if match.in_play:
        return "in-play"
    state = hand.transition.after if stands else await _state_before(tx, entry, hand)
    match = replace(match, standing=state.standing, over=state.over, updated_at=book.now)
    await matches.save(tx, match)
    return "moved"


async def _state_before(tx: Transaction, entry: Entry, hand: Hand) -> MatchState:
    """The match before a deal, and before any deals just ahead of it that were undone out of turn.

    Undoing those left the match as it was, since this deal followed them.
    """
    state = hand.transition.before
    for earlier in await entries.played_before(tx, hand.match_id, entry.place, _LOOK_BACK):
        if earlier.undone is None:
            break
        if earlier.hand and not earlier.replaced_by and earlier.undone.number > entry.place:
            state = earlier.hand.transition.before
    return state
