"""The time, and calls to be made later. Tests put a clock of their own in its place."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds since 1970, for what is stored or shown."""
        return time.time()

    def steady(self) -> float:
        """Seconds on a clock that is never set back, for measuring waits."""
        return time.monotonic()

    def after(self, seconds: float, call: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, call)
