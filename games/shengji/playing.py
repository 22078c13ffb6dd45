"""From picking up the kitty (底牌) to the last trick."""

from typing import NamedTuple

from games.protocol import Illegal, Seat
from games.seats import seat_after
from games.shengji.cards import HAND_SIZE, KITTY_SIZE, Cards, points_in, without
from games.shengji.declaring import Contract, Declaring
from games.shengji.following import check_follow, check_lead
from games.shengji.rules import FINE
from games.shengji.scoring import Outcome, Penalties, Tally, outcome_of
from games.shengji.standing import side_of
from games.shengji.throws import judge
from games.shengji.tricks import kitty_multiplier, with_play
from games.shengji.view import FailedThrow, Revoke, Trick


class Burying(NamedTuple):
    contract: Contract
    window: int
    hands: tuple[Cards, ...]
    """Sorted. The dealer's includes the kitty."""
    picked_up: Cards


class Playing(NamedTuple):
    contract: Contract
    window: int
    turn: Seat | None
    """None once the deal is over."""
    hands: tuple[Cards, ...]
    kitty: Cards
    trick: Trick
    tricks: tuple[Trick, ...] = ()
    points: int = 0
    faults: tuple[FailedThrow | Revoke, ...] = ()
    penalties: Penalties = Penalties()


def pick_up(state: Declaring, contract: Contract) -> Burying:
    """Deals what is left, and hands the dealer the kitty."""
    kitty = state.deck[-KITTY_SIZE:]
    hands = [state.hand(seat, HAND_SIZE) for seat in range(state.seats)]
    hands[contract.dealer] += kitty
    sort = contract.order.sort
    return Burying(contract, state.window + 1, tuple(map(sort, hands)), sort(kitty))


def check_burial(hand: Cards, cards: Cards) -> Cards:
    """Returns the hand that is left."""
    if len(cards) != KITTY_SIZE:
        raise Illegal("shengji-illegal-bury-size", count=KITTY_SIZE, played=len(cards))
    return without(hand, cards)


def bury(state: Burying, cards: Cards) -> Playing:
    contract, window, hands, _ = state
    dealer = contract.dealer
    hands = (*hands[:dealer], check_burial(hands[dealer], cards), *hands[dealer + 1 :])
    kitty = contract.order.sort(cards)
    return Playing(contract, window + 1, dealer, hands, kitty, Trick(dealer, (), dealer))


def play(state: Playing, seat: Seat, cards: Cards) -> Playing:
    contract, window, _, hands, kitty, trick, tricks, points, faults, penalties = state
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
        if side_of(trick.winner) != side_of(contract.dealer):
            points += trick.points
        tricks, trick = (*tricks, trick), Trick(trick.winner, (), trick.winner)
        turn = trick.leader if left else None
    return Playing(
        contract, window + 1, turn, hands, kitty, trick, tricks, points, faults, penalties
    )


def _fined(state: Playing, fault: FailedThrow | Revoke) -> Playing:
    dealers, attackers = state.penalties
    if side_of(fault.seat) == side_of(state.contract.dealer):
        dealers += fault.fine
    else:
        attackers += fault.fine
    return state._replace(faults=(*state.faults, fault), penalties=Penalties(dealers, attackers))


def tally(state: Playing) -> Tally:
    contract, last = state.contract, state.tricks[-1]
    held = side_of(last.winner) == side_of(contract.dealer)
    multiplier = 0 if held else kitty_multiplier(contract.rules, contract.order, last.plays[0])
    return Tally(state.points, points_in(state.kitty), multiplier, state.penalties)


def outcome(state: Playing) -> Outcome:
    contract = state.contract
    return outcome_of(contract.rules, contract.standing.levels, contract.dealer, tally(state).total)
