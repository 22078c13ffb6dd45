"""亮主: the cards come in batches, and after each all seats declare or pass in secret."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from games.protocol import Illegal, Seat
from games.seats import seat_after, steps_between
from games.shengji.actions import Declare, Pass
from games.shengji.cards import (
    BIG_JOKER,
    JOKER_LEVEL,
    JOKERS,
    LITTLE_JOKER,
    SUITS,
    Card,
    Cards,
    suit_of,
    without,
)
from games.shengji.order import NO_TRUMP, Order, order_of
from games.shengji.rules import Rules
from games.shengji.sizes import TableSize
from games.shengji.standing import Standing, side_of
from games.shengji.view import Declaration

_JOKER_RANK = {LITTLE_JOKER: 1, BIG_JOKER: 2}


class Declaring(NamedTuple):
    """A deal whose cards are still being dealt, or whose trumps may still change."""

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
        return self.standing.size.dealt_after(self.window + 1)

    @property
    def order(self) -> Order:
        declared = self.declarations[-1].cards[0] if self.declarations else None
        return order_for(self.rules, self.standing, declared)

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
    last_taker: Seat | None = None
    """Who last took the kitty with an overcall after a burial."""

    @property
    def burier(self) -> Seat:
        """Who last picked up the kitty, and alone has seen it."""
        return self.dealer if self.last_taker is None else self.last_taker


def order_for(rules: Rules, standing: Standing, card: Card | None) -> Order:
    """The ranking if this card is declared or turned. A joker, or none, gives no trump suit."""
    return order_of((card and suit_of(card)) or NO_TRUMP, standing.level, gap=rules.level_gap)


def strength(cards: Cards) -> int:
    """Ranks declarations: by the number of cards, and then level cards, `LJ`, `BJ`."""
    return 3 * len(cards) + _JOKER_RANK.get(cards[0], 0)


def is_strongest(rules: Rules, size: TableSize, cards: Cards) -> bool:
    """Whether no declaration could be stronger than this one."""
    return rules.declarations == "single" or cards == (BIG_JOKER,) * size.decks


@cache
def _declarable(kinds: str, level: str, decks: int) -> tuple[Cards, ...]:
    """Every declaration that there is, weakest first."""
    cards = [suit + level for suit in SUITS]
    widths = range(2, decks + 1) if kinds == "pairs" else ()
    return (*zip(cards), *((card,) * width for width in widths for card in (*cards, *JOKERS)))


def _objection(rules: Rules, made: Sequence[Declaration], seat: Seat, cards: Cards) -> str | None:
    """The key of the reason why `cards` cannot follow the declarations so far, if there is one."""
    if not made:
        return None
    last = made[-1]
    stronger = strength(cards) > strength(last.cards)
    if last.seat == seat and not rules.own_overcall:
        adds_copies = stronger and cards[0] == last.cards[0]
        return None if adds_copies else "shengji-illegal-own-declaration"
    return None if stronger else "shengji-illegal-weak-declaration"


def check_declaration(
    rules: Rules,
    standing: Standing,
    made: Sequence[Declaration],
    seat: Seat,
    hand: Cards,
    cards: Cards,
) -> None:
    """Raises `Illegal` unless this seat can declare these cards after those already `made`."""
    level = standing.level
    if cards not in _declarable(rules.declarations, level, standing.size.decks):
        raise Illegal("shengji-illegal-no-declaration", level=level, kinds=rules.declarations)
    without(hand, cards)
    if key := _objection(rules, made, seat, cards):
        raise Illegal(key)


def choices(state: Declaring | Contract, seat: Seat, hand: Cards) -> tuple[Declare | Pass, ...]:
    """What a seat with this hand may answer: its declarations, weakest first, and then `Pass`."""
    rules, standing, held = state.rules, state.standing, set(hand)
    declarations = [
        Declare(cards)
        for cards in _declarable(rules.declarations, standing.level, standing.size.decks)
        if cards[0] in held
        and hand.count(cards[0]) >= len(cards)
        and not _objection(rules, state.declarations, seat, cards)
    ]
    return (*declarations, Pass())


def answer(state: Declaring, seat: Seat, action: Declare | Pass) -> Declaring | Contract:
    """Seals one answer. The last of a round opens them all."""
    rules, standing, deck, window, declarations, answers = state
    if isinstance(action, Declare):
        check_declaration(rules, standing, declarations, seat, state.hand(seat), action.cards)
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
        goes_on = rules.overcalls and not is_strongest(rules, standing.size, best.cards)
    else:
        goes_on = state.dealt < standing.size.hand
    following = Declaring(rules, standing, deck, window + 1, declarations, (None,) * len(answers))
    return following if goes_on else settle(following)


def _completed_at(state: Declaring, declaration: Declaration) -> int:
    """Where in the deck the last of its cards lay."""
    seat, cards = declaration
    copies = [turn for turn, card in enumerate(state.hand(seat)) if card == cards[0]]
    first = steps_between(state.standing.last_dealer, seat, state.seats)
    return first + state.seats * copies[len(cards) - 1]


def settle(state: Declaring) -> Contract:
    """Ends the declaring, with a card turned from the kitty if nobody has declared."""
    rules, standing = state.rules, state.standing
    if not state.declarations:
        kitty = state.deck[-standing.size.kitty :]
        first = next((card for card in kitty if card not in JOKERS), kitty[0])
        turned = None if standing.level == JOKER_LEVEL else first
        order = order_for(rules, standing, turned)
        return Contract(rules, standing, order, (), turned, standing.in_rotation)
    dealer = _dealer(rules, standing, state.declarations[-1].seat, state.seats)
    return Contract(rules, standing, state.order, state.declarations, None, dealer)


def _dealer(rules: Rules, standing: Standing, declarer: Seat, seats: int) -> Seat:
    if standing.first_deal:
        return declarer
    if rules.next_dealer == "rotation" or standing.personal:
        return standing.in_rotation
    is_winner = side_of(declarer) == side_of(standing.in_rotation)
    return declarer if is_winner else seat_after(declarer, seats)
