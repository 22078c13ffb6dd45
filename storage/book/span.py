"""A stretch of time, for the queries that cover one."""

from typing import NamedTuple


class Span(NamedTuple):
    """From `start` until just before `end`, in seconds since 1970."""

    start: float = 0
    end: float = float("inf")
