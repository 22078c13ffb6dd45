"""Leavers that Telegram does not announce, and admins about whom it will not answer."""

import pytest

from bot.chat.routing.leavers import CHECK_SECONDS
from bot.sandbox.errors import bad_gateway, bad_request
from locales import voice
from tests.support.party import seated
from tests.support.world import a_world

FIRST_SUPERGROUP = -1_002_000_000_001
UNCONFIRMED = voice("en")("trouble-admin-unconfirmed")


async def large_group(world, *, bot_is_admin=False):
    """Ann and Bo at a table in a supergroup that does not announce leavers."""
    people = world.people("Ann", "Bo")
    admins = [people[0], world.telegram.bot] if bot_is_admin else people[:1]
    group = world.group(people, supergroup=True, admins=admins)
    group.announces_leavers = False
    return await seated(world, count=2, people=people, group=group)


def sitting(party):
    query = "SELECT name FROM sitters JOIN people ON id = person_id ORDER BY name"
    return [name for (name,) in party.world.sql(query)]


def questions(world):
    return sum(call.method == "getChatMember" for call in world.telegram.calls)


async def test_an_admin_bot_is_told_of_a_leaver_at_once(world):
    party = await large_group(world, bot_is_admin=True)
    world.telegram.leave(party.people[1], party.group)
    await world.settle()
    assert sitting(party) == ["Ann"]


async def test_someone_who_joins_a_group_is_not_taken_for_the_bot_or_a_leaver(world):
    party = await large_group(world, bot_is_admin=True)
    posts = world.posts(party.group)
    world.telegram.join(*world.people("Cy"), party.group)
    await world.settle()
    assert (sitting(party), world.posts(party.group)) == (["Ann", "Bo"], posts)


@pytest.mark.parametrize("where", ["group", "dm"])
async def test_an_unannounced_leaver_loses_their_seat_at_the_next_check(world, where):
    party = await large_group(world)
    ann, bo = party.people
    world.telegram.leave(bo, party.group)
    await world.wait(CHECK_SECONDS)
    assert sitting(party) == ["Ann", "Bo"]
    await world.say(*((ann, party.group) if where == "group" else (bo, world.dm(bo))), "/help")
    assert sitting(party) == ["Ann"]


async def test_telegram_is_asked_once_however_much_is_said(world):
    party = await large_group(world)
    await world.wait(CHECK_SECONDS)
    before = questions(world)
    for _ in range(5):
        await party.say(party.people[0], "/help")
        await world.wait(30)
    assert questions(world) == before + 1


async def test_a_basic_group_announces_leavers_and_is_never_asked(world):
    party = await seated(world, count=2)
    await world.wait(CHECK_SECONDS)
    before, (ann, _) = questions(world), party.people
    await party.say(ann, "/help")
    await world.say(ann, world.dm(ann), "/help")
    assert questions(world) == before


@pytest.mark.parametrize("fault", [bad_request("CHAT_ADMIN_REQUIRED"), bad_gateway()])
async def test_where_telegram_will_not_say_a_player_keeps_their_seat(world, fault):
    party = await large_group(world)
    world.telegram.faults.fail(fault, method="getChatMember", times=9)
    await world.wait(CHECK_SECONDS)
    assert "/mahjong" in (await party.say(party.people[0], "/help")).text
    assert sitting(party) == ["Ann", "Bo"]


async def test_an_unannounced_leaver_of_a_listed_group_loses_their_access(tmp_path):
    async with a_world(tmp_path, chats=frozenset({FIRST_SUPERGROUP})) as world:
        ann, bo = people = world.people("Ann", "Bo")
        group = world.group(people, supergroup=True)
        group.announces_leavers = False
        for person in people:
            await world.say(person, group, "/help")
            assert "/mahjong" in (await world.say(person, world.dm(person), "/help")).text
        world.telegram.leave(bo, group)
        await world.wait(CHECK_SECONDS)
        assert "host has listed" in (await world.say(bo, world.dm(bo), "/help")).text
        assert "/mahjong" in (await world.say(ann, world.dm(ann), "/help")).text


@pytest.fixture
async def hidden(world):
    """A hand that Bo recorded, in a group that hides its members. Ann is its admin."""
    ann, bo, _ = people = world.people("Ann", "Bo", "Cy")
    group = world.group(people, supergroup=True, admins=[ann])
    group.hides_members = True
    question = await world.say(bo, group, "/record mahjong Bo, Xiao, Yuan, Zoe")
    await world.press(bo, question, "Add 3 guests")
    await world.press(bo, await world.say(bo, group, "/record Xiao 14"), "Record")
    assert entries(world) == 1
    return group, people


def entries(world):
    return world.sql("SELECT count(*) FROM entries")[0][0]


async def test_the_list_of_admins_confirms_an_admin_and_nobody_else(world, hidden):
    group, (ann, _, cy) = hidden
    refusal = await world.say(cy, group, "/undo")
    assert (entries(world), UNCONFIRMED in refusal.text) == (1, False)
    await world.say(ann, group, "/undo")
    assert entries(world) == 2


async def test_an_admin_who_cannot_be_confirmed_is_told_why(world, hidden):
    group, (ann, _, cy) = hidden
    refusal = await world.say(cy, group, "/undo")
    world.telegram.faults.fail(bad_request("CHAT_ADMIN_REQUIRED"), method="getChatAdministrators")
    assert (await world.say(ann, group, "/undo")).text == f"{refusal.text}\n{UNCONFIRMED}"
    assert entries(world) == 1
