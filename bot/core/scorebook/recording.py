"""Records and corrects the hands of real tables, and sets their dealer or levels by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, played, real_tables, rotation, seating
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.lookup import counting_of
from bot.core.scorebook.counting.protocol import DEALER, CountedHand, HandInput, decode, encode
from bot.core.scorebook.events import HandCorrected, HandRecorded
from bot.core.scorebook.refusals import OutOfDate, PossibleDuplicate
from games.protocol import Setup, Values
from storage.book import entries, tables
from storage.book.entry import Entry, Hand
from storage.book.tables import RealTable
from storage.matches import Match

DUPLICATE_SECONDS = 120
"""The same hand again within this time is more likely a second person recording it too."""


@dataclass(frozen=True, slots=True)
class HandSlot:
    """Where a hand that is being entered will go: next at its table, or in an old hand's place.

    Get one in the request that uses it. Between requests, keep the numbers that name it.
    """

    table: RealTable
    revision: int
    """The table's revision when the actor began to enter the hand."""
    match: Match
    """As it stood before the hand."""
    rules: Values
    """The rules that count the hand."""
    old: Entry | None = None
    """The hand that is being corrected."""

    @property
    def setup(self) -> Setup:
        return Setup(self.rules, self.match.standing, len(self.match.players))

    @property
    def limits(self) -> Mapping[str, range]:
        """Each field that can be entered, and the values that it may have."""
        return counting_of(self.match.game).limits(len(self.match.players))

    @property
    def ledger_key(self) -> str:
        """The key of its entry. However many people record the hand, there is one."""
        if self.old:
            return corrections.replacement_key(self.old)
        return f"table:{self.table.number}:{self.revision}"

    @property
    def out_of_date(self) -> bool:
        """Whether the table has changed since, or the old hand has been undone."""
        if self.old:
            return self.old.undone is not None
        return self.revision != self.table.revision or self.table.closed or not self.table.full

    @property
    def old_input(self) -> HandInput:
        """What was entered of the hand that is being corrected. Empty for a new hand."""
        return decode(self.old.hand.transition.entered) if self.old and self.old.hand else {}

    @property
    def old_dealer(self) -> HandInput:
        """The dealer's field of the hand that is being corrected. Empty for a new hand."""
        return {DEALER: self.old_input[DEALER]} if self.old else {}

    def as_dealt(self) -> "HandSlot":
        """This slot as if it had been the turn of the corrected hand's dealer."""
        if not self.old_dealer:
            return self
        standing = counting_of(self.match.game).adjust(self.setup, self.old_dealer)
        return replace(self, match=replace(self.match, standing=standing))

    def check(self, entered: HandInput) -> None:
        """Refuses an unknown field, or a value beyond its limits."""
        limits = self.limits
        if any(value not in limits.get(field, ()) for field, value in entered.items()):
            raise Refusal("button-unknown")

    def count(self, entered: HandInput) -> CountedHand | None:
        """Counts a hand without recording it. None while something is missing."""
        self.check(entered)
        return counting_of(self.match.game).count(self.setup, entered)

    def hand(self, counted: CountedHand) -> Hand:
        """A counted hand as the ledger would keep it."""
        entered = encode(counted.entered)
        return played.hand_of(self.match, counted.result, self.rules, entered=entered)


def next_hand(book: Book, table: RealTable, revision: int | None = None) -> HandSlot:
    """The slot of a table's next hand: as it is now, or as it was at an earlier revision."""
    rules = seating.rules_at(book, table)
    return HandSlot(table, table.revision if revision is None else revision, table.match, rules)


async def correction_of(book: Book, number: int) -> HandSlot:
    """The slot for correcting a hand by its own rules, or by today's if those are not known."""
    old = await history.get(book, number)
    table = await real_tables.of_entry(book, old)
    if old.hand is None or table is None:
        raise Refusal("button-unknown")
    before = old.hand.transition.before
    match = replace(
        table.match, players=old.hand.players, standing=before.standing, over=before.over
    )
    today = next_hand(book, table)
    rules = today.rules if old.hand.rules is None else old.hand.rules
    return replace(today, match=match, rules=rules, old=old)


