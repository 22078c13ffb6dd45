"""An exercise: a position to try at the real table, with the words around it.

Both front ends show any exercise. Its name, such as `lesson-mahjong-3`, says which source in
`exercise_sources.py` makes it.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.positions import Position
from bot.core.tables.commands import TableConfig
from bot.runtime.workers import Workers
from bot.wording.context import RenderContext
from locales import Say
from storage.database import Database
from storage.people import Person


class Learner(NamedTuple):
    """Who has opened an exercise, and what its source may use."""

    person: Person
    say: Say
    db: Database
    ai_pool: Workers


class Link(NamedTuple):
    """A button that leads away from an exercise."""

    label: str
    to: str | TableConfig
    """A practice table to open, or a page of the app, such as `try-lesson-mahjong-3`.

    In the chat a page is the button's data, with colons in place of its hyphens.
    """
    is_main: bool = False


@dataclass(frozen=True, slots=True)
class Feedback:
    """What is said of a move, and what it led to."""

    is_good: bool
    text: str
    positions: tuple[Position, ...]
    """The position after the move, and after each later one that is to be shown."""
    links: tuple[Link, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Exercise:
    """A position in which its seat must decide. Its texts are plain, with no markup."""

    position: Position
    context: RenderContext
    computers: frozenset[int]
    """The seats of computer players."""
    title: str
    task: str
    back: Link
    """Where it was opened from. The app has its own way back."""
    judge: Callable[[Any, Position], Awaitable[Feedback]]
    """Takes a legal move, and the position after it."""

    async def attempt(self, action: Any) -> Feedback:
        """Tries a move. Raises `Illegal`, with the rules' reason, for one that is not allowed."""
        return await self.judge(action, self.position.after(action))


def exercise_page(name: str) -> str:
    """The page of the exercise with this name, for a `Link`."""
    return f"try-{name}"
