"""Each error that Telegram may answer with, and what the bot does about it."""

import logging
from dataclasses import replace

import pytest

from bot.chat.outbox.messenger import BadToken
from bot.sandbox.errors import (
    ApiError,
    bad_gateway,
    bad_request,
    conflict,
    forbidden,
    too_many_requests,
    too_many_uploads,
)
from bot.sandbox.faults import Drop
from tests.support.party import data_of, dealt, moves_on, seated


def calls_to(world, chat, since):
    return [(c.method, c.status) for c in world.telegram.calls[since:] if c.chat == chat.id]


def ends_with_the_next_move(table):
    game, seat = table.engine, table.window.seats[0]
    return not game.window(game.act(table.deal.state, seat, game.safe_move(table.view(seat))))


async def test_not_modified_is_a_success(world):
    party = await seated(world, count=1)
    sent = len(world.telegram.calls)
    await world.restart()
    await world.wait(60)
    assert calls_to(world, party.group, sent) == [("editMessageText", 400)]


@pytest.mark.parametrize("words", ["message to edit not found", "message can't be edited"])
async def test_a_message_that_cannot_be_edited_is_sent_anew(world, words):
    party = await dealt(world)
    old = party.board
    world.telegram.faults.fail(bad_request(words), chat=party.group.id)
    await party.step()
    assert party.board is not old


@pytest.mark.parametrize("words", ["message to delete not found", "message can't be deleted"])
async def test_a_failed_delete_is_ignored(world, words):
    party = await seated(world, count=1)
    sent = len(world.telegram.calls)
    world.telegram.faults.fail(bad_request(words), method="deleteMessage")
    await party.say(party.people[0], "/table")
    await world.wait(60)
    assert calls_to(world, party.group, sent) == [("sendMessage", 200), ("deleteMessage", 400)]


async def test_a_tap_too_old_to_answer_still_counts(world):
    party = await dealt(world)
    (player,) = party.asked
    data = party.safe_data(player)
    panel = party.panel(player)
    await world.stop()
    world.telegram.tap(player, panel, data)
    await world.restart(downtime=100)
    assert len(party.moves) == 1
    assert any("query is too old" in call.description for call in world.telegram.calls)


@pytest.mark.parametrize(
    "words", ["can't parse entities", "message is too long", "BUTTON_DATA_INVALID"]
)
async def test_our_own_bug_is_logged_and_never_retried(world, words):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(bad_request(words), chat=ann.id)
    await world.say(ann, world.dm(ann), "/help")
    await world.wait(60)
    assert calls_to(world, ann, 0) == [("sendMessage", 400)]
    assert words.lower() in world.errors.pop().lower()


@pytest.mark.parametrize("told", [True, False], ids=["by service message", "by error alone"])
async def test_a_supergroup_keeps_its_table_and_its_book(world, told):
    party = await dealt(world)
    await party.rush(lambda table: table.deal_id == 2)
    totals, chat_id = party.table.totals, party.table.chat_id
    if not told:
        world.telegram.updates.allowed = ["callback_query"]
    table_id, (player,) = party.table_id, party.asked
    panel, data = party.panel(player), party.safe_data(player)
    party.group = world.telegram.upgrade(party.group, player)
    await world.tap(player, panel, data)
    assert (party.table_id, party.table.chat_id, party.table.totals) == (table_id, chat_id, totals)
    assert world.posts(party.group) == [party.board]
    await world.restart()
    await party.finish_hand()
    assert "Ann" in (await party.say(player, "/scores")).text


@pytest.mark.parametrize("closed", [True, False], ids=["closed", "deleted"])
async def test_without_its_topic_a_table_posts_in_the_chat_itself(world, closed):
    people = world.people("Ann")
    forum = world.group(people, forum=True)
    topic = world.telegram.add_topic(forum, people[0], "Games")
    party = await dealt(world, count=1, people=people, group=forum, topic=topic)
    if closed:
        world.telegram.close_topic(forum, people[0], topic)
    else:
        world.telegram.delete_topic(forum, topic)
    await party.finish_hand()
    assert any("Totals" in post.text and not post.topic for post in world.posts(forum))
    await world.say(people[0], forum, "/end")
    assert party.table.closed


