"""Which cards a computer player calls for its friends, and a person is offered."""

from games.shengji.actions import CalledCard
from games.shengji.cards import Card
from games.shengji.order import TRUMPS
from games.shengji.view import View


def calls(view: View) -> tuple[CalledCard, ...]:
    """The top cards of plain suits, each the first copy beyond the dealer's own.

    A card that the dealer lacks is best, and then one whose suit the dealer can lead.
    """
    order, hand = view.order, view.hand

    def drawback(card: Card) -> tuple[int, int, bool]:
        suit = order.suit[card]
        return order.faces[suit].index(card), hand.count(card), not order.of_suit(hand, suit)

    held_by_others = [
        card
        for card, suit in order.suit.items()
        if suit != TRUMPS and (hand + view.kitty).count(card) < view.size.decks
    ]
    best = sorted(held_by_others, key=drawback)[: view.size.friends]
    return tuple(CalledCard(card, hand.count(card) + 1) for card in best)
