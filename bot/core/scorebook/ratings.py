"""Rates players by how their hands went, allowing for whom they played with and against.

A hand's outcome for a player is taken to be their side's mean rating, less the table's, plus luck.
The ratings are those that fit all hands best, by least squares with a pull towards zero. They are
worked out afresh each time, so neither the order of the hands nor an undone one leaves a trace.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from statistics import fmean
from typing import TypeAlias

from storage.book.entry import Share

HANDS = 2000
"""How many of a game's latest hands count."""

_PRIOR_HANDS = 20
"""Everyone starts with this many average hands, so that a few lucky ones do not put them first."""

_FARTHEST = 2.5
"""No net counts for more than this many standard deviations."""

_POINTS = 100
_CLOSE_ENOUGH = 1e-12

_Vector: TypeAlias = Mapping[int, float]
_Seat: TypeAlias = tuple[frozenset[int], frozenset[int]]
"""A player's side, and the whole table."""


def rate(hands: Sequence[Sequence[Share]]) -> dict[int, float]:
    """Each player's rating: 0 is average, and 100 is a standard deviation better in every hand."""
    times: Counter[_Seat] = Counter()
    outcomes: dict[_Seat, float] = defaultdict(float)
    for seat, outcome in _outcomes([hand for hand in hands if any(s.won or s.net for s in hand)]):
        times[seat] += 1
        outcomes[seat] += outcome
    people = {share.person for hand in hands for share in hand}
    matrix = {who: defaultdict(float, {who: float(_PRIOR_HANDS)}) for who in people}
    target = dict.fromkeys(people, 0.0)
    for (side, table), count in times.items():
        weights = {who: (who in side) / len(side) - 1 / len(table) for who in table}
        for who, weight in weights.items():
            target[who] += weight * outcomes[side, table]
            for other, theirs in weights.items():
                matrix[who][other] += count * weight * theirs
    return {who: round(_POINTS * value, 3) for who, value in _solve(matrix, target).items()}


def _outcomes(hands: Sequence[Sequence[Share]]) -> Iterator[tuple[_Seat, float]]:
    """Each player's outcome in each hand: half their net and half whether they won, both scaled."""
    nets = [[float(share.net) for share in hand] for hand in hands]
    rates = (fmean([share.won for share in hand]) for hand in hands)
    wins = [[share.won - rate for share in hand] for hand, rate in zip(hands, rates, strict=True)]
    net_spread, win_spread = _spread(nets), _spread(wins)
    for hand, won in zip(hands, wins, strict=True):
        table = frozenset(share.person for share in hand)
        for share, win in zip(hand, won, strict=True):
            side = frozenset(other.person for other in hand if other.side == share.side)
            net = max(-_FARTHEST, min(_FARTHEST, share.net / net_spread))
            yield (side, table), (net + win / win_spread) / 2


def _spread(rows: Sequence[Sequence[float]]) -> float:
    """The standard deviation of numbers whose mean is zero, or 1 if they have none."""
    return sqrt(fmean([value * value for row in rows for value in row] or [0])) or 1


def _solve(matrix: Mapping[int, _Vector], target: _Vector) -> _Vector:
    """Solves a symmetric, positive definite system of equations by conjugate gradients."""
    solution = dict.fromkeys(target, 0.0)
    residual = direction = dict(target)
    error = _dot(residual, residual)
    while error > _CLOSE_ENOUGH:
        product = {who: _dot(row, direction) for who, row in matrix.items()}
        step = error / _dot(direction, product)
        solution = _plus(solution, step, direction)
        residual = _plus(residual, -step, product)
        error, earlier = _dot(residual, residual), error
        direction = _plus(residual, error / earlier, direction)
    return solution


def _dot(one: _Vector, other: _Vector) -> float:
    return sum(value * other[who] for who, value in one.items())


def _plus(one: _Vector, times: float, other: _Vector) -> dict[int, float]:
    return {who: value + times * other[who] for who, value in one.items()}
