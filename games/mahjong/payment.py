"""From counts to who pays whom, and who deals next."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from games.mahjong.rules import Rules
from games.mahjong.tiles import SEATS
from games.protocol import Payment, Seat
from games.seats import seat_after


def doubles(rules: Rules, tai: int) -> bool:
    return 0 < rules.doubles_at <= tai


def total_of(rules: Rules, tai: int) -> int:
    """The winner's total: the tai, doubled once from the doubling line, and then capped."""
    total = 2 * tai if doubles(rules, tai) else tai
    return min(total, rules.cap) if rules.cap else total


def counted_base(base: int, least_base: int) -> int:
    """What a base counts when losers settle: nothing, if it is below the least that counts."""
    return base if base >= least_base else 0


def payments(
    winner: Seat,
    total: int,
    bases: Sequence[int] | Mapping[Seat, int],
    dealer: Seat,
    seats: int = len(SEATS),
    least_base: int = 0,
) -> tuple[Payment, ...]:
    """What is paid to the winner, then among the others by their `bases`, which are by seat."""
    others = [seat for seat in range(seats) if seat != winner]
    owed = [(seat, winner, total) for seat in others]
    counted = {seat: counted_base(bases[seat], least_base) for seat in others}
    for pair in combinations(others, 2):
        lower, higher = sorted(pair, key=counted.__getitem__)
        owed.append((lower, higher, counted[higher] - counted[lower]))
    return tuple(
        Payment(payer, payee, 2 * tai if dealer in (payer, payee) else tai)
        for payer, payee, tai in owed
        if tai
    )


def net_of(paid: Iterable[Payment], seats: int = len(SEATS)) -> tuple[int, ...]:
    """What each seat gains."""
    net = [0] * seats
    for payer, payee, tai in paid:
        net[payer] -= tai
        net[payee] += tai
    return tuple(net)


def next_dealer(dealer: Seat, winner: Seat | None, seats: int = len(SEATS)) -> Seat:
    """The dealer stays after winning (连庄). After any other ending the next player deals."""
    return dealer if winner == dealer else seat_after(dealer, seats)
