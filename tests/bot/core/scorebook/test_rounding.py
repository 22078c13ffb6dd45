from fractions import Fraction
from random import Random

from bot.core.scorebook.rounding import rounded, shared


def test_odd_cents_go_to_the_largest_remainders_and_then_to_those_listed_first():
    assert shared(1000, {3: 1, 1: 1, 2: 1}) == {3: 334, 1: 333, 2: 333}
    assert shared(1000, {1: 1, 2: 2}) == {1: 333, 2: 667}


def test_converted_balances_sum_to_zero_and_each_is_within_a_cent():
    random = Random(1)
    for _ in range(300):
        balances = [random.randint(-99_999, 99_999) for _ in range(random.randint(1, 9))]
        rate = Fraction(random.randint(1, 9999), random.randint(1, 9999))
        exact = {n: amount * rate for n, amount in enumerate([*balances, -sum(balances)])}
        whole = rounded(exact)
        assert sum(whole.values()) == 0
        assert all(abs(whole[n] - exact[n]) < 1 for n in exact)
