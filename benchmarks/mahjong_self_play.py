"""Plays the deals between `strong` players from which the models of mahjong's `expert` learn."""

from random import Random
from typing import NamedTuple

from games.mahjong import GAME
from games.mahjong.actions import Action
from games.mahjong.players.strong import strong
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.state import State
from games.mahjong.view import View
from games.protocol import Setup


class Decision(NamedTuple):
    state: State
    view: View
    move: Action


def play_deal(seed: int) -> tuple[list[Decision], State]:
    """The decisions and the last state of a deal, most often under `classic` and for four."""
    rng = Random(f"training {seed}")
    rules = dict(PRESETS[rng.choices(list(PRESETS), (4, 1))[0]])
    if rng.random() < 0.15:
        for rule in rng.sample(HOUSE_RULES, 12):
            rules[rule.key] = rng.choice(rule.choices[:14])
    seats = rng.choices((4, 3, 2), (10, 1, 1))[0]
    state = GAME.start(Setup(rules, {"dealer": 0}, seats), rng.sample(GAME.pieces, 144))
    decisions = []
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        decisions.append(Decision(state, view, strong(view, rng)))
        state = GAME.act(state, window.seats[0], decisions[-1].move)
    return decisions, state
