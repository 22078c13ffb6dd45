"""Start-up and memory with many paused tables beside none, and memory over many deals.

uv run --group bench python -m benchmarks.memory [--tables N] [--deals N]
"""

import argparse
import asyncio
from pathlib import Path
from statistics import median

import psutil

from benchmarks.crowd import Circle
from benchmarks.rig import PATIENCE, Rig, a_rig
from bot.core.catalog import GAMES
from bot.core.tables.registry import IDLE_SECONDS

STARTS = 5

_COPIES = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
_COPY_FIRST_TABLE = (
    "INSERT INTO chats SELECT -i, -i, NULL, title, language, settings FROM chats, n"
    " WHERE id = (SELECT chat_id FROM tables)",
    "INSERT INTO matches SELECT i, -i, topic, game, real, players, standing, in_play, over,"
    " updated_at, owners FROM matches, n",
    "INSERT INTO deals SELECT i, i, version, rules, standing, players, deck, salt, seconds,"
    " started_at, outcome, result FROM deals, n",
    "INSERT INTO moves SELECT i, number, seat, action, at, made_by FROM moves, n",
    "INSERT INTO tables (id, chat_id, topic, game, secret, chairs, match_id, deal_id, paused,"
    " closed, active_at, awake) SELECT i, -i, topic, game, secret, chairs, i, i, paused, closed,"
    " active_at, awake FROM tables, n",
)


def megabytes(rig: Rig) -> float:
    """Resident, of the bot and its workers."""
    bot = psutil.Process(rig.process.pid)
    return sum(each.memory_info().rss for each in (bot, *bot.children())) / 2**20


async def compare_starts(rig: Rig, databases: dict[str, Path]) -> None:
    """By turns, so that whatever else the machine does weighs on each alike."""
    runs: dict[str, list[tuple[float, float]]] = {label: [] for label in databases}
    for _ in range(STARTS):
        for label, path in databases.items():
            await rig.stop()
            rig.database = path
            runs[label].append((await rig.start(), megabytes(rig)))
    for label, measured in runs.items():
        seconds, size = map(median, zip(*measured, strict=True))
        print(f"{label}: starts in {seconds:.2f} s, {size:.0f} MB", flush=True)


async def paused_tables(count: int) -> None:
    """One table is paused in mid-hand and left to fall asleep, and its rows are copied."""
    async with a_rig(paced=False) as rig:
        circle = Circle(rig.telegram, "mahjong", 0)
        circle.open()
        circle.say("/deal")
        for _ in range(30):
            offer = (await rig.telegram.until(circle.offers, PATIENCE))[0]
            circle.tap(offer, offer.moves[-1])
            await asyncio.sleep(0.5)
        person, panel = next(circle.panels())
        rig.telegram.press(person, panel, "Pause")
        await asyncio.sleep(IDLE_SECONDS + 5)
        for statement in _COPY_FIRST_TABLE:
            rig.sql(f"{_COPIES} {statement}", count)
        ((paused,),) = rig.sql("SELECT count(*) FROM tables WHERE paused")
        empty = rig.database.with_name("empty.db")
        await compare_starts(rig, {"no tables": empty, f"{paused} paused tables": rig.database})


async def many_deals(count: int) -> None:
    """Again and again someone opens a table, deals and leaves, and the hand is played out."""
    async with a_rig(paced=False) as rig:
        dealt = 0

        async def keep_dealing(circle: Circle) -> None:
            nonlocal dealt
            circle.open()
            while dealt < count:
                circle.say("/deal")
                circle.say("/leave")
                await rig.telegram.until(
                    lambda: any("Everyone has left" in each.text for each in circle.group.messages),
                    PATIENCE * 5,
                )
                for chat in (circle.group, rig.telegram.dm(circle.people[0])):
                    for message in chat.messages:
                        rig.telegram.delete(message)
                circle.say(f"/{circle.game}")
                dealt += 1
                if dealt % (count // 10) == 0:
                    print(f"after {dealt} deals: {megabytes(rig):.0f} MB", flush=True)

        circles = [Circle(rig.telegram, game, n, size=1) for n, game in enumerate(GAMES * 8)]
        await asyncio.gather(*map(keep_dealing, circles))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--deals", type=int, default=4_000)
    asked = parser.parse_args()
    if asked.tables:
        asyncio.run(paused_tables(asked.tables))
    if asked.deals:
        asyncio.run(many_deals(asked.deals))


if __name__ == "__main__":
    main()