@pytest.mark.parametrize(
    "refusal",
    [
        bad_request("not enough rights to send text messages to the chat"),
        forbidden("CHAT_WRITE_FORBIDDEN"),
        forbidden("CHAT_SEND_PLAIN_FORBIDDEN"),
        pytest.param(ApiError(403, "Access denied"), id="a proxy's 403"),
    ],
    ids=str,
)
async def test_a_result_waits_until_the_bot_may_speak(world, refusal):
    party = await dealt(world, count=1)
    world.telegram.faults.fail(refusal, chat=party.group.id, times=3)
    await party.finish_hand()
    await world.wait(180)
    assert any("Totals" in post.text for post in world.posts(party.group))
    assert world.sql("SELECT closed FROM tables") == [(0,)]


@pytest.mark.parametrize("words", ["CHAT_SEND_PHOTOS_FORBIDDEN", "CHAT_SEND_MEDIA_FORBIDDEN"])
async def test_a_403_for_a_picture_turns_the_board_into_text(world, words):
    party = await dealt(world, count=2)
    world.telegram.faults.fail(forbidden(words), chat=party.group.id)
    await party.step()
    assert party.table.in_hand
    assert not party.group.last.photo


async def test_an_unknown_403_is_logged_and_closes_nothing(world):
    party = await dealt(world, count=2)
    world.telegram.faults.fail(forbidden("SOMETHING_NEW"), chat=party.group.id)
    await party.step()
    assert party.table.in_hand
    assert "SOMETHING_NEW" in world.errors.pop()


@pytest.mark.parametrize(
    "words", ["bot is not a member of the supergroup chat", "the group chat was deleted"]
)
async def test_a_group_that_is_lost_in_other_words_closes_its_table(world, words):
    party = await dealt(world, count=2)
    world.telegram.faults.fail(forbidden(words), chat=party.group.id, times=99)
    await party.step()
    assert party.table.closed


async def test_where_members_are_hidden_a_link_seats_only_those_seen_in_the_group(world):
    ann, bo, eve = world.people("Ann", "Bo", "Eve", started=False)
    party = await seated(world, count=1, people=[ann, bo])
    link = (await world.press(bo, party.board, "Join")).url
    world.telegram.faults.fail(bad_request("CHAT_ADMIN_REQUIRED"), method="getChatMember", times=2)
    for person in (eve, bo):
        world.telegram.open_link(person, link)
    await world.settle()
    assert [party.at(seat) for seat in party.table.users] == [ann, bo]


async def test_a_flood_wait_during_an_upload_is_kept_and_the_picture_goes_after_it(world):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(too_many_uploads(40), method="sendPhoto")
    await world.say(ann, world.dm(ann), "/mahjong")
    await world.wait(39)
    assert not any(post.buttons for post in world.posts(world.dm(ann)))
    await world.wait(2)
    assert world.dm(ann).last.photo


async def test_a_tap_without_its_message_is_answered_and_does_nothing(world):
    party = await seated(world, count=1, people=world.people("Ann", "Bo", started=False))
    _, bo = world.telegram.people.values()
    tap = world.telegram.tap(bo, party.board, f"t:{party.table_id}:join", bare=True)
    await world.settle()
    assert "which message" in tap.answer.text
    assert len(party.table.users) == 1
    assert world.sql("SELECT * FROM people WHERE telegram_id = ?", bo.id) == []


async def test_a_group_that_forbids_photos_gets_text(world):
    party = await seated(world)
    party.group.photos_allowed = False
    await party.say(party.people[0], "/deal")
    await party.finish_hand()
    assert any("Totals" in post.text for post in world.posts(party.group))
    assert sum(call.status == 400 for call in world.telegram.calls) == 1


@pytest.mark.parametrize("token", ["1:wrong", "nonsense"], ids=["401", "404"])
async def test_a_bad_token_stops_the_bot_without_being_quoted(world, token):
    world.config = replace(world.config, token=token)
    with pytest.raises(BadToken, match="PAIZHUO_TOKEN") as raised:
        await world.restart()
    assert token not in str(raised.value)


async def test_a_token_revoked_in_mid_play_stops_the_bot_and_loses_nothing(world):
    party, telegram = await dealt(world), world.telegram
    await party.rush(ends_with_the_next_move)
    (player,), moves = party.asked, len(party.moves)
    telegram.token += "-anew"
    # The poll that is waiting still brings this tap, and every call after it is refused.
    with pytest.raises(BadToken, match="PAIZHUO_TOKEN"):
        await party.step()
    assert not any("Totals" in post.text for post in world.posts(party.group))
    asked = telegram.say(player, party.group, "/scores")
    world.config = replace(world.config, token=telegram.token)
    await world.restart(downtime=60)
    assert len(party.moves) == moves + 1
    assert world.sql("SELECT count(*) FROM entries") == [(1,)]
    late = [post.text for post in world.posts(party.group) if post.id > asked.id]
    assert sum("Totals" in text for text in late) == 1
    assert any("won 1 of 1" in text for text in late)
    assert all(data_of(party.panel(person), "ready") for person in party.people)


