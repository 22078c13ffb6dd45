"""The moves that `expert` compares: that of `strong` first, and then its likeliest rivals."""

from collections.abc import Iterator
from itertools import chain

from games.shengji.actions import Bury, Play
from games.shengji.cards import POINTS, Card, Cards, without
from games.shengji.counting import sure_parts
from games.shengji.following import follow_with
from games.shengji.order import TRUMPS
from games.shengji.players.declare_and_bury import burial, ranked_burials
from games.shengji.players.evaluation import PlayEvaluator
from games.shengji.players.strong import plays_to_consider
from games.shengji.players.weights import WEIGHTS
from games.shengji.shapes import split
from games.shengji.view import View

_MOST_LEADS, _MOST_FOLLOWS, _MOST_USUAL_BURIALS = 10, 7, 4
_BURYING_STYLES = [
    WEIGHTS._replace(bury_points=points, bury_points_trumps=0, bury_short=short, bury_pair=pair)
    for points in (0.1, -0.4, 1.5)
    for short in (18, 60, 4)
    for pair in (5, 12)
]
"""From hiding points to keeping them, from emptying suits to burying low, and sparing pairs."""


def burials(view: View) -> list[Bury]:
    """The burials that `strong` likes best, and those of players with other tastes."""
    found = ranked_burials(view, WEIGHTS)[:_MOST_USUAL_BURIALS]
    found += [burial(view, weights) for weights in _BURYING_STYLES]
    return [Bury(cards) for cards in dict.fromkeys(found)]


def plays(view: View) -> list[Play]:
    """Legal plays that differ in more than a step, in the order that `strong` likes them."""
    evaluator, sort = PlayEvaluator(view, WEIGHTS), view.order.sort

    def ranked(found: Iterator[Cards]) -> list[Cards]:
        return sorted(dict.fromkeys(map(sort, found)), key=evaluator.value, reverse=True)

    usual = ranked(plays_to_consider(view, evaluator))
    if view.lead:
        chosen = _distinct(view, evaluator, [*usual, *ranked(_discards(view, evaluator))])
        return [Play(cards) for cards in chosen[:_MOST_FOLLOWS]]
    chosen = _distinct(view, evaluator, usual)[:_MOST_LEADS]
    return [Play(cards) for cards in dict.fromkeys([*chosen, *map(sort, _throws(view, evaluator))])]


def _distinct(view: View, evaluator: PlayEvaluator, found: list[Cards]) -> list[Cards]:
    """The first of each group of plays that come to the same. Those unlike any before go first."""
    order, unseen = view.order, evaluator.odds.count.unseen
    on_table = tuple(chain(*view.trick.plays)) if view.trick else ()

    def role(card: Card) -> tuple[str, int, int, int]:
        suit = order.suit[card]
        rivals = unseen[suit] + order.of_suit(on_table, suit)
        above = sum(order.step[other] > order.step[card] for other in rivals)
        return suit, POINTS[card], view.hand.count(card), above

    kinds: dict[object, Cards] = {}
    rough_kinds: dict[object, Cards] = {}
    for cards in found:
        roles = tuple(map(role, cards))
        kinds.setdefault(roles, cards)
        rough_kinds.setdefault(tuple((*same, above.bit_length()) for *same, above in roles), cards)
    return list(dict.fromkeys([*rough_kinds.values(), *kinds.values()]))


def _discards(view: View, evaluator: PlayEvaluator) -> Iterator[Cards]:
    """Follows of several cards that shorten one plain suit, with and without its points."""
    order = view.order
    for suit in evaluator.suits if len(view.lead) > 1 else ():
        for point in (1, -1) if suit != TRUMPS else ():
            worth = {
                card: (order.suit[card] != suit, evaluator.cost((card,)) + point * POINTS[card])
                for card in view.hand
            }
            yield follow_with(
                view.rules, order, view.lead, sorted(view.hand, key=worth.__getitem__)
            )


def _throws(view: View, evaluator: PlayEvaluator) -> Iterator[Cards]:
    """Throws that may fail: a suit's sure parts with its best other one, or with all its pairs."""
    for held in evaluator.suits.values():
        sure = tuple(chain(*sure_parts(view, evaluator.odds.count, held)))
        others = split(view.order, without(held, sure))
        pairs = [part for part in others if len(part) > 1]
        if sure and others:
            yield sure + others[0]
        if len(pairs) > 1:
            yield sure + pairs[0] + pairs[1]
