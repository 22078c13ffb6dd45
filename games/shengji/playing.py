"""From the first lead to the last trick."""

from typing import NamedTuple

from games.protocol import Seat
from games.seats import seat_after
from games.shengji.actions import CalledCard
from games.shengji.cards import Cards, points_in, rank_of, without
from games.shengji.declaring import Contract
from games.shengji.following import check_follow, check_lead
from games.shengji.friends import FriendCall, after_play, dealers_side
from games.shengji.kitty import Buried
from games.shengji.rules import FINE
from games.shengji.scoring import JACK, Outcome, Penalties, Tally, outcome_of
from games.shengji.throws import judge
from games.shengji.tricks import kitty_multiplier, winning_play, with_play
from games.shengji.view import FailedThrow, Revoke, Trick


class Playing(NamedTuple):
    """A deal in its tricks, or over."""

    contract: Contract
    window: int
    turn: Seat | None
    """None once the deal is over."""
    hands: tuple[Cards, ...]
    kitty: Cards
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    points: int = 0
    """Taken in tricks by those who are not among `dealers`."""
    faults: tuple[FailedThrow | Revoke, ...] = ()
    penalties: Penalties = Penalties()
    calls: tuple[FriendCall, ...] = ()

    @property
    def dealers(self) -> tuple[Seat, ...]:
        """The seats that are known to be on the dealer's side."""
        return dealers_side(self.contract.standing, self.contract.dealer, self.calls)


def begin(state: Buried, called: tuple[CalledCard, ...] = ()) -> Playing:
    """Puts the dealer on lead."""
    contract, window, hands, kitty = state
    trick = Trick.led_by(contract.dealer, len(hands))
    calls = tuple([FriendCall(*each) for each in called])
    return Playing(contract, window, contract.dealer, hands, kitty, trick, calls=calls)


def play(state: Playing, seat: Seat, cards: Cards) -> Playing:
    """Plays these cards, or what is left of them if they are a throw that fails."""
    contract, window, _, hands, kitty, trick, tricks, points, faults, penalties, calls = state
    rules, order = contract.rules, contract.order
    left = without(hands[seat], cards)
    if len(cards) > 1:
        cards = order.sort(cards)
    if not trick.plays:
        check_lead(order, cards)
        if len(cards) > 1:
            led, fine = judge(rules, order, cards, hands[:seat] + hands[seat + 1 :])
            if led != cards:
                return play(
                    _fined(state, FailedThrow(seat, len(tricks), cards, led, fine)), seat, led
                )
    elif lacking := check_follow(rules, order, trick.plays[0], hands[seat], cards):
        revoke = Revoke(seat, len(tricks), lacking, FINE * lacking)
        return _fined(state, revoke)._replace(window=window + 1)
    hands = (*hands[:seat], left, *hands[seat + 1 :])
    trick = with_play(order, trick, cards)
    turn: Seat | None = seat_after(seat, len(hands))
    if turn == trick.leader:
        if trick.winner not in state.dealers:
            points += trick.points
        tricks, trick = (*tricks, trick), Trick.led_by(trick.winner, len(hands))
        turn = trick.leader if left else None
    after = Playing(
        contract, window + 1, turn, hands, kitty, trick, tricks, points, faults, penalties, calls
    )
    if calls and (counted := after_play(calls, seat, cards)) != calls:
        return _recounted(after._replace(calls=counted))
    return after


def _fined(state: Playing, fault: FailedThrow | Revoke) -> Playing:
    return _recounted(state._replace(faults=(*state.faults, fault)))


def _recounted(state: Playing) -> Playing:
    """Adds up points and fines by side. A new friend's own go over to the dealer's side."""
    dealers = state.dealers
    points = sum(trick.points for trick in state.tricks if trick.winner not in dealers)
    theirs = sum(fault.fine for fault in state.faults if fault.seat in dealers)
    others = sum(fault.fine for fault in state.faults) - theirs
    return state._replace(points=points, penalties=Penalties(theirs, others))


def tally(state: Playing) -> Tally:
    """Where the attackers' points came from, in a deal that is over."""
    contract, last = state.contract, state.tricks[-1]
    held = last.winner in state.dealers
    multiplier = 0 if held else kitty_multiplier(contract.rules, contract.order, last.plays[0])
    return Tally(state.points, points_in(state.kitty), multiplier, state.penalties)


def outcome(state: Playing) -> Outcome:
    """What a deal that is over means for the match."""
    contract, dealers, last = state.contract, state.dealers, state.tricks[-1]
    jack = last.winner not in dealers and JACK in map(rank_of, winning_play(last))
    points = tally(state).total
    return outcome_of(
        contract.rules, contract.standing, contract.dealer, points, dealers, jack=jack
    )
