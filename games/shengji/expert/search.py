"""The `expert` player: it plays out the moves that `strong` likes best, and compares them."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random
from typing import Any

import numpy as np

from games.lookahead import Analysis, Expert, Limit, compare
from games.protocol import Setup
from games.shengji import deal
from games.shengji.actions import Action, Bury, Call, Pass, Play
from games.shengji.expert import candidates
from games.shengji.expert.position import Position
from games.shengji.players.strong import best_move
from games.shengji.rules import PRESETS
from games.shengji.sizes import SIZES, USUAL_SEATS
from games.shengji.standing import first_standing
from games.shengji.view import Phase, View

_CARDS_PLAYED = 750_000
"""In all the playouts of one unit of work."""
_CARDS_PER_START = 12
"""Starting a playout takes as long as playing so many cards."""
_SAMPLES = 600
"""An outcome that is compared is the mean of enough playouts to make about this many."""
_CAUTION = 1.0
"""Standard errors by which a move must lead that of `strong` to be made instead."""
_DOUBT_PER_CARD = 0.4
"""In points. With cards to go, a playout that ends near the target could have gone either way."""
_WORTH_OF_ALL_POINTS = 0.04
"""As a chance to win. It decides between moves that win equally often, as levels go by points."""
_UNKNOWN = [0.5]
"""The outcomes of a move that is not played out: an even chance, with an infinite error."""


@cache
def load() -> Expert[View, Action]:
    """Returns `expert`, after one small analysis that compiles the kernel or reads it from disk."""
    rules, deck = PRESETS["eighty"], SIZES[USUAL_SEATS].deck
    setup = Setup(rules, first_standing(rules, USUAL_SEATS, 0))
    state = deal.start(setup, Random(0).sample(deck, len(deck)))
    while (window := deal.window(state)) and (view := deal.view(state, window.seats[0])).choices:
        state = deal.act(state, window.seats[0], Pass())
    expert(view, Limit(work=0), 0)
    return expert


def expert(
    view: View, limit: Limit, seed: int, include: Collection[Action] = ()
) -> Analysis[Action]:
    """Analyses a decision. The values are the seat's chances to win the deal.

    It declares and calls as `strong` does. Declarations are not played out.
    """
    if view.choices:
        move = best_move(view)
        return Analysis(move, {each: list(_UNKNOWN) for each in (move, *include)})
    moves = _candidates(view)
    cards = sum(view.hand_sizes) + _CARDS_PER_START
    playouts = round(limit.work * _CARDS_PLAYED / cards) if len({*moves, *include}) > 1 else 64
    per_sample = max(1, playouts // _SAMPLES)
    position = Position(view, seed)

    def play_out(running: Sequence[Action], samples: range) -> list[list[float]]:
        hands = position.imagine(len(samples) * per_sample)
        outcomes = []
        for move in running:
            assert isinstance(move, Bury | Call | Play)
            values = _chances(view, *position.play_out(move, hands))
            outcomes.append(values.reshape(len(samples), -1).mean(axis=1).tolist())
        return outcomes

    return compare(moves, play_out, playouts // per_sample, limit.should_stop, include, _CAUTION)


def _candidates(view: View) -> Sequence[Action]:
    if view.phase is Phase.CALLING:
        return [best_move(view)]
    return candidates.burials(view) if view.phase is Phase.BURYING else candidates.plays(view)


def _chances(view: View, points: Any, is_attacker: Any) -> Any:
    """The seat's chance to win after each playout, from the attackers' final points."""
    size = view.size
    margin = np.where(is_attacker, 1, -1) * (points - size.target + 2.5)
    doubt = _DOUBT_PER_CARD * len(view.hand) * size.decks
    wins = (1 + np.tanh(margin / doubt)) / 2
    return wins + _WORTH_OF_ALL_POINTS * (np.clip(0.5 + margin / size.points, 0, 1) - wins)
