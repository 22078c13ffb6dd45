"""Writes a hand's slot and its input into buttons, and reads them back."""

from bot.chat.handlers.book.recorders.lookup import recorder_of
from bot.chat.handlers.book.recorders.protocol import (
    PAGE,
    Choice,
    Choices,
    Recorder,
    TableView,
    without_page,
)
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button
from bot.core.errors import Refusal
from bot.core.scorebook import real_tables, recording
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.protocol import HandInput, decode, encode
from bot.core.scorebook.recording import HandSlot
from bot.wording.book.view import BookView


def code_of(slot: HandSlot) -> str:
    """Two fields that name a slot: its table and revision, or 0 and the hand that it corrects."""
    return f"0:{slot.old.number}" if slot.old else f"{slot.table.number}:{slot.revision}"


async def read_slot(book: Book, data: ButtonData) -> HandSlot:
    """Reads the two fields that `code_of` wrote."""
    table, second = data.number(), data.number()
    if not table:
        return await recording.correction_of(book, second)
    return recording.next_hand(book, await real_tables.get(book, table), second)


def read_input(slot: HandSlot, data: ButtonData) -> HandInput:
    """Reads a field that holds a hand's input, and refuses one that no button of ours has."""
    code = data.text()
    entered = decode(code)
    if encode(entered) != code or entered.get(PAGE, 0) not in recorder(slot).pages:
        raise Refusal("button-unknown")
    slot.check(without_page(entered))
    return entered


def recorder(slot: HandSlot) -> Recorder:
    return recorder_of(slot.match.game)


def table_view(view: BookView, slot: HandSlot) -> TableView:
    return TableView(slot.setup, tuple(map(view.name, slot.match.players)), view.say)


def example(view: BookView, slot: HandSlot) -> str:
    """A line that could be typed for a slot. It leaves out who is a guest, as nobody types that."""
    names = tuple(map(view.plain_name, slot.match.players))
    return recorder(slot).example(TableView(slot.setup, names, view.say))


def buttons(slot: HandSlot, choices: Choices, route: str = "") -> list[list[Button]]:
    """Makes buttons of choices. They set fields of the slot's hand, unless `route` is given."""
    route = route or pack("rec:set", code_of(slot))
    return [[_button(slot, choice, route) for choice in row] for row in choices]


def _button(slot: HandSlot, choice: Choice, route: str) -> Button:
    sets = encode(choice.sets)
    if choice.asks:
        return Button(choice.label, pack("rec:ask", code_of(slot), sets, choice.asks))
    return Button(choice.label, pack(route, sets), style="primary" if choice.chosen else None)
