"""How long mahjong's `strong` player takes over a decision, beside `basic` on the same views.

    uv run python -m benchmarks.mahjong_decisions

Times are CPU time, from empty caches. For its strength, use `paizhuo simulate mahjong`.
"""

import statistics
import time
from random import Random

from games.mahjong import GAME
from games.protocol import Setup

DEALS = 25


def main() -> None:
    rng = Random(1)
    for preset, rules in GAME.presets.items():
        times: dict[str, list[float]] = {"basic": [], "strong": []}
        for _ in range(DEALS):
            deck = rng.sample(GAME.pieces, len(GAME.pieces))
            state = GAME.start(Setup(rules, {"dealer": 0}), deck)
            while window := GAME.window(state):
                view, moves = GAME.view(state, window.seats[0]), {}
                for name in ("strong", "basic"):
                    began = time.process_time()
                    moves[name] = GAME.players[name](view, rng)
                    times[name].append((time.process_time() - began) * 1e3)
                state = GAME.act(state, window.seats[0], moves["strong"])
        for name, ms in times.items():
            print(
                f"{preset}, {name}, {len(ms)} decisions: median {statistics.median(ms):.2f} ms,"
                f" p99 {statistics.quantiles(ms, n=100)[-1]:.1f} ms, worst {max(ms):.1f} ms"
            )


if __name__ == "__main__":
    main()
