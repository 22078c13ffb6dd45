"""Thinking, in other processes, so that a computer player never holds up a table or a tap."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from random import Random
from typing import Any, TypeVar

from bot import catalog

T = TypeVar("T")

MOST_WORKERS = 4
LONGEST_THOUGHT = 15.0
"""Far beyond any real one, even with a worker to start first."""


def worker_processes() -> Executor:
    """Each starts when first needed. They are spawned, since forking beside threads is unsafe."""
    workers = min(MOST_WORKERS, os.cpu_count() or 1)
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _live_with_the_bot)


def _live_with_the_bot() -> None:
    """Ctrl-C is the bot's to handle, and a bot that is killed leaves no worker behind."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def choose(game: str, player: str, view: Any, seed: int) -> Any:
    players = catalog.game(game).players
    return (players.get(player) or players["basic"])(view, Random(seed))


class Minds:
    def __init__(self, workers: Callable[[], Executor]) -> None:
        self._new_workers = workers
        self._workers: Executor | None = None

    async def think(self, thought: Callable[..., T], *about: object) -> T:
        workers = self._workers = self._workers or self._new_workers()
        try:
            async with asyncio.timeout(LONGEST_THOUGHT):
                return await asyncio.get_running_loop().run_in_executor(workers, thought, *about)
        except BrokenExecutor:
            if self._workers is workers:
                self._workers = None
            raise

    def close(self) -> None:
        if self._workers:
            self._workers.shutdown(cancel_futures=True)
