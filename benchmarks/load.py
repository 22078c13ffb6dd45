"""Many tables of four at once: calls, delays and CPU, beside one table alone as the baseline.

uv run --group bench python -m benchmarks.load [SCENARIO ...] [--seconds N]
"""

import argparse
import asyncio
import time
from collections import Counter
from dataclasses import dataclass, field
from statistics import median, quantiles

import psutil

from benchmarks.crowd import Circle
from benchmarks.rig import Rig, a_rig
from bot.sandbox.server import Call

GLANCE = 0.02
"""How often the simulated people look at their panels."""


@dataclass(frozen=True)
class Scenario:
    games: tuple[str, ...]
    """One for each table."""
    gap: float = 4.0
    """Seconds from one move at a table to the next, give or take a quarter."""
    paced: bool = True


BOTH = ("mahjong", "shengji")
SCENARIOS = {
    "alone": Scenario(("mahjong",)),
    "mahjong": Scenario(("mahjong",) * 20),
    "shengji": Scenario(("shengji",) * 20),
    "full": Scenario(BOTH * 14),
    "ceiling": Scenario(BOTH * 25),
    "unpaced": Scenario(BOTH * 16, gap=1.0, paced=False),
}


@dataclass
class Tally:
    moves: int = 0
    calls: Counter[str] = field(default_factory=Counter)
    answers: list[float] = field(default_factory=list)
    """From a tap to its toast."""
    turns: list[float] = field(default_factory=list)
    """From a move to the next player's panel."""
    lags: list[float] = field(default_factory=list)
    """From a public move to the next message in each of its table's chats."""


class Meter:
    def __init__(self) -> None:
        self.tally = Tally()
        self.behind_since: dict[int, float] = {}
        self.shown_at: dict[int, float] = {}
        self.answered_at: dict[str, float] = {}

    def hear(self, call: Call) -> None:
        if call.status == 429:
            self.tally.calls["429"] += 1
        elif call.method == "answerCallbackQuery":
            self.answered_at[str(call.parameters["callback_query_id"])] = call.time
        elif call.chat and call.method.startswith(("send", "edit")):
            self.tally.calls["paced"] += 1
            self.shown_at[call.chat] = call.time
            if since := self.behind_since.pop(call.chat, None):
                self.tally.lags.append(call.time - since)


async def play(circle: Circle, gap: float, meter: Meter) -> None:
    chats = [circle.group.id, *(person.id for person in circle.people)]
    done: set[tuple[int, int, int]] = set()
    readied: set[tuple[int, str]] = set()
    moved_at, window = 0.0, (0, 0)
    while True:
        offers = [offer for offer in circle.offers() if offer.key not in done]
        offers = [offer for offer in offers if offer[:2] >= window]
        if not offers:
            for person, panel, data in circle.unready():
                if (person.id, data) not in readied:
                    readied.add((person.id, data))
                    circle.telegram.tap(person, panel, data)
                    moved_at = 0.0
            await asyncio.sleep(GLANCE)
            continue
        offer = offers[0]
        if offer[:2] != window and moved_at:
            meter.tally.turns.append((offer.panel.edited or offer.panel.date) - moved_at)
        window = offer[:2]
        due = (moved_at or time.time()) + gap * circle.rng.uniform(0.75, 1.25)
        await asyncio.sleep(max(due - time.time(), gap / 8))
        tap = circle.tap(offer, circle.choose(offer))
        done.add(offer.key)
        moved_at = tap.time
        if not offer.sealed:
            for chat in chats:
                meter.behind_since.setdefault(chat, tap.time)
        while tap.answer is None:  # noqa: ASYNC110
            await asyncio.sleep(GLANCE)
        meter.tally.moves += 1
        meter.tally.answers.append(meter.answered_at.pop(tap.id) - tap.time)


async def seat(rig: Rig, scenario: Scenario, meter: Meter) -> list[asyncio.Task[None]]:
    """Tables start a few at a time, as they would."""

    async def table(number: int, game: str) -> None:
        await asyncio.sleep(number * 0.6)
        circle = Circle(rig.telegram, game, number)
        circle.open()
        await asyncio.sleep(10)
        circle.say("/deal")
        await play(circle, scenario.gap, meter)

    tasks = [asyncio.create_task(table(*each)) for each in enumerate(scenario.games)]
    await asyncio.sleep(len(tasks) * 0.6 + 20)
    return tasks


def cpu_seconds(rig: Rig) -> float:
    bot = psutil.Process(rig.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (bot, *bot.children()))


def spread(seconds: list[float]) -> str:
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {median(seconds):.3f} s, p99 {p99:.3f} s, most {max(seconds):.3f} s"


async def run(name: str, seconds: float) -> None:
    scenario, meter = SCENARIOS[name], Meter()
    async with a_rig(paced=scenario.paced) as rig:
        rig.telegram.observers.append(meter.hear)
        tasks = await seat(rig, scenario, meter)
        refused, cpu = meter.tally.calls["429"], cpu_seconds(rig)
        tally = meter.tally = Tally()
        await asyncio.sleep(seconds)
        meter.tally, cpu = Tally(), cpu_seconds(rig) - cpu
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
        made = rig.sql("SELECT count(*) FROM moves")[0][0]
        await asyncio.sleep(10)
        missed = rig.sql(
            "SELECT count(*) FROM tables, json_each(chairs) WHERE value ->> 'misses' > 0"
        )[0][0]
        print(f"{name}: {len(scenario.games)} tables for {seconds:.0f} s ({made} moves stored)")
        print(f"  moves a second  {tally.moves / seconds:.1f}")
        print(f"  calls a second  {tally.calls['paced'] / seconds:.1f}")
        print(f"  calls a move    {tally.calls['paced'] / tally.moves:.2f}")
        print(f"  429s            {refused + tally.calls['429']}")
        print(f"  turns missed    {missed}")
        print(f"  tap answered    {spread(tally.answers)}")
        print(f"  next panel      {spread(tally.turns)}")
        print(f"  behind the play {spread(tally.lags)}")
        print(f"  still behind    {len(meter.behind_since)} chats, 10 s after the last move")
        print(f"  CPU             {cpu / seconds:.0%} of one core", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=", ".join(SCENARIOS))
    parser.add_argument("--seconds", type=float, default=120)
    asked = parser.parse_args()
    for name in asked.scenarios or SCENARIOS:
        asyncio.run(run(name, asked.seconds))


if __name__ == "__main__":
    main()
