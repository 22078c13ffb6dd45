"""Writes and reads the data of a button: a route and its fields, with colons between."""

from bot.core.errors import Refusal

LONGEST_NUMBER = 15
"""Digits. A longer number is no id of ours, and might not fit SQLite's integers."""


def pack(route: str, *fields: object) -> str:
    """The data of a button that goes to the handler of `route` with these fields."""
    return ":".join(map(str, (route, *fields)))


def number(text: str) -> int:
    """Reads an id or a count from a button or a link. A client can make either up."""
    if not (text.isascii() and text.isdigit() and len(text) <= LONGEST_NUMBER):
        raise Refusal("button-unknown")
    return int(text)


class ButtonData:
    """Reads a button's fields from left to right."""

    def __init__(self, data: str = "") -> None:
        self._rest = data

    def text(self) -> str:
        """The next field, or "" if there is none."""
        field, _, self._rest = self._rest.partition(":")
        return field

    def number(self) -> int:
        """The next field as a number. Anything else is refused."""
        return number(self.text())

    def optional_number(self) -> int | None:
        """The next field as a number, or None if it is empty."""
        field = self.text()
        return number(field) if field else None

    def rest(self) -> str:
        """All that is left as one field, which may have colons of its own."""
        rest, self._rest = self._rest, ""
        return rest

    def fields(self) -> list[str]:
        """All the fields that are left, for a `match` statement."""
        return rest.split(":") if (rest := self.rest()) else []
