"""Finds a game's screen by the game's name."""

from importlib import import_module
from typing import cast

from bot.chat.screens.protocol import AnyScreen


def screen_of(game: str) -> AnyScreen:
    """The screen that draws this game. It is imported on first use."""
    return cast("AnyScreen", import_module(f"bot.chat.screens.{game}").SCREEN)
