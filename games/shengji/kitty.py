"""The kitty (底牌): picking it up, burying it, and taking it with an overcall (炒底)."""

from typing import NamedTuple

from games.protocol import Illegal, Seat
from games.seats import seat_after
from games.shengji.actions import Declare, Pass
from games.shengji.cards import Cards, without
from games.shengji.declaring import Contract, Declaring, check_declaration, is_strongest, order_for
from games.shengji.sizes import TableSize
from games.shengji.view import Declaration


class Burying(NamedTuple):
    """The contract's `burier` has picked up the kitty, and must bury as many cards."""

    contract: Contract
    window: int
    hands: tuple[Cards, ...]
    """Sorted. The burier's includes the kitty."""
    picked_up: Cards


class Countering(NamedTuple):
    """The kitty is buried, and `turn` may overturn the declaration and take it."""

    contract: Contract
    window: int
    hands: tuple[Cards, ...]
    kitty: Cards
    turn: Seat


class Buried(NamedTuple):
    """The kitty is buried for good. A deal waits here only for the dealer to call friends."""

    contract: Contract
    window: int
    hands: tuple[Cards, ...]
    kitty: Cards


def pick_up(state: Declaring, contract: Contract) -> Burying:
    """Deals what is left, and hands the dealer the kitty."""
    size = state.standing.size
    hands = tuple([state.hand(seat, size.hand) for seat in range(state.seats)])
    return _hand_over(contract, state.window + 1, hands, state.deck[-size.kitty :])


def _hand_over(contract: Contract, window: int, hands: tuple[Cards, ...], kitty: Cards) -> Burying:
    sort, burier = contract.order.sort, contract.burier
    held = [sort(hand + kitty if seat == burier else hand) for seat, hand in enumerate(hands)]
    return Burying(contract, window, tuple(held), sort(kitty))


def check_burial(size: TableSize, hand: Cards, cards: Cards) -> Cards:
    """Raises `Illegal` unless these cards can be buried. Returns the hand that is left."""
    if len(cards) != size.kitty:
        raise Illegal("shengji-illegal-bury-size", count=size.kitty, played=len(cards))
    return without(hand, cards)


def bury(state: Burying, cards: Cards) -> Countering | Buried:
    """Buries these cards. The others are then asked for an overcall, if one could be made."""
    contract, window, hands, _ = state
    rules, size, seat = contract.rules, contract.standing.size, contract.burier
    hands = (*hands[:seat], check_burial(size, hands[seat], cards), *hands[seat + 1 :])
    buried = Buried(contract, window + 1, hands, contract.order.sort(cards))
    standing = contract.declarations[-1:]
    if rules.rebury and standing and not is_strongest(rules, size, standing[0].cards):
        return Countering(*buried, seat_after(seat, len(hands)))
    return buried


def counter(state: Countering, action: Declare | Pass) -> Burying | Countering | Buried:
    """Takes the kitty with an overcall, or passes the chance on."""
    contract, window, hands, kitty, seat = state
    if isinstance(action, Pass):
        buried, turn = Buried(contract, window + 1, hands, kitty), seat_after(seat, len(hands))
        return buried if turn == contract.burier else Countering(*buried, turn)
    rules, standing, made = contract.rules, contract.standing, contract.declarations
    check_declaration(rules, standing, made, seat, hands[seat], action.cards)
    contract = contract._replace(
        order=order_for(rules, standing, action.cards[0]),
        declarations=(*made, Declaration(seat, action.cards)),
        last_taker=seat,
    )
    return _hand_over(contract, window + 1, hands, kitty)
