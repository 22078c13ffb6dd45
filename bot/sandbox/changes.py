"""Lets a coroutine wait until the sandbox's state meets a condition."""

import asyncio
from collections.abc import Callable
from contextlib import suppress


class Changes:
    """Wakes waiting coroutines whenever something changes."""

    def __init__(self) -> None:
        self._waiting: set[asyncio.Future[None]] = set()

    def announce(self) -> None:
        """Makes every waiter check its condition again."""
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
