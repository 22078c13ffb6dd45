"""Nudges, reminders and quiet hours, in games with long turns."""

from datetime import UTC, datetime

import pytest

from bot.core.tables.commands import Nudge, VoteEnd
from storage import quiet_hours
from storage.quiet_hours import QuietHours
from tests.support.room import refused

HOUR = 3600


def reminded(room):
    return [(each.table.person_at(each.table.seat), each.by) for each in room.reminders]


async def quiet_for_eight_hours(room, people):
    """Starts everyone's quiet hours now."""
    room.clock.time -= room.clock.time % HOUR
    start = datetime.fromtimestamp(room.clock.time, UTC).hour
    async with room.db.transaction() as tx:
        for person in people:
            await quiet_hours.save(tx, person.id, QuietHours(start, (start + 8) % 24, "UTC"))


@pytest.mark.parametrize(("turn", "after"), [(2 * HOUR, HOUR), (0, HOUR), (600, 300)])
async def test_a_turn_gets_one_nudge_and_one_reminder(room, turn, after):
    await room.settings(turn_seconds=turn)
    people = await room.dealt()
    (player,) = await room.asked()
    others = [person for person in people if person != player]
    for person in (player, *others):
        await room.do(person, Nudge())
    await room.wait(after - 1)
    assert reminded(room) == [(player, others[0])]
    await room.wait(1)
    await room.restart()
    await room.do(others[1], Nudge())
    await room.wait(after + 1)
    assert reminded(room) == [(player, others[0]), (player, None)]


async def test_a_quick_game_has_neither(room):
    for person in await room.dealt():
        await room.do(person, Nudge())
    await room.wait(59)
    assert room.reminders == []


async def test_nor_has_a_secret_decision(room):
    await room.settings(turn_seconds=0)
    for person in await room.dealt(game="shengji"):
        await room.do(person, Nudge())
    await room.wait(24 * HOUR)
    assert room.reminders == []


async def test_quiet_hours_stop_the_clock_the_nudges_and_the_count_to_abandonment(room):
    *people, outsider = await room.people(5)
    await room.settings(turn_seconds=2 * HOUR)
    await quiet_for_eight_hours(room, people)
    await room.dealt()
    await room.wait(7 * HOUR)
    for person in people:
        await room.do(person, Nudge())
    with refused("table-end-outsider"):
        await room.do(outsider, VoteEnd())
    assert room.reminders == []
    await room.wait(3 * HOUR - 1)
    assert (room.moves, len(room.reminders)) == ([], 1)
    await room.wait(1)
    assert room.moves == ["timeout"]


@pytest.mark.parametrize(
    ("game", "turn", "seconds"), [("mahjong", 600, 600), ("shengji", 3 * HOUR, HOUR)]
)
async def test_they_do_not_stop_a_short_turn_or_a_secret_one(room, game, turn, seconds):
    await room.settings(turn_seconds=turn)
    await quiet_for_eight_hours(room, await room.people(4))
    await room.dealt(game=game)
    await room.wait(seconds)
    assert room.moves[0] == "timeout"
