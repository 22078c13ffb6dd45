"""The games that the Mini App can show."""

from typing import Any, TypeAlias

from bot.core.errors import Refusal
from bot.web.games import mahjong, shengji
from bot.web.games.mahjong.messages import MahjongScene
from bot.web.games.protocol import AppScreen
from bot.web.games.shengji.messages import ShengjiAnswer, ShengjiScene

Scene: TypeAlias = MahjongScene | ShengjiScene
GameAnswer: TypeAlias = ShengjiAnswer

SCREENS: dict[str, AppScreen[Any, Any, Scene]] = {
    "mahjong": mahjong.SCREEN,
    "shengji": shengji.SCREEN,
}


def screen_of(game: str) -> AppScreen[Any, Any, Scene]:
    """A game's screen. Refuses a game that is played by buttons only."""
    if game not in SCREENS:
        raise Refusal("app-buttons-only")
    return SCREENS[game]
