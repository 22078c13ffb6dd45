"""Runs background work in order for each key, such as a chat's id."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence

from bot.runtime.jobs import Jobs


class KeyedQueue:
    """Work that shares a key runs in order. Work that shares none runs concurrently."""

    def __init__(self, jobs: Jobs) -> None:
        self.jobs = jobs
        self._last: dict[Hashable, asyncio.Event] = {}

    def run(self, keys: Sequence[Hashable], work: Callable[[], Awaitable[object]]) -> None:
        """Runs `work` in the background, after all earlier work that has any of these keys."""
        ahead = [self._last[key] for key in keys if key in self._last]
        done = asyncio.Event()
        self._last.update(dict.fromkeys(keys, done))

        async def run_in_order() -> None:
            try:
                for other in ahead:
                    await other.wait()
                await work()
            finally:
                done.set()
                for key in keys:
                    if self._last.get(key) is done:
                        del self._last[key]

        self.jobs.start(run_in_order())

    async def drain(self) -> None:
        """Waits for all the work that is now queued under any key."""
        for last in set(self._last.values()):
            await last.wait()
