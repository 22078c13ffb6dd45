"""A mahjong hand's fields, and the result that they give."""

from bot.chat.handlers.book.real.recorder import DEALER, PAGE, Filled, Sheet, Sitting
from games.mahjong.payment import net_of, next_dealer, payments, total_of
from games.mahjong.rules import rules_of
from games.mahjong.tiles import SEATS
from games.protocol import Result, Seat, each_alone

WINNER, TAI = "w", "t"
BASES = "hijk"
"""By seat."""

DRAWN = len(SEATS)
"""The winner of a drawn hand."""

TAI_RANGE = range(501)
BASE_RANGE = range(101)
"""Well beyond any hand of either preset."""

LIMITS = {
    WINNER: range(DRAWN + 1),
    TAI: TAI_RANGE,
    DEALER: range(len(SEATS)),
    PAGE: range(len(SEATS) + 2),
    **dict.fromkeys(BASES, BASE_RANGE),
}


def dealer_of(sitting: Sitting, sheet: Sheet) -> Seat:
    return sheet.get(DEALER, int(sitting.standing["dealer"]))


def fill(sitting: Sitting, sheet: Sheet) -> Filled | None:
    """A base that is not given is 0."""
    dealer, winner = dealer_of(sitting, sheet), sheet.get(WINNER)
    if winner == DRAWN:
        result = Result(
            (), 0, net_of(()), (), {"dealer": next_dealer(dealer, None)}, sides=each_alone(4)
        )
        return Filled({WINNER: DRAWN, DEALER: dealer}, result)
    if winner is None or TAI not in sheet:
        return None
    bases = {seat: sheet.get(BASES[seat], 0) for seat in SEATS if seat != winner}
    total = total_of(rules_of(sitting.rules), sheet[TAI])
    paid = payments(winner, total, bases, dealer)
    return Filled(
        {WINNER: winner, TAI: sheet[TAI], DEALER: dealer} | {BASES[s]: bases[s] for s in bases},
        Result(
            (winner,),
            total,
            net_of(paid),
            paid,
            {"dealer": next_dealer(dealer, winner)},
            sides=each_alone(4),
        ),
    )
