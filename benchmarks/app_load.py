"""Plays many tables in the Mini App, and then as many by buttons as one token can serve.

uv run --group bench python -m benchmarks.app_load [--tables N] [--seconds N] [--no-baseline]
"""

import argparse
import asyncio
import gc
from collections import Counter

import aiohttp

from benchmarks import load
from benchmarks.app_crowd import AppTable, AppTally
from benchmarks.memory import megabytes
from benchmarks.rig import WORKING_TREE, Rig, a_rig
from bot.sandbox.server import Call
from bot.web.page_files import PAGE

MOVE_SECONDS = 4.0
OPENING_SECONDS = 0.35
"""Between two tables being opened, since each takes several of Telegram's 30 calls a second."""


async def page_kilobytes(rig: Rig) -> float:
    """All of the page as it is sent, which is more than any one visit needs."""
    files = (path for path in PAGE.rglob("*.*") if path.suffix != ".ts")
    names = [*(path.relative_to(PAGE).as_posix() for path in files), "texts.json"]
    async with aiohttp.ClientSession(auto_decompress=False, raise_for_status=True) as session:
        bodies = [await (await session.get(f"{rig.web_url}/{name}")).read() for name in names]
    return sum(map(len, bodies)) / 1000


async def measure(tables: int, seconds: float) -> None:
    calls: Counter[str] = Counter()
    tally, sizes = [AppTally()], []

    def observe(call: Call) -> None:
        if call.method != "getUpdates":
            calls["429" if call.status == 429 else call.method] += 1

    async with (
        a_rig(paced=True, web=True) as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        asyncio.TaskGroup() as group,
    ):
        rig.telegram.observers.append(observe)
        tasks = []
        for number in range(tables):
            table = AppTable(rig, load.BOTH[number % 2], number, tally)
            tasks.append(group.create_task(table.run(session, MOVE_SECONDS)))
            await asyncio.sleep(OPENING_SECONDS)
        await asyncio.sleep(20)
        before, cpu, tally[0] = calls.copy(), load.cpu_seconds(rig), AppTally()
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            sizes.append(megabytes(rig))
        made, cpu, seen = calls - before, load.cpu_seconds(rig) - cpu, tally[0]
        for task in tasks:
            task.cancel()
        page = await page_kilobytes(rig)
    print(f"app: {tables} tables for {seconds:.0f} s ({seen.deals} deals finished)")
    print(f"  moves a second  {seen.moves / seconds:.1f}")
    print(f"  calls a move    {made.total() / seen.moves:.3f} of every kind: {dict(made)}")
    print(f"  429s            {calls['429']}")
    print(f"  move shown      {load.spread(seen.lags)}")
    print(f"  bytes a move    {seen.frame_bytes / seen.moves:.0f}, to all four")
    print(f"  CPU             {cpu / seconds:.1%} of one core")
    print(f"  memory          {max(sizes):.0f} MB at most")
    print(f"  the whole page  {page:.0f} kB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--baseline", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    gc.disable()  # A pause of this process, which holds every socket, would count as the bot's lag.
    asyncio.run(measure(options.tables, options.seconds))
    gc.enable()
    if options.baseline:
        asyncio.run(load.measure("full", 120, WORKING_TREE))


if __name__ == "__main__":
    main()
