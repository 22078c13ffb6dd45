"""The follows that come to a player's mind: duck, feed points, or win the trick."""

from games.shengji.cards import POINTS, Card, Cards
from games.shengji.fit import filled
from games.shengji.following import follow_with
from games.shengji.order import TRUMPS, Order
from games.shengji.shapes import matches, shape_of
from games.shengji.tricks import beats, winning_play
from games.shengji.view import View

_TRUMP_WORTH = 14
_PAIR_WORTH = 5
_TOP_WORTH = 8


def worth(order: Order, hand: Cards, card: Card) -> int:
    """Roughly, how much a card is missed once it is gone. Its points are not counted."""
    suit = order.suit[card]
    return (
        order.step[card]
        + _TRUMP_WORTH * (suit == TRUMPS)
        + _PAIR_WORTH * (hand.count(card) > 1)
        + _TOP_WORTH * (card == order.faces[suit][0])
    )


def _follow(view: View, weight_of_points: int) -> Cards:
    order, hand = view.order, view.hand
    preferred = sorted(hand, key=lambda c: worth(order, hand, c) + weight_of_points * POINTS[c])
    return order.sort(follow_with(view.rules, order, view.lead, preferred))


def duck(view: View) -> Cards:
    """垫牌: low cards, without points if it can be helped."""
    return _follow(view, 2)


def feed(view: View) -> Cards:
    """贴分: points for a partner's trick."""
    return _follow(view, -2)


def winners(view: View) -> list[Cards]:
    """Legal plays that take the lead in this trick: one for each height, lowest first."""
    assert view.trick is not None
    order, lead = view.order, view.lead
    shape = shape_of(order, lead)
    held = order.of_suit(view.hand, shape.suit) or order.of_suit(view.hand, TRUMPS)
    low_first = held[::-1]
    if len(held) < shape.size:
        return []
    cores = matches(order, shape, low_first)
    spare = sorted(low_first, key=lambda card: worth(order, held, card))
    plays = dict.fromkeys(order.sort(filled(core, spare, shape.size)) for core in cores)
    best = winning_play(view.trick)
    return [cards for cards in plays if beats(order, lead, best, cards)]