async def draft_of(book: Book, slot: HandSlot, counted: CountedHand) -> Entry:
    """The entry that a hand would be: at the stake in force, or at that of the hand it corrects."""
    hand, result = slot.hand(counted), counted.result
    if slot.old:
        lines = await played.lines_again(book.reader, slot.old, hand, result)
        return replace(slot.old, hand=hand, lines=lines)
    key = slot.ledger_key
    return await played.hand_entry(book.reader, book.id, key, hand, result, book.me, book.now)


async def recorded_in(book: Book, slot: HandSlot) -> Entry | None:
    """The entry that has filled a slot, unless it was undone."""
    entry = await entries.by_key(book.reader, book.id, slot.ledger_key)
    return entry if entry and not entry.undone else None


async def just_recorded(book: Book, slot: HandSlot) -> Entry | None:
    """The table's last hand, if it is so recent that a new one may be the same."""
    last = await entries.last_of_match(book.reader, slot.match.id)
    return last if last and not slot.old and last.at > book.now - DUPLICATE_SECONDS else None


async def record(
    book: Book, slot: HandSlot, entered: HandInput, *, key: str, insist: bool = False
) -> Entry:
    """Records a hand in its slot. Anyone may add one; only those who may undo one may correct it.

    Raises `PossibleDuplicate` for the same hand as was just recorded, unless the actor insists.
    """
    if slot.out_of_date:
        raise OutOfDate("book-changed")
    counted = slot.count(entered)
    if counted is None:
        raise Refusal("book-hand-incomplete")
    if slot.old:
        return await _correct(book, slot, slot.old, counted, key)
    last = None if insist else await just_recorded(book, slot)
    if last and last.hand and _is_same(last.hand, slot, counted):
        raise PossibleDuplicate(last)
    return await _add(book, slot, counted, key)


async def adjust(book: Book, number: int, entered: HandInput, *, key: str) -> RealTable:
    """Sets the dealer or the levels of a full table by hand."""
    slot = next_hand(book, await real_tables.get_open(book, number))
    if slot.out_of_date:
        raise OutOfDate("book-changed")
    slot.check(entered)
    standing = counting_of(slot.match.game).adjust(slot.setup, entered)
    match = replace(slot.match, standing=standing, updated_at=book.now)
    async with book.transaction(key) as tx:
        return await tables.save(tx, replace(slot.table, match=match))


def _is_same(hand: Hand, slot: HandSlot, counted: CountedHand) -> bool:
    """Whether two hands differ at most in their dealer, who moves on after the first."""
    same = {**decode(hand.transition.entered), DEALER: 0} == {**counted.entered, DEALER: 0}
    return same and hand.players == slot.match.players


async def _add(book: Book, slot: HandSlot, counted: CountedHand, key: str) -> Entry:
    now, result, hand = book.now, counted.result, slot.hand(counted)
    match = replace(slot.match, standing=result.standing, over=result.match_over, updated_at=now)
    async with book.transaction(key) as tx:
        entry = await played.post_hand(tx, book.id, slot.ledger_key, hand, result, book.me, now)
        if entry is None:
            raise OutOfDate("book-changed")
        table = await rotation.after_hand(tx, book, replace(slot.table, match=match), entry)
        table = await tables.save(tx, table)
        await book.publish(tx, HandRecorded(entry, table))
    return entry


async def _correct(book: Book, slot: HandSlot, old: Entry, counted: CountedHand, key: str) -> Entry:
    await corrections.check_may_undo(book, old)
    new = await draft_of(book, slot, counted)
    corrections.check_differs(old, replace(old, hand=new.hand))
    async with book.transaction(key) as tx:
        entry, effect = await corrections.exchange(tx, book, old, new)
        table = await tables.of_match(tx, slot.match.id)
        assert table
        await book.publish(tx, HandCorrected(old, entry, table, effect))
    return entry
