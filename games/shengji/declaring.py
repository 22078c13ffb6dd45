"""亮主: the cards come in batches, and after each all seats declare or pass in secret."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.protocol import Illegal, Seat
from games.seats import seat_after, steps_between
from games.shengji.actions import Declare, Pass
from games.shengji.cards import (
    BIG_JOKER,
    HAND_SIZE,
    JOKERS,
    KITTY_SIZE,
    LITTLE_JOKER,
    SUITS,
    Card,
    Cards,
    suit_of,
    without,
)
from games.shengji.order import NO_TRUMP, Order, order_of
from games.shengji.rules import Rules
from games.shengji.standing import Standing, side_of
from games.shengji.view import Declaration

BATCHES = (8, 16, HAND_SIZE)
"""The size of a hand after each batch."""
_JOKER_STRENGTH = {LITTLE_JOKER: 3, BIG_JOKER: 4}


class Declaring(NamedTuple):
    rules: Rules
    standing: Standing
    deck: Cards
    """In the order of dealing, the kitty last."""
    window: int
    """Counts the rounds."""
    declarations: tuple[Declaration, ...]
    answers: tuple[Declare | Pass | None, ...]
    """This round's, by seat."""

    @property
    def seats(self) -> int:
        return len(self.answers)

    @property
    def dealt(self) -> int:
        return BATCHES[min(self.window, len(BATCHES) - 1)]

    @property
    def order(self) -> Order:
        trump = suit_of(self.declarations[-1].cards[0]) if self.declarations else None
        return order_of(trump or NO_TRUMP, self.standing.level)

    def hand(self, seat: Seat, size: int | None = None) -> Cards:
        """A seat's cards so far, in the order that they came."""
        seats = self.seats
        first = steps_between(self.standing.last_dealer, seat, seats)
        return self.deck[first : seats * (size or self.dealt) : seats]


class Contract(NamedTuple):
    """What the declaring settled."""

    rules: Rules
    standing: Standing
    order: Order
    declarations: tuple[Declaration, ...]
    turned: Card | None
    dealer: Seat


def strength(cards: Cards) -> int:
    return _JOKER_STRENGTH.get(cards[0], len(cards))


@cache
def _declarable(kinds: str, level: str) -> tuple[Cards, ...]:
    """Weakest first."""
    cards = [suit + level for suit in SUITS]
    pairs = [*cards, *JOKERS] if kinds == "pairs" else []
    return (*((card,) for card in cards), *((card, card) for card in pairs))


def _objection(standing: Sequence[Declaration], seat: Seat, cards: Cards) -> str | None:
    """The key of the reason why `cards` cannot follow the declarations so far, if there is one."""
    if not standing:
        return None
    last = standing[-1]
    if last.seat == seat:
        return None if cards == last.cards * 2 else "shengji-illegal-own-declaration"
    return None if strength(cards) > strength(last.cards) else "shengji-illegal-weak-declaration"


def check_declaration(
    rules: Rules, level: str, standing: Sequence[Declaration], seat: Seat, hand: Cards, cards: Cards
) -> None:
    if cards not in _declarable(rules.declarations, level):
        raise Illegal("shengji-illegal-no-declaration", level=level, kinds=rules.declarations)
    without(hand, cards)
    if key := _objection(standing, seat, cards):
        raise Illegal(key)


def choices(state: Declaring, seat: Seat) -> tuple[Declare | Pass, ...]:
    hand = state.hand(seat)
    held = set(hand)
    declarations = [
        Declare(cards)
        for cards in _declarable(state.rules.declarations, state.standing.level)
        if cards[0] in held
        and hand.count(cards[0]) >= len(cards)
        and not _objection(state.declarations, seat, cards)
    ]
    return (*declarations, Pass())


def answer(state: Declaring, seat: Seat, action: Declare | Pass) -> Declaring | Contract:
    """Seals one answer. The last of a round opens them all."""
    rules, standing, deck, window, declarations, answers = state
    if isinstance(action, Declare):
        check_declaration(rules, standing.level, declarations, seat, state.hand(seat), action.cards)
    answers = (*answers[:seat], action, *answers[seat + 1 :])
    if None in answers:
        return Declaring(rules, standing, deck, window, declarations, answers)
    made = [
        Declaration(seat, sealed.cards)
        for seat, sealed in enumerate(answers)
        if isinstance(sealed, Declare)
    ]
    if made:
        best = min(made, key=lambda one: (-strength(one.cards), _completed_at(state, one)))
        declarations = (*declarations, best)
        goes_on = _can_be_overcalled(rules, best.cards)
    else:
        goes_on = state.dealt < HAND_SIZE
    following = Declaring(rules, standing, deck, window + 1, declarations, (None,) * len(answers))
    return following if goes_on else _contract(following)


def _completed_at(state: Declaring, declaration: Declaration) -> int:
    """Where in the deck the last of its cards lay."""
    seat, cards = declaration
    copies = [turn for turn, card in enumerate(state.hand(seat)) if card == cards[0]]
    first = steps_between(state.standing.last_dealer, seat, state.seats)
    return first + state.seats * copies[len(cards) - 1]


def _can_be_overcalled(rules: Rules, cards: Cards) -> bool:
    return rules.overcalls and rules.declarations == "pairs" and cards[0] != BIG_JOKER


def _contract(state: Declaring) -> Contract:
    rules, standing = state.rules, state.standing
    if not state.declarations:
        turned = next(card for card in state.deck[-KITTY_SIZE:] if card not in JOKERS)
        order = order_of(turned[0], standing.level)
        return Contract(rules, standing, order, (), turned, standing.in_rotation)
    dealer = _dealer(rules, standing, state.declarations[-1].seat, state.seats)
    return Contract(rules, standing, state.order, state.declarations, None, dealer)


def _dealer(rules: Rules, standing: Standing, declarer: Seat, seats: int) -> Seat:
    if standing.first_deal:
        return declarer
    if rules.next_dealer == "rotation":
        return standing.in_rotation
    is_winner = side_of(declarer) == side_of(standing.in_rotation)
    return declarer if is_winner else seat_after(declarer, seats)
