"""Finds the fewest transfers that clear a set of balances.

A group of k people whose balances sum to zero settles in k - 1 transfers, so the fewest
transfers come from splitting everyone into the most such groups.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple, TypeAlias

from games.protocol import Answer, Illegal, Question
from games.questions import field

EXACT_UP_TO = 16
"""People with a balance. The search doubles with each one more."""

MOST_PEOPLE = 1000
LARGEST_BALANCE = 10**15 - 1
"""What the referee accepts."""

_SMALL_GROUPS = (3, 4)
_MOST_TRIES = 50_000
"""Beyond `EXACT_UP_TO`, groups of these sizes are looked for, unless that takes more tries."""

Unsettled: TypeAlias = dict[int, int]
"""Balances that are not zero, by person."""


class Transfer(NamedTuple):
    """An amount that one person is to pay another."""

    payer: int
    payee: int
    amount: int


class Solution(NamedTuple):
    """Transfers that clear all the balances."""

    transfers: tuple[Transfer, ...]
    exact: bool
    """Whether no plan is shorter, for certain."""


def solve(balances: Mapping[int, int]) -> Solution:
    """Clears balances that sum to zero. Nobody both pays and receives."""
    left = {person: amount for person, amount in sorted(balances.items()) if amount}
    transfers = _take_opposites(left)
    exact = len(left) <= EXACT_UP_TO
    if exact:
        transfers += _fewest(left)
    else:
        shorter = min(_estimate(dict(left)), list(_largest_to_largest(left)), key=len)
        transfers += shorter
    return Solution(tuple(sorted(transfers)), exact)


def revise(old: Sequence[Transfer], balances: Mapping[int, int]) -> Solution:
    """Like `solve`, but people whose balances `old` still clears keep their transfers.

    They may be about to pay. Their transfers go only if keeping them would make the plan longer.
    """
    fresh = solve(balances)
    planned = cleared_by(old)
    moved = {person for person in planned if planned[person] != balances.get(person, 0)}
    kept = list(old)
    while touched := [t for t in kept if t.payer in moved or t.payee in moved]:
        moved.update(person for transfer in touched for person in transfer[:2])
        kept = [transfer for transfer in kept if transfer not in touched]
    if not kept:
        return fresh
    staying = cleared_by(kept)
    rest = solve({person: amount for person, amount in balances.items() if person not in staying})
    revised = tuple(sorted((*kept, *rest.transfers)))
    return fresh._replace(transfers=revised) if len(revised) <= len(fresh.transfers) else fresh


def cleared_by(transfers: Sequence[Transfer]) -> dict[int, int]:
    """The balances that these transfers clear."""
    balances: dict[int, int] = defaultdict(int)
    for payer, payee, amount in transfers:
        balances[payer] -= amount
        balances[payee] += amount
    return dict(balances)


def _take_opposites(left: Unsettled) -> list[Transfer]:
    """Settles each two with opposite balances between themselves, which never costs a transfer."""
    owed = defaultdict(list)
    for person, amount in reversed(left.items()):
        if amount > 0:
            owed[amount].append(person)
    transfers = []
    for person, amount in list(left.items()):
        if owed.get(-amount):
            payee = owed[-amount].pop()
            transfers.append(Transfer(person, payee, -amount))
            del left[person], left[payee]
    return transfers


def _largest_to_largest(left: Unsettled) -> Iterator[Transfer]:
    """Has the largest debtor pay the largest creditor, taking each transfer out of `left`."""
    while left:
        payer, payee = min(left, key=left.__getitem__), max(left, key=left.__getitem__)
        amount = min(-left[payer], left[payee])
        for person, change in ((payer, amount), (payee, -amount)):
            left[person] += change
            if not left[person]:
                del left[person]
        yield Transfer(payer, payee, amount)


def _fewest(left: Unsettled) -> list[Transfer]:
    people = list(left)
    return [
        transfer
        for group in _most_groups(list(left.values()))
        for transfer in _largest_to_largest(
            {person: left[person] for bit, person in enumerate(people) if group >> bit & 1}
        )
    ]


def _most_groups(amounts: list[int]) -> list[int]:
    """Splits the amounts into the most subsets that sum to zero, each a mask of positions.

    A set of subsets is one long integer, whose bit m stands for the subset with mask m. Level k
    holds the subsets that split into k groups: those that sum to zero and strictly contain one of
    the level before.
    """
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    zero_sum = int("".join(["0" if total else "1" for total in reversed(sums)]), 2)
    levels = [1]
    while level := zero_sum & _strict_supersets(levels[-1], len(amounts)):
        levels.append(level)
    groups, rest = [], len(sums) - 1
    for level in reversed(levels[:-1]):
        for bit, without in enumerate(_lacking(len(amounts))):
            if not rest >> bit & 1:
                level &= without
        inner = (level & ~(1 << rest)).bit_length() - 1
        groups.append(rest ^ inner)
        rest = inner
    return groups


def _strict_supersets(subsets: int, size: int) -> int:
    larger = 0
    for bit, without in enumerate(_lacking(size)):
        larger |= ((subsets | larger) & without) << (1 << bit)
    return larger


@cache
def _lacking(size: int) -> tuple[int, ...]:
    """For each position, the set of subsets that lack it."""
    return tuple(
        int(("0" * (1 << bit) + "1" * (1 << bit)) * (1 << size - bit - 1), 2) for bit in range(size)
    )


def _estimate(left: Unsettled) -> list[Transfer]:
    """Settles small groups, then largest to largest, until few enough are left to be exact."""
    transfers: list[Transfer] = []
    for size in _SMALL_GROUPS:
        if comb(len(left), size - 1) <= _MOST_TRIES:
            transfers += _take_groups(left, size)
    greedy = _largest_to_largest(left)
    while len(left) > EXACT_UP_TO:
        transfers.append(next(greedy))
    return transfers + _fewest(left)


def _take_groups(left: Unsettled, size: int) -> list[Transfer]:
    holders = defaultdict(list)
    for person, amount in left.items():
        holders[amount].append(person)
    transfers: list[Transfer] = []
    for some in combinations(list(left), size - 1):
        if len(left) <= EXACT_UP_TO:
            break
        if all(person in left for person in some):
            for last in holders.get(-sum(left[person] for person in some), ()):
                if last in left and last not in some:
                    transfers += _largest_to_largest({p: left.pop(p) for p in (*some, last)})
                    break
    return transfers


def _answer(question: Question) -> Answer:
    balances = field(question, "balances", dict)
    if len(balances) > MOST_PEOPLE:
        raise Illegal("book-question-people", most=MOST_PEOPLE)
    for name, amount in balances.items():
        if type(amount) is not int or abs(amount) > LARGEST_BALANCE:
            raise Illegal("book-question-balance", name=name[:40])
    if total := sum(balances.values()):
        raise Illegal("book-question-sum", total=str(total))
    names = list(balances)
    transfers, exact = solve(dict(enumerate(balances.values())))
    listed = [{"from": names[t.payer], "to": names[t.payee], "amount": t.amount} for t in transfers]
    return {"count": len(listed), "transfers": listed, "exact": exact}


QUESTIONS: Mapping[str, Callable[[Question], Answer]] = {"plan": _answer}
