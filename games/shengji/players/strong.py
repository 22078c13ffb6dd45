"""The `strong` player. It counts cards and voids, and weighs a short list of plays by the odds."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from games.shengji.actions import Action, Bury, Play
from games.shengji.cards import POINTS, Cards
from games.shengji.counting import sure_parts
from games.shengji.following import follow_with
from games.shengji.natural import winners
from games.shengji.players.judgement import Judgement
from games.shengji.players.preparing import burial, declare
from games.shengji.players.weights import WEIGHTS, Weights
from games.shengji.shapes import split
from games.shengji.view import Phase, View


def move(view: View, _rng: Random) -> Action:
    return best_move(view)


def best_move(view: View, weights: Weights = WEIGHTS) -> Action:
    if view.phase is Phase.DECLARING:
        return declare(view, weights)
    if view.phase is Phase.BURYING:
        return Bury(burial(view, weights))
    if view.lead:
        held = view.order.of_suit(view.hand, view.order.suit[view.lead[0]])
        for only in (held, view.hand):
            if len(only) == len(view.lead):
                return Play(only)
    judgement = Judgement(view, weights)
    plays = _follows(view, judgement) if view.lead else _leads(view, judgement)
    return Play(max(dict.fromkeys(map(view.order.sort, plays)), key=judgement.value))


def _leads(view: View, judgement: Judgement) -> Iterator[Cards]:
    """Each part of the hand, and in each suit a throw of all that is sure to stand."""
    for held in judgement.suits.values():
        yield from split(view.order, held)
        if sure := sure_parts(view, judgement.odds.count, held):
            yield tuple(chain(*sure))


def _follows(view: View, judgement: Judgement) -> Iterator[Cards]:
    order, hand, lead = view.order, view.hand, view.lead
    if len(lead) == 1:
        yield from zip(reversed(judgement.suits.get(order.suit[lead[0]], hand)))
        return
    costs = {card: judgement.cost((card,)) for card in dict.fromkeys(hand)}
    for point in (1, 0, -1):
        wishes = sorted(hand, key=lambda card: costs[card] + point * POINTS[card])
        yield follow_with(view.rules, order, lead, wishes)
    yield from winners(view)
