"""Which updates count, and that each counts once."""

from itertools import pairwise

from bot.runtime.retry import RETRY_SECONDS
from storage import inbox
from storage.errors import Unavailable
from tests.support.party import seated
from tests.support.world import a_world


async def test_a_command_for_another_bot_is_not_ours(world):
    (ann,) = people = world.people("Ann")
    group = world.group(people)
    assert await world.say(ann, group, "/help@another_bot") is None
    assert await world.say(ann, group, "/weather") is None
    assert await world.say(ann, group, f"/Help@{world.telegram.bot.username.upper()}")
    assert "/help" in (await world.say(ann, world.dm(ann), "/weather")).text
    assert "/help" in (await world.say(ann, world.dm(ann), "hello")).text


async def test_an_edited_message_is_not_a_new_command(world):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), "/help")
    world.telegram.updates.allowed = []
    world.telegram.edit(world.dm(ann).messages[0], "/mahjong")
    await world.settle()
    assert len(world.posts(world.dm(ann))) == 1


async def test_a_reply_in_a_supergroup_is_not_a_topic(world):
    people = world.people("Ann", "Bo")
    party = await seated(world, count=1, people=people, group=world.group(people, supergroup=True))
    await world.say(people[1], world.dm(people[1]), "/start")
    await world.reply(people[1], party.board, "/join")
    assert len(party.table.users) == 2


async def test_update_ids_may_start_again_after_a_quiet_week(world):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), "/help")
    ((first_id,),) = world.sql("SELECT CAST(ltrim(key, 'update:') AS INTEGER) FROM inbox")
    await world.wait(6 * 24 * 3600)
    world.app.chat.poller.when_caught_up(None, lambda: None)
    await world.settle()
    world.telegram.updates.restart_ids(at=first_id)
    assert await world.say(ann, world.dm(ann), "/help")


async def test_a_repeat_does_nothing_even_if_one_look_at_the_inbox_fails(world, monkeypatch):
    (ann,), known, looks = world.people("Ann"), inbox.known, []

    async def failing_for_the_repeat(*arguments):
        looks.append(arguments)
        if len(looks) == 2:
            raise Unavailable("disk I/O error")
        return await known(*arguments)

    monkeypatch.setattr(inbox, "known", failing_for_the_repeat)
    world.telegram.updates.repeat()
    await world.say(ann, world.dm(ann), "/help")
    assert len(looks) >= 2
    assert len(world.posts(world.dm(ann))) == 1


async def test_an_update_that_cannot_be_read_does_not_block_the_rest(world):
    (ann,) = world.people("Ann")
    world.telegram.updates.post("message", {"chat": 5, "text": "/help"})
    assert await world.say(ann, world.dm(ann), "/help")
    assert "cannot be read" in world.errors.pop()
    await world.restart()


async def test_the_command_menus_are_registered(world):
    menus = {
        (call.parameters["scope"]["type"], call.parameters.get("language_code")): {
            command["command"]: command["description"] for command in call.parameters["commands"]
        }
        for call in world.telegram.calls
        if call.method == "setMyCommands" and call.status == 200
    }
    assert menus["all_group_chats", None]["join"] == "Take a seat at the table"
    assert menus["all_group_chats", "zh"]["join"] == "入座"
    assert "hand" in menus["all_private_chats", "zh"]


async def test_a_host_can_limit_the_bot_to_listed_chats(tmp_path):
    async with a_world(tmp_path, chats=frozenset({-4_000_000_001})) as world:
        ann, bo, eve = world.people("Ann", "Bo", "Eve", started=False)
        listed, other = world.group([ann, bo]), world.group([eve])
        assert str(other.id) in (await world.say(eve, other, "/mahjong")).text
        assert "host has listed" in (await world.say(eve, world.dm(eve), "/mahjong")).text
        assert world.sql("SELECT * FROM chats") == []
        board = await world.say(ann, listed, "/mahjong")
        world.telegram.open_link(bo, (await world.press(bo, board, "Join")).url)
        await world.settle()
        assert "Bo" in board.text
        supergroup = world.telegram.upgrade(listed, ann)
        await world.settle()
        assert "/mahjong" in (await world.say(ann, supergroup, "/help")).text
        assert (await world.say(bo, world.dm(bo), "/shengji")).photo


async def test_updates_handled_on_a_full_disk_share_one_retry(world, monkeypatch):
    (ann,), attempts = world.people("Ann"), []

    async def full(*arguments):
        attempts.append(arguments)
        raise Unavailable("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(inbox, "finish", full)
        for _ in range(3):
            assert await world.say(ann, world.dm(ann), "/help")
        attempts.clear()
        await world.wait(2.5 * RETRY_SECONDS)
        assert len(attempts) == 2
    unhandled = "SELECT count(*) FROM inbox WHERE body IS NOT NULL"
    assert world.sql(unhandled) == [(3,)]
    await world.wait(RETRY_SECONDS)
    assert world.sql(unhandled) == [(0,)]


async def test_a_poll_that_must_not_wait_never_repeats_the_offset_before_it(world, monkeypatch):
    (ann,), polls, poll = world.people("Ann"), [], world.telegram.updates.poll

    async def noted(offset, limit, seconds):
        polls.append((offset, seconds))
        return await poll(offset, limit, seconds)

    monkeypatch.setattr(world.telegram.updates, "poll", noted)
    for _ in range(2):
        assert await world.say(ann, world.dm(ann), "/help")
        for _ in range(3):
            world.app.chat.poller.when_caught_up(None, lambda: None)
            await world.settle()
    repeats = [offset == before for (before, _), (offset, wait) in pairwise(polls) if not wait]
    assert repeats == [False] * 6
