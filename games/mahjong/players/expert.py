"""The `expert` player: it plays on from the moves that its model likes best, and compares them."""

from collections.abc import Collection, Sequence
from functools import cache
from operator import itemgetter
from random import Random

from games.lookahead import Analysis, Expert, Limit, compare
from games.mahjong import deal, visibility
from games.mahjong.actions import WIN, Action, Verb
from games.mahjong.base import tai_of
from games.mahjong.count import Way
from games.mahjong.extras import way_lines
from games.mahjong.kernel.position import Position, Start
from games.mahjong.melds import Shape
from games.mahjong.players.apply_move import holding_after
from games.mahjong.players.strong import MoveEvaluator
from games.mahjong.rules import PRESETS
from games.mahjong.tiles import without
from games.mahjong.unseen import own_holding
from games.mahjong.view import View
from games.protocol import Setup

# For one unit of work.
_IMAGINED_DEALS, _SAMPLES = 120, 300
_FEWEST_DEALS = 20
_RUNS_PER_SAMPLE = 4
_TURNS, _WHOLE_DEAL = 3, 99
"""For how many turns a run is played before the model values the rest."""
_MOST_CANDIDATES = 5
_CAUTION = 0.25
"""Standard errors by which a move must lead the model's choice to be made instead."""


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
    if view.moves == (WIN,):
        return Analysis(WIN, {WIN: [win, win]})
    deals = max(_FEWEST_DEALS, round(limit.work * _IMAGINED_DEALS))
    position = Position(view, usual_start(view).holding, deals, seed)
    starts, estimates = {}, {WIN: win} if view.way else {}
    for move in view.moves:
        if move != WIN:
            ways = {start: position.estimate(start) for start in _starts(view, evaluator, move)}
            starts[move], estimates[move] = max(ways.items(), key=itemgetter(1))
    moves = sorted(estimates, key=estimates.__getitem__, reverse=True)[:_MOST_CANDIDATES]
    moves += [WIN] if view.way and WIN not in moves else []
    # The model is a poor judge of whether a hand will reach a least tai, so those runs go on.
    turns, share = (_WHOLE_DEAL, 0.5) if view.rules.least_tai else (_TURNS, 1.0)

    def outcomes(move: Action, samples: range) -> Sequence[float]:
        if move == WIN:
            return [win] * len(samples)
        runs = range(samples.start * _RUNS_PER_SAMPLE, samples.stop * _RUNS_PER_SAMPLE)
        values = position.values(starts[move], runs, turns)
        return list(values.reshape(len(samples), -1).mean(axis=1).tolist())

    def play_out(running: Sequence[Action], samples: range) -> list[Sequence[float]]:
        return [outcomes(move, samples) for move in running]

    samples = round(limit.work * share * _SAMPLES)
    return compare(moves, play_out, samples, limit.should_stop, include, _CAUTION)


def usual_start(view: View) -> Start:
    """Where `strong` would stand after its best move, other than a win."""
    evaluator = MoveEvaluator(view)
    move = evaluator.best([move for move in view.moves if move != WIN])
    hand = evaluator.after(move).hand
    return next(start for start in _starts(view, evaluator, move) if start.holding.hand == hand)


def _starts(view: View, evaluator: MoveEvaluator, move: Action) -> list[Start]:
    """Where a move can leave the seat. A chow or pung has a start for each discard after it."""
    after, to_come = holding_after(view, own_holding(view), move), evaluator.discards_to_come(move)
    if move.verb is Verb.PASS:
        return [Start(after, to_come)]
    if move.verb is Verb.KONG:
        may_be_robbed = not view.claiming and after.melds[-1].shape is Shape.KONG
        bloom = tai_of(way_lines(view.rules, after, Way.KONG))
        return [Start(after, to_come, move.tile if may_be_robbed else None, bloom)]
    if move.verb is Verb.DISCARD:
        return [Start(after, to_come, move.tile)]
    return [
        Start(after._replace(hand=without(after.hand, tile)), to_come, tile)
        for tile in sorted(set(after.hand) - view.wilds)
    ]
