"""Finds what a run's hand could play for, and the tiles that it can spare."""

from games.compiled import Record, compiled
from games.mahjong.kernel.policy import spare_tiles
from games.mahjong.kernel.records import NONE
from games.mahjong.kernel.shapes import ANY, HONOURS, PUNGS_ONLY, distance

MOST_EXTRA_STEPS = 3
"""A pattern is within reach if it is at most this much further than the nearest hand."""


@compiled
def plans_of(shapes: Record, player: Record) -> tuple[int, int, int, int]:
    """Any hand, the nearest half and full flush, and all pungs. `NONE` if the melds forbid it."""
    pungs = NONE if player.chows else ANY | PUNGS_ONLY
    return ANY, _best_flush(shapes, player, 1), _best_flush(shapes, player, 0), pungs


@compiled
def spare_for_some_plan(shapes: Record, player: Record) -> int:
    """The tiles that some plan within reach can best do without, as one bit for each."""
    furthest, spare = distance(shapes, player, ANY) + MOST_EXTRA_STEPS, 0
    for plan in plans_of(shapes, player):
        if plan != NONE and distance(shapes, player, plan) <= furthest:
            spare |= spare_tiles(shapes, player, plan)
    return spare


@compiled
def _best_flush(shapes: Record, player: Record, with_honours: int) -> int:
    """The plan for the nearest flush that the melds allow, or `NONE`."""
    nearest, chosen = 99.0, NONE
    for suit in range(HONOURS):
        if player.meld_suits[suit] + with_honours * player.meld_suits[HONOURS] + player.sets == 5:
            plan = 1 << suit | with_honours << HONOURS
            away = distance(shapes, player, plan) - player.sizes[suit] / 20
            if away < nearest:
                nearest, chosen = away, plan
    return chosen
