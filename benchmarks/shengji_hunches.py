"""Checks `expert`'s hunches: how often `strong` holds the cards, beside the imagined hands.

A ratio above 1 says that the hunch's odds are too low.

    uv run python -m benchmarks.shengji_hunches [DEALS]
"""

import sys
from collections.abc import Iterator
from random import Random

import numpy as np

from games.protocol import Setup
from games.shengji import GAME
from games.shengji.counting import count_cards
from games.shengji.expert.encoding import faces_of, pile_of
from games.shengji.expert.hunches import ODDS, hunches
from games.shengji.expert.position import Position
from games.shengji.kernel.records import KITTY
from games.shengji.players.strong import best_move
from games.shengji.playing import Playing

SHARE_OF_TURNS, IMAGINED = 0.08, 10


def positions(deals: int) -> Iterator[Playing]:
    """Some turns from deals between four `strong` players."""
    rng = Random("hunches")
    for _ in range(deals):
        rules = GAME.presets[rng.choice(("eighty", "standard"))]
        standing = {**GAME.opening(rules, rng.choice(GAME.seats)), "first_deal": rng.random() < 0.2}
        state = GAME.start(Setup(rules, standing), rng.sample(GAME.pieces, len(GAME.pieces)))
        while window := GAME.window(state):
            if isinstance(state, Playing) and rng.random() < SHARE_OF_TURNS:
                yield state
            state = GAME.act(state, window.seats[0], best_move(GAME.view(state, window.seats[0])))


def report(states: list[Playing]) -> None:
    held = {reason: np.zeros(2) for reason in ODDS}
    imagined = {reason: np.zeros(2) for reason in ODDS}
    for state in states:
        view = GAME.view(state, state.turn)
        hands = Position(view, 0).imagine(IMAGINED)
        for seat, cards, reason in hunches(view, count_cards(view)):
            if seat != view.seat and not (seat is None and view.kitty):
                faces = faces_of(view.order, cards)
                true = pile_of(view.order, state.kitty if seat is None else state.hands[seat])
                held[reason] += np.bitwise_count(np.array(true[:2]) & faces)
                piles = hands[:, KITTY if seat is None else seat, :2]
                imagined[reason] += np.bitwise_count(piles & faces).mean(axis=0)
    print(f"{'held / imagined':26}{'first copies':>16}{'second copies':>16}")
    for reason in ODDS:
        cells = [f"{a:.0f} / {b:.0f}" for a, b in zip(held[reason], imagined[reason], strict=True)]
        print(f"{reason:26}{cells[0]:>16}{cells[1]:>16}")


if __name__ == "__main__":
    report(list(positions(int(sys.argv[1]) if sys.argv[1:] else 150)))
