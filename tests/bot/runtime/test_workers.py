"""Real worker processes, which hang or die."""

import asyncio
import multiprocessing
import os
import signal
import struct
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from contextlib import aclosing, suppress
from multiprocessing.connection import Connection

import pytest
from pebble import CONSTS

from bot.runtime import workers
from bot.runtime.workers import Workers

FOR_EVER = 60
"""Longer than anything here waits, and short enough that a failure does not hang the run."""


@pytest.fixture(autouse=True)
def quick_pebble(monkeypatch):
    monkeypatch.setattr(CONSTS, "term_timeout", 0.2)
    monkeypatch.setattr(CONSTS, "sleep_unit", 0.05)


@pytest.fixture
async def pool():
    async with aclosing(Workers(1)) as pool:
        yield pool


@pytest.fixture
async def pair(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    async with aclosing(Workers(2)) as pool:
        yield pool


def hang(begun):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    begun.touch()
    time.sleep(FOR_EVER)


def wait_for_file(begun, finish):
    begun.touch()
    while not finish.exists():
        time.sleep(0.01)
    return os.getpid()


def signal_halfway_through_the_result(number, begun):
    """Makes this worker signal itself with the pipe's lock held and half a picture written."""

    def send_half(connection, result):
        os.write(connection.fileno(), struct.pack("!i", 200_000) + bytes(100_000))
        begun.touch()
        os.kill(os.getpid(), number)

    Connection.send = send_half


async def until(condition):
    async with asyncio.timeout(FOR_EVER / 2):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def children():
    return {child.pid for child in multiprocessing.active_children()}


async def start_with_timeout(seconds, pool, *task):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "TASK_TIMEOUT", seconds)
        running = asyncio.create_task(pool.run(*task))
        await asyncio.sleep(0)
        await asyncio.sleep(0)
    return running


async def test_a_process_starts_only_when_no_other_is_free(pair):
    before = children()
    pids = {await pair.run(os.getpid) for _ in range(3)}
    assert len(pids) == 1
    assert children() - before == pids


async def test_the_error_of_a_task_reaches_its_caller_and_the_process_is_kept(pool):
    pid = await pool.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(int, "x")
    assert await pool.run(os.getpid) == pid


async def test_a_hung_task_is_killed_and_those_behind_it_run(pool):
    hung = await pool.run(os.getpid)
    first = await start_with_timeout(0.05, pool, time.sleep, FOR_EVER)
    behind = await asyncio.gather(*(pool.run(abs, -number) for number in range(5)))
    assert behind == [0, 1, 2, 3, 4]
    assert isinstance(first.exception(), TimeoutError)
    assert hung not in children()


async def test_a_hung_task_does_not_disturb_one_that_runs_beside_it(pair, tmp_path):
    begun, finish = tmp_path / "begun", tmp_path / "finish"
    beside = asyncio.create_task(pair.run(wait_for_file, begun, finish))
    await until(begun.exists)
    with pytest.raises(TimeoutError):
        await (await start_with_timeout(0.05, pair, time.sleep, FOR_EVER))
    finish.touch()
    assert await beside in children()


async def test_waiting_for_a_process_does_not_count_towards_the_timeout(pool):
    await pool.run(os.getpid)
    first = await start_with_timeout(FOR_EVER, pool, time.sleep, 1.5)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "TASK_TIMEOUT", 1.0)
        assert await pool.run(abs, -1) == 1
    await first


async def test_a_process_that_dies_is_replaced(pool):
    with pytest.raises(BrokenExecutor):
        await pool.run(os._exit, 1)
    assert await pool.run(abs, -1) == 1


async def test_a_process_that_dies_while_idle_costs_no_task(pool):
    os.kill(await pool.run(os.getpid), signal.SIGKILL)
    await until(lambda: not any(each.active for each in pool._pools))
    assert await pool.run(abs, -1) == 1


async def test_a_process_killed_halfway_through_its_result_fails_that_task_alone(pool, tmp_path):
    killed = pool.run(signal_halfway_through_the_result, signal.SIGKILL, tmp_path / "begun")
    failure, behind = await asyncio.gather(killed, pool.run(bytes, 200_000), return_exceptions=True)
    assert isinstance(failure, BrokenExecutor)
    assert behind == bytes(200_000)


@pytest.mark.parametrize(
    "task", [(hang,), (signal_halfway_through_the_result, signal.SIGSTOP)], ids=["busy", "writing"]
)
async def test_closing_kills_a_hung_process(pool, tmp_path, task):
    hung, begun = await pool.run(os.getpid), tmp_path / "begun"
    running = asyncio.create_task(pool.run(*task, begun))
    await until(begun.exists)
    await asyncio.wait_for(pool.aclose(), FOR_EVER / 2)
    assert hung not in children()
    with pytest.raises(asyncio.CancelledError):
        await running


async def test_tasks_that_wait_at_closing_fail_and_start_no_process(pool):
    before = children()
    tasks = [asyncio.create_task(pool.run(time.sleep, FOR_EVER)) for _ in range(3)]
    await until(lambda: children() - before)
    await pool.aclose()
    _, *waiting = await asyncio.gather(*tasks, return_exceptions=True)
    assert [type(failure) for failure in waiting] == [BrokenExecutor] * 2
    assert children() <= before


async def test_a_cancelled_caller_does_not_cost_a_process(pool, tmp_path):
    pid, begun, finish = await pool.run(os.getpid), tmp_path / "begun", tmp_path / "finish"
    running = asyncio.create_task(pool.run(wait_for_file, begun, finish))
    await until(begun.exists)
    running.cancel()
    with suppress(asyncio.CancelledError):
        await running
    await asyncio.sleep(2 * CONSTS.sleep_unit)  # pebble looks for cancelled tasks this often.
    finish.touch()
    assert await pool.run(os.getpid) == pid


async def test_a_task_that_gives_way_runs_after_those_that_came_later(pool):
    tasks = [
        asyncio.create_task(run(time.monotonic_ns))
        for run in (pool.run, pool.run_when_idle, pool.run_when_idle, pool.run, pool.run)
    ]
    await asyncio.sleep(0)
    assert pool.load == 3
    times = await asyncio.gather(*tasks)
    assert sorted(range(5), key=times.__getitem__) == [0, 3, 4, 1, 2]
    assert pool.load == 0


async def test_a_worker_leaves_ctrl_c_to_the_bot(pool):
    pid = await pool.run(os.getpid)
    await pool.run(signal.raise_signal, signal.SIGINT)
    assert await pool.run(os.getpid) == pid


BOT = """
import asyncio
from bot.runtime.workers import Workers

async def main():
    await Workers(1).run(exec, "print('busy', flush=True); import time; time.sleep(60)")

asyncio.run(main())
"""


def test_a_busy_worker_does_not_outlive_a_killed_bot():
    with subprocess.Popen([sys.executable, "-c", BOT], stdout=subprocess.PIPE) as bot:
        assert bot.stdout.readline() == b"busy\n"
        bot.kill()
        # The worker shares the pipe, which therefore ends only when the worker has.
        assert bot.communicate(timeout=FOR_EVER / 2) == (b"", None)
