"""Where the bot may not speak or is crowded, the rest of the chat goes on."""

from bot.sandbox.errors import bad_request
from tests.support.party import dealt

MUTED = bad_request("not enough rights to send text messages to the chat")


def results(world, chat):
    return [post.topic for post in world.posts(chat) if "Totals" in post.text]


async def test_a_result_with_nowhere_to_go_silences_no_other_topic_and_waits_for_its_own(world):
    ann, bo = world.people("Ann", "Bo")
    forum = world.group([ann, bo], forum=True)
    one, two = (world.telegram.add_topic(forum, ann, name) for name in ("One", "Two"))
    first = await dealt(world, count=1, people=[ann], group=forum, topic=one)
    second = await dealt(world, count=1, people=[bo], group=forum, topic=two)
    forum.closed_topics |= {None, one}
    await first.finish_hand()
    await second.finish_hand()
    assert results(world, forum) == [two]
    forum.closed_topics.remove(one)
    await world.wait(60)
    assert results(world, forum) == [two, one]


async def test_a_muted_bot_tries_less_and_less_and_lets_go_after_a_day(world):
    party = await dealt(world, count=1)
    (ann,) = party.people
    world.telegram.faults.fail(MUTED, chat=party.group.id, times=1000)
    await party.finish_hand()
    await world.say(ann, world.dm(ann), "/end")
    await world.wait(27 * 3600)
    assert sum(call.status == 400 for call in world.telegram.calls) < 100
    assert world.app.tables.registry.runners == {}
    assert world.sql("SELECT * FROM announcements") == []


async def test_the_first_reply_after_a_mute_brings_what_was_waiting(world):
    party = await dealt(world, count=1)
    world.telegram.faults.fail(MUTED, chat=party.group.id)
    await party.finish_hand()
    assert not results(world, party.group)
    await party.say(party.people[0], "/help")
    assert results(world, party.group)


async def test_a_result_whose_picture_is_refused_goes_as_text(world):
    party = await dealt(world)
    refusal = bad_request("IMAGE_PROCESS_FAILED")
    world.telegram.faults.fail(refusal, method="sendPhoto", chat=party.group.id)
    await party.finish_hand()
    assert results(world, party.group)
    assert "refused a picture" in world.errors.pop()


async def test_someone_who_asks_on_and_on_within_the_limit_delays_nobody(paced_world):
    world = paced_world
    ann, _, eve = people = world.people("Ann", "Bo", "Eve")
    party = await dealt(world, "shengji", count=2, people=people)
    for turn in range(60):
        await party.say(eve, "/help")
        await world.wait(5)
        if party.asked and turn % 2:
            await party.step()
        if turn > 5:
            assert world.clock.time - (party.board.edited or party.board.date) < 25
    asked = world.telegram.say(ann, party.group, "/deal")
    await world.wait(10)
    answers = [post.text for post in world.posts(party.group) if post.id > asked.id]
    assert "A hand is being played already." in answers


async def test_a_command_after_a_long_mute_is_answered_at_once(world):
    party = await dealt(world, count=1)
    world.telegram.faults.fail(MUTED, chat=party.group.id, times=30)
    await party.say(party.people[0], "/table")
    while sum(call.status == 400 for call in world.telegram.calls) < 30:
        await world.wait(60)
    assert await party.say(party.people[0], "/table") is party.board


async def test_a_board_whose_pictures_are_all_refused_is_edited_as_text(world):
    party = await dealt(world)
    for method in ("sendPhoto", "editMessageMedia"):
        refusal = bad_request("IMAGE_PROCESS_FAILED")
        world.telegram.faults.fail(refusal, method=method, chat=party.group.id, times=99)
    sent = len(world.telegram.calls)
    for _ in range(8):
        await party.step()
    calls = [call.method for call in world.telegram.calls[sent:] if call.chat == party.group.id]
    assert calls.count("sendMessage") == 1 < calls.count("editMessageText")
    world.errors.clear()
