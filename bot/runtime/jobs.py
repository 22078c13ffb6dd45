"""Runs background tasks, and keeps track of them until they end."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Jobs:
    """A set of background tasks. One that fails is logged, and does not affect the others."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._open = True

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        """Runs `work` in the background. After `close`, discards it."""
        if not self._open:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    async def idle(self) -> None:
        """Waits until no job is running. Timers may still be set."""
        while self._running:
            await asyncio.wait(self._running)

    async def close(self) -> None:
        """Cancels the running jobs and waits for them. No job can start afterwards."""
        self._open = False
        for task in self._running:
            task.cancel()
        await self.idle()

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background job failed", exc_info=error)
