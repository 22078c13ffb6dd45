"""The `expert` player: it plays out the moves that `strong` likes best, and compares them."""

from collections.abc import Collection, Sequence
from functools import cache
from random import Random

from games.lookahead import Analysis, Expert, Limit, compare
from games.mahjong import deal, visibility
from games.mahjong.actions import WIN, Action, Verb
from games.mahjong.base import tai_of
from games.mahjong.count import Way
from games.mahjong.extras import way_lines
from games.mahjong.kernel.position import Position, Start
from games.mahjong.melds import Shape
from games.mahjong.players.apply_move import hand_after
from games.mahjong.players.strong import MoveEvaluator, strong
from games.mahjong.rules import PRESETS
from games.mahjong.tiles import without
from games.mahjong.view import View
from games.protocol import Setup

# For one unit of work.
_IMAGINED_DEALS, _SAMPLES = 700, 360
_FEWEST_DEALS = 20
_PLAYOUTS_PER_SAMPLE = 8
_MOST_CANDIDATES = 6
_CAUTION = 0.5
"""Standard errors by which a move must lead that of `strong` to be made instead."""


@cache
def load() -> Expert[View, Action]:
    """Returns `expert`, after one small analysis that compiles the kernel or reads it from disk."""
    rules = PRESETS["classic"]
    pieces = deal.deck_for(rules, 4)
    state = deal.start(Setup(rules, {"dealer": 0}), Random(0).sample(pieces, len(pieces)))
    expert(visibility.view(state, 0), Limit(work=0), 0)
    return expert


def expert(
    view: View, limit: Limit, seed: int, include: Collection[Action] = ()
) -> Analysis[Action]:
    """Analyses a decision. The values are the tai that the seat can expect from the deal."""
    evaluator = MoveEvaluator(view)
    win = evaluator.value_of_winning() if view.way else 0.0
    others = [move for move in view.moves if move != WIN]
    if not others:
        return Analysis(WIN, {WIN: [win, win]})
    others = sorted(others, key=evaluator.value_of_move, reverse=True)[:_MOST_CANDIDATES]
    moves = list(dict.fromkeys([strong(view, Random(0)), WIN, *others])) if view.way else others
    starts = {move: _start(view, evaluator, move) for move in (*others, *include) if move != WIN}
    deals = max(_FEWEST_DEALS, round(limit.work * _IMAGINED_DEALS))
    position = Position(view, starts[others[0]].holding, deals, seed)

    def outcomes(move: Action, samples: range) -> Sequence[float]:
        if move == WIN:
            return [win] * len(samples)
        playouts = range(samples.start * _PLAYOUTS_PER_SAMPLE, samples.stop * _PLAYOUTS_PER_SAMPLE)
        values = position.values(starts[move], playouts)
        return list(values.reshape(len(samples), -1).mean(axis=1).tolist())

    def play_out(running: Sequence[Action], samples: range) -> list[Sequence[float]]:
        return [outcomes(move, samples) for move in running]

    samples = round(limit.work * _SAMPLES)
    return compare(moves, play_out, samples, limit.should_stop, include, _CAUTION)


def _start(view: View, evaluator: MoveEvaluator, move: Action) -> Start:
    """Where a move leaves the seat. A chow or pung is followed by the discard of `strong`."""
    after, to_come = evaluator.after(move), evaluator.discards_to_come(move)
    if move.verb is Verb.PASS:
        return Start(after, to_come)
    if move.verb is Verb.KONG:
        may_be_robbed = not view.claiming and after.melds[-1].shape is Shape.KONG
        bloom = tai_of(way_lines(view.rules, after, Way.KONG))
        return Start(after, to_come, move.tile if may_be_robbed else None, bloom)
    if move.verb is Verb.DISCARD:
        return Start(after, to_come, move.tile)
    [discard] = without(hand_after(view, move), *after.hand)
    return Start(after, to_come, discard)
