"""Whole playouts a second in mahjong's compiled kernel, beside the plain engine on the same decks.

    uv run python -m benchmarks.mahjong_playouts

The plain engine is played by `basic`, which thinks less than the kernel's players do, and by
`random`. Times are CPU time. Dealing, and turning a deal into the kernel's records, are not timed.
"""

import time
from random import Random

from games.mahjong import GAME
from games.mahjong.kernel.known_deals import KnownDeals
from games.mahjong.state import State
from games.protocol import Setup

FLIPS, DEALS_EACH, PLAIN_EACH = 20, 200, 15


def starts(rng: Random) -> list[State]:
    """Deals that share their flips."""
    first, second, *rest = rng.sample(GAME.pieces, len(GAME.pieces))
    setup = Setup(GAME.presets["classic"], {"dealer": 0})
    decks = ([first, second, *rng.sample(rest, len(rest))] for _ in range(DEALS_EACH))
    return [GAME.start(setup, deck) for deck in decks]


def play_plainly(state: State, player: str, rng: Random) -> None:
    while window := GAME.window(state):
        seat = window.seats[0]
        state = GAME.act(state, seat, GAME.players[player](GAME.view(state, seat), rng))


def main() -> None:
    rng, seconds = Random(1), {"kernel": 0.0, "basic": 0.0, "random": 0.0}
    KnownDeals(starts(rng)).play()  # Compiles the kernel.
    for _ in range(FLIPS):
        states = starts(rng)
        deals = KnownDeals(states)
        began = time.process_time()
        deals.play()
        seconds["kernel"] += (time.process_time() - began) / DEALS_EACH
        for player in ("basic", "random"):
            began = time.process_time()
            for state in states[:PLAIN_EACH]:
                play_plainly(state, player, rng)
            seconds[player] += (time.process_time() - began) / PLAIN_EACH
    print(f"kernel: {FLIPS / seconds['kernel']:,.0f} playouts a second")
    for player in ("basic", "random"):
        rate, times = FLIPS / seconds[player], seconds[player] / seconds["kernel"]
        print(f"plain engine, {player}: {rate:,.0f} a second (the kernel: {times:.0f} times that)")


if __name__ == "__main__":
    main()
