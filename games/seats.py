"""Counts round a table of any size. `seats` is always the number of seats at it."""

from collections.abc import Collection
from functools import cache

from games.protocol import Seat


def seat_after(seat: Seat, seats: int, steps: int = 1) -> Seat:
    """The seat that plays `steps` turns after this one, or before it if `steps` is negative."""
    return (seat + steps) % seats


@cache
def seats_from(first: Seat, seats: int) -> tuple[Seat, ...]:
    """Every seat in the order of play, starting with `first`."""
    return tuple(seat_after(first, seats, steps) for steps in range(seats))


def steps_between(start: Seat, end: Seat, seats: int) -> int:
    """How many turns after `start` the seat `end` plays: 0 if they are the same seat."""
    return (end - start) % seats


def check_seat_count(seats: int, allowed: Collection[int]) -> None:
    """Raises `ValueError` unless a game can be played with this many seats."""
    if seats not in allowed:
        raise ValueError(f"this game is played with {list_counts(allowed)} seats, not {seats}")


def list_counts(counts: Collection[int]) -> str:
    """Lists numbers of seats for an error message in English: "2, 3 or 4"."""
    *fewer, most = map(str, sorted(counts))
    return f"{', '.join(fewer)} or {most}" if fewer else most
