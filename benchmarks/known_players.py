"""Hands between simulated players whose strengths are known, for judging a rating."""

from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean

from games.mahjong.payment import net_of, payments
from storage.book.entry import Share

SHAPES: dict[str, tuple[int, ...]] = {
    "each alone": (1, 1, 1, 1),
    "pairs": (2, 2),
    "two against three": (2, 3),
}
"""The sizes of the sides at a table."""


def simulated(
    strengths: Sequence[float], shape: Sequence[int], hands: int, random: Random
) -> list[list[Share]]:
    """Seats players at random. A side wins in proportion to e to the power of its mean strength."""
    side_of = [side for side, size in enumerate(shape) for _ in range(size)]
    played = []
    for _ in range(hands):
        seated = random.sample(range(len(strengths)), len(side_of))
        seats = list(zip(seated, side_of, strict=True))
        odds = [exp(fmean(strengths[p] for p, s in seats if s == n)) for n in range(len(shape))]
        (winner,) = random.choices(range(len(shape)), odds)
        nets = _nets(shape, side_of, winner, random)
        played.append(
            [Share(p, net, s == winner, s) for (p, s), net in zip(seats, nets, strict=True)]
        )
    return played


def _nets(shape: Sequence[int], side_of: list[int], winner: int, random: Random) -> Sequence[int]:
    """Mahjong's payments for players who are each alone, and levels for two sides."""
    if len(shape) == 2:
        gain = random.choice((0, 1, 1, 2, 3))
        return [gain * shape[1 - side] * (1 if side == winner else -1) for side in side_of]
    total = min(1 + int(random.expovariate(1 / 10)), 100)
    bases = [min(int(random.expovariate(1 / 2)), total) for _ in shape]
    return net_of(payments(winner, total, bases, random.randrange(4)))
