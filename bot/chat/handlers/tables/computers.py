"""A computer player's move. A worker process imports this and the game, and no more."""

from random import Random
from typing import Any

from bot.core import catalog


def choose(game: str, player: str, view: Any, seed: int) -> Any:
    players = catalog.game(game).players
    return (players.get(player) or players["basic"])(view, Random(seed))