@pytest.mark.parametrize(
    "words",
    [
        "bot was blocked by the user",
        "bot can't initiate conversation with a user",
        "user is deactivated",
    ],
)
async def test_someone_out_of_reach_is_put_on_autopilot_and_the_group_is_told(world, words):
    party = await seated(world)
    bo = party.people[1]
    world.telegram.faults.fail(ApiError(403, f"Forbidden: {words}"), chat=bo.id, times=99)
    await party.say(party.people[0], "/deal")
    (notice,) = [post for post in world.posts(party.group) if "Bo, I cannot send" in post.text]
    assert "start=join" in notice.buttons[0]["url"]
    assert 1 not in party.table.active


@pytest.mark.parametrize("told", [True, False], ids=["by update", "by error alone"])
async def test_being_kicked_closes_the_table_and_keeps_the_book(world, told):
    party = await dealt(world)
    await party.rush(lambda table: table.deal_id == 2)
    ann = party.people[0]
    if told:
        world.telegram.kick_bot(party.group, ann)
        await world.settle()
    else:
        party.group.statuses[world.telegram.bot.id] = "kicked"
        await party.step()
    assert party.table.closed
    assert "has ended" in world.dm(ann).last.text
    world.telegram.add_bot(party.group, ann)
    assert "Ann" in (await party.say(ann, "/scores")).text


async def test_a_leftover_webhook_is_deleted_at_start_up(world):
    await world.stop()
    world.telegram.updates.set_webhook("https://example.invalid/hook")
    await world.start()
    assert world.telegram.updates.webhook == ""


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("terminated by other getUpdates request", "another program"),
        ("webhook is active", "webhook"),
    ],
)
async def test_a_conflict_is_named_in_the_log_and_polling_goes_on(world, caplog, words, said):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(conflict(words), method="getUpdates")
    with caplog.at_level(logging.WARNING):
        await world.say(ann, world.dm(ann), "/help")
    assert said in caplog.text
    await world.wait(1)
    assert await world.say(ann, world.dm(ann), "/help")


async def test_retry_after_holds_that_chat_alone(world):
    party = await dealt(world)
    world.telegram.faults.fail(too_many_requests(40), chat=party.group.id)
    sent = len(world.telegram.calls)
    await party.step()
    await party.step()
    await world.wait(15)
    assert moves_on(party.panel(party.asked[0]))
    await world.wait(24.9)
    assert calls_to(world, party.group, sent) == [("editMessageMedia", 429)]
    await world.wait(0.1)
    assert calls_to(world, party.group, sent)[1:] == [("editMessageMedia", 200)]


@pytest.mark.parametrize("fault", [bad_gateway(), Drop.BEFORE])
async def test_a_server_error_is_retried_with_backoff(world, fault):
    (ann,) = world.people("Ann")
    world.telegram.faults.fail(fault, chat=ann.id, times=4)
    await world.say(ann, world.dm(ann), "/help")
    await world.wait(10)
    times = [call.time - world.clock.time + 10 for call in world.telegram.calls if call.chat]
    assert times == [0, 0.25, 0.75, 1.75, 3.75]
    assert len(world.posts(world.dm(ann))) == 1


async def test_the_copy_left_by_a_lost_answer_goes_when_it_is_tapped(world):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), "/mahjong")
    world.telegram.faults.fail(Drop.AFTER, chat=ann.id)
    await world.say(ann, world.dm(ann), "/hand")
    await world.wait(1)
    _, copy, panel = world.posts(world.dm(ann))
    await world.press(ann, copy, "Hint")
    assert world.posts(world.dm(ann))[1:] == [panel]


async def test_a_newer_copy_goes_even_if_it_is_tapped_while_the_panel_is_being_redrawn(world):
    (ann,) = world.people("Ann")
    panel = await world.say(ann, world.dm(ann), "/mahjong")
    copy = world.telegram.append(world.dm(ann), world.telegram.bot)
    copy.text, copy.markup = "Sent just before a crash", panel.markup
    world.telegram.faults.fail(too_many_requests(5), chat=ann.id)
    await world.press(ann, panel, "Hint")
    await world.press(ann, copy, "Hint")
    assert not copy.deleted
    await world.wait(7)
    assert world.posts(world.dm(ann))[1:] == [panel]
