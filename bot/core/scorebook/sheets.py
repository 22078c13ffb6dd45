"""Records several results at once, all or none: an evening that was kept on paper."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, nets, posting, real_tables, rotation
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.protocol import CountedHand, decode
from bot.core.scorebook.events import EntriesRecorded
from bot.core.scorebook.recording import HandSlot, draft_of, next_hand
from bot.core.scorebook.refusals import OutOfDate
from storage.book import entries, tables
from storage.book.entry import Entry
from storage.book.sheets import HandItem, NetsItem, Sheet

MOST_ITEMS = 50


async def is_out_of_turn(book: Book, slot: HandSlot, day: date | None) -> bool:
    """Whether a hand of this day is a forgotten one, which does not move the table's dealer on."""
    last = await entries.last_of_match(book.reader, slot.match.id)
    if day is None or last is None or catalog.game(slot.match.game).has_matches:
        return False
    return day < datetime.fromtimestamp(last.played_at, book.zone).date()


def slot_after(slot: HandSlot, counted: CountedHand) -> HandSlot:
    """The slot of the hand that follows this one on a sheet, with the same players."""
    result = counted.result
    return replace(
        slot, match=replace(slot.match, standing=result.standing, over=result.match_over)
    )


async def drafts_of(book: Book, sheet: Sheet) -> list[Entry]:
    """The entries that a sheet would make. Refuses one that cannot be recorded."""
    return (await _count(book, sheet))[0]


async def record(book: Book, sheet: Sheet, *, key: str) -> Sequence[Entry]:
    """Records a sheet's results in order."""
    drafts, slots = await _count(book, sheet)
    if sheet.corrects:
        day = sheet.items[0].day
        return [await corrections.correct(book, sheet.corrects, drafts[0], key=key, day=day)]
    batch = await history.batch_for(book, len(drafts))
    async with book.transaction(key) as tx:
        posted = [
            await posting.post(
                tx, book, replace(draft, batch=batch), day=item.day, ledger_key=draft.key
            )
            for item, draft in zip(sheet.items, drafts, strict=True)
        ]
        for slot in slots:
            match = replace(slot.match, updated_at=book.now)
            table = replace(slot.table, match=match)
            last = [e for e in posted if e.hand and e.hand.match_id == match.id][-1]
            if last.played_at == last.at:
                table = await rotation.after_hand(tx, book, table, last)
            await tables.save(tx, table)
        await book.publish(tx, EntriesRecorded(tuple(posted)))
    return posted


async def _count(book: Book, sheet: Sheet) -> tuple[list[Entry], list[HandSlot]]:
    """A sheet's entries, and the next slot of each table once they are recorded."""
    if not 0 < len(sheet.items) <= (1 if sheet.corrects else MOST_ITEMS):
        raise Refusal("book-sheet-long", most=MOST_ITEMS)
    old = await history.get(book, sheet.corrects) if sheet.corrects else None
    drafts: list[Entry] = []
    slots: dict[int, HandSlot] = {}
    for item in sheet.items:
        if isinstance(item, NetsItem):
            drafts.append(nets.entry_of(book, item, old))
        else:
            drafts.append(await _count_hand(book, item, slots))
    return drafts, list(slots.values())


async def _count_hand(book: Book, item: HandItem, slots: dict[int, HandSlot]) -> Entry:
    """The entry of a hand. Its table's slot in `slots` moves on to the next."""
    first = item.table not in slots
    if first:
        slots[item.table] = next_hand(book, await real_tables.get(book, item.table), item.revision)
    slot = slots[item.table]
    if slot.out_of_date:
        raise OutOfDate("book-changed")
    if not first and slot.table.bench and slot.table.rotation != "none":
        raise Refusal("book-sheet-rotation")
    counted = slot.count(decode(item.entered))
    if counted is None:
        raise Refusal("book-hand-incomplete")
    if await is_out_of_turn(book, slot, item.day):
        counted = counted._replace(result=replace(counted.result, standing=slot.match.standing))
    slots[item.table] = slot_after(slot, counted)
    draft = await draft_of(book, slot, counted)
    # The first hand has its slot's key, so that nobody else can record it too.
    return draft if first else replace(draft, key="")
