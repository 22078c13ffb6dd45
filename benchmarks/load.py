"""Plays many tables at once, and measures the bot's calls, delays and CPU.

uv run --group bench python -m benchmarks.load [SCENARIO ...] [--seconds N] [--against REVISION]

With `--against`, that git revision's bot runs at the same time, so that whatever else slows the
machine slows both. Each has a sandbox of its own and the same simulated people, with the same
seeds. The decks differ, because the bot takes no seed.
"""

import argparse
import asyncio
import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field
from statistics import median, quantiles
from typing import NamedTuple

import psutil

from benchmarks.crowd import Circle, Offer
from benchmarks.rig import PATIENCE, WORKING_TREE, Build, Rig, a_rig, exported
from bot.sandbox.chats import Tap
from bot.sandbox.server import Call

POLL_SECONDS = 0.02
"""How often the simulated people look at their panels."""
READING_SECONDS = (1.0, 2.0)
"""How long a careful player looks at their panel before each tap, at least and at most."""
LATE = 2.0
"""Seconds after which the edit for a player's own tap counts as late."""


@dataclass(frozen=True)
class Scenario:
    """A load to measure."""

    games: tuple[str, ...]
    """One for each table."""
    gap: float = 4.0
    """Seconds from one move at a table to the next, give or take a quarter."""
    paced: bool = True
    people: int = 4
    """At each table. Computers have the other seats."""
    careful: bool = False
    """Whether people also ask for hints and select cards, and half of them confirm each move."""


CONFIRMS = "INSERT INTO people (kind, telegram_id, name, confirms) VALUES ('user', ?, ?, 1)"
"""Adds a person who has chosen a second tap before each move."""

BOTH = ("mahjong", "shengji")
SCENARIOS = {
    "alone": Scenario(("mahjong",)),
    "mahjong": Scenario(("mahjong",) * 20),
    "shengji": Scenario(("shengji",) * 20),
    "full": Scenario(BOTH * 14),
    "ceiling": Scenario(BOTH * 25),
    "careful": Scenario(BOTH * 6, careful=True),
    "careful-solo": Scenario(BOTH * 6, people=1, careful=True),
    "unpaced": Scenario(BOTH * 16, gap=1.0, paced=False),
}


@dataclass
class Tally:
    """What was counted and timed during one measurement."""

    moves: int = 0
    calls: Counter[str] = field(default_factory=Counter)
    answers: list[float] = field(default_factory=list)
    """From a tap to its toast."""
    turns: list[float] = field(default_factory=list)
    """From a move to the next player's panel."""
    own_taps: list[float] = field(default_factory=list)
    """From a tap for a hint, a selection or a confirm button to the edit that shows it."""
    lags: list[float] = field(default_factory=list)
    """From a public move to the next message in each of its table's chats."""


class Meter:
    """Watches the bot's calls to the sandbox, and adds them to `tally`."""

    def __init__(self) -> None:
        self.tally = Tally()
        self.behind_since: dict[int, float] = {}
        self.shown_at: dict[int, float] = {}
        self.answered_at: dict[str, float] = {}

    def observe(self, call: Call) -> None:
        if call.status == 429:
            self.tally.calls["429"] += 1
        elif call.method == "answerCallbackQuery":
            self.answered_at[str(call.parameters["callback_query_id"])] = call.time
        elif call.chat and call.method.startswith(("send", "edit")):
            self.tally.calls["paced"] += 1
            self.shown_at[call.chat] = call.time
            if since := self.behind_since.pop(call.chat, None):
                self.tally.lags.append(call.time - since)


async def until_shown(tap: Tap, offer: Offer, meter: Meter) -> float:
    """Waits for the first message or edit in a player's DM after their tap. Returns the delay."""
    async with asyncio.timeout(PATIENCE):
        while meter.shown_at[offer.person.id] <= tap.time:  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
    meter.answered_at.pop(tap.id, None)
    return meter.shown_at[offer.person.id] - tap.time


async def prepare(circle: Circle, offer: Offer, meter: Meter) -> None:
    """Asks for a hint or selects cards, and waits to see each tap on the panel."""
    await asyncio.sleep(circle.rng.uniform(*READING_SECONDS))
    for data in circle.preparations(offer):
        delay = await until_shown(circle.tap(offer, data), offer, meter)
        meter.tally.own_taps.append(delay)
        await asyncio.sleep(circle.rng.uniform(*READING_SECONDS))


async def move_in_two_taps(circle: Circle, offer: Offer, meter: Meter) -> Tap:
    """Taps a move, and its confirm button if one comes. Returns the tap that made the move."""
    first = circle.tap(offer, circle.choose(offer).replace(":y:", ":m:", 1))
    while first.answer is None:  # noqa: ASYNC110
        await asyncio.sleep(POLL_SECONDS)
    # The toast names a move that was made. Otherwise it is a sentence, such as a question.
    if not first.answer.text.endswith(("?", ".")):
        return first
    delay = await until_shown(first, offer, meter)
    if confirmation := circle.confirmation(offer.person):
        meter.tally.own_taps.append(delay)
    await asyncio.sleep(circle.rng.uniform(*READING_SECONDS))
    return circle.tap(offer, confirmation or circle.choose(offer))


