"""Whole random deals of Shengji a second, on one core.

Every move goes through `window`, `view`, the `random` player and `act`, as at a table. The
baseline is the same deals with the same moves, by a loop that keeps no rules and shows no view:
it shuffles, deals, and takes each logged card out of a hand.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from games.protocol import Seat, Setup
from games.shengji import GAME
from games.shengji.actions import Action, Play

DEALS = 200
REPEATS = 5

Log = list[tuple[Seat, Action]]


def play(setup: Setup, seed: int) -> Log:
    rng = Random(seed)
    state = GAME.start(setup, rng.sample(GAME.pieces, len(GAME.pieces)))
    player, log = GAME.players["random"], []
    while window := GAME.window(state):
        seat = window.seats[0]
        action = player(GAME.view(state, seat), rng)
        state = GAME.act(state, seat, action)
        log.append((seat, action))
    GAME.result(state)
    return log


def replay(setup: Setup, logs: list[Log], seed: int) -> None:
    """As after a restart: `act` alone."""
    state = GAME.start(setup, Random(seed).sample(GAME.pieces, len(GAME.pieces)))
    for seat, action in logs[seed]:
        state = GAME.act(state, seat, action)


def move_cards(logs: list[Log], seed: int) -> None:
    deck = Random(seed).sample(GAME.pieces, len(GAME.pieces))
    hands = [deck[seat:100:4] + deck[100:] for seat in GAME.seats]
    for seat, action in logs[seed]:
        if isinstance(action, Play):
            for card in action.cards:
                hands[seat].remove(card)


def rate(deal: Callable[[int], object], first_seed: int = 0) -> float:
    began = time.process_time()
    for seed in range(first_seed, first_seed + DEALS):
        deal(seed)
    return DEALS / (time.process_time() - began)


def main() -> None:
    print(f"Deals a CPU second: the first {DEALS}, then the best of {REPEATS} runs of {DEALS} more")
    print(f"{'preset':10}{'cold':>8}{'warm':>8}{'replay':>8}{'baseline':>10}{'moves a deal':>14}")
    for name, rules in GAME.presets.items():
        setup = Setup(rules, GAME.opening(rules, 0))
        cold, *warm = (rate(partial(play, setup), run * DEALS) for run in range(REPEATS + 1))
        logs = [play(setup, seed) for seed in range(DEALS)]
        replayed = max(rate(partial(replay, setup, logs)) for _ in range(REPEATS))
        bare = max(rate(partial(move_cards, logs)) for _ in range(REPEATS))
        moves = sum(map(len, logs)) / DEALS
        print(f"{name:10}{cold:8.0f}{max(warm):8.0f}{replayed:8.0f}{bare:10.0f}{moves:14.0f}")


if __name__ == "__main__":
    main()
