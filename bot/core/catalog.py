"""The games on offer. A game's rules are found by its name, and imported on first use."""

from importlib import import_module
from typing import cast

from games.protocol import AnyGame

GAMES = ("mahjong", "shengji")


def game(name: str) -> AnyGame:
    """The rules and computer players of the game with this name."""
    return cast("AnyGame", import_module(f"games.{name}").GAME)
