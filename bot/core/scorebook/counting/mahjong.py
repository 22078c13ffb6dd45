"""Counts a mahjong hand from its winner, their tai, and the other players' bases."""

from collections.abc import Mapping

from bot.core.scorebook.counting.protocol import DEALER, CountedHand, Counting, HandInput
from games.mahjong.payment import net_of, next_dealer, payments, total_of
from games.mahjong.rules import rules_of
from games.protocol import Result, Seat, Setup, Values, each_alone

WINNER, TAI = "w", "t"
BASES = "hijk"
"""The field of each seat's base."""

DRAWN = 4
"""Stands for the winner of a drawn hand. It is stored, and no mahjong table has such a seat."""

TAI_RANGE = range(501)
BASE_RANGE = range(101)
"""Well beyond any hand of either preset."""


def dealer_of(setup: Setup, entered: HandInput) -> Seat:
    """The dealer that was entered, or else the one whose turn it is."""
    return entered.get(DEALER, int(setup.standing["dealer"]))


def _limits(seats: int) -> Mapping[str, range]:
    bases = dict.fromkeys(BASES[:seats], BASE_RANGE)
    return {WINNER: range(DRAWN + 1), TAI: TAI_RANGE, DEALER: range(seats), **bases}


def _count(setup: Setup, entered: HandInput) -> CountedHand | None:
    """Counts a hand. A base that is not given is 0."""
    dealer, winner = dealer_of(setup, entered), entered.get(WINNER)
    seats, sides = range(setup.seats), each_alone(setup.seats)
    if winner == DRAWN:
        standing = {"dealer": next_dealer(dealer, None, setup.seats)}
        result = Result((), 0, (0,) * setup.seats, (), standing, sides=sides)
        return CountedHand({WINNER: DRAWN, DEALER: dealer}, result)
    if winner is None or winner not in seats or TAI not in entered:
        return None
    bases = {seat: entered.get(BASES[seat], 0) for seat in seats if seat != winner}
    rules = rules_of(setup.rules)
    total = total_of(rules, entered[TAI])
    paid = payments(winner, total, bases, dealer, setup.seats, rules.least_base)
    standing = {"dealer": next_dealer(dealer, winner, setup.seats)}
    return CountedHand(
        {WINNER: winner, TAI: entered[TAI], DEALER: dealer} | {BASES[s]: bases[s] for s in bases},
        Result((winner,), total, net_of(paid, setup.seats), paid, standing, sides=sides),
    )


def _adjust(setup: Setup, entered: HandInput) -> Values:
    return {**setup.standing, "dealer": dealer_of(setup, entered)}


COUNTING = Counting(
    limits=_limits, count=_count, dealers=lambda setup: (dealer_of(setup, {}),), adjust=_adjust
)
