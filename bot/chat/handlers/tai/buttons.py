"""The calculator's buttons, and the data that each carries."""

from enum import StrEnum

from bot.chat.handlers.tai.packing import pack_query
from bot.chat.handlers.tai.query import Query
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button
from locales import Say

ROUTE = "tai"


class Verb(StrEnum):
    """The first field of a button's data. Buttons already sent depend on these values."""

    ANSWER = "a"
    """Counts the packed query that follows."""
    EDIT = "e"
    """Opens the picker on the packed query that follows."""
    PICK = "p"
    """Presses a key of the picker. The draft's id and the key follow."""
    TYPE = "t"
    """Asks for a typed hand."""


def button(label: str, verb: Verb, *fields: object, ticked: bool = False) -> Button:
    """A calculator button. A ticked one shows the present choice."""
    data = pack(ROUTE, verb, *fields)
    return Button(f"✓{label}", data, style="primary") if ticked else Button(label, data)


def edit_button(query: Query, say: Say) -> Button:
    """The button that opens the picker on this query."""
    return button(say("tai-edit"), Verb.EDIT, pack_query(query))
