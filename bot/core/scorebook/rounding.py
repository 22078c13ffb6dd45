"""Rounds shares of an amount to whole hundredths, so that none is lost or made up."""

from collections.abc import Mapping
from fractions import Fraction
from math import floor


def rounded(exact: Mapping[int, Fraction]) -> dict[int, int]:
    """Whole amounts with the same sum as these, which must be whole: the largest remainder method.

    Each is rounded down. What that leaves goes, one each, to those who were cut the most, and
    among equals to those listed first.
    """
    whole = {person: floor(amount) for person, amount in exact.items()}
    left = int(sum(exact.values())) - sum(whole.values())
    for person in sorted(exact, key=lambda person: whole[person] - exact[person])[:left]:
        whole[person] += 1
    return whole


def shared(amount: int, weights: Mapping[int, int]) -> dict[int, int]:
    """An amount divided in proportion to the weights."""
    total = sum(weights.values())
    return rounded({person: Fraction(amount * weight, total) for person, weight in weights.items()})
