"""Breaks a sorted hand into rows, for the picture and for the keyboard."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, pairwise
from typing import TypeVar

T = TypeVar("T")

_SPLIT_SUIT_COST = 1000
"""Splitting a suit is worse than any unevenness of the rows."""


def wrap_suits(suits: Sequence[Sequence[T]], most: int, rows: int = 0) -> list[tuple[T, ...]]:
    """Breaks suits into rows of at most `most` items, keeping each suit whole where possible.

    It uses as few rows as will do, or `rows` if that is more.
    """
    flat = tuple(chain.from_iterable(suits))
    rows = min(max(rows, -(-len(flat) // most)), len(flat))
    if not rows:
        return []
    ends = _row_ends(tuple(accumulate(map(len, suits))), most, rows)
    return [flat[start:end] for start, end in pairwise((0, *ends))]


@lru_cache(maxsize=4096)
def _row_ends(suit_ends: tuple[int, ...], most: int, rows: int) -> tuple[int, ...]:
    """Where each row ends, in the layout that splits the fewest suits and is the most even."""
    total = suit_ends[-1]

    @cache
    def best(start: int, left: int) -> tuple[int, tuple[int, ...]]:
        if not left:
            return 0, ()
        options = []
        for end in range(max(start + 1, total - most * (left - 1)), start + most + 1):
            if end <= total - (left - 1):
                cost, later = best(end, left - 1)
                cost += (end - start) ** 2 + _SPLIT_SUIT_COST * (end not in suit_ends)
                options.append((cost, (end, *later)))
        return min(options)

    return best(0, rows)[1]
