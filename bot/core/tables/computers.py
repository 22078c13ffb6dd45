"""Chooses a computer player's move. A worker process imports only this and the game."""

from random import Random
from typing import Any

from bot.core import catalog


def choose(game: str, player: str, view: Any, seed: int) -> Any:
    """The move of the named player, or of `basic` in a game that has no such player."""
    players = catalog.game(game).players
    return (players.get(player) or players["basic"])(view, Random(seed))
