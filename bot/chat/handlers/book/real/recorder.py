"""What a game offers so that its hands can be recorded: pure functions over a sheet."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from markupsafe import Markup

from bot.chat.handlers.book.typed.tokens import Names
from games.protocol import Result, Values
from locales import Say
from storage.book.entry import Hand

Sheet: TypeAlias = Mapping[str, int]
"""What has been entered of a hand: numbers, each under one letter. It is stored as `encode`d."""

DEALER = "d"
"""The seat that dealt."""

PAGE = "p"
"""The field that says which of the game's pages is open. It is no part of the hand."""


def encode(sheet: Sheet) -> str:
    return "".join(f"{field}{value}" for field, value in sorted(sheet.items()))


def decode(code: str) -> Sheet:
    return {field: int(value) for field, value in re.findall(r"([a-z])(-?[0-9]{1,6})", code)}


@dataclass(frozen=True, slots=True)
class Sitting:
    """A table as it stands before a hand."""

    rules: Values
    standing: Values
    names: tuple[str, ...]
    """By seat."""
    say: Say


class Choice(NamedTuple):
    """A button. It names the values that it sets, so it is right on a keyboard of any age."""

    label: str
    sets: Sheet
    chosen: bool = False
    asks: str = ""
    """Instead, asks for this field to be typed."""


Choices: TypeAlias = Sequence[Sequence[Choice]]


class Form(NamedTuple):
    prompt: str
    """What to do next."""
    choices: Choices
    aside: Choice | None = None
    """Shares the last row with Cancel and Record."""


class Filled(NamedTuple):
    sheet: Sheet
    """With every field that counts and no other, so that equal hands have equal sheets."""
    result: Result


@dataclass(frozen=True, slots=True, kw_only=True)
class Recorder:
    words: tuple[str, ...]
    """What the game is called after /record, folded."""
    limits: Mapping[str, range]
    """Each field, and the values that it may have."""
    lineup: Callable[[Sitting, Sequence[int]], Markup]
    """The table between hands, with the session's totals by seat."""
    first_step: Callable[[Sitting, Sheet], Form]
    """The buttons of the table between hands. They carry along what is known already."""
    form: Callable[[Sitting, Sheet], Form]
    echo: Callable[[Sitting, Sheet], str]
    """The sheet in one short line: a toast costs nothing, and comes before any redrawing."""
    fill: Callable[[Sitting, Sheet], Filled | None]
    """None while something is missing."""
    read: Callable[[Sitting, str, Names, Sequence[int]], Sheet]
    """A typed line, given what the players are called and their ids. Raises `Refusal`."""
    example: Callable[[Sitting], str]
    describe: Callable[[Hand, Sequence[str], Sequence[str], Say], Markup]
    """A recorded or previewed hand, given each seat's name and its net in words."""
    adjustments: Callable[[Sitting], Form]
    """Sets the dealer or the levels by hand."""
    adjust: Callable[[Values, Sheet], Values]


def numbers(field: str, values: Iterable[int], sheet: Sheet, also: Sheet) -> list[Choice]:
    return [
        Choice(str(value), {**also, field: value}, sheet.get(field) == value) for value in values
    ]