async def play(circle: Circle, scenario: Scenario, meter: Meter) -> None:
    """Plays at one table for ever, with a move about every `scenario.gap` seconds."""
    gap = scenario.gap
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
            await asyncio.sleep(POLL_SECONDS)
            continue
        offer = offers[0]
        if offer[:2] != window and moved_at:
            meter.tally.turns.append((offer.panel.edited or offer.panel.date) - moved_at)
        window = offer[:2]
        due = (moved_at or time.time()) + gap * circle.rng.uniform(0.75, 1.25)
        careful = scenario.careful and not offer.sealed
        if careful:
            await prepare(circle, offer, meter)
        await asyncio.sleep(max(due - time.time(), 0 if careful else gap / 8))
        if careful:
            tap = await move_in_two_taps(circle, offer, meter)
        else:
            tap = circle.tap(offer, circle.choose(offer))
        done.add(offer.key)
        moved_at = tap.time
        if not offer.sealed:
            for chat in chats:
                meter.behind_since.setdefault(chat, tap.time)
        while tap.answer is None:  # noqa: ASYNC110
            await asyncio.sleep(POLL_SECONDS)
        meter.tally.moves += 1
        meter.tally.answers.append(meter.answered_at.pop(tap.id) - tap.time)


async def start_tables(rig: Rig, scenario: Scenario, meter: Meter) -> list[asyncio.Task[None]]:
    """Opens the tables one after another, and returns their tasks once all are in play."""

    async def table(number: int, game: str) -> None:
        await asyncio.sleep(number * 0.6)
        circle = Circle(rig.telegram, game, number, scenario.people)
        if scenario.careful:
            # Every other person, and at tables of one, both games alike.
            for person in circle.people[number // 2 % 2 :: 2]:
                rig.sql(CONFIRMS, person.id, person.name)
        circle.open()
        await asyncio.sleep(10)
        circle.say("/deal")
        await play(circle, scenario, meter)

    tasks = [asyncio.create_task(table(*each)) for each in enumerate(scenario.games)]
    await asyncio.sleep(len(tasks) * 0.6 + 20)
    return tasks


def cpu_seconds(rig: Rig) -> float:
    """The CPU time of the bot and of all its worker processes, even those that have ended."""
    bot = psutil.Process(rig.process.pid)
    times = [process.cpu_times() for process in (bot, *bot.children(recursive=True))]
    return sum(
        each.user + each.system + each.children_user + each.children_system for each in times
    )


def spread(seconds: list[float]) -> str:
    """Formats the median, the 99th percentile and the maximum."""
    if len(seconds) < 2:
        return "too few to tell"
    p99 = quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {median(seconds):.3f} s, p99 {p99:.3f} s, most {max(seconds):.3f} s"


class Cost(NamedTuple):
    """The figures by which two builds are compared."""

    calls_a_move: float
    cores: float
    cpu_seconds_a_move: float


async def measure(name: str, seconds: float, build: Build) -> Cost:
    """Runs one scenario on one build of the bot, and prints its figures."""
    scenario, meter = SCENARIOS[name], Meter()
    async with a_rig(paced=scenario.paced, build=build) as rig:
        rig.telegram.observers.append(meter.observe)
        tasks = await start_tables(rig, scenario, meter)
        refused, cpu = meter.tally.calls["429"], cpu_seconds(rig)
        tally = meter.tally = Tally()
        await asyncio.sleep(seconds)
        meter.tally, cpu = Tally(), cpu_seconds(rig) - cpu
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
        if not tally.moves:
            raise rig.failure("made no move")
        made = rig.sql("SELECT count(*) FROM moves")[0][0]
        await asyncio.sleep(10)
        missed = rig.sql(
            "SELECT count(*) FROM tables, json_each(chairs) WHERE value ->> 'misses' > 0"
        )[0][0]
    cost = Cost(tally.calls["paced"] / tally.moves, cpu / seconds, cpu / tally.moves)
    tables = len(scenario.games)
    print(f"{name}, {build.name}: {tables} tables for {seconds:.0f} s ({made} moves stored)")
    print(f"  moves a second  {tally.moves / seconds:.1f}")
    print(f"  calls a second  {tally.calls['paced'] / seconds:.1f}")
    print(f"  calls a move    {cost.calls_a_move:.2f}")
    print(f"  429s            {refused + tally.calls['429']}")
    print(f"  turns missed    {missed}")
    print(f"  tap answered    {spread(tally.answers)}")
    print(f"  next panel      {spread(tally.turns)}")
    if scenario.careful:
        late = sum(delay > LATE for delay in tally.own_taps)
        print(f"  own tap shown   {spread(tally.own_taps)}")
        print(f"  own taps late   {late} of {len(tally.own_taps)} took over {LATE:.0f} s")
    print(f"  behind the play {spread(tally.lags)}")
    print(f"  still behind    {len(meter.behind_since)} chats, 10 s after the last move")
    print(f"  CPU             {cost.cores:.1%} of one core")
    print(f"  CPU a move      {cost.cpu_seconds_a_move * 1000:.1f} ms", flush=True)
    return cost


async def compare(name: str, seconds: float, baseline: Build) -> None:
    """Runs one scenario on this tree and on a baseline at once, and prints the ratios."""
    ours, theirs = await asyncio.gather(
        measure(name, seconds, WORKING_TREE), measure(name, seconds, baseline)
    )
    print(f"{name}, {WORKING_TREE.name} divided by {baseline.name}:")
    print(f"  calls a move    {ours.calls_a_move / theirs.calls_a_move:.3f}")
    print(f"  CPU             {ours.cores / theirs.cores:.3f}")
    print(
        f"  CPU a move      {ours.cpu_seconds_a_move / theirs.cpu_seconds_a_move:.3f}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scenarios", nargs="*", help=", ".join(SCENARIOS))
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--against", metavar="REVISION", help="a git revision to compare with")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - SCENARIOS.keys():
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    with exported(options.against) if options.against else nullcontext() as baseline:
        for name in options.scenarios or SCENARIOS:
            if baseline:
                asyncio.run(compare(name, options.seconds, baseline))
            else:
                asyncio.run(measure(name, options.seconds, WORKING_TREE))


if __name__ == "__main__":
    main()
