"""Work that runs beside the rest. One job's failure is logged and touches no other."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


class Jobs:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()
        self._open = True

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        if not self._open:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    async def idle(self) -> None:
        """Returns when nothing runs. Timers may still be set."""
        while self._running:
            await asyncio.wait(self._running)

    async def close(self) -> None:
        """Cancels what runs, and starts nothing more."""
        self._open = False
        for task in self._running:
            task.cancel()
        await self.idle()

    def _ended(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background job failed", exc_info=error)
