"""Whole deals of Shengji a CPU second: `expert`'s compiled playouts, beside the plain engine.

Both play the tricks of the same deals, from the first lead to the score. The plain engine goes
through `view` and `act`, with `random`, its fastest player. The kernel's players weigh their moves,
and its second figure includes imagining new hands for every playout.

    uv run python -m benchmarks.shengji_playouts
"""

import time
from collections.abc import Callable
from math import inf
from random import Random

from games.protocol import Result, Setup
from games.shengji import GAME
from games.shengji.actions import Play
from games.shengji.expert.position import Position
from games.shengji.players.strong import best_move
from games.shengji.playing import Playing

TABLES = (("eighty", 4), ("standard", 4), ("friends", 5), ("standard", 6), ("friends", 8))
DEALS, PLAYOUTS, REPEATS = 40, 100, 7


def first_lead(preset: str, seats: int, rng: Random) -> Playing:
    """A deal that `strong` has declared, buried and called."""
    rules = GAME.presets[preset]
    deck = GAME.deck_for(rules, seats)
    standing = {**GAME.first_standing(rules, seats, 0), "first_deal": rng.random() < 0.2}
    state = GAME.start(Setup(rules, standing, seats), rng.sample(deck, len(deck)))
    while not isinstance(state, Playing):
        window = GAME.window(state)
        assert window is not None
        state = GAME.act(state, window.seats[0], best_move(GAME.view(state, window.seats[0])))
    return state


def play_plainly(start: Playing, rng: Random) -> Result:
    state, player = start, GAME.players["random"]
    while (seat := state.turn) is not None:
        after = GAME.act(state, seat, player(GAME.view(state, seat), rng))
        assert isinstance(after, Playing)
        state = after
    return GAME.result(state)


def seconds(*works: Callable[[], object]) -> list[float]:
    """The least CPU time of each in a few runs. They take turns, so a busy spell slows them all."""
    least = [inf] * len(works)
    for _ in range(REPEATS):
        for number, work in enumerate(works):
            began = time.process_time()
            work()
            least[number] = min(least[number], time.process_time() - began)
    return least


def measure(preset: str, seats: int) -> str:
    rng = Random(1)
    starts = [first_lead(preset, seats, rng) for _ in range(DEALS)]
    positions = [Position(GAME.view(state, state.turn), 1) for state in starts]
    imagined = [(position, position.imagine(PLAYOUTS)) for position in positions]
    plainly, playing, imagining = seconds(
        lambda: [play_plainly(state, rng) for state in starts],
        lambda: [position.play_out(Play(()), hands) for position, hands in imagined],
        lambda: [position.imagine(PLAYOUTS) for position in positions],
    )
    plain = DEALS / plainly
    alone, both = DEALS * PLAYOUTS / playing, DEALS * PLAYOUTS / (playing + imagining)
    return f"{plain:8.0f}{alone:8.0f}{alone / plain:7.0f}{both:11.0f}{both / plain:7.0f}"


def main() -> None:
    print(f"{'':12}{'plain':>8}{'kernel':>8}{'times':>7}{'imagining':>11}{'times':>7}")
    for preset, seats in TABLES:
        print(f"{preset:10}{seats:2}{measure(preset, seats)}")


if __name__ == "__main__":
    main()
