"""How often a `strong` pair wins, and how long it thinks, beside its opponents' own times.

Each deck is played twice, with the sides swapped. Half the decks are first deals, in which the
declarer's side deals, and half are later ones.

    uv run python -m benchmarks.shengji_strength [DEALS [SEED]]
"""

import sys
import time
from collections import defaultdict
from random import Random
from statistics import fmean, quantiles, stdev

from games.protocol import Setup, Values
from games.shengji import GAME
from games.shengji.standing import side_of

Timings = dict[str, list[float]]


def winning_side(setup: Setup, deck: list[str], sides: tuple[str, str], timings: Timings) -> int:
    rng = Random(" ".join(deck))
    state = GAME.start(setup, deck)
    while window := GAME.window(state):
        seat = window.seats[0]
        name, view = sides[side_of(seat)], GAME.view(state, seat)
        began = time.process_time()
        action = GAME.players[name](view, rng)
        timings[name].append(time.process_time() - began)
        state = GAME.act(state, seat, action)
    return side_of(GAME.result(state).winners[0])


def share_won(rules: Values, rival: str, number: int, rng: Random, timings: Timings) -> float:
    """Of the two deals of one deck."""
    standing = {**GAME.opening(rules, rng.choice(GAME.seats)), "first_deal": number % 2 == 0}
    setup, deck = Setup(rules, standing), rng.sample(GAME.pieces, len(GAME.pieces))
    first = winning_side(setup, deck, ("strong", rival), timings) == 0
    second = winning_side(setup, deck, (rival, "strong"), timings) == 1
    return (first + second) / 2


def main(deals: int = 2000, seed: int = 1) -> None:
    timings: Timings = defaultdict(list)
    for rival in ("basic", "random"):
        for preset in ("eighty", "standard"):
            rng, rules = Random(seed), GAME.presets[preset]
            won = [share_won(rules, rival, n, rng, timings) for n in range(deals // 2)]
            spread = 1.96 * stdev(won) / len(won) ** 0.5
            print(f"{preset}, against {rival}: {fmean(won):.1%} ± {spread:.1%} of {deals} deals")
    for name, seconds in timings.items():
        cuts = quantiles(seconds, n=100)
        median, p99, worst = (1000 * value for value in (cuts[49], cuts[98], max(seconds)))
        print(f"{name} decides in {median:.2f} ms, p99 {p99:.2f} ms, at worst {worst:.1f} ms")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
