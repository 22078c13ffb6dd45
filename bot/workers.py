"""Thinking and drawing, in other processes.

On a thread they would take turns with the event loop for the interpreter's lock, and every tap
at every table would wait.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")

LONGEST_TASK = 20.0
"""Far beyond any real one, even with a process to start first."""


def processes(most: int) -> Executor:
    """Each starts when first needed. They are spawned, since forking beside threads is unsafe."""
    count = min(most, os.cpu_count() or 1)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _live_with_the_bot)


def _live_with_the_bot() -> None:
    """Ctrl-C is the bot's to handle, and a bot that is killed leaves no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """A pool that is replaced if one of its processes dies."""

    def __init__(self, new_pool: Callable[[], Executor]) -> None:
        self._new_pool = new_pool
        self._pool: Executor | None = None

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """The task and its arguments must be picklable."""
        pool = self._pool = self._pool or self._new_pool()
        try:
            async with asyncio.timeout(LONGEST_TASK):
                return await asyncio.get_running_loop().run_in_executor(pool, task, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
