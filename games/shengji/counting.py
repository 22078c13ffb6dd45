"""记牌: what a seat can work out about the other hands from all that it has seen."""

from collections import Counter
from typing import NamedTuple

from games.protocol import Seat
from games.seats import seats_from, steps_between
from games.shengji.cards import FACES, Card, Cards
from games.shengji.shapes import Shape, pairs_in, shape_of, split
from games.shengji.throws import beaters
from games.shengji.view import FailedThrow, Phase, Trick, View


class Count(NamedTuple):
    """Certain knowledge only."""

    unseen: dict[str, Cards]
    """By suit and sorted: the cards in the other hands, and in the kitty unless it is known."""
    voids: set[tuple[Seat, str]]
    """Who has shown to be out of which suit."""
    pairless: set[tuple[Seat, str]]
    """Who has shown to have no pair left in which suit."""
    shown: dict[Seat, Cards]
    """Cards that another seat has shown and not played. The dealer may have buried them."""

    def could_hold(self, seat: Seat, suit: str) -> Cards:
        """The most that another seat can have of a suit."""
        if (seat, suit) in self.voids:
            return ()
        cards = list(self.unseen[suit])
        for other, shown in self.shown.items():
            for card in shown:
                if other != seat and card in cards:
                    cards.remove(card)
        return tuple(dict.fromkeys(cards) if (seat, suit) in self.pairless else cards)


def count_cards(view: View) -> Count:
    order, seats = view.order, len(view.hand_sizes)
    tricks = (*view.tricks, view.trick) if view.trick and view.lead else view.tricks
    left = dict.fromkeys(FACES, view.size.decks)
    for card in view.hand if view.phase is Phase.BURYING else view.hand + view.kitty:
        left[card] -= 1
    voids, pairless = set(), set()
    for leader, plays, *_ in tricks:
        shape = shape_of(order, plays[0])
        asked = _pairs_asked(view, shape)
        for seat, cards in zip(seats_from(leader, seats), plays, strict=False):
            for card in cards:
                left[card] -= 1
                if order.suit[card] != shape.suit:
                    voids.add((seat, shape.suit))
            if asked and len(pairs_in(order.of_suit(cards, shape.suit))) < asked:
                pairless.add((seat, shape.suit))
    unseen = {
        suit: tuple([card for card in faces for _ in range(left[card])])
        for suit, faces in order.faces.items()
    }
    return Count(unseen, voids, pairless, _shown(view, tricks))


def _pairs_asked(view: View, shape: Shape) -> int:
    """A player who follows this lead with fewer pairs than this has none left in its suit."""
    rules = view.rules
    if not rules.follow_shape or (rules.keep_triples and shape.width < view.size.decks):
        return 0
    # Triples come first, and may leave no room for a pair.
    return shape.pairs if shape.width <= 2 else 1


def _shown(view: View, tricks: tuple[Trick, ...]) -> dict[Seat, Cards]:
    # Where the kitty changes hands, an earlier declarer's cards may have gone with it.
    declarations = view.declarations[-1:] if view.rules.rebury else view.declarations
    sightings = [(seat, cards, 0) for seat, cards in declarations]
    if view.turned and view.dealer is not None:
        sightings.append((view.dealer, (view.turned,), 0))
    sightings += [
        (fault.seat, fault.shown, fault.trick)
        for fault in view.faults
        if isinstance(fault, FailedThrow)
    ]
    shown: dict[Seat, Counter[Card]] = {}
    for seat, cards, since in sightings:
        if seat != view.seat:
            played = [
                card
                for leader, plays, *_ in tricks[since:]
                if (turn := steps_between(leader, seat, len(view.hand_sizes))) < len(plays)
                for card in plays[turn]
                if card in cards
            ]
            shown[seat] = shown.get(seat, Counter()) | (Counter(cards) - Counter(played))
    return {seat: tuple(cards.elements()) for seat, cards in shown.items()}


def sure_parts(view: View, count: Count, cards: Cards) -> list[Cards]:
    """Those parts of some cards of one suit that no other hand can beat in that suit."""
    rules, order = view.rules, view.order
    suit = order.suit[cards[0]]
    hands = {
        count.could_hold(seat, suit) for seat in range(len(view.hand_sizes)) if seat != view.seat
    }
    return [
        part
        for part in split(order, cards)
        if not any(beaters(rules, order, part, held) for held in hands)
    ]
