"""Tunes the weights of `expert`'s playouts by self-play, and prints them for `kernel/weights.py`.

Each round nudges every weight up or down at random, plays that set against its mirror image on a
batch of deals from both sides, and moves towards the winner (SPSA). All of it runs in the kernel.

    uv run python -m benchmarks.shengji_playout_tuning ROUNDS
"""

import sys
from random import Random
from typing import Any

import numpy as np

from benchmarks.shengji_playouts import first_lead
from games.shengji import GAME
from games.shengji.actions import Play
from games.shengji.expert.encoding import players_with
from games.shengji.expert.position import Position
from games.shengji.kernel.weights import PlayoutWeights
from games.shengji.order import NO_TRUMP

OPENINGS, IMAGINED, BATCH = 200, 30, 40
RATE = 0.008
"""Nudges moved for each point won on average."""
ROUT = 50
"""A wider margin counts as this one: it is mostly luck."""
RATIOS = ("plain_decay", "trump_decay", "partner_overtakes", "opponent_overtakes", "opponent_ruffs")
FOR_CALLS = ("join", "lost_friend", "clear_call")


def deals_of(preset: str) -> tuple[Position, Any]:
    """Many deals that one position can play out: seat 0 deals, and some suit is trumps."""
    rng = Random(f"tuning {preset}")
    states = [first_lead(preset, len(GAME.seats), rng) for _ in range(OPENINGS)]
    views = [GAME.view(state, state.turn) for state in states]
    views = [view for view in views if view.trump != NO_TRUMP]
    deals = []
    for view in views:
        hands = Position(view, 0).imagine(IMAGINED)
        hands[:, : view.seats] = np.roll(hands[:, : view.seats], -(view.seat or 0), axis=1)
        deals.append(hands)
    return Position(next(view for view in views if view.seat == 0), 0), np.concatenate(deals)


def margin(position: Position, hands: Any, first: Any, second: Any) -> float:
    """By how many points a deal the first weights beat the second, playing each side in turn."""
    totals = []
    for dealers, attackers in ((second, first), (first, second)):
        position.players[::2] = players_with(PlayoutWeights(*dealers))[0]
        position.players[1::2] = players_with(PlayoutWeights(*attackers))[0]
        points, _ = position.play_out(Play(()), hands)
        totals.append(np.clip(points - position.view.size.target, -ROUT, ROUT).mean())
    return float(totals[0] - totals[1]) / 2


def tune(rounds: int) -> None:
    rng, names = np.random.default_rng(0), PlayoutWeights._fields
    tables = [deals_of("eighty"), deals_of("standard")]
    weights = start = np.array(PlayoutWeights())
    nudges = np.where(np.isin(names, RATIOS), 0.08, np.maximum(0.35 * abs(start), 0.12))
    nudges[np.isin(names, FOR_CALLS)] = 0
    for done in range(1, rounds + 1):
        position, deals = tables[done % 2]
        hands = deals[rng.integers(len(deals), size=BATCH)]
        change = rng.choice((-1, 1), len(names)) * nudges
        won = margin(position, hands, weights + change, weights - change)
        weights = weights + RATE * min(1, 2 * (1 - done / rounds)) * won * change
    print(dict(zip(names, weights.round(2).tolist(), strict=True)))
    print("Points a deal gained:", [margin(*table, weights, start) for table in tables])


if __name__ == "__main__":
    tune(int(sys.argv[1]))
