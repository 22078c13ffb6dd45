"""Suggests a move for the Hint button, with a reason that a screen can put into words."""

from dataclasses import dataclass
from enum import Enum

from games.shengji.actions import Action, Bury, Call, Declare, Pass
from games.shengji.cards import Cards, points_in, suit_of, without
from games.shengji.choices import forced, is_certain, is_throw
from games.shengji.counting import count_cards, sure_parts
from games.shengji.natural import duck, worth
from games.shengji.order import NO_TRUMP, TRUMPS, order_of
from games.shengji.players.evaluation import PlayEvaluator
from games.shengji.players.sides import joins, partners
from games.shengji.players.strong import best_move
from games.shengji.players.weights import WEIGHTS
from games.shengji.shapes import form_of
from games.shengji.tricks import with_play
from games.shengji.view import View

_HIGH_CARDS = 5
"""So many at the top of a plain suit are not called low."""
_A_FEW_STEPS = 6
"""A card that is worth no more than this above the lowest still counts as low."""
_LIKELY = 0.5
"""The chance of winning a trick from which a partner is said to be likely to."""


class Reason(Enum):
    """Why a move is advised. Each says which fields of the `Advice` explain it."""

    DECLARE = "declare"
    """With `suit` (or `NO_TRUMP`) declared, the hand holds `count` trumps."""
    NO_DECLARATION = "no-declaration"
    """There is nothing to declare with."""
    WAIT = "wait"
    """Declaring would not help this hand."""

    BURY_VOID = "bury-void"
    """It empties `suit`, which can then be ruffed, and buries `points`."""
    BURY_LOW = "bury-low"
    """The cards that are missed least. It buries `points`."""

    CALL = "call"
    """The highest cards that others can hold, which they will want to play early."""

    FORCED = "forced"
    """There is no other legal play."""

    JOIN = "join"
    """It holds a called copy, and so joins the dealer's side."""

    THROW = "throw"
    """Nobody can beat any part of it in `suit`."""
    RISKY_THROW = "risky-throw"
    """A throw in `suit` of which some part may be beaten."""
    CASH = "cash"
    """Nobody can beat it in `suit`."""
    PARTNER_RUFFS = "partner-ruffs"
    """A partner is out of `suit`."""
    STRONG_SHAPE = "strong-shape"
    """A pair or a tractor, of `count` pairs, is hard to beat."""
    WIDE_SHAPE = "wide-shape"
    """Tuples of `count` alike are hard to beat."""
    DRAW_TRUMPS = "draw-trumps"
    """It draws trumps, of which `count` are unseen."""
    FORCE_OUT = "force-out"
    """A high card of `suit`, which wins unless a higher is spent on it."""
    LEAD_LOW = "lead-low"
    """It keeps the better cards for later."""

    FEED = "feed"
    """It adds `points` to a trick that the partner is likely to win."""
    TAKE = "take"
    """It is the highest play so far, in a trick that then holds `points`."""
    RUFF = "ruff"
    """It ruffs a trick that then holds `points`."""
    EMPTY_SUIT = "empty-suit"
    """It discards the last of `suit`, which can then be ruffed."""
    KEEP = "keep"
    """It is not the lowest play, and leaves a better hand than that would."""
    SAVE = "save"
    """The partner is winning, so good cards are kept."""
    DUCK = "duck"
    """The trick cannot be won, or is not worth it: it gives up as little as it can."""


@dataclass(frozen=True, slots=True)
class Advice:
    """A suggested move, with the facts that a screen needs to explain it."""

    action: Action
    reason: Reason
    suit: str = ""
    """One of `SUITS`, `TRUMPS` or `NO_TRUMP`."""
    count: int = 0
    points: int = 0


def advise(view: View) -> Advice:
    """The `strong` player's move and its reason, for a seat that has a move to make.

    The same view always gets the same advice.
    """
    return explain(view, best_move(view))


def explain(view: View, action: Action) -> Advice:
    """Finds the reason that best describes a move."""
    if isinstance(action, Pass):
        return Advice(action, Reason.WAIT if len(view.choices) > 1 else Reason.NO_DECLARATION)
    if isinstance(action, Call):
        return Advice(action, Reason.CALL)
    if isinstance(action, Declare):
        trump = suit_of(action.cards[0]) or NO_TRUMP
        trumps = order_of(trump, view.level).of_suit(view.hand, TRUMPS)
        return Advice(action, Reason.DECLARE, trump, count=len(trumps))
    cards = view.order.sort(action.cards)
    if isinstance(action, Bury):
        return _burial(view, action, cards)
    if forced(view):
        return Advice(action, Reason.FORCED)
    if joins(view, cards):
        return Advice(action, Reason.JOIN)
    return _follow(view, action, cards) if view.lead else _lead(view, action, cards)


def _burial(view: View, action: Action, cards: Cards) -> Advice:
    kept = view.order.by_suit(without(view.hand, cards))
    for suit in view.order.by_suit(cards):
        if suit not in kept:
            return Advice(action, Reason.BURY_VOID, suit, points=points_in(cards))
    return Advice(action, Reason.BURY_LOW, points=points_in(cards))


def _lead(view: View, action: Action, cards: Cards) -> Advice:
    assert view.seat is not None
    suit, count = view.order.suit[cards[0]], count_cards(view)
    if is_throw(view, cards):
        return Advice(action, Reason.THROW if is_certain(view, cards) else Reason.RISKY_THROW, suit)
    if sure_parts(view, count, cards):
        return Advice(action, Reason.CASH, suit)
    with_trumps = [seat for seat in partners(view) if (seat, TRUMPS) not in count.voids]
    if any((seat, suit) in count.voids for seat in with_trumps):
        return Advice(action, Reason.PARTNER_RUFFS, suit)
    if (width := form_of(cards).width) > 2:
        return Advice(action, Reason.WIDE_SHAPE, suit, count=width)
    if len(cards) > 1:
        return Advice(action, Reason.STRONG_SHAPE, suit, count=len(cards) // 2)
    if suit == TRUMPS:
        return Advice(action, Reason.DRAW_TRUMPS, suit, count=len(count.unseen[TRUMPS]))
    is_high = cards[0] in view.order.faces[suit][:_HIGH_CARDS]
    return Advice(action, Reason.FORCE_OUT if is_high else Reason.LEAD_LOW, suit)


def _follow(view: View, action: Action, cards: Cards) -> Advice:
    assert view.seat is not None
    assert view.trick is not None
    order = view.order
    trick = with_play(order, view.trick, cards)
    if trick.winner == view.seat:
        ruffs = order.suit[cards[0]] != order.suit[view.lead[0]]
        return Advice(action, Reason.RUFF if ruffs else Reason.TAKE, points=trick.points)
    ours, lowest = partners(view), duck(view)
    gives_points = points_in(cards) > points_in(lowest)
    if gives_points and PlayEvaluator(view, WEIGHTS).chance_to_win(cards) >= _LIKELY:
        return Advice(action, Reason.FEED, points=points_in(cards))
    kept = order.by_suit(without(view.hand, cards))
    for suit in order.by_suit(cards) if TRUMPS in kept else ():
        if suit not in kept and suit != order.suit[view.lead[0]]:
            return Advice(action, Reason.EMPTY_SUIT, suit)
    if gives_points or _worth(view, cards) > _worth(view, lowest) + _A_FEW_STEPS * len(cards):
        return Advice(action, Reason.KEEP)
    return Advice(action, Reason.SAVE if trick.winner in ours else Reason.DUCK)


def _worth(view: View, cards: Cards) -> int:
    return sum(worth(view.order, view.hand, card) for card in cards)
