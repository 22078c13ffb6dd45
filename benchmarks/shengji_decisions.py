"""The CPU time that `strong` takes to decide at each size of table, beside that of `basic`.

`strong` plays every seat, and `basic` is asked about the same positions.
"""

from collections.abc import Iterator
from random import Random
from statistics import quantiles
from time import process_time

from games.protocol import Setup
from games.shengji import GAME
from games.shengji.sizes import SIZES

DEALS = 20
TABLES = [("standard", seats) for seats in (4, 6, 8)] + [("friends", seats) for seats in SIZES]


def decisions(preset: str, seats: int, rng: Random) -> Iterator[tuple[str, float]]:
    """Each player's milliseconds for each decision of one deal."""
    rules, deck = GAME.presets[preset], SIZES[seats].deck
    setup = Setup(rules, GAME.first_standing(rules, seats, 0), seats)
    state = GAME.start(setup, rng.sample(deck, len(deck)))
    while window := GAME.window(state):
        view, actions = GAME.view(state, window.seats[0]), {}
        for name in ("strong", "basic"):
            began = process_time()
            actions[name] = GAME.players[name](view, rng)
            yield name, 1000 * (process_time() - began)
        state = GAME.act(state, window.seats[0], actions["strong"])


def main() -> None:
    print(f"{'milliseconds':22}{'decisions':>10}{'median':>9}{'p99':>9}{'worst':>9}")
    for preset, seats in TABLES:
        rng = Random(1)
        timed = [each for _ in range(DEALS) for each in decisions(preset, seats, rng)]
        for player in ("strong", "basic"):
            times = [time for name, time in timed if name == player]
            cuts, row = quantiles(times, n=100), f"{preset}, {seats}: {player}"
            print(f"{row:22}{len(times):10}{cuts[49]:9.2f}{cuts[98]:9.2f}{max(times):9.2f}")


if __name__ == "__main__":
    main()
