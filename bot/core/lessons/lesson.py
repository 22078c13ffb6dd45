"""Reads a game's lessons from the TOML file of its name."""

import re
import tomllib
from functools import cache
from pathlib import Path

import msgspec

RIGHT, WRONG = "right", "wrong"
"""The verdicts that every lesson has. Any other is a mistake with an explanation of its own."""


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A deal under the default preset, stopped where the learner, in seat 0, must decide.

    Pieces and moves are written as in the deal log. A move has its seat before it.
    """

    name: str
    dealer: int
    hands: tuple[str, ...]
    """The first pieces of each seat. The rest are filled in."""
    verdicts: dict[str, str]
    """By a pattern of the move, with its pieces sorted. The first that matches counts."""
    flips: str = ""
    draws: str = ""
    """The first tiles of the wall."""
    last: str = ""
    """The kitty, or the replacement tiles in the order in which they are taken."""
    moves: tuple[str, ...] = ()
    """What leads to the position. Another who could claim or declare meanwhile passes."""
    replies: int = 0
    """How many moves the others make after the learner's, to show what comes of it."""
    then: tuple[str, ...] = ()
    """What is played after the right move."""

    def verdict(self, written_move: str) -> str:
        verb, *pieces = written_move.split()
        move = " ".join((verb, *sorted(pieces)))
        matching = (each for pattern, each in self.verdicts.items() if re.fullmatch(pattern, move))
        return next(matching, WRONG)


@cache
def lessons_of(game: str) -> tuple[Lesson, ...]:
    """A game's lessons in order. A game may have none."""
    path = Path(__file__).with_name(f"{game}.toml")
    if not path.exists():
        return ()
    return msgspec.convert(tomllib.loads(path.read_text("utf-8"))["lesson"], tuple[Lesson, ...])
