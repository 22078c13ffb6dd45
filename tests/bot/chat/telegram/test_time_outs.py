"""Calls that are never answered, on connections that stay open."""

import asyncio

import pytest

from bot.chat.telegram.poller import FIRST_RETRY, POLL_SECONDS
from bot.chat.telegram.transport import TIMEOUT
from bot.core.tables.timeouts import seconds_to_decide
from bot.sandbox.faults import Hang
from tests.support.party import data_of, dealt


async def hung(world):
    """Returns once a call has been left unanswered."""
    calls, words = world.telegram.calls, [hang.value for hang in Hang]
    await world.telegram.until(lambda: any(call.description in words for call in calls))


def run_out(world, seconds):
    """Moves the event loop's clock on as well, since the network's time-outs go by it."""
    loop = asyncio.get_running_loop()
    time = loop.time
    loop.time = lambda: time() + seconds + 1
    world.clock.time += seconds


def ring(world, seconds):
    """As `world.wait`, which would wait for ever for a bot that is not answered."""
    until = world.clock.time + seconds
    while world.clock.ring_next(until):
        pass
    world.clock.time = until


@pytest.mark.parametrize(("hang", "copies"), [(Hang.BEFORE, 1), (Hang.AFTER, 2)])
async def test_a_send_that_times_out_is_made_again(world, hang, copies):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(hang, method="sendMessage")
    world.telegram.say(ann, world.dm(ann), "/help")
    await hung(world)
    run_out(world, TIMEOUT)
    await world.wait(60)
    assert len(world.posts(world.dm(ann))) == copies


@pytest.mark.parametrize(("hang", "status"), [(Hang.BEFORE, 200), (Hang.AFTER, 400)])
async def test_an_edit_that_times_out_is_made_again(world, hang, status):
    ann, bo = people = world.people("Ann", "Bo")
    group = world.group(people)
    await world.say(bo, world.dm(bo), "/start")
    board = await world.say(ann, group, "/mahjong")
    world.telegram.faults.fail(hang, method="editMessageText", chat=group.id)
    world.telegram.press(bo, board, "Join")
    await hung(world)
    run_out(world, TIMEOUT)
    await world.wait(60)
    edits = [c for c in world.telegram.calls if (c.chat, c.method) == (group.id, "editMessageText")]
    assert [edit.status for edit in edits] == [0, status]
    assert "Bo" in board.text
    assert not board.deleted


@pytest.fixture
async def party(world):
    """The first turn has ten seconds left, and the poll that is waiting will never answer."""
    party = await dealt(world)
    world.telegram.faults.fail(Hang.AFTER, method="getUpdates")
    await party.say(party.people[0], "/help")
    await world.wait(seconds_to_decide(party.table) - 10)
    return party


def misses(party):
    return sum(chair.misses for chair in party.table.users.values())


async def assert_a_whole_turn_is_left(world, party):
    await world.wait(seconds_to_decide(party.table) - 1)
    assert (party.moves, misses(party)) == ([], 0)
    await world.wait(2)
    assert misses(party) == 1


async def test_a_move_that_a_dead_poll_kept_back_beats_the_deadline(world, party):
    (player,) = party.asked
    tap = world.telegram.tap(player, party.panel(player), party.safe_data(player))
    await hung(world)
    ring(world, 10)
    await world.settle()
    assert (len(party.moves), misses(party)) == (1, 0)
    assert tap.answer.text.startswith("Discard")


async def test_whoever_tapped_in_vain_on_a_dead_poll_gets_their_time_again(world, party):
    (player,) = party.asked
    world.telegram.tap(player, party.panel(player), *data_of(party.panel(player), "hint"))
    await hung(world)
    ring(world, 10)
    await world.settle()
    await assert_a_whole_turn_is_left(world, party)


async def test_a_deadline_waits_while_no_poll_is_answered_and_then_starts_anew(world, party):
    world.telegram.faults.fail(Hang.BEFORE, method="getUpdates")
    ring(world, 10)
    await hung(world)
    run_out(world, TIMEOUT)
    await world.wait(FIRST_RETRY)
    await assert_a_whole_turn_is_left(world, party)


async def test_a_dead_poll_is_given_up_with_no_deadline_to_cut_it_short(world):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(Hang.AFTER, method="getUpdates")
    await world.say(ann, world.dm(ann), "/help")
    world.telegram.say(ann, world.dm(ann), "/help")
    await hung(world)
    run_out(world, POLL_SECONDS + TIMEOUT)
    await world.wait(FIRST_RETRY)
    assert len(world.posts(world.dm(ann))) == 2
