"""Real worker processes, which hang or die."""

import asyncio
import multiprocessing
import os
import time
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing, suppress
from functools import partial
from multiprocessing.connection import wait

import pytest

from bot.runtime import workers
from bot.runtime.workers import Workers, processes

FOR_EVER = 60
"""Longer than anything here waits, and short enough that a failure does not hang the run."""


@pytest.fixture
def render_pool(monkeypatch):
    monkeypatch.setattr(workers, "LAST_WORDS", 0.2)
    with closing(Workers(partial(processes, 1))) as render_pool:
        yield render_pool


def hang(begun):
    begun.touch()
    time.sleep(FOR_EVER)


async def its_process(render_pool):
    pid = await render_pool.run(os.getpid)
    return next(child for child in multiprocessing.active_children() if child.pid == pid)


async def test_a_hung_task_is_killed_and_those_behind_it_fail_and_later_ones_run(
    render_pool, monkeypatch
):
    hung = await its_process(render_pool)
    with monkeypatch.context() as patch:
        patch.setattr(workers, "LONGEST_TASK", 0.05)
        first = asyncio.create_task(render_pool.run(time.sleep, FOR_EVER))
        await asyncio.sleep(0)
    behind = [asyncio.create_task(render_pool.run(time.sleep, FOR_EVER)) for _ in range(5)]
    failures = await asyncio.gather(first, *behind, return_exceptions=True)
    assert isinstance(failures[0], TimeoutError)
    assert all(isinstance(failure, BrokenExecutor) for failure in failures[1:])
    assert wait([hung.sentinel], FOR_EVER / 2)
    assert await render_pool.run(os.getpid) != hung.pid


async def test_closing_kills_a_hung_task(render_pool, tmp_path):
    hung, begun = await its_process(render_pool), tmp_path / "begun"
    task = asyncio.create_task(render_pool.run(hang, begun))
    while not begun.exists():  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task
    render_pool.close()
    assert hung.exitcode != 0


async def test_a_process_that_dies_is_replaced(render_pool):
    with pytest.raises(BrokenExecutor):
        await render_pool.run(os._exit, 1)
    assert await render_pool.run(abs, -1) == 1


async def test_a_backlog_waits_outside_the_pool_where_its_time_does_not_run():
    futures = []

    class Held(Executor):
        def submit(self, task, /, *arguments):
            futures.append(Future())
            return futures[-1]

    render_pool = Workers(Held)
    tasks = [asyncio.create_task(render_pool.run(abs, 0)) for _ in range(20)]
    await asyncio.sleep(0)
    assert len(futures) == workers.IN_THE_POOL
    for number, task in enumerate(tasks):
        futures[number].set_result(number)
        assert await task == number
        await asyncio.sleep(0)
