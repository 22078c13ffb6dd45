import pytest

from bot.sandbox.chats import ANONYMOUS_ADMIN, CHANNEL


async def heard(api):
    """Each waiting update as its kind and content."""
    return [list(update.items())[1] for update in await api.drain()]


async def test_in_a_group_the_bot_sees_only_commands_and_replies_to_itself(
    sandbox, api, east, south, group
):
    chatter = sandbox.say(east, group, "shall we /deal")
    sandbox.reply(south, chatter, "yes")
    sandbox.say(east, group, "/deal@another_bot")
    sandbox.reply(south, await api.send(group), "12")
    (_, command), (_, reply) = await heard(api)
    assert command["entities"] == [{"type": "bot_command", "offset": 0, "length": 17}]
    assert reply["reply_to_message"]["from"]["id"] == sandbox.bot.id
    assert reply["from"] == {
        "id": south.id,
        "is_bot": False,
        "first_name": "南",
        "language_code": "zh-hans",
    }


async def test_as_an_admin_it_sees_everything(sandbox, api, east):
    sandbox.say(east, sandbox.add_group("Table", [], admins=[east, sandbox.bot]), "hello")
    assert [message["text"] for _, message in await heard(api)] == ["hello"]


async def test_an_edit_is_its_own_update_and_leaves_the_first_as_it_was(sandbox, api, east, dm):
    message = sandbox.say(east, dm, "/dael")
    sandbox.rename(east, "West")
    sandbox.edit(message, "/deal")
    seen = [(kind, each["text"], each["from"]["first_name"]) for kind, each in await heard(api)]
    assert seen == [("message", "/dael", "East"), ("edited_message", "/deal", "West")]


@pytest.mark.parametrize(
    ("sender", "user", "behind"),
    [(ANONYMOUS_ADMIN, 1087968824, "supergroup"), (CHANNEL, 136817688, "channel")],
)
async def test_senders_who_are_not_people(sandbox, api, forum, sender, user, behind):
    sandbox.say(sender, forum, "/join")
    [(_, message)] = await heard(api)
    assert (message["from"]["id"], message["sender_chat"]["type"]) == (user, behind)


async def test_an_ordinary_reply_has_a_thread_id_that_is_no_topic(sandbox, api, east, forum):
    question = await api.send(forum)
    sandbox.reply(east, question, "12")
    [(_, reply)] = await heard(api)
    assert reply["message_thread_id"] == question.id
    assert "is_topic_message" not in reply
    there = {"chat_id": forum.id, "message_thread_id": question.id}
    assert "thread not found" in await api.refusal("sendMessage", text="a", **there)


async def test_a_message_in_a_topic_replies_to_the_topics_creation(sandbox, api, east, forum):
    topic = sandbox.add_topic(forum, east, "Table one")
    sandbox.say(east, forum, "/deal", topic=topic)
    _, (_, message) = await heard(api)
    assert (message["message_thread_id"], message["is_topic_message"]) == (topic, True)
    assert message["reply_to_message"]["forum_topic_created"]["name"] == "Table one"


async def test_an_upgrade(sandbox, api, east, group):
    *_, board = [await api.send(group) for _ in range(3)]
    new = sandbox.upgrade(group, east)
    (kind, joined), (_, leaving), (_, arriving) = await heard(api)
    assert (kind, joined["chat"]["id"]) == ("my_chat_member", new.id)
    assert (leaving["chat"]["id"], leaving["migrate_to_chat_id"]) == (group.id, new.id)
    assert (arriving["chat"]["id"], arriving["migrate_from_chat_id"]) == (new.id, group.id)
    assert arriving["message_id"] == 1
    answer = await api.answer("sendMessage", chat_id=group.id, text="a")
    assert answer["description"] == "Bad Request: group chat was upgraded to a supergroup chat"
    assert answer["parameters"] == {"migrate_to_chat_id": new.id}
    for chat, reason in ((group, "can't be edited"), (new, "to edit not found")):
        edit = {"chat_id": chat.id, "message_id": board.id, "text": "b"}
        assert reason in await api.refusal("editMessageText", **edit)


async def test_the_bot_hears_of_its_own_standing(sandbox, api, east, group):
    sandbox.block(east)
    sandbox.unblock(east)
    sandbox.kick_bot(group, east)
    sandbox.say(east, group, "/unheard")
    sandbox.add_bot(group, east)
    updates = await heard(api)
    assert [
        (each["chat"]["id"], each["old_chat_member"]["status"], each["new_chat_member"]["status"])
        for kind, each in updates
        if kind == "my_chat_member"
    ] == [
        (east.id, "member", "kicked"),
        (east.id, "kicked", "member"),
        (group.id, "member", "kicked"),
        (group.id, "kicked", "member"),
    ]
    assert not any("text" in each for _, each in updates)


async def test_someone_who_leaves_is_announced_and_can_no_longer_write(sandbox, api, south, group):
    sandbox.leave(south, group)
    [(_, message)] = await heard(api)
    assert message["left_chat_member"]["id"] == south.id
    with pytest.raises(ValueError, match="not in this chat"):
        sandbox.say(south, group, "/join")
    sandbox.join(south, group)
    assert sandbox.say(south, group, "/join") is group.last


async def test_a_tap_may_carry_any_data_and_outlive_its_message(sandbox, api, east, dm):
    message = await api.send(dm)
    sandbox.delete(message)
    sandbox.tap(east, message, "never issued")
    [(_, query)] = await heard(api)
    assert query["data"] == "never issued"
    assert query["message"] == {"message_id": message.id, "chat": dm.json(), "date": 0}


async def test_a_deep_link_sends_start_with_its_payload(sandbox, api, south):
    sandbox.open_link(south, f"{sandbox.link}?start=join-7")
    [(_, message)] = await heard(api)
    assert (message["chat"]["id"], message["text"]) == (south.id, "/start join-7")
