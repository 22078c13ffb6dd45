"""What a game offers to word a review."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic

from bot.wording.context import RenderContext
from games.protocol import Action, View
from locales import Say


@dataclass(frozen=True, slots=True, kw_only=True)
class ReviewWords(Generic[View, Action]):
    """The functions that word a game's decisions. All give plain text."""

    when: Callable[[View, Say], str]
    """Where in the deal a decision was, in a few words."""
    move: Callable[[View, Action, Say], str]
    amount: Callable[[float, Say], str]
    """The size of a difference between two moves, with its unit."""
    reason: Callable[[View, Action, Action, RenderContext], str]
    """A sentence, true of the view, that speaks for the first move against the second."""


def words_of(game: str) -> ReviewWords[Any, Any]:
    """The words of a game that has `judging`."""
    words: ReviewWords[Any, Any] = import_module(f"bot.wording.{game}.review").WORDS
    return words
