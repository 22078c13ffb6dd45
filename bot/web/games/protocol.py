"""What a game offers the Mini App: pure functions from a view to what its page is sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.web.wire import Message
from bot.wording.context import RenderContext
from games.protocol import Action, Seat, Values, View

GameScene = TypeVar("GameScene", bound=Message, covariant=True)


class Hint(Message):
    """The coach's move, written as in the deal log, and its reason."""

    action: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class AppScreen(Generic[View, Action, GameScene]):
    """The functions with which the app shows a game."""

    scene: Callable[[View, RenderContext], GameScene]
    """A position or a result. It runs for every viewer at every move, so keep it quick."""
    answer: Callable[[View, str, RenderContext], Any]
    """Answers a question of the game's page with a `GameAnswer`, or raises `Illegal`."""
    hint: Callable[[View, RenderContext, Action | None], Hint]
    """Explains a move, or else that of `strong`. It runs in a worker process."""
    standing: Callable[[Values, RenderContext], list[str]]
    """Between deals: who deals next, and the levels if there are any."""
    replay: Callable[
        [Sequence[View], Sequence[View], Sequence[tuple[Seat, Action]], Seat | None, RenderContext],
        tuple[GameScene, str],
    ]
    """A step of a finished deal with its caption.

    It takes every seat's view now, their views before, the moves between, and the reader's seat.
    """
