"""What may be led, and what must be played to a lead (跟牌)."""

from collections.abc import Sequence

from games.protocol import Illegal
from games.shengji.cards import Card, Cards
from games.shengji.fit import Answer, best_answer, filled, fit_of
from games.shengji.order import Order
from games.shengji.rules import Rules
from games.shengji.shapes import Shape, shape_of


def check_lead(order: Order, cards: Cards) -> None:
    if not cards:
        raise Illegal("shengji-illegal-no-cards")
    if len(cards) > 1 and len(order.of_suit(cards, order.suit[cards[0]])) < len(cards):
        raise Illegal("shengji-illegal-mixed-lead")


def check_size(lead: Cards, cards: Cards) -> None:
    if len(cards) != len(lead):
        raise Illegal("shengji-illegal-play-size", count=len(lead), played=len(cards))


def withheld(order: Order, lead: Cards, hand: Cards, cards: Cards) -> int:
    """How many more cards of the led suit the play had to contain."""
    suit = order.suit[lead[0]]
    followed = len(order.of_suit(cards, suit))
    if followed == len(lead):
        return 0
    return min(len(lead), len(order.of_suit(hand, suit))) - followed


def owed(rules: Rules, order: Order, shape: Shape, held: Cards) -> Answer:
    """The fit that is asked of a hand with these cards of the led suit."""
    if rules.keep_triples:
        held = tuple([card for card in held if held.count(card) <= shape.width])
    return best_answer(order, shape, held)


def check_shape(rules: Rules, order: Order, lead: Cards, hand: Cards, cards: Cards) -> None:
    """Raises unless the play matches the lead's shape as well as the hand can."""
    if not rules.follow_shape or not (shape := shape_of(order, lead)).pairs:
        return
    suit = shape.suit
    due = owed(rules, order, shape, order.of_suit(hand, suit)).fit
    given = fit_of(order, shape, order.of_suit(cards, suit))
    if given >= due:
        return
    for form, played in zip(due.tractors, given.tractors, strict=True):
        if played != form:
            raise Illegal(
                "shengji-illegal-follow-tractor", suit=suit, count=form.length, width=form.width
            )
    for width, count, made in zip(
        range(shape.width, 2, -1), due.tuples, given.tuples, strict=False
    ):
        if made != count:
            raise Illegal("shengji-illegal-follow-tuples", suit=suit, count=count, width=width)
    raise Illegal("shengji-illegal-follow-pairs", suit=suit, count=due.tuples[-1])


def check_follow(rules: Rules, order: Order, lead: Cards, hand: Cards, cards: Cards) -> int:
    """Raises for a play that is refused. Returns the cards to be fined for: 0 if it is legal."""
    if len(cards) == len(lead) == 1:
        # Most plays are this simple.
        suit = order.suit[lead[0]]
        if order.suit[cards[0]] == suit or not order.of_suit(hand, suit):
            return 0
    check_size(lead, cards)
    lacking = withheld(order, lead, hand, cards)
    if not lacking:
        check_shape(rules, order, lead, hand, cards)
    elif rules.revokes == "refuse":
        suit = order.suit[lead[0]]
        kept = len(order.of_suit(hand, suit)) - len(order.of_suit(cards, suit))
        raise Illegal("shengji-illegal-follow-suit", suit=suit, count=kept)
    return lacking


def follow_with(rules: Rules, order: Order, lead: Cards, wishes: Sequence[Card]) -> Cards:
    """A legal play from `wishes`: the whole hand, with the cards to part with first."""
    suit, size = order.suit[lead[0]], len(lead)
    held = order.of_suit(wishes, suit)
    if len(held) < size:
        return (*held, *[card for card in wishes if order.suit[card] != suit])[:size]
    if size == 1 or not rules.follow_shape:
        return held[:size]
    return filled(owed(rules, order, shape_of(order, lead), held).cards, held, size)
