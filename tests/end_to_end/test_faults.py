"""Whole hands on a bad line, and inside Telegram's limits."""

from random import Random

import pytest

from bot.chat.handlers.tables.board import board
from bot.chat.handlers.tables.panel import PanelState, panel
from bot.core import catalog
from bot.core.tables.snapshot import snapshot_of
from tests.support.party import data_of, dealt, moves_on, seated

PACED = ("send", "edit")


def keys_of(content):
    return [[button.label for button in row] for row in content.keyboard]


def shows(message, content):
    labels = [[button["text"] for button in row] for row in message.keyboard]
    same_words = message.text.split() == content.text.striptags().split()
    return same_words and labels == keys_of(content)


def assert_up_to_date(party):
    table, messenger = party.table, party.world.app.chat.services.messenger
    assert shows(party.board, board(snapshot_of(table, None), messenger))
    for seat, chair in table.users.items():
        assert shows(
            party.panel(party.at(seat)),
            panel(snapshot_of(table, chair.person), PanelState(), messenger),
        )


@pytest.mark.parametrize("game", catalog.GAMES)
async def test_with_a_tenth_of_calls_failing_a_hand_ends_and_all_is_shown_right(world, game):
    party = await dealt(world, game)
    world.telegram.faults.scatter(0.1, seed=5)
    world.telegram.updates.repeat(0.3)
    while party.table.in_hand:
        person = party.asked[0]
        if moves_on(party.panel(person)):
            await party.step()
        await world.wait(1)
    await world.wait(60)
    assert {call.status for call in world.telegram.calls} >= {0, 429, 502}
    assert_up_to_date(party)
    assert any(post.photo and not data_of(post, "join") for post in world.posts(party.group))
    assert sum(party.table.totals.values()) == 0
    assert world.sql("SELECT * FROM announcements") == []


@pytest.mark.parametrize("game", catalog.GAMES)
async def test_a_move_every_four_seconds_costs_four_calls_and_meets_no_limit(paced_world, game):
    world, rng = paced_world, Random(0)
    party = await seated(world, game)
    await world.wait(60)
    await party.say(party.people[0], "/deal")
    await world.wait(5)
    sent = len(world.telegram.calls)
    for _ in range(40):
        await (party.step() if party.table.in_hand else party.say(party.people[0], "/deal"))
        await world.wait(1)
        assert all(moves_on(party.panel(person)) for person in party.asked)
        await world.wait(rng.uniform(2, 4))
    calls = world.telegram.calls[sent:]
    assert sum(call.method.startswith(PACED) for call in calls) <= 4 * 40
    await world.wait(6)
    assert_up_to_date(party)
    assert all(call.status != 429 for call in calls)


async def test_a_hundred_commands_neither_delay_the_table_nor_spend_the_budget(paced_world):
    world = paced_world
    people = world.people("Ann", "Bo", "Cy", "Di", "Eve")
    party = await dealt(world, people=people)
    await world.wait(55)
    await party.step()
    await world.wait(10)
    sent, shown = len(world.telegram.calls), party.board.text
    for _ in range(100):
        world.telegram.say(people[4], party.group, "/help")
    await party.step()
    assert moves_on(party.panel(party.asked[0]))
    await world.wait(10)
    assert party.board.text != shown
    await world.wait(40)
    replies = [call for call in world.telegram.calls[sent:] if call.method == "sendMessage"]
    assert len(replies) == 7
    assert "too many" in party.group.last.text
    assert all(call.status != 429 for call in world.telegram.calls)
