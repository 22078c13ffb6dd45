"""A mean with its 95% interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, stdev
from typing import NamedTuple

FEWEST_DECKS = 5
"""Fewer say nothing about the spread."""


class Estimate(NamedTuple):
    """A figure for each deal, and how far the true one may lie to either side."""

    mean: float
    margin: float | None

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.mean - self.margin, self.mean + self.margin)


def per_deal(by_deck: Sequence[int], replays: int) -> Estimate:
    """Replays of one deck are far from independent, so each deck counts as one observation."""
    decks = len(by_deck)
    mean = sum(by_deck) / (decks * replays)
    if decks < FEWEST_DECKS:
        return Estimate(mean, None)
    return Estimate(mean, _student(decks - 1) * stdev(by_deck) / replays / sqrt(decks))


def rate(by_deck: Sequence[int], replays: int) -> Estimate:
    """A share of the deals. All or none shows no spread, so it gets the exact binomial bound."""
    mean, margin = per_deal(by_deck, replays)
    if margin is not None and mean in (0, 1):
        margin = 1 - 0.025 ** (1 / len(by_deck))
    return Estimate(mean, margin)


def _student(freedom: int) -> float:
    """Student's t at 97.5%, by the Cornish-Fisher series: within 0.3% from four degrees up."""
    z = NormalDist().inv_cdf(0.975)
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
