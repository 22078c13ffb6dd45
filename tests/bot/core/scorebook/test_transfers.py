from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.scorebook.transfers import QUESTIONS, Transfer, cleared_by, revise, solve
from games.protocol import Illegal


def brute_force(amounts):
    """Tries every way to hand the first balance on to someone of the other sign."""
    amounts = [amount for amount in amounts if amount]
    if not amounts:
        return 0
    first, *rest = amounts
    return 1 + min(
        brute_force([*rest[:i], other + first, *rest[i + 1 :]])
        for i, other in enumerate(rest)
        if other * first < 0
    )


def balanced(amounts):
    return dict(enumerate([*amounts, -sum(amounts)]))


def check(balances, transfers):
    assert cleared_by(transfers) == {who: amount for who, amount in balances.items() if amount}
    assert all(transfer.amount > 0 for transfer in transfers)
    assert not {t.payer for t in transfers} & {t.payee for t in transfers}


def test_three_transfers_where_largest_to_largest_takes_four():
    answer = QUESTIONS["plan"]({"balances": {"Ann": -3, "Bo": -2, "Cy": 1, "Di": 2, "Ed": 2}})
    assert answer == {
        "count": 3,
        "exact": True,
        "transfers": [
            {"from": "Ann", "to": "Cy", "amount": 1},
            {"from": "Ann", "to": "Ed", "amount": 2},
            {"from": "Bo", "to": "Di", "amount": 2},
        ],
    }


@settings(max_examples=150)
@given(st.lists(st.integers(-12, 12), min_size=2, max_size=7))
def test_the_plan_is_as_short_as_a_brute_force_search_finds(amounts):
    balances = balanced(amounts)
    transfers, exact = solve(balances)
    check(balances, transfers)
    assert exact
    assert len(transfers) == brute_force(balances.values())


def tables(count, seed):
    """Tables of four who played only among themselves, shuffled together."""
    random = Random(seed)
    amounts = []
    for _ in range(count):
        amounts += balanced([random.randint(-(10**6), 10**6) for _ in range(3)]).values()
    random.shuffle(amounts)
    return dict(enumerate(amounts))


@pytest.mark.parametrize(("count", "exact"), [(4, True), (5, False), (10, False)])
def test_tables_that_never_mixed_settle_among_themselves(count, exact):
    balances = tables(count, seed=count)
    solution = solve(balances)
    check(balances, solution.transfers)
    assert (len(solution.transfers), solution.exact) == (3 * count, exact)


def test_a_crowd_is_cleared_in_fewer_transfers_than_it_has_people():
    balances = tables(100, seed=1)
    transfers, _ = solve(balances)
    check(balances, transfers)
    assert len(transfers) < 400


def test_a_revision_leaves_alone_those_whose_balances_have_not_moved():
    old = [Transfer(1, 4, 5), Transfer(2, 3, 5), Transfer(5, 6, 7)]
    balances = {1: -5, 2: -5, 3: 5, 4: 5, 5: -9, 6: 9}
    assert Transfer(1, 3, 5) in solve(balances).transfers
    assert revise(old, balances).transfers == (*old[:2], Transfer(5, 6, 9))


def test_a_revision_is_never_longer_than_a_new_plan():
    old = [Transfer(1, 2, 3), Transfer(1, 3, 4)]
    balances = {1: -7, 2: 3, 3: 4, 4: -3, 5: -4, 6: 7}
    assert len(revise(old, balances).transfers) == 3


@pytest.mark.parametrize(
    ("balances", "key"),
    [
        ({"Ann": -3, "Bo": 2}, "book-question-sum"),
        ({"Ann": -0.5, "Bo": 0.5}, "book-question-balance"),
        ({"Ann": True, "Bo": -1}, "book-question-balance"),
        ({"Ann": 10**15, "Bo": -(10**15)}, "book-question-balance"),
        ({str(n): 0 for n in range(1001)}, "book-question-people"),
        ([1, -1], "question-type"),
        (None, "question-missing"),
    ],
)
def test_the_referee_names_what_is_wrong(balances, key):
    with pytest.raises(Illegal, match=key):
        QUESTIONS["plan"]({"balances": balances})
