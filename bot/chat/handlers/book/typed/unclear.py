"""The refusals of a typed line that cannot be read, or that can be read in several ways."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.core.errors import Refusal
from locales import Say
from storage.book.which_questions import Reading

MOST_READINGS = 8
"""How many a question has buttons for."""


class Unreadable(Refusal):
    """A line that cannot be read. A reply to the refusal is taken as a second try."""


class Ambiguous(Refusal):
    """A line that needs a question. The text `key` asks it, and each reading gets a button."""

    def __init__(self, readings: Sequence[Reading], key: str, /, **details: int | str) -> None:
        super().__init__(key, **details)
        self.readings = readings
        self.heading = ""
        """A line above the question, such as the part of a message that it is about."""
        self.route = ""
        """Where a reply to the question goes, if not where the line went."""


def which(readings: Sequence[Reading]) -> Ambiguous:
    """The plain question "Which did you mean?", to be raised."""
    return Ambiguous(readings, "book-which")


@contextmanager
def with_example(example: str, say: Say) -> Iterator[None]:
    """Adds to the cause of a refusal that nothing was recorded, and what a right line is like."""
    try:
        yield
    except (Ambiguous, Unreadable):
        raise
    except Refusal as refusal:
        cause = say(refusal.key, **refusal.details)
        raise Unreadable("book-typed-refused", cause=cause, example=example) from None
