"""The `strong` player. It counts cards and voids, and weighs a short list of plays by the odds."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from games.shengji.actions import Action, Bury, Call, Play
from games.shengji.cards import POINTS, Cards
from games.shengji.counting import sure_parts
from games.shengji.following import follow_with
from games.shengji.natural import winners
from games.shengji.players.calling import calls
from games.shengji.players.declare_and_bury import burial, declare
from games.shengji.players.evaluation import PlayEvaluator
from games.shengji.players.weights import WEIGHTS, Weights
from games.shengji.shapes import split
from games.shengji.view import Phase, View


def move(view: View, _rng: Random) -> Action:
    """The best move by the tuned weights. It uses no randomness."""
    return best_move(view)


def best_move(view: View, weights: Weights = WEIGHTS) -> Action:
    """The move that these weights value most."""
    if view.choices:
        return declare(view, weights)
    if view.phase is Phase.BURYING:
        return Bury(burial(view, weights))
    if view.phase is Phase.CALLING:
        return Call(calls(view))
    if view.lead:
        held = view.order.of_suit(view.hand, view.order.suit[view.lead[0]])
        for only in (held, view.hand):
            if len(only) == len(view.lead):
                return Play(only)
    evaluator = PlayEvaluator(view, weights)
    plays = plays_to_consider(view, evaluator)
    return Play(max(dict.fromkeys(map(view.order.sort, plays)), key=evaluator.value))


def plays_to_consider(view: View, evaluator: PlayEvaluator) -> Iterator[Cards]:
    """A short list of legal plays, some of which may be the same."""
    return _follows(view, evaluator) if view.lead else _leads(view, evaluator)


def _leads(view: View, evaluator: PlayEvaluator) -> Iterator[Cards]:
    """The leads to consider: each tuple and tractor, and each suit's safe throw."""
    for held in evaluator.suits.values():
        yield from split(view.order, held)
        if sure := sure_parts(view, evaluator.odds.count, held):
            yield tuple(chain(*sure))


def _follows(view: View, evaluator: PlayEvaluator) -> Iterator[Cards]:
    """The follows to consider: cheap cards with and without points, and plays that win."""
    order, hand, lead = view.order, view.hand, view.lead
    if len(lead) == 1:
        yield from zip(reversed(evaluator.suits.get(order.suit[lead[0]], hand)))
        return
    costs = {card: evaluator.cost((card,)) for card in dict.fromkeys(hand)}
    for point in (1, 0, -1):
        preferred = sorted(hand, key=lambda card: costs[card] + point * POINTS[card])
        yield follow_with(view.rules, order, lead, preferred)
    yield from winners(view)
