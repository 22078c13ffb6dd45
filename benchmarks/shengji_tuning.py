"""Tunes the `strong` player's weights by self-play, and prints them for `weights.py`.

Each round nudges every weight up or down at random, plays that set against its mirror image on
one deck from both sides, and moves towards the winner (SPSA). Its decks are seeded with text, so
no numeric seed of `paizhuo simulate` was tuned on.

    uv run python -m benchmarks.shengji_tuning ROUNDS [WEIGHT ...]
"""

import sys
from collections.abc import Sequence
from random import Random

from games.protocol import Setup
from games.shengji import GAME
from games.shengji.players.strong import best_move
from games.shengji.players.weights import WEIGHTS, Weights
from games.shengji.standing import side_of

RATE = 0.0007
"""Nudges moved for each point won."""
ROUT = 60
"""A wider margin counts as this one: it is mostly luck."""
RATIOS = ("plain_decay", "trump_decay")


def nudge(name: str) -> float:
    """A change that is large enough to alter some moves."""
    return 0.08 if name in RATIOS else max(0.5 * abs(getattr(WEIGHTS, name)), 0.15)


def margin(setup: Setup, deck: Sequence[str], sides: tuple[Weights, Weights]) -> float:
    """By how many points the first side won."""
    state = GAME.start(setup, deck)
    while window := GAME.window(state):
        seat = window.seats[0]
        state = GAME.act(state, seat, best_move(GAME.view(state, seat), sides[side_of(seat)]))
    outcome = GAME.view(state, None).outcome
    assert outcome is not None
    over = max(-ROUT, min(ROUT, outcome.points - outcome.standing.size.target + 2.5))
    return over if side_of(outcome.dealer) else -over


def tune(rounds: int, names: Sequence[str]) -> None:
    rng = Random(f"tuning {WEIGHTS}")
    weights = WEIGHTS
    for done in range(1, rounds + 1):
        rules = GAME.presets[rng.choice(("eighty", "standard"))]
        standing = {**GAME.opening(rules, rng.choice(GAME.seats)), "first_deal": rng.random() < 0.5}
        setup, deck = Setup(rules, standing), rng.sample(GAME.pieces, len(GAME.pieces))
        change = {name: rng.choice((-1, 1)) * nudge(name) for name in names}
        up, down = moved(weights, change, 1), moved(weights, change, -1)
        won = (margin(setup, deck, (up, down)) - margin(setup, deck, (down, up))) / 2
        weights = moved(weights, change, RATE * won)
        if done % 500 == 0 or done == rounds:
            print(done, {name: round(getattr(weights, name), 2) for name in names}, flush=True)


def moved(weights: Weights, change: dict[str, float], times: float) -> Weights:
    values = {name: getattr(weights, name) + times * by for name, by in change.items()}
    return weights._replace(**values)


if __name__ == "__main__":
    tune(int(sys.argv[1]), sys.argv[2:] or Weights._fields)
