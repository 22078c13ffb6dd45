"""Lets the reader of a message stop at any doubt, ask about it, and go on from the answer.

The message is read again from its start after each answer, with the answers so far.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.chat.handlers.book.typed.unclear import MOST_READINGS, Ambiguous
from bot.core.errors import Refusal
from storage.book.which_questions import Reading

T = TypeVar("T")


class Undecided(Ambiguous):
    """A question between readings that are all possible, unlike one about an unknown word."""


class Chooser:
    """Answers a reader's questions from the answers given so far, and raises the first new one."""

    def __init__(self, answers: str, button: Callable[[str], str]) -> None:
        """`answers` has a digit for each question. `button` gives the data that carries some."""
        self._answers = answers
        self._button = button
        self._asked = 0

    def pick(self, options: Sequence[tuple[str, T]]) -> T:
        """The only one of these labelled options, or else the one that the person picks."""
        return options[0][1] if len(options) == 1 else self.ask(options, "book-which")

    def ask(self, options: Sequence[tuple[str, T]], key: str, /, **details: int | str) -> T:
        """The option that the person picks in answer to the text `key`, even if there is one."""
        given, self._asked = self._answers[self._asked : self._asked + 1], self._asked + 1
        if not given:
            readings = [
                Reading(label, data=self._button(f"{self._answers}{index}"))
                for index, (label, _) in enumerate(options[:MOST_READINGS])
            ]
            raise Undecided(readings, key, **details)
        if not given.isdecimal() or int(given) >= len(options):
            raise Refusal("book-changed")
        return options[int(given)][1]


class Trial(Chooser):
    """Asks nothing and takes each first option, to find out whether a line can be read at all."""

    def __init__(self) -> None:
        super().__init__("", str)

    def ask(self, options: Sequence[tuple[str, T]], _key: str, /, **_details: int | str) -> T:
        return options[0][1]
