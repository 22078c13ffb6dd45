"""Finds a game's counting: it is the module of that name in this folder."""

from importlib import import_module
from importlib.util import find_spec
from typing import cast

from bot.core import catalog
from bot.core.scorebook.counting.protocol import Counting

RECORDED_GAMES = tuple(game for game in catalog.GAMES if find_spec(f"{__package__}.{game}"))
"""The games that can be played at a real table."""


def counting_of(game: str) -> Counting:
    return cast("Counting", import_module(f"{__package__}.{game}").COUNTING)
