"""What the chat says of the next deal: who deals it, in which seats, and at which levels."""

import re

import pytest

from tests.support.party import EIGHT_NAMES, dealt, seated


def labels(message):
    return [button["text"] for button in message.buttons]


def last_result(party):
    return next(
        post for post in reversed(party.world.posts(party.group)) if "⏪ Replay" in labels(post)
    )


async def test_the_next_dealer_is_named_only_while_another_hand_follows(world):
    party = await dealt(world, "mahjong 2 hands")
    await party.finish_hand()
    assert "deals next" in last_result(party).text
    await party.say(party.people[0], "/deal")
    await party.finish_hand()
    assert "Totals" in last_result(party).text
    assert "deals next" not in last_result(party).text + world.dm(party.people[0]).last.text


@pytest.mark.parametrize("command", ["/leave", "/end"])
async def test_the_next_dealer_is_not_named_once_someone_has_gone(world, command):
    party = await dealt(world)
    await party.finish_hand()
    ann, bo, *_ = party.people
    assert "deals next" in world.dm(ann).last.text
    await party.say(bo, command)
    assert "Totals" in world.dm(ann).last.text
    assert "deals next" not in world.dm(ann).last.text
    assert re.search(r"\n(To stop|The table has ended)", world.dm(ann).last.text)


async def test_a_stand_in_is_told_when_the_owner_comes_from_the_queue_and_moves_them(world):
    party = await dealt(world, "shengji", 3, people=(people := world.people(*EIGHT_NAMES[:4])))
    ann, _, cy, di = people
    await party.finish_hand()
    await party.say(cy, "/leave")
    await world.say(di, world.dm(di), "/start")
    await world.press(di, party.board, "Stand in for Cy")
    await party.say(ann, "/deal")
    await party.say(cy, "/join")
    await party.finish_hand()
    assert any("Di, Cy has taken your seat" in post.text for post in world.posts(party.group))


async def test_the_next_dealer_is_not_named_when_the_table_is_about_to_grow(world):
    people = world.people(*EIGHT_NAMES[:4])
    party = await seated(world, count=3, people=people)
    await world.press(people[0], party.board, "Play as 3")
    await world.say(people[3], world.dm(people[3]), "/start")
    await party.say(people[3], "/join")
    await party.finish_hand()
    assert len(party.table.users) == 4
    assert "deals next" not in last_result(party).text


async def test_a_kept_match_names_its_owners_and_not_who_stood_in(world):
    party = await dealt(world, "shengji")
    ann, bo, *_ = party.people
    await party.finish_hand()
    await party.say(bo, "/leave")
    await party.say(ann, "/deal")
    await party.finish_hand()
    ending = await party.say(ann, "/end")
    assert "Bo and Di: level" in ending.text
    assert "Bot" not in ending.text


@pytest.mark.parametrize(
    ("game", "offered"),
    [
        ("shengji", ["New player on side 1", "Stand in for Bo", "New player on side 2"]),
        ("shengji friends", ["Stand in for Bo", "New player in seat 3", "New player in seat 4"]),
    ],
)
async def test_each_way_to_sit_down_in_a_match_is_offered_once(world, game, offered):
    party = await dealt(world, game, 2)
    await party.finish_hand()
    await party.say(party.people[1], "/leave")
    assert sorted(labels(party.board)[4:]) == sorted(offered)


async def test_two_free_seats_on_one_side_have_one_button(world):
    party = await dealt(world, "shengji 6 players", 2)
    await party.finish_hand()
    await party.say(party.people[1], "/leave")
    assert labels(party.board).count("New player on side 1") == 1


async def test_personal_levels_are_ranked(world):
    party = await dealt(world, "shengji friends 3 hands", 5)
    await party.rush(lambda table: table.closed)
    levels = [int(level) for level in re.findall(r": level (\d+)", party.group.last.text)]
    assert len(levels) > 1
    assert levels == sorted(levels, reverse=True)


@pytest.mark.parametrize(
    ("game", "told"), [("shengji 5人", True), ("shengji 6人", False), ("mahjong 3人", False)]
)
async def test_a_lobby_says_when_its_size_rules_out_fixed_partners(world, game, told):
    party = await seated(world, game, 1)
    assert ("no fixed partners" in party.board.text) == told


async def test_a_bare_number_that_is_too_few_players_is_still_asked_about(world):
    (ann,) = people = world.people("Ann")
    group = world.group(people)
    question = await world.say(ann, group, "/shengji 3")
    assert labels(question) == ["3 players", "3 hands", "3 rounds"]
    assert "4 to 8 players" in (await world.press(ann, question, "3 players")).text


@pytest.mark.parametrize(
    ("typed", "opened"),
    [
        ("/升级 找朋友", ("shengji", 4)),
        ("／升級５人", ("shengji", 5)),
        ("/麻将3人", ("mahjong", 3)),
    ],
)
async def test_a_game_is_opened_by_its_chinese_name(world, typed, opened):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), typed)
    table = await world.app.tables.snapshot(1, None)
    assert (table.game, len(table.chairs)) == opened
