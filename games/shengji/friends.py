"""找朋友: the dealer calls cards, and whoever plays them joins the dealer's side."""

from typing import NamedTuple

from games.protocol import Illegal, Seat
from games.shengji.actions import CalledCard
from games.shengji.cards import Card, Cards
from games.shengji.order import TRUMPS, Order
from games.shengji.sizes import TableSize
from games.shengji.standing import Standing


class FriendCall(NamedTuple):
    """A called card, with what has come of it. All of this is public."""

    card: Card
    ordinal: int
    """Which copy makes the friend, counted from 1 in the order of play."""
    played: int = 0
    """How many copies have been played."""
    friend: Seat | None = None
    """Who played the called copy, which may be the dealer."""


def check_calls(size: TableSize, order: Order, called: tuple[CalledCard, ...]) -> None:
    """Raises `Illegal` unless the dealer may make these calls."""
    if len(called) != size.friends:
        raise Illegal("shengji-illegal-call-count", count=size.friends)
    for card, ordinal in called:
        if order.suit.get(card, TRUMPS) == TRUMPS:
            raise Illegal("shengji-illegal-call-trump")
        if not 1 <= ordinal <= size.decks:
            raise Illegal("shengji-illegal-call-ordinal", decks=size.decks)
    if len(set(called)) < len(called):
        raise Illegal("shengji-illegal-call-twice")


def after_play(calls: tuple[FriendCall, ...], seat: Seat, cards: Cards) -> tuple[FriendCall, ...]:
    """The calls once this seat has played these cards."""

    def counted(call: FriendCall) -> FriendCall:
        played = call.played + cards.count(call.card)
        answers = call.played < call.ordinal <= played
        return FriendCall(call.card, call.ordinal, played, seat if answers else call.friend)

    return tuple(map(counted, calls))


def dealers_side(
    standing: Standing, dealer: Seat, calls: tuple[FriendCall, ...]
) -> tuple[Seat, ...]:
    """The seats that are known to be on the dealer's side, the dealer included."""
    if not calls:
        return standing.group_of(dealer)
    return tuple(sorted({dealer, *(call.friend for call in calls if call.friend is not None)}))
