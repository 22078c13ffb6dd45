"""Finds an exercise by its name."""

from collections.abc import Awaitable, Callable

from bot.core.errors import Refusal
from bot.wording import lessons
from bot.wording.exercises import Exercise, Learner
from bot.wording.review import retry

SOURCES: dict[str, Callable[[Learner, list[str]], Awaitable[Exercise]]] = {
    "lesson": lessons.exercise,
    "deal": retry.exercise,
}
"""By the first word of a name. Each takes the other words, and refuses what is not the learner's.

A name has hyphens between its words, and 22 characters at most, to fit in a button's data.
"""


async def open_exercise(learner: Learner, name: str) -> Exercise:
    """The exercise with this name. A client can send any name, so an unknown one is refused."""
    kind, *words = name.split("-")
    if kind not in SOURCES:
        raise Refusal("exercise-unknown")
    return await SOURCES[kind](learner, words)
