"""Tells the time and schedules calls. Tests replace it with a fake clock."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    """A scheduled call, which can be cancelled."""

    def cancel(self) -> None: ...


class Clock:
    """The system's clocks and the event loop's timers."""

    def now(self) -> float:
        """Seconds since 1970, for what is stored or shown."""
        return time.time()

    def steady(self) -> float:
        """Seconds on a clock that is never set back, for measuring waits."""
        return time.monotonic()

    def after(self, seconds: float, call: Callable[[], object]) -> Timer:
        """Schedules `call` to run once, `seconds` from now."""
        return asyncio.get_running_loop().call_later(seconds, call)
