"""The games on offer. A game's rules and its screen are found by its name, on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, cast

from games.protocol import AnyGame

if TYPE_CHECKING:
    from bot.screens.protocol import AnyScreen

GAMES = ("mahjong", "shengji")


def game(name: str) -> AnyGame:
    return cast("AnyGame", import_module(f"games.{name}").GAME)


def screen(name: str) -> "AnyScreen":
    return cast("AnyScreen", import_module(f"bot.screens.{name}").SCREEN)
