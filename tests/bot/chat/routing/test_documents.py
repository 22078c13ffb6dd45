"""A file that is asked for in a group that forbids files."""

import pytest

from bot.sandbox.chats import ANONYMOUS_ADMIN
from bot.sandbox.errors import bad_request
from locales import voice

say = voice("en")


@pytest.fixture
async def group(world):
    """Ann has recorded a hand. Bo has never opened the bot's DM."""
    (ann,), (bo,) = world.people("Ann"), world.people("Bo", started=False)
    group = world.group([ann, bo])
    question = await world.say(ann, group, "/record mahjong Ann, Xiao, Yuan, Zoe")
    await world.press(ann, question, "Add 3 guests")
    await world.press(ann, await world.say(ann, group, "/record Xiao 14"), "Record")
    return group


def files(chat):
    return [message.file.name[-4:] for message in chat.messages if message.document]


@pytest.mark.parametrize("ban", ["files", "all media"])
async def test_it_goes_to_the_dm_and_the_group_is_told(world, group, ban):
    ann, _ = world.telegram.people.values()
    if ban == "files":
        group.documents_allowed = False
    else:
        world.telegram.faults.fail(bad_request("CHAT_SEND_MEDIA_FORBIDDEN"), chat=group.id)
    assert (await world.say(ann, group, "/export")).text == say("file-sent-in-dm")
    assert (files(group), files(world.dm(ann))) == ([], [".csv"])


async def test_someone_without_a_dm_is_told_how_to_get_it(world, group):
    _, bo = world.telegram.people.values()
    group.documents_allowed = False
    assert (await world.say(bo, group, "/export")).text == say("file-forbidden")
    await world.say(bo, world.dm(bo), "/start")
    await world.say(bo, group, "/export")
    assert files(world.dm(bo)) == [".csv"]


async def test_an_anonymous_admin_is_told_why(world, group):
    group.documents_allowed = False
    answer = await world.say(ANONYMOUS_ADMIN, group, "/export")
    assert answer.text == say("file-forbidden-anonymous")
