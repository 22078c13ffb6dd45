"""Reads typed lines as the next hands of the real tables at which they make sense."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.typed.choices import Chooser
from bot.chat.handlers.book.typed.names import Names, names_of
from bot.chat.handlers.book.view import BookRequest
from bot.core.errors import Refusal
from bot.core.scorebook import sheets
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.real_tables import likeliest
from bot.core.scorebook.recording import HandSlot


class TypedHand(NamedTuple):
    """One reading of a line as a hand."""

    slot: HandSlot
    entered: HandInput
    day: date | None = None


class HandReader:
    """Reads one message's hands in order, each with the dealer and levels left by the last."""

    def __init__(self, ctx: BookRequest, open_slots: Sequence[HandSlot]) -> None:
        self._ctx = ctx
        self._slots = {slot.table.number: slot for slot in open_slots}
        self._names: dict[int, Names] = {}
        self._last_table = 0

    def likely(self, game: str | None, people: Sequence[int] = ()) -> list[HandSlot]:
        """The slots of the tables that may be meant, among those at which these people sit."""
        seated = [s for s in self._of_game(game) if set(people) <= set(self.players(s))]
        return self._likeliest(seated)

    def players(self, slot: HandSlot) -> list[int]:
        return [self._ctx.book.roster.owner(person) for person in slot.match.players]

    def readings(self, game: str | None, text: str) -> list[TypedHand]:
        """What a line may mean at the likeliest of the tables where it means anything."""
        found, refusals = {}, {}
        for slot in self._of_game(game):
            try:
                found[slot.table.number] = self._read_at(slot, text)
            except Refusal as refusal:
                refusals[slot.table.number] = refusal
        if fitting := self._likeliest([self._slots[number] for number in found]):
            return [TypedHand(s, entered) for s in fitting for entered in found[s.table.number]]
        if not refusals:
            raise Refusal("book-record-no-table")
        raise refusals[self.newest(game).table.number]

    def newest(self, game: str | None) -> HandSlot:
        """The slot of the table that was used last, among those that may be meant."""
        return max(self.likely(game), key=lambda slot: slot.table.match.updated_at)

    def label(self, hand: TypedHand, among: Sequence[TypedHand]) -> str:
        """A reading in one line, which names its table if another reading has another."""
        ctx, slot = self._ctx, hand.slot
        echo = slots.recorder(slot).echo(slots.table_view(ctx, slot), hand.entered)
        if all(other.slot is slot for other in among):
            return echo
        table = ctx.say("book-button-table", table=str(slot.table.number))
        if len({frozenset(other.slot.match.players) for other in among}) == 1:
            return f"{table} · {echo}"
        return f"{table} ({ctx.say('book-comma').join(map(ctx.name, slot.match.players))}) · {echo}"

    async def take(self, hand: TypedHand, day: date | None, chooser: Chooser) -> TypedHand:
        """Takes a reading as the next hand of its table. A forgotten one needs its dealer."""
        ctx, (slot, entered, _) = self._ctx, hand
        self._last_table = slot.table.number
        if await sheets.is_out_of_turn(ctx.book, slot, day):
            if DEALER not in entered:
                seats = [(ctx.name(who), seat) for seat, who in enumerate(slot.match.players)]
                entered = {**entered, DEALER: chooser.ask(seats, "book-which-dealer")}
        elif counted := slot.count(entered):
            self._slots[slot.table.number] = sheets.slot_after(slot, counted)
        return TypedHand(slot, entered, day)

    def _of_game(self, game: str | None) -> list[HandSlot]:
        return [slot for slot in self._slots.values() if game in (None, slot.match.game)]

    def _likeliest(self, among: Sequence[HandSlot]) -> list[HandSlot]:
        """The table of the line before, if it is among these, or else the likeliest."""
        numbers = [table.number for table in likeliest(self._ctx.book, [s.table for s in among])]
        same = [slot for slot in among if slot.table.number == self._last_table]
        return same or [slot for slot in among if slot.table.number in numbers]

    def _read_at(self, slot: HandSlot, text: str) -> list[HandInput]:
        players, number = self.players(slot), slot.table.number
        if number not in self._names:
            self._names[number] = names_of(self._ctx, players)
        # A correction that names no dealer keeps the one that the hand has.
        table = slots.table_view(self._ctx, slot.as_dealt())
        readings = slots.recorder(slot).read(table, text, self._names[number], players)
        return [{**slot.old_dealer, **entered} for entered in readings]
