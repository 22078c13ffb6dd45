"""Finds the move that a hint suggests."""

from typing import Any

from bot.core.tables import computers
from bot.runtime.workers import Workers

_SEED = 0
"""Always the same, so that asking twice does not change the advice by chance."""


async def hinted_move(ai_pool: Workers, game: str, view: Any) -> Any | None:
    """The move of `expert` in a view that has moves, or None if `strong` must stand in."""
    work = computers.work_for(ai_pool.load)
    return await ai_pool.run(computers.expert_move, game, view, _SEED, work)
