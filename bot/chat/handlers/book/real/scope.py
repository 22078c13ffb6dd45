"""Where a typed line is to go, and the buttons that bring it back to be read again."""

from typing import NamedTuple

from bot.chat.messages.button_data import ButtonData, pack


class Scope(NamedTuple):
    """What a line was typed in reply to. A plain /record has all zeros."""

    table: int = 0
    corrects: int = 0
    """The number of the entry that the line corrects."""
    sheet: int = 0
    """The id of the previewed sheet that the line replaces."""

    def button(self, route: str, *fields: object) -> str:
        """The data of a reading's button, which may be of any length."""
        return pack(route, *self, *fields)


def read_scope(data: ButtonData) -> Scope:
    """Reads the fields that `Scope.button` wrote first."""
    return Scope(data.number(), data.number(), data.number())
