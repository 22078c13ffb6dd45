"""What every game's screen offers: pure functions from a view to what a player sees."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from markupsafe import Markup

from bot.chat.messages.content import Picture, Style
from bot.wording.context import RenderContext
from games.protocol import Action, Seat, Values, View
from locales import Say

CAPTION_ROOM = 700
"""What a scene's caption may take of Telegram's 1024 characters. The table adds its own lines."""

DATA_ROOM = 36
"""What a button's data may take of Telegram's 64 bytes. The table adds its ids."""


@dataclass(frozen=True, slots=True)
class Scene:
    """What a message shows of a deal: a picture with its caption, and the same as text alone."""

    picture: Picture
    caption: Markup
    """Goes under the picture. Its first line is what a notification shows."""
    text: Markup
    """Says all that the picture and the caption say, for those who get no pictures."""


@dataclass(frozen=True, slots=True)
class GameButton:
    """A button that a game's screen makes. The table adds its own ids to the data."""

    label: str
    data: str
    style: Style | None = None
    lasting: bool = False
    """Whether it works all deal, not just in one window. If so it may only change the draft."""


GameKeyboard: TypeAlias = tuple[tuple[GameButton, ...], ...]


@dataclass(frozen=True, slots=True)
class Draft:
    """What a player has chosen on their panel but not played. It ends with their next move."""

    picked: tuple[str, ...] = ()
    """The screen's own notes, such as selected cards. They outlast other players' moves."""
    marked: str = ""
    """The data of a button that the coach suggests, for this window only."""


@dataclass(frozen=True, slots=True)
class Redraft:
    """A tap that changes only the draft."""

    draft: Draft
    toast: str = ""


@dataclass(frozen=True, slots=True)
class Move(Generic[Action]):
    """A tap that makes a move."""

    action: Action
    label: str
    """The move in a few words, for its toast and for the button that confirms it."""
    warning: str = ""
    """Why to think again. With one, the table asks once more before it makes the move."""
    gives_up_pieces: bool = False
    """A discard or a play, for which some players want a second tap every time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Screen(Generic[View, Action]):
    """The functions with which the chat draws a game and reads its buttons."""

    scene: Callable[[View, RenderContext], Scene]
    """The board for the public view, and the panel for a seat's, while the deal is on."""
    keys: Callable[[View, Draft, RenderContext], GameKeyboard]
    """A seat's buttons. They stay the same while only other players move."""
    tap: Callable[[View, Draft, str, RenderContext], Move[Action] | Redraft]
    """What a button's data means. Raises `Illegal` for a choice or data that makes no sense."""
    hint: Callable[[View, Draft, RenderContext, Action | None], Redraft]
    """A move, or else that of `strong`, marked in the draft, with its reason as the toast."""
    result: Callable[[View, RenderContext], Scene]
    """The end of a deal: every hand, the count line by line, and who pays whom."""
    standing: Callable[[Values, RenderContext], Markup]
    """Between deals: who deals next, and the levels if there are any."""
    replay: Callable[
        [Sequence[View], Sequence[View], Sequence[tuple[Seat, Action]], RenderContext], Scene
    ]
    """A step of a finished deal: every seat's view now, their views before, and the moves between.

    That is one open move, or every answer in a sealed window. The first step has no moves.
    """
    rules: Callable[[Values, int, Say], Sequence[Markup]]
    """The rules in force for so many players, in pages with a title as first line."""
    primer: Callable[[Values, int, Say], Sequence[Scene]] = lambda rules, seats, say: ()
    """The pages with pictures that come before those, for a beginner."""


AnyScreen: TypeAlias = Screen[Any, Any]
