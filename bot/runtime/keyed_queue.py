"""Work that shares a lane runs in order. Work that shares none never waits."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence

from bot.runtime.jobs import Jobs


class KeyedQueue:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._last: dict[Hashable, asyncio.Event] = {}

    def run(self, lanes: Sequence[Hashable], work: Callable[[], Awaitable[object]]) -> None:
        ahead = [self._last[lane] for lane in lanes if lane in self._last]
        done = asyncio.Event()
        self._last.update(dict.fromkeys(lanes, done))

        async def in_turn() -> None:
            try:
                for other in ahead:
                    await other.wait()
                await work()
            finally:
                done.set()
                for lane in lanes:
                    if self._last.get(lane) is done:
                        del self._last[lane]

        self._jobs.start(in_turn())

    async def drained(self) -> None:
        """Returns when all that is in any lane now has run."""
        for last in set(self._last.values()):
            await last.wait()
