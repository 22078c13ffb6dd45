"""Runs slow work, such as a computer player's turn or drawing a picture, in other processes.

On a thread it would compete with the event loop for the interpreter's lock, and every tap at
every table would wait.
"""

import asyncio
import multiprocessing
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from pebble import CONSTS, ProcessExpired, ProcessPool

from bot.runtime import heap

T = TypeVar("T")

TASK_TIMEOUT = 20.0
"""Seconds that a task may run. Real tasks take far less, even if a process must start first."""

# How often pebble looks for a dead process. Results do not wait for it. At its default of 0.1 s,
# three idle pools cost 1% of a core.
CONSTS.sleep_unit = 0.5


class Workers:
    """Up to `count` processes, each started when first needed and replaced if it dies or hangs.

    Each process has a pebble pool of its own. The workers of one pool share a pipe and a lock,
    so a worker that is killed while it writes its result would block all the others.
    """

    def __init__(self, count: int) -> None:
        self._closed = False
        self._pools: set[ProcessPool] = set()
        self._running: set[asyncio.Task[object]] = set()
        # Last in, first out, so that a second process starts only if the first is busy.
        self._idle: asyncio.LifoQueue[ProcessPool] = asyncio.LifoQueue()
        self._count, self._waiting = min(count, os.cpu_count() or 1), 0
        self._unhurried, self._load_fell = asyncio.Lock(), asyncio.Event()
        for _ in range(self._count):
            self._idle.put_nowait(self._new_pool())

    @property
    def load(self) -> float:
        """How many tasks are running or waiting, for each process."""
        return (self._count - self._idle.qsize() + self._waiting) / self._count

    async def run(self, task: Callable[..., T], *arguments: object) -> T:
        """Waits for a free process, and returns what `task(*arguments)` returns there.

        The task, its arguments and its result must be picklable. Raises `TimeoutError` if it runs
        too long and `BrokenExecutor` if its process dies. Neither affects any other task.
        """
        self._waiting += 1
        try:
            pool = await self._idle.get()
        finally:
            self._waiting -= 1
            self._load_fell.set()
        running = asyncio.create_task(self._run_in(pool, task, arguments))
        self._running.add(running)
        running.add_done_callback(self._running.discard)
        # pebble cancels a task by killing its process, which costs more than letting it finish.
        return await asyncio.shield(running)

    async def run_when_idle(self, task: Callable[..., T], *arguments: object) -> T:
        """Like `run`, for a task that gives way to all others. Only one such runs at a time.

        It is not interrupted once it has started, so it should be short.
        """
        async with self._unhurried:
            while self.load >= 1:
                self._load_fell.clear()
                await self._load_fell.wait()
            return await self.run(task, *arguments)

    async def aclose(self) -> None:
        """Ends every process, without waiting for its task."""
        self._closed = True
        for running in self._running:
            running.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        await asyncio.gather(*(self._end(pool) for pool in self._pools))

    async def _run_in(
        self, pool: ProcessPool, task: Callable[..., T], arguments: tuple[object, ...]
    ) -> T:
        if self._closed:
            self._release(pool)
            raise BrokenExecutor("The workers are closed")
        try:
            if not pool.active:  # Its process died while it was idle.
                pool = await self._replace(pool)
            # pebble's own time-out misses a process that hangs as it starts or writes its result.
            async with asyncio.timeout(TASK_TIMEOUT):
                return await asyncio.wrap_future(pool.schedule(task, arguments))
        except ProcessExpired as death:
            pool = await self._replace(pool)
            raise BrokenExecutor(f"A worker ended with code {death.exitcode}") from death
        except (BrokenExecutor, TimeoutError):
            pool = await self._replace(pool)
            raise
        finally:
            self._release(pool)

    def _release(self, pool: ProcessPool) -> None:
        self._idle.put_nowait(pool)
        self._load_fell.set()

    def _new_pool(self) -> ProcessPool:
        # Spawned, because forking a process that has threads is unsafe.
        spawn = multiprocessing.get_context("spawn")
        pool = ProcessPool(1, initializer=_prepare_worker, context=spawn)
        self._pools.add(pool)
        return pool

    async def _replace(self, pool: ProcessPool) -> ProcessPool:
        self._pools.remove(pool)
        await self._end(pool)
        return self._new_pool()

    @staticmethod
    async def _end(pool: ProcessPool) -> None:
        """Terminates the pool's process, and kills it if it has not ended within 3 seconds."""
        pool.stop()  # type: ignore[no-untyped-call]
        await asyncio.shield(asyncio.to_thread(pool.join))


def _prepare_worker() -> None:
    """Runs first in each worker. Makes it exit when the bot does, even if the bot is killed."""
    heap.start_trimming()

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
