"""Lets a coroutine wait for the synchronous model to change."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    def __init__(self) -> None:
        self._waiting: set[asyncio.Future[None]] = set()

    def announce(self) -> None:
        for future in self._waiting:
            if not future.done():
                future.set_result(None)

    async def wait(self, condition: Callable[[], object], seconds: float) -> None:
        """Returns once `condition` holds or the time is up, by the event loop's clock."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    future = asyncio.get_running_loop().create_future()
                    self._waiting.add(future)
                    try:
                        await future
                    finally:
                        self._waiting.discard(future)
