"""Who is on a seat's side, as far as its own cards and the public calls can tell."""

from games.protocol import Seat
from games.shengji.cards import Cards
from games.shengji.view import View


def loyalties(view: View) -> list[float]:
    """By seat, the chance that it ends the deal on the viewer's side.

    A player who holds enough copies to answer a call means to do so, and counts as a friend.
    """
    assert view.seat is not None
    dealers = set(view.dealers)
    unanswered = [call for call in view.calls if call.friend is None]
    mine = [c for c in unanswered if view.hand.count(c.card) >= c.ordinal - c.played]
    if mine and view.seat not in dealers:
        dealers.add(view.seat)
        unanswered.remove(mine[0])
    unknown = view.seats - len(dealers | {view.seat})
    is_friend = 1 - (1 - 1 / unknown) ** len(unanswered)
    with_dealer = [1.0 if seat in dealers else is_friend for seat in range(view.seats)]
    chances = with_dealer if view.seat in dealers else [1 - chance for chance in with_dealer]
    chances[view.seat] = 1.0
    return chances


def partners(view: View) -> list[Seat]:
    """The other seats that are sure to be on the viewer's side."""
    sure = [seat for seat, chance in enumerate(loyalties(view)) if chance == 1]
    return [seat for seat in sure if seat != view.seat]


def joins(view: View, cards: Cards) -> bool:
    """Whether playing these cards would make the viewer a friend of the dealer."""
    answers = any(0 < call.ordinal - call.played <= cards.count(call.card) for call in view.calls)
    return answers and view.seat not in view.dealers
