"""Finds the wording of a game's hands: it is the module of that name in this folder."""

from collections.abc import Sequence
from importlib import import_module
from typing import cast

from markupsafe import Markup

from locales import Say
from storage.book.entry import Hand


def describe(hand: Hand, names: Sequence[str], nets: Sequence[str], say: Say) -> Markup:
    """A recorded or previewed hand, given each seat's name and its net in words."""
    game = import_module(f"{__package__}.{hand.game}")
    return cast("Markup", game.describe(hand, names, nets, say))
