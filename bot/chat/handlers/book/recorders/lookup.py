"""Finds a game's recorder: it is the module of that name in this folder."""

from importlib import import_module
from typing import cast

from bot.chat.handlers.book.recorders.protocol import Recorder


def recorder_of(game: str) -> Recorder:
    return cast("Recorder", import_module(f"{__package__}.{game}").RECORDER)
