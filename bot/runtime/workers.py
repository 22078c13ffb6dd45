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

from bot.runtime import heap

T = TypeVar("T")

LONGEST_TASK = 20.0
"""Far beyond any real one, even with a process to start first."""

IN_THE_POOL = 8
"""Tasks at a time. The others wait outside, where a backlog is not taken for a hang."""

LAST_WORDS = 1.0
"""How long a task may go on once its pool is shut down."""


class _Processes(ProcessPoolExecutor):
    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kills what does not end by itself, which Python would wait for, even at exit."""
        for process in (self._processes or {}).values():
            killer = threading.Timer(LAST_WORDS, process.kill)
            killer.daemon = True
            killer.start()
        super().shutdown(wait, cancel_futures=cancel_futures)


def processes(most: int) -> Executor:
    """Each starts when first needed. They are spawned, since forking beside threads is unsafe."""
    count = min(most, os.cpu_count() or 1)
    return _Processes(count, multiprocessing.get_context("spawn"), _live_with_the_bot)


def _live_with_the_bot() -> None:
    """Ctrl-C is the bot's to handle, and a bot that is killed leaves no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    heap.keep_trim()

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """A pool that is replaced if one of its processes dies or hangs."""

    def __init__(self, new_pool: Callable[[], Executor]) -> None:
        self._new_pool = new_pool
        self._pool: Executor | None = None
        self._room = asyncio.Semaphore(IN_THE_POOL)

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """The task and its arguments must be picklable."""
        async with self._room:
            return await self._run(task, *arguments)

    async def _run(self, task: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            async with asyncio.timeout(LONGEST_TASK):
                return await asyncio.get_running_loop().run_in_executor(pool, task, *arguments)
        except (BrokenExecutor, TimeoutError):
            if self._pool is pool:
                self._pool = None
                pool.shutdown(wait=False, cancel_futures=True)
            raise
        except asyncio.CancelledError:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            raise BrokenExecutor("its pool was shut down while the task waited") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
