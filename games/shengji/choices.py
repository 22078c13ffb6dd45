"""What a screen offers a player, worked out from the view without listing every legal play."""

from games.protocol import Illegal
from games.shengji.actions import Action, Bury, Call, CalledCard, Declare, Pass, Play
from games.shengji.cards import Card, Cards, points_in, without
from games.shengji.counting import count_cards, sure_parts
from games.shengji.deal import refusal
from games.shengji.declaring import check_declaration
from games.shengji.fit import cards_that_fit
from games.shengji.following import check_follow, check_lead, follow_with, owed
from games.shengji.friends import check_calls
from games.shengji.kitty import check_burial
from games.shengji.natural import duck, feed, winners
from games.shengji.players import basic, calling
from games.shengji.rules import FINE
from games.shengji.shapes import shape_of, simple_parts, split
from games.shengji.view import Phase, View

NATURAL_LEADS = 4


def suits(view: View) -> dict[str, Cards]:
    """The hand under its suits, `TRUMPS` first, each from high to low."""
    return view.order.by_suit(view.hand)


def check(view: View, action: Action) -> int:
    """Raises the `Illegal` that `act` would. Returns the fine if the move is a fined revoke.

    Whether a throw stands cannot be told from a view: see `is_certain`.
    """
    rules, order, hand = view.rules, view.order, view.hand
    match action:
        case Pass() if view.choices:
            pass
        case Declare(cards) if view.choices and view.seat is not None:
            check_declaration(rules, view.standing, view.declarations, view.seat, hand, cards)
        case Bury(cards) if view.pick and view.phase is Phase.BURYING:
            check_burial(view.size, hand, cards)
        case Call(called) if view.due and view.phase is Phase.CALLING:
            check_calls(view.size, order, called)
        case Play(cards) if view.pick and view.phase is Phase.PLAYING:
            without(hand, cards)
            if view.lead:
                return FINE * check_follow(rules, order, view.lead, hand, cards)
            check_lead(order, cards)
        case _:
            raise refusal_for(view)
    return 0


def refusal_for(view: View) -> Illegal:
    """Why this seat cannot make a move that does not belong to this moment."""
    return refusal(view.phase, due=view.due)


def must_follow(view: View) -> bool:
    """Whether this seat has yet to play to a lead, now or later in the trick."""
    return bool(view.hand and view.trick and view.lead and view.seat not in view.trick.by_seat)


def playable(view: View) -> frozenset[Card]:
    """The cards that can be part of this seat's next play. Where revokes are fined, all of them.

    Like `forced`, it also answers ahead of the seat's turn once a card has been led.
    """
    if not must_follow(view) or view.rules.revokes == "penalty":
        return frozenset(view.hand)
    order, shape = view.order, shape_of(view.order, view.lead)
    held = order.of_suit(view.hand, shape.suit)
    if len(held) < shape.size:
        return frozenset(view.hand)
    if not view.rules.follow_shape or not shape.pairs:
        return frozenset(held)
    return cards_that_fit(order, shape, held, owed(view.rules, order, shape, held))


def forced(view: View) -> Cards | None:
    """The only legal play, if there is just one."""
    rules, order, hand, lead = view.rules, view.order, view.hand, view.lead
    if not must_follow(view):
        return hand if view.pick and len(hand) == 1 else None
    play = order.sort(follow_with(rules, order, lead, hand))
    rules = rules._replace(keep_triples=False)  # The best fit of all is always legal.
    # Any other legal play has fewer copies of some card of this one.
    for card in set(play):
        rest = without(hand, (card,) * (hand.count(card) - play.count(card) + 1))
        if len(rest) >= len(lead) and _is_legal(view, follow_with(rules, order, lead, rest)):
            return None
    return play


def _is_legal(view: View, cards: Cards) -> bool:
    try:
        return not check_follow(view.rules, view.order, view.lead, view.hand, cards)
    except Illegal:
        return False


def simple_plays(view: View, limit: int) -> tuple[Cards, ...] | None:
    """Every legal play that is one tuple or tractor, or None if there are over `limit`.

    Other plays may be legal too: throws, or odd cards to a pair.
    """
    parts = [part for held in suits(view).values() for part in simple_parts(view.order, held)]
    if must_follow(view):
        parts = [part for part in parts if _is_legal(view, part)]
    return tuple(parts) if len(parts) <= limit else None


def natural_plays(view: View) -> tuple[Cards, ...]:
    """At most five legal plays that a player is likely to want, for one-tap buttons.

    When following: the lowest cards, the most points, and up to three ways to take the trick.
    """
    if not must_follow(view):
        return tuple(basic.leads(view)[:NATURAL_LEADS])
    plays = [duck(view), feed(view)]
    if wins := winners(view):
        plays += [wins[0], max(wins, key=points_in), wins[-1]]
    return tuple(dict.fromkeys(plays))


def is_throw(view: View, cards: Cards) -> bool:
    """Whether these cards, which `check` has passed, are a lead of several parts."""
    return view.phase is Phase.PLAYING and not view.lead and len(split(view.order, cards)) > 1


def is_certain(view: View, cards: Cards) -> bool:
    """Whether a play that `check` has passed is sure to stand, from what this seat has seen."""
    if not is_throw(view, cards):
        return True
    return sure_parts(view, count_cards(view), cards) == split(view.order, cards)


def suggested_kitty(view: View) -> Cards:
    """Sensible cards to bury."""
    return basic.burial(view)


def suggested_calls(view: View) -> tuple[CalledCard, ...]:
    """Sensible cards to call."""
    return calling.calls(view)
