"""Kills the real process at random moments, while both games and a real table are in play.

uv run python -m benchmarks.soak [--kills N] [--seed S]
"""

import argparse
import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

from benchmarks.audit import Played, check, check_ledger, replay_all
from benchmarks.crowd import NAMES, Circle
from benchmarks.rig import PATIENCE, Rig, a_rig
from bot.core.catalog import GAMES
from bot.sandbox.chats import Message, Tap

POLL_SECONDS = 0.05
TAP_AGAIN = 5
MEAN_UPTIME = 1.0
DURING_START_UP = 0.1
"""The share of kills that do not wait for the bot to be up."""

UNFINISHED = (
    "SELECT 'deal', id FROM deals WHERE outcome = 'playing'"
    " UNION SELECT 'announcement', id FROM announcements"
    " UNION SELECT 'update', key FROM inbox WHERE body IS NOT NULL"
)


@dataclass
class Observations:
    """What people did and saw."""

    restarts: int = 0
    """Counts the kills. A tap that got no answer before a kill is repeated after it."""
    winding_down: bool = False
    shown: set[tuple[int, int]] = field(default_factory=set)
    taps: list[tuple[tuple[int, int, int], str, Tap]] = field(default_factory=list)
    saves: list[tuple[str, Tap]] = field(default_factory=list)


