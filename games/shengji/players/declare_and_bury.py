"""How the `strong` player declares and buries."""

from itertools import combinations

from games.shengji.actions import Declare, Pass
from games.shengji.cards import FACES, POINTS, Card, Cards, suit_of
from games.shengji.order import NO_TRUMP, TRUMPS, Order, order_of
from games.shengji.players.weights import Weights
from games.shengji.shapes import pairs_in
from games.shengji.sizes import USUAL_SEATS
from games.shengji.view import View

_COST_OF_BURYING_A_TRUMP = 100
"""More than any void is worth, so that trumps are buried last."""
_USUAL_TRUMPS = 13
"""How many trumps are usually among a dealer's cards."""


def _trump_surplus(order: Order, hand: Cards) -> float:
    """How many more trumps than average a hand holds, with a little extra for pairs."""
    trumps = order.of_suit(hand, TRUMPS)
    usual = len(hand) * len(order.faces[TRUMPS]) / len(FACES)
    return len(trumps) + len(pairs_in(trumps)) / 4 - usual


def declare(view: View, weights: Weights) -> Declare | Pass:
    """The declaration that leaves the side best off in trumps, if that beats waiting."""
    assert view.seat is not None
    hand, standing = view.hand, view.declaration
    partners = view.standing.group_of(view.seat)
    if standing is None:
        value_of_passing = 0.0
    elif standing.seat == view.seat:
        # Adding a copy guards against an overcall.
        raises = (
            c for c in view.choices if isinstance(c, Declare) and c.cards[0] in standing.cards
        )
        return next(raises, Pass())
    elif standing.seat in partners:
        value_of_passing = _trump_surplus(view.order, hand) + weights.partner_margin
    else:
        value_of_passing = _trump_surplus(view.order, hand) - weights.declarers_edge
    if view.standing.first_deal and not (standing and standing.seat in partners):
        value_of_passing -= weights.first_deal_bonus

    def value(choice: Declare | Pass) -> float:
        if isinstance(choice, Pass):
            return value_of_passing
        return _trump_surplus(order_of(suit_of(choice.cards[0]) or NO_TRUMP, view.level), hand)

    return max(reversed(view.choices), key=value)


def burial(view: View, weights: Weights) -> Cards:
    """Chooses the kitty."""
    return ranked_burials(view, weights)[0]


def ranked_burials(view: View, weights: Weights) -> list[Cards]:
    """Tries burying the losers of each set of suits. The one that leaves the best hand is first."""
    order, hand = view.order, view.hand
    trumps = len(order.of_suit(hand, TRUMPS))
    # With many trumps the last trick is safe, and so are points in the kitty.
    point = weights.bury_points - weights.bury_points_trumps * (trumps - _USUAL_TRUMPS)
    point += weights.bury_points_seats * (view.seats - USUAL_SEATS)
    pair = weights.bury_pair + weights.bury_pair_shape * view.rules.follow_shape

    def is_top(card: Card) -> bool:
        faces = order.faces[order.suit[card]]
        return all(hand.count(above) == view.size.decks for above in faces[: faces.index(card)])

    worth = {
        card: weights.bury_step * order.step[card]
        + weights.bury_top * is_top(card)
        + pair * (hand.count(card) > 1)
        + point * POINTS[card]
        + _COST_OF_BURYING_A_TRUMP * (order.suit[card] == TRUMPS)
        for card in hand
    }
    losers = order.by_suit(c for c in hand if order.suit[c] != TRUMPS and not is_top(c))

    def emptying(suits: tuple[str, ...]) -> Cards:
        first = {card for suit in suits for card in losers[suit]}
        return tuple(
            sorted(hand, key=lambda card: (card not in first, worth[card]))[: view.size.kitty]
        )

    def value(cards: Cards) -> float:
        left = [len(held) - sum(card in held for card in cards) for held in losers.values()]
        return sum(weights.bury_short / 2**n for n in left) - sum(worth[card] for card in cards)

    plans = [suits for size in range(len(losers) + 1) for suits in combinations(losers, size)]
    ranked = sorted(map(emptying, plans), key=value, reverse=True)
    return list(dict.fromkeys(map(order.sort, ranked)))
