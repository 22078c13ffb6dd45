"""Counts a Shengji hand from who dealt and the attackers' points."""

from collections.abc import Mapping

from bot.core.scorebook.counting.protocol import DEALER, CountedHand, Counting, HandInput
from games.protocol import Seat, Setup, Values
from games.shengji.cards import RANKS
from games.shengji.scoring import next_dealers, score_deal
from games.shengji.standing import standing_of

POINTS = "s"
LEVELS = "xy"
"""The field of each side's level, as an index into the ranks. Only for setting it by hand."""

POINTS_RANGE = range(-200, 1005, 5)
"""Penalties can take the points below 0, and a multiplied kitty far above 200."""


def dealer_of(setup: Setup, entered: HandInput) -> Seat:
    """The dealer that was entered, or else the likeliest."""
    return entered.get(DEALER, next_dealers(setup.rules, setup.standing)[0])


def _limits(seats: int) -> Mapping[str, range]:
    return {DEALER: range(seats), POINTS: POINTS_RANGE, **dict.fromkeys(LEVELS, range(len(RANKS)))}


def _count(setup: Setup, entered: HandInput) -> CountedHand | None:
    if POINTS not in entered:
        return None
    dealer, points = dealer_of(setup, entered), entered[POINTS]
    outcome = score_deal(setup.rules, setup.standing, dealer, points)
    return CountedHand({DEALER: dealer, POINTS: points}, outcome.result())


def _adjust(setup: Setup, entered: HandInput) -> Values:
    """Sets the levels or the dealer. The match is then under way: no declaration picks a dealer."""
    now = standing_of(setup.standing)
    dealer = entered.get(DEALER, now.in_rotation)
    first, second = (
        RANKS[entered[field]] if field in entered else level
        for field, level in zip(LEVELS, now.levels, strict=True)
    )
    now = now._replace(levels=(first, second), first_deal=False)
    trials = (now._replace(last_dealer=seat) for seat in range(setup.seats))
    return next(trial for trial in trials if trial.in_rotation == dealer).values()


COUNTING = Counting(
    limits=_limits,
    count=_count,
    dealers=lambda setup: next_dealers(setup.rules, setup.standing),
    adjust=_adjust,
)
