"""Deadlines and autopilot."""

import pytest

from bot.core.tables.commands import ComeBack, Deal, DeclineEnd, Leave, Pause, Resume, ShowUp
from games.protocol import Decision
from tests.support.room import refused


class SlowSource:
    """A connection that reaches everyone, and catches up only when the test says so."""

    reconnected_at = 0

    def __init__(self):
        self.waiting = []

    def reaches(self, person):
        return True

    def when_caught_up(self, table_id, call):
        self.waiting.append(call)


async def test_with_no_connection_to_wait_for_a_deadline_starts_at_the_commit(room):
    await room.dealt()
    await room.wait(59.9)
    assert room.moves == []
    await room.wait(0.1)
    assert room.moves == ["timeout"]


async def test_over_a_connection_it_starts_at_the_first_delivery_and_waits_to_catch_up(room):
    room.service.add_source(source := SlowSource())
    await room.dealt()
    turn = (await room.seen_by(*await room.asked())).asked
    for seconds in (600, 59):
        await room.wait(seconds)
        room.service.delivered(room.table_id, turn)
    assert source.waiting == []
    await room.wait(1)
    assert room.moves == []
    source.waiting.pop()()
    await room.wait(0)
    assert room.moves == ["timeout"]


async def test_a_declaration_has_20_seconds_and_burying_120(room):
    await room.dealt(game="shengji")
    await room.wait(19.9)
    assert room.moves == []
    await room.wait(0.1)
    assert room.sql("SELECT action FROM moves") == [("pass",)] * 4
    assert [chair.misses for chair in room.table.chairs] == [0] * 4
    await room.rush(lambda table: table.window.decision is Decision.LONG)
    await room.wait(119.9)
    assert room.table.window.decision is Decision.LONG
    await room.wait(0.1)
    assert room.table.window.decision is Decision.TURN


async def test_a_turn_time_takes_effect_from_the_next_deal(room):
    ann, *_ = await room.dealt()
    await room.settings(turn_seconds=0)
    await room.restart()
    await room.wait(60)
    assert len(room.moves) == 1
    await room.finish_hand()
    await room.do(ann, Deal())
    await room.wait(3600)
    assert room.moves == []


async def test_autopilots_moves_are_stored_as_its_own(room):
    await room.dealt()
    (player,) = await room.asked()
    await room.do(player, Leave())
    assert room.moves[0] == "autopilot"


async def test_play_waits_when_everyone_is_away_and_goes_on_when_one_is_back(room):
    ann, _ = await room.dealt(2)
    await room.wait(600)
    made = room.moves
    await room.wait(3600)
    assert room.moves == made
    await room.do(ann, ComeBack())
    assert await room.asked() == [ann]


async def test_a_paused_hand_is_scored_when_everyone_has_left_the_group(room):
    seated = await room.dealt(2)
    await room.do(seated[0], Pause())
    for person in seated:
        await room.leaves_group(person)
    assert room.outcomes == ["scored"]


async def test_autopilot_finishes_the_hand_when_the_last_player_leaves_beside_one_who_is_away(room):
    ann, bo = await room.dealt(2)
    await room.blocks_bot(ann)
    await room.do(bo, Leave())
    assert room.outcomes == ["scored"]


@pytest.mark.parametrize("command", [Pause(), Resume(), DeclineEnd(1)])
async def test_a_leaver_has_no_say_and_is_seated_again_only_by_asking(room, command):
    ann, bo, _ = await room.dealt(3)
    await room.do(ann, Pause())
    await room.do(bo, Leave())
    with refused("table-you-are-leaving"):
        await room.do(bo, command)
    await room.do(bo, ShowUp())
    assert room.table.chairs[1].presence == "leaving"
    await room.do(bo, ComeBack())
    assert room.table.chairs[1].presence == "here"
