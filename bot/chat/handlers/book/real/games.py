"""The games that /record takes: those of the catalog that have a module in this folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import cast

from bot.chat.handlers.book.real.recorder import Recorder
from bot.core import catalog

RECORDED = tuple(game for game in catalog.GAMES if find_spec(f"bot.chat.handlers.book.real.{game}"))


def recorder(game: str) -> Recorder:
    return cast("Recorder", import_module(f"bot.chat.handlers.book.real.{game}").RECORDER)
