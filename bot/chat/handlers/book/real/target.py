"""What a hand is being entered for: a table's next hand, or the correction of an old one."""

from dataclasses import dataclass, replace

from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.real.games import recorder
from bot.chat.handlers.book.real.recorder import (
    Choice,
    Choices,
    Recorder,
    Sheet,
    Sitting,
    decode,
    encode,
)
from bot.chat.messages.content import Button
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from storage.book import entries, tables
from storage.book.entry import Entry
from storage.book.tables import RealTable
from storage.matches import Match


@dataclass(frozen=True, slots=True)
class Target:
    table: RealTable
    turn: int
    """The table's turn when the buttons were drawn."""
    old: Entry | None = None
    """The hand that is being corrected."""

    @property
    def code(self) -> str:
        return f"0:{self.old.number}" if self.old else f"{self.table.number}:{self.turn}"

    @property
    def key(self) -> str:
        """One for each turn, so that however many record it, there is one entry."""
        return f"replace:{self.old.number}" if self.old else f"table:{self.code}"

    @property
    def stale(self) -> bool:
        if self.old:
            return self.old.undone is not None
        return self.turn != self.table.turn or self.table.closed or not self.table.full

    @property
    def recorder(self) -> Recorder:
        return recorder(self.table.match.game)

    @property
    def match(self) -> Match:
        """As it stood before the hand."""
        if not (self.old and self.old.hand):
            return self.table.match
        players, before = self.old.hand.players, self.old.hand.course.before
        return replace(
            self.table.match, players=players, standing=before.standing, over=before.over
        )

    def sitting(self, book: Book) -> Sitting:
        match = self.match
        rules = rules_in_force(book.request.chat.settings, catalog.game(match.game))
        return Sitting(rules, match.standing, tuple(map(book.name, match.players)), book.say)

    def sheet(self, code: str) -> Sheet:
        """The fields in a button's data, checked."""
        sheet, limits = decode(code), self.recorder.limits
        if encode(sheet) != code or any(sheet[f] not in limits.get(f, ()) for f in sheet):
            raise Refusal("button-unknown")
        return sheet

    def buttons(self, choices: Choices, route: str) -> list[list[Button]]:
        return [[self._button(choice, route) for choice in row] for row in choices]

    def _button(self, choice: Choice, route: str) -> Button:
        if choice.asks:
            return Button(choice.label, f"rec:ask:{self.code}:{encode(choice.sets)}:{choice.asks}")
        data = f"{route}:{encode(choice.sets)}"
        return Button(choice.label, data, style="primary" if choice.chosen else None)


def next_hand(table: RealTable) -> Target:
    return Target(table, table.turn)


async def named_table(book: Book, data: Data) -> RealTable:
    table = await tables.find(book.reader, book.id, data.number())
    if table is None:
        raise Refusal("button-unknown")
    return table


async def correcting(book: Book, number: int) -> Target:
    old = await entries.find(book.reader, book.id, number)
    table = await tables.of_match(book.reader, old.hand.match_id) if old and old.hand else None
    if table is None:
        raise Refusal("button-unknown")
    return Target(table, table.turn, old)


async def named_target(book: Book, data: Data) -> Target:
    number, second = data.number(), data.number()
    if not number:
        return await correcting(book, second)
    return Target(await named_table(book, Data(str(number))), second)
