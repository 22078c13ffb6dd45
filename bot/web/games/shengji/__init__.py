"""Shows shengji in the Mini App."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.web.games.protocol import AppScreen, Hint
from bot.web.wire import Message
from bot.wording.context import RenderContext
from games.protocol import Seat
from games.shengji import GAME


class ShengjiScene(Message):
    view: str
    move: str


class ShengjiAnswer(Message):
    text: str


def _scene(view: Any, context: RenderContext) -> ShengjiScene:
    due = view.due
    return ShengjiScene(repr(view), GAME.write(GAME.safe_move(view)) if due else "")


def _hint(view: Any, context: RenderContext, action: Any = None) -> Hint:
    return Hint(GAME.write(action or GAME.players["strong"](view, Random(0))), "")


def _replay(
    views: Sequence[Any], before: object, moves: object, seat: Seat | None, context: RenderContext
) -> tuple[ShengjiScene, str]:
    return _scene(views[seat or 0], context), ""


SCREEN: AppScreen[Any, Any, ShengjiScene] = AppScreen(
    scene=_scene,
    answer=lambda view, question, context: ShengjiAnswer(question),
    hint=_hint,
    standing=lambda standing, context: [],
    replay=_replay,
)
