"""What a game offers so that its hands can be recorded, and the stored form of what is entered."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.protocol import Result, Seat, Setup, Values

HandInput: TypeAlias = Mapping[str, int]
"""What has been entered of a hand: numbers, each in a field that is named by one letter."""

DEALER = "d"
"""The field for the seat that dealt. Every game has it."""


def encode(entered: HandInput) -> str:
    """Writes a hand's input as it is stored, such as `d0t14w3`."""
    return "".join(f"{field}{value}" for field, value in sorted(entered.items()))


def decode(code: str) -> HandInput:
    """Reads what `encode` wrote, and skips anything else."""
    return {field: int(value) for field, value in re.findall(r"([a-z])(-?[0-9]{1,6})", code)}


class CountedHand(NamedTuple):
    """A complete input, and its result."""

    entered: HandInput
    """With every field that counts and no other, so that equal hands have equal inputs."""
    result: Result


@dataclass(frozen=True, slots=True, kw_only=True)
class Counting:
    """How one game's hands are counted at a real table."""

    limits: Callable[[int], Mapping[str, range]]
    """Each field and the values that it may have, for a number of seats."""
    count: Callable[[Setup, HandInput], CountedHand | None]
    """The result of a hand, or None while something is missing."""
    dealers: Callable[[Setup], tuple[Seat, ...]]
    """The seats that may deal next, the likeliest first."""
    adjust: Callable[[Setup, HandInput], Values]
    """The standing with the dealer or the levels set by hand."""
