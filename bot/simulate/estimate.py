"""Estimates a mean with its 95% confidence interval."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, stdev
from typing import NamedTuple

FEWEST_DECKS = 5
"""With fewer decks than this, no margin of error is given."""


class Estimate(NamedTuple):
    """A mean for each deal, and its margin of error, or None if there were too few decks."""

    mean: float
    margin: float | None

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.mean - self.margin, self.mean + self.margin)


def per_deal(by_deck: Sequence[float], replays: int) -> Estimate:
    """Estimates the mean for each deal, from the sum for each deck.

    Replays of one deck are far from independent, so each deck counts as one observation.
    """
    decks = len(by_deck)
    mean = sum(by_deck) / (decks * replays)
    if decks < FEWEST_DECKS:
        return Estimate(mean, None)
    return Estimate(mean, _student_t(decks - 1) * stdev(by_deck) / replays / sqrt(decks))


def rate(by_deck: Sequence[int], replays: int) -> Estimate:
    """Estimates a share of the deals, such as those won, from the count for each deck.

    A share of all or none shows no spread, so it gets the exact binomial bound.
    """
    mean, margin = per_deal(by_deck, replays)
    if margin is not None and mean in (0, 1):
        margin = 1 - 0.025 ** (1 / len(by_deck))
    return Estimate(mean, margin)


def _student_t(degrees: int) -> float:
    """Student's t at 97.5%, by the Cornish-Fisher series: within 0.3% from four degrees up."""
    z = NormalDist().inv_cdf(0.975)
    return (
        z
        + (z**3 + z) / (4 * degrees)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * degrees**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * degrees**3)
    )
