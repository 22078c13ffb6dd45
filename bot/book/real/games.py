"""The games that /record takes: those of the catalog that have a module in this folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import cast

from bot import catalog
from bot.book.real.recorder import Recorder

RECORDED = tuple(game for game in catalog.GAMES if find_spec(f"bot.book.real.{game}"))


def recorder(game: str) -> Recorder:
    return cast("Recorder", import_module(f"bot.book.real.{game}").RECORDER)