async def play(circle: Circle, seen: Observations) -> None:
    """Plays at one table for ever, and notes each position shown and each tap."""
    tapped: set[object] = set()
    # Full tables read text, and so play on while the workers that draw and think are starting.
    for person in circle.people if len(circle.people) == len(NAMES) else ():
        circle.telegram.say(person, circle.telegram.dm(person), "/display text")
    circle.open()
    circle.say("/deal")
    while True:
        await asyncio.sleep(POLL_SECONDS)
        for offer in circle.offers():
            seen.shown.add((offer.deal, offer.window))
            # As people do, they tap again when a panel has not changed for some seconds.
            attempt = (seen.restarts, offer.key, time.monotonic() // TAP_AGAIN)
            if attempt not in tapped:
                tapped.add(attempt)
                data = circle.choose(offer)
                seen.taps.append((offer.key, data, circle.tap(offer, data)))
                if offer.key in tapped:
                    # A kill may have left a copy of the panel, which only a tap on it removes.
                    circle.tap(offer, data.replace(":y:", ":m:", 1))
                tapped.add(offer.key)
        for person, panel, data in () if seen.winding_down else circle.unready():
            if (seen.restarts, person.id, data) not in tapped:
                tapped.add((seen.restarts, person.id, data))
                circle.telegram.tap(person, panel, data)


def _save_button(message: Message) -> str | None:
    found = (button.get("callback_data", "") for button in message.buttons)
    return next((data for data in found if data.startswith("rec:save:")), None)


async def record(circle: Circle, seen: Observations) -> None:
    """Records hands that all differ, and taps Record twice for each."""
    telegram, group = circle.telegram, circle.group
    for person in circle.people:
        telegram.say(person, group, "/help")
    circle.say("/record mahjong Ann, Bo, Cy, Di")
    for number in count():
        if seen.winding_down:
            return
        bases = f"Bo {number // 40 % 40} Cy {number // 1600} Di 0"
        restarts, typed = seen.restarts, circle.say(f"/record Ann {number % 40 + 1} {bases}")
        while seen.restarts == restarts:
            await asyncio.sleep(4 * POLL_SECONDS)
            if group.last.id > typed.id and (data := _save_button(group.last)):
                taps = [telegram.tap(circle.people[0], group.last, data) for _ in range(2)]
                seen.saves += [(data, tap) for tap in taps]
                break


def _recorded(seen: Observations) -> list[tuple[int, str]]:
    """The number and the sheet of each entry that was confirmed."""
    return [
        (int(said[1]), data.split(":")[4])
        for data, tap in seen.saves
        if tap.answer and (said := re.fullmatch(r"Recorded as #(\d+)\.", tap.answer.text))
    ]


def check_moves(played: Played, seen: Observations) -> int:
    """Checks that no move is lost or invented. Returns the number of confirmed moves."""
    check(seen.shown <= played.windows, "a position that was shown is gone")
    meant: dict[tuple[int, int, int], set[str]] = {}
    confirmed: Counter[str] = Counter()
    for key, data, tap in seen.taps:
        if key in played.views:
            action, toast = played.meaning(key, data.split(":", 5)[5])
            meant.setdefault(key, set()).add(action)
            if tap.answer and tap.answer.text == toast:
                confirmed[played.views[key][0]] += 1
                check(played.actions.get(key) == action, f"the confirmed move {key} is gone")
    for key, action in played.actions.items():
        check(action in meant.get(key, ()), f"the move {key} was never tapped")
    for game in GAMES:
        check(confirmed[game] > 0, f"no move of {game} was confirmed")
    return confirmed.total()


def check_records(rig: Rig, circle: Circle, seen: Observations) -> int:
    """Checks that each confirmed hand was recorded once and announced. Returns their number."""
    rows = rig.sql("SELECT number, course ->> 'sheet' FROM entries WHERE deal_id IS NULL")
    sheets = dict(rows)
    check(max(Counter(sheets.values()).values(), default=1) == 1, "a hand was recorded twice")
    for number, sheet in _recorded(seen):
        check(sheets.get(number) == sheet, f"entry {number} is gone")
    posted = "\n".join(message.text for message in circle.group.messages)
    check(all(f"#{number}, recorded" in posted for number in sheets), "an entry was not announced")
    return len(sheets)


async def kill_and_start(rig: Rig, seen: Observations, rng: Random) -> None:
    """Kills the bot at a random moment, checks that no shown move is lost, and restarts it."""
    # A kill proves little unless play has got going.
    shown = len(seen.shown)
    await rig.telegram.until(lambda: len(seen.shown) > shown, PATIENCE)
    await asyncio.sleep(rng.expovariate(1 / MEAN_UPTIME))
    await rig.stop(kill=True)
    if rng.random() < DURING_START_UP:
        await rig.launch()
        await asyncio.sleep(rng.uniform(0.3, 1.5))
        await rig.stop(kill=True)
    # Checked at once, since playing on would make a lost move again.
    kept = (await replay_all(rig, only_latest=True)).windows
    latest = {deal for deal, _ in kept}
    check({at for at in seen.shown if at[0] in latest} <= kept, "a move that was shown is gone")
    await rig.start()
    seen.restarts += 1


async def soak(kills: int, seed: int, sizes: tuple[int, ...] = (4, 2)) -> str:
    """Runs the test, and raises `AssertionError` for anything lost or doubled.

    `sizes` are the numbers of people at each game's tables.
    """
    seen, rng = Observations(), Random(seed)
    async with a_rig(paced=False) as rig, asyncio.TaskGroup() as people:
        telegram = rig.telegram
        circles = [Circle(telegram, game, seed + n, n) for game in GAMES for n in sizes]
        recorders = Circle(telegram, "mahjong", seed)
        tasks = [people.create_task(play(circle, seen)) for circle in circles]
        tasks.append(people.create_task(record(recorders, seen)))
        # Before the first kill, so that there is always an entry to lose.
        await telegram.changes.wait(lambda: _recorded(seen), PATIENCE)
        check(bool(_recorded(seen)), "no hand was recorded")
        for _ in range(kills):
            await kill_and_start(rig, seen, rng)
        seen.winding_down = True
        give_up = time.monotonic() + PATIENCE
        while (left := rig.sql(UNFINISHED)) or telegram.unconfirmed:
            check(time.monotonic() < give_up, f"stuck at {left}:\n{rig.log.read_text('utf-8')}")
            await asyncio.sleep(4 * POLL_SECONDS)
        for task in tasks:
            task.cancel()
        check(await rig.stop() == 0, "SIGTERM did not stop it cleanly")
        check("Traceback" not in rig.log.read_text("utf-8"), rig.log.read_text("utf-8"))
        played = await replay_all(rig)
        moves, entries = check_moves(played, seen), check_records(rig, recorders, seen)
        check_ledger(rig, played)
        posts = [message for circle in circles for message in circle.group.messages]
        offered = {button.get("callback_data") for post in posts for button in post.buttons}
        check(
            all(f"v:{deal}:replay" in offered for deal in played.results), "a result was not posted"
        )
        check(len(played.results) >= len(circles), "a table never finished")
    return (
        f"{kills} kills in play: {len(played.results)} deals, {moves} confirmed moves and"
        f" {entries} recorded hands, with none lost or doubled"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(asyncio.run(soak(options.kills, options.seed)))


if __name__ == "__main__":
    main()
