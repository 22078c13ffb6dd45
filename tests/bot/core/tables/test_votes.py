"""Who may end a table, and whether its hand then counts."""

import pytest

from bot.core.tables.commands import ComeBack, Leave, Pause, VoteEnd
from games.protocol import Decision
from tests.support.room import refused


async def test_a_loser_gains_nothing_by_pausing_until_the_table_is_abandoned(room):
    ann, *_ = await room.dealt()
    await room.do(ann, Pause())
    await room.wait(3 * 3600)
    await room.do(ann, VoteEnd())
    assert (room.table.closed, room.outcomes) == (True, ["scored"])


async def test_the_votes_are_enough_once_the_last_holdout_has_left(room):
    ann, bo = await room.dealt(2)
    await room.do(ann, VoteEnd())
    await room.do(bo, Leave())
    assert room.table.closed


@pytest.mark.parametrize("back", [False, True])
async def test_one_player_cannot_void_a_hand_while_the_others_are_away(room, back):
    ann, _ = await room.dealt(2)
    while not room.table.deserted:
        await room.wait(60)
    if back:
        await room.do(ann, ComeBack())
    await room.do(ann, VoteEnd())
    assert (room.table.closed, room.outcomes) == (True, ["scored"])


async def test_two_who_agree_void_it_though_a_third_is_away(room):
    seated = await room.dealt(3)
    for person, command in zip(seated, (VoteEnd(), VoteEnd(), Leave()), strict=True):
        await room.do(person, command)
    assert room.outcomes == ["ended"]


async def test_a_long_turn_is_not_abandonment(room):
    await room.settings(turn_seconds=7200)
    await room.dealt()
    *_, outsider = await room.people(5)
    await room.wait(7000)
    with refused("table-end-outsider"):
        await room.do(outsider, VoteEnd())


async def test_the_time_to_abandonment_does_not_tell_whether_a_claim_is_awaited(room):
    await room.settings(turn_seconds=7200)
    await room.dealt()
    *_, outsider = await room.people(5)
    for decision in (Decision.TURN, Decision.SEALED):
        await room.rush(lambda table, decision=decision: table.window.decision is decision)
        with refused("table-end-outsider") as refusal:
            await room.do(outsider, VoteEnd())
        assert refusal.value.details == {"minutes": 150}
