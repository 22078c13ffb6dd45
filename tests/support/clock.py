"""A clock that moves only when a test moves it."""

import heapq
from dataclasses import dataclass, field
from itertools import count

from bot.runtime.clock import Clock

START = 1_790_000_000.0


@dataclass(order=True)
class _Timer:
    at: float
    serial: int
    call: object = field(compare=False)

    def cancel(self):
        self.call = None


class FakeClock(Clock):
    def __init__(self, time=START):
        self.time = time
        self._timers = []
        self._serial = count()

    def now(self):
        return self.time

    def steady(self):
        return self.time

    def after(self, seconds, call):
        timer = _Timer(self.time + seconds, next(self._serial), call)
        heapq.heappush(self._timers, timer)
        return timer

    def ring_next(self, until):
        """Goes to the next timer that is due by `until` and rings it. False if there is none."""
        while self._timers and self._timers[0].at <= until:
            timer = heapq.heappop(self._timers)
            if timer.call:
                self.time = max(self.time, timer.at)
                timer.call()
                return True
        return False

    def forget_timers(self):
        self._timers.clear()
