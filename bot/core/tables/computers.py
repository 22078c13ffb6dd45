"""Chooses a computer player's move. A worker process imports only this and the game."""

import logging
import threading
import time
from collections.abc import Collection
from functools import cache
from random import Random
from typing import Any

from bot.core import catalog
from games.lookahead import EXPERT, Analysis, Expert, Limit

log = logging.getLogger(__name__)

MOST_WORK, LEAST_WORK = 3.0, 0.2
"""How much `expert` thinks at a table, when the workers are idle and when they are swamped."""
SEALED_WORK = 1.0
"""The most for a secret decision, where a long wait would tell that there was one to make."""
THINKING_SECONDS = 0.7
"""On a slow machine no round of thought starts after this, so that a move takes under a second."""
LOADING_WAIT = 0.5
"""Seconds that `analyse` waits for `expert` before it frees its worker for other tasks."""

_experts: dict[str, Expert[Any, Any]] = {}
"""By game, those that this process has loaded."""


def work_for(load: float, *, sealed: bool = False) -> float:
    """How much `expert` may think, when there are `load` tasks for each worker already."""
    work = max(LEAST_WORK, MOST_WORK / (1 + 2 * load) ** 2)
    return min(work, SEALED_WORK) if sealed else work


def choose(game: str, player: str, view: Any, seed: int, work: float = MOST_WORK) -> Any:
    """The move of the named player, or of `basic` in a game that has no such player.

    `strong` stands in for an `expert` that is not loaded yet.
    """
    if player == EXPERT:
        if (move := expert_move(game, view, seed, work)) is not None:
            return move
        player = "strong"
    players = catalog.game(game).players
    return (players.get(player) or players["basic"])(view, Random(seed))


def expert_move(game: str, view: Any, seed: int, work: float) -> Any | None:
    """The move of `expert`, or at once None if the game has none or it is not loaded yet."""
    _loader(game)
    if game not in _experts:
        return None
    deadline = time.monotonic() + THINKING_SECONDS
    return _experts[game](view, Limit(work, lambda: time.monotonic() > deadline), seed).move


def analyse(
    game: str, view: Any, seed: int, work: float, include: Collection[Any] = ()
) -> Analysis[Any] | None:
    """The analysis of `expert`, with no limit of time. None while it is loading: ask again.

    Raises `LookupError` if the game has no expert, or it could not be loaded.
    """
    loader = _loader(game)
    loader.join(LOADING_WAIT)
    return None if loader.is_alive() else _experts[game](view, Limit(work), seed, include)


@cache
def _loader(game: str) -> threading.Thread:
    """Starts to load a game's expert, on a thread, so that this worker goes on with its tasks."""

    def load() -> None:
        try:
            if load_expert := catalog.game(game).load_expert:
                _experts[game] = load_expert()
        except Exception:
            log.exception("The expert player of %s could not be loaded", game)

    thread = threading.Thread(target=load, daemon=True)
    thread.start()
    return thread
