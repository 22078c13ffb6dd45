"""Counts a real table's hands again, after a change to an earlier one has moved their dealer."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, played, real_tables, replay, seating
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.protocol import CountedHand, encode
from bot.core.scorebook.events import HandsRecounted
from bot.core.scorebook.replay import PlayedHand
from storage.book import tables
from storage.book.entry import Entry


class Miscount(NamedTuple):
    """A hand that comes out differently when it follows from the hands that stand."""

    played: PlayedHand
    counted: CountedHand


async def miscounts_after(book: Book, entry: Entry) -> list[Miscount]:
    """The hands after an entry that a recount would change, in the order of play."""
    table = await real_tables.of_entry(book, entry)
    if table is None:
        return []
    rules = seating.rules_at(book, table)
    later = await replay.hands_after(book.reader, table.match.id, entry.place, rules)
    if not later:
        return []
    start = replay.position(later[0].hand.players, later[0].due)
    return [
        Miscount(step.played, step.recounted)
        for step in replay.walk(later, start, start, redeal=True)
        if step.recounted and _differs(step.played, step.recounted)
    ]


async def recount_after(book: Book, number: int, *, key: str) -> None:
    """Corrects each hand that `miscounts_after` lists. The actor must be allowed to undo all."""
    entry = await history.get(book, number)
    miscounts = await miscounts_after(book, entry)
    if not miscounts:
        raise Refusal("book-recount-nothing")
    for miscount in miscounts:
        await corrections.check_may_undo(book, miscount.played.entry)
    table = await real_tables.of_entry(book, entry)
    assert table
    batch = await history.batch_for(book, len(miscounts))
    async with book.transaction(key) as tx:
        corrected = []
        for (old, hand, rules, due), (entered, result) in miscounts:
            before = replace(
                table.match, players=hand.players, standing=due.standing, over=due.over
            )
            new = played.hand_of(before, result, rules, entered=encode(entered))
            lines = await played.lines_again(tx, old, hand, result)
            draft = replace(old, hand=new, lines=lines)
            corrected.append((await corrections.exchange(tx, book, old, draft, batch=batch))[0])
        table = await tables.of_match(tx, table.match.id) or table
        await book.publish(tx, HandsRecounted(tuple(corrected), table))


def _differs(hand: PlayedHand, counted: CountedHand) -> bool:
    if hand.due == hand.hand.transition.before:
        return False
    return hand.due_dealer != hand.dealer or hand.after(counted) != hand.hand.transition.after
