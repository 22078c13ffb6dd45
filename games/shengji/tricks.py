"""Who wins a trick, and what the last one does to the kitty."""

from games.seats import seat_after, steps_between
from games.shengji.cards import Cards
from games.shengji.order import TRUMPS, Order
from games.shengji.rules import Rules
from games.shengji.shapes import Shape, matches, shape_of
from games.shengji.view import Trick


def height(order: Order, shape: Shape, cards: Cards) -> int | None:
    """The highest step that the lead's first part can have among sorted cards of one suit.

    None if they cannot be split into the lead's parts.
    """
    if not shape.pairs:
        return order.step[cards[0]]
    best = next(matches(order, shape, cards), None)
    return order.step[best[0]] if best else None


def beats(order: Order, lead: Cards, best: Cards, cards: Cards) -> bool:
    """Whether `cards` take the trick from `best`, the play that is winning. All are sorted."""
    suit, best_suit = order.suit[cards[0]], order.suit[best[0]]
    if suit not in (best_suit, TRUMPS) or order.suit[cards[-1]] != suit:
        return False
    if len(cards) == 1:
        return suit != best_suit or order.step[cards[0]] > order.step[best[0]]
    shape = shape_of(order, lead)
    if shape.parts > 1 and suit == shape.suit:
        return False
    reached = height(order, shape, cards)
    if reached is None:
        return False
    return suit != best_suit or reached > (height(order, shape, best) or 0)


def winning_play(trick: Trick) -> Cards:
    return trick.plays[steps_between(trick.leader, trick.winner, trick.seats)]


def with_play(order: Order, trick: Trick, cards: Cards) -> Trick:
    """The trick once the next player has played these sorted cards."""
    leader, plays, winner, seats = trick
    if plays and beats(order, plays[0], plays[steps_between(leader, winner, seats)], cards):
        winner = seat_after(leader, seats, len(plays))
    return Trick(leader, (*plays, cards), winner, seats)


def kitty_multiplier(rules: Rules, order: Order, last_lead: Cards) -> int:
    """抠底: what the kitty's points are multiplied by if the attackers win the last trick."""
    if rules.kitty_multiplier == "double":
        return 2
    return 2 * shape_of(order, last_lead).forms[0].size
