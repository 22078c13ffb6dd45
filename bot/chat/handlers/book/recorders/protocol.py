"""What a game offers so that its hands can be entered in the chat: buttons, words and a reader."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from bot.chat.handlers.book.typed.names import Names
from bot.core.scorebook.counting.protocol import HandInput
from games.protocol import Setup
from locales import Say

PAGE = "p"
"""A field that the chat adds to a hand's input: which of the game's pages is open."""


@dataclass(frozen=True, slots=True)
class TableView:
    """A real table as it stands before a hand, with its players' names."""

    setup: Setup
    names: tuple[str, ...]
    """By seat."""
    say: Say

    @property
    def seats(self) -> range:
        return range(self.setup.seats)


class Choice(NamedTuple):
    """A button. It names the values that it sets, so it is right on a keyboard of any age."""

    label: str
    sets: HandInput
    chosen: bool = False
    asks: str = ""
    """A field that it asks to be typed, besides what it sets."""


Choices: TypeAlias = Sequence[Sequence[Choice]]


class Form(NamedTuple):
    """A page of buttons, and a line that says what to do next."""

    prompt: str
    choices: Choices
    extra: Choice | None = None
    """Shares the last row with Cancel and Record."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recorder:
    """How one game's hands are entered and shown, as pure functions."""

    pages: range
    """The values of `PAGE`."""
    lineup: Callable[[TableView, Sequence[int]], Markup]
    """The table between hands, with the session's totals by seat."""
    first_step: Callable[[TableView, HandInput], Form]
    """The buttons of the table between hands. They carry along what is known already."""
    form: Callable[[TableView, HandInput], Form]
    """The buttons of a hand that is being entered."""
    echo: Callable[[TableView, HandInput], str]
    """The input in one short line: for a toast, or for a reading's button."""
    read: Callable[[TableView, str, Names, Sequence[int]], list[HandInput]]
    """The one or more readings of a typed line, given what the players are called and their ids."""
    example: Callable[[TableView], str]
    """A line that `read` would take."""
    adjustments: Callable[[TableView], Form]
    """The buttons that set the dealer or the levels by hand."""


def numbers(field: str, values: Iterable[int], entered: HandInput, also: HandInput) -> list[Choice]:
    """A button for each value of a field. Each sets `also` too."""
    return [
        Choice(str(value), {**also, field: value}, entered.get(field) == value) for value in values
    ]


def without_page(entered: HandInput) -> HandInput:
    """The fields that belong to the hand."""
    return {field: value for field, value in entered.items() if field != PAGE}
