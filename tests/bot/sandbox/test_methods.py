import gc
import weakref

import pytest

BAD = "400 Bad Request: "


def keyboard(*widths, **button):
    button = {"text": "Go", "callback_data": "go"} | button
    return {"inline_keyboard": [[button] * width for width in widths]}


def at(message):
    return {"chat_id": message.chat.id, "message_id": message.id}


@pytest.mark.parametrize(
    ("most", "too_much", "reason"),
    [
        ({"text": f"<b>{'&lt;' * 4096}</b>"}, {"text": "a" * 4097}, "message is too long"),
        ({"text": "🀄" * 2048}, {"text": "🀄" * 2049}, "message is too long"),
        ({"text": "<b>a</b> " * 100}, {"text": "<b>a</b> " * 101}, "ENTITIES_TOO_LONG"),
        ({"text": "a"}, {"text": ""}, "message text is empty"),
        ({"text": "<b>a</b>"}, {"text": "<b> </b>"}, "text must be non-empty"),
        ({"text": "&lt;a"}, {"text": "<a"}, "can't parse entities"),
        ({"parse_mode": "html"}, {"parse_mode": "XML"}, "unsupported parse_mode"),
    ],
)
async def test_the_limits_of_a_text(api, dm, most, too_much, reason):
    plain = {"chat_id": dm.id, "text": "a", "parse_mode": "HTML"}
    await api("sendMessage", **plain | most)
    assert (await api.refusal("sendMessage", **plain | too_much)).startswith(BAD + reason)
    assert len(dm.messages) == 1


@pytest.mark.parametrize(
    ("most", "too_much", "reason"),
    [
        (keyboard(8), keyboard(9), "reply markup is too long"),
        (keyboard(*[5] * 20), keyboard(1, *[5] * 20), "reply markup is too long"),
        (keyboard(8, text="中" * 400), keyboard(8, text="中" * 420), "reply markup is too long"),
        (keyboard(1, callback_data="a" * 64), keyboard(1, callback_data="中" * 22), "DATA_INVALID"),
        (keyboard(1), keyboard(1, callback_data=""), "Text buttons are unallowed"),
        (keyboard(1), keyboard(1, text=""), 'find field "text"'),
        (keyboard(1, style="danger"), keyboard(1, style="red"), "Invalid button style"),
        (keyboard(1, url="https://t.me/a"), keyboard(1, url="a"), "Wrong HTTP URL"),
        (keyboard(1), {"inline_keyboard": [{}]}, "must be an Array of Arrays"),
        (keyboard(1), "{", "can't parse reply keyboard markup JSON object"),
    ],
)
async def test_the_limits_of_a_keyboard(api, dm, most, too_much, reason):
    assert (await api.send(dm, reply_markup=most)).buttons
    refusal = await api.refusal("sendMessage", chat_id=dm.id, text="a", reply_markup=too_much)
    assert refusal.startswith(BAD)
    assert reason in refusal


async def test_the_limits_of_a_photo(api, dm, group, picture):
    async def refusal(chat=dm, **given):
        return (await api.refusal("sendPhoto", chat_id=chat.id, **given)).removeprefix(BAD)

    await api("sendPhoto", chat_id=dm.id, photo=picture(size=(200, 10)), caption="a" * 1024)
    assert await refusal(photo=picture(), caption="a" * 1025) == "message caption is too long"
    assert await refusal(photo=picture(size=(201, 10))) == "PHOTO_INVALID_DIMENSIONS"
    assert await refusal(photo=b"no picture") == "IMAGE_PROCESS_FAILED"
    assert await refusal(photo=b"") == "file must be non-empty"
    assert await refusal(photo="unknown") == "wrong file identifier/HTTP URL specified"
    assert await refusal() == "there is no photo in the request"
    group.photos_allowed = False
    assert await refusal(group, photo=picture()) == "not enough rights to send photos to the chat"
    await api.send(group)


async def test_an_edit_must_change_something_and_drops_a_keyboard_not_given(api, dm):
    message = await api.send(dm, "same", reply_markup=keyboard(1))
    refusal = await api.refusal(
        "editMessageText", **at(message), text="same \n", reply_markup=keyboard(1)
    )
    assert refusal.startswith(BAD + "message is not modified")
    edited = await api("editMessageText", **at(message), text="same")
    assert message.keyboard == []
    assert "edit_date" in edited


async def test_text_can_become_a_picture_but_never_the_reverse(api, dm, picture):
    message = await api.send(dm)
    refusal = await api.refusal("editMessageCaption", **at(message), caption="a")
    assert refusal == BAD + "there is no caption in the message to edit"
    media = {"type": "photo", "media": "attach://new", "caption": "<b>a</b>", "parse_mode": "HTML"}
    await api("editMessageMedia", **at(message), media=media, new=picture())
    assert (message.text, message.photo) == ("a", picture())
    refusal = await api.refusal("editMessageText", **at(message), text="b")
    assert refusal == BAD + "there is no text in the message to edit"


async def test_a_replaced_photo_is_not_kept_even_by_the_log(api, dm, picture):
    await api("sendPhoto", chat_id=dm.id, photo=picture())
    old = weakref.ref(dm.last.file)
    media = {"type": "photo", "media": "attach://new"}
    await api("editMessageMedia", **at(dm.last), media=media, new=picture("red"))
    gc.collect(0)
    assert old() is None


async def test_what_cannot_be_edited(sandbox, api, east, dm):
    theirs = sandbox.say(east, dm, "mine")
    question = await api.send(dm, reply_markup={"force_reply": True})
    for message in (theirs, question):
        refusal = await api.refusal("editMessageText", **at(message), text="b")
        assert refusal == BAD + "message can't be edited"
    message = await api.send(dm)
    forced = {"force_reply": True}
    refusal = await api.refusal("editMessageReplyMarkup", **at(message), reply_markup=forced)
    assert refusal == BAD + "inline keyboard expected"
    sandbox.delete(message)
    refusal = await api.refusal("editMessageText", **at(message), text="b")
    assert refusal == BAD + "message to edit not found"


async def test_deleting(sandbox, api, clock, east, group):
    first, second = await api.send(group), await api.send(group)
    theirs = sandbox.say(east, group, "/deal")
    assert await api.refusal("deleteMessage", **at(theirs)) == BAD + "message can't be deleted"
    clock.time += 48 * 3600 - 1
    await api("deleteMessage", **at(first))
    assert await api.refusal("deleteMessage", **at(first)) == BAD + "message to delete not found"
    clock.time += 1
    assert "message can't be deleted" in await api.refusal("deleteMessage", **at(second))
    assert group.messages == [second, theirs]


async def test_a_reply_needs_its_message_unless_told_otherwise(api, dm):
    reply = {"message_id": 99}
    refusal = await api.refusal("sendMessage", chat_id=dm.id, text="a", reply_parameters=reply)
    assert refusal == BAD + "message to be replied not found"
    message = await api.send(dm, reply_parameters=reply | {"allow_sending_without_reply": True})
    assert (await api.send(dm, reply_parameters={"message_id": message.id})).reply_to is message


async def test_a_tap_is_answered_once_and_soon(sandbox, api, clock, east, dm):
    message = await api.send(dm, reply_markup=keyboard(1))
    tap, late = sandbox.press(east, message, "Go"), sandbox.press(east, message, "Go")
    this = {"callback_query_id": tap.id}
    refusal = await api.refusal("answerCallbackQuery", **this, text="a" * 201)
    assert refusal == BAD + "MESSAGE_TOO_LONG"
    for url in ("https://example.org", *(f"{sandbox.link}?start={p}" for p in ("a:b", "a" * 65))):
        assert await api.refusal("answerCallbackQuery", **this, url=url) == BAD + "URL_INVALID"
    assert tap.answer is None
    await api("answerCallbackQuery", **this, text="a" * 200, show_alert=True)
    assert (tap.answer.text, tap.answer.alert) == ("a" * 200, True)
    assert "query is too old" in await api.refusal("answerCallbackQuery", **this)
    clock.time += 16
    assert "query is too old" in await api.refusal("answerCallbackQuery", callback_query_id=late.id)


async def test_whom_the_bot_cannot_write_to(sandbox, api, east, south, group):
    async def refusal(chat_id):
        return await api.refusal("sendMessage", chat_id=chat_id, text="a")

    assert await refusal(5) == BAD + "chat not found"
    assert await refusal(south.id) == "403 Forbidden: bot can't initiate conversation with a user"
    sandbox.open_link(south, "join")
    await api.send(sandbox.dm(south))
    sandbox.block(south)
    assert await refusal(south.id) == "403 Forbidden: bot was blocked by the user"
    east.deactivated = True
    assert await refusal(east.id) == "403 Forbidden: user is deactivated"
    sandbox.kick_bot(group, east)
    assert await refusal(group.id) == "403 Forbidden: bot was kicked from the group chat"
    sandbox.add_bot(group, east)
    await api("leaveChat", chat_id=group.id)
    assert await refusal(group.id) == "403 Forbidden: bot is not a member of the group chat"


async def test_members(sandbox, api, east, south, group):
    async def status(person):
        return (await api("getChatMember", chat_id=group.id, user_id=person.id))["status"]

    assert [await status(east), await status(south)] == ["creator", "member"]
    sandbox.leave(south, group)
    assert await status(south) == "left"
    refusal = await api.refusal("getChatMember", chat_id=group.id, user_id=5)
    assert refusal == BAD + "member not found"


async def test_topics_that_are_closed_or_gone(sandbox, api, east, forum):
    topic = sandbox.add_topic(forum, east, "Table one")
    there = {"chat_id": forum.id, "text": "a", "message_thread_id": topic}
    assert (await api("sendMessage", **there))["is_topic_message"]
    sandbox.close_topic(forum, east, topic)
    assert await api.refusal("sendMessage", **there) == BAD + "TOPIC_CLOSED"
    sandbox.delete_topic(forum, topic)
    assert await api.refusal("sendMessage", **there) == BAD + "message thread not found"
    assert forum.messages == []


async def test_the_narrowest_menu_is_shown_in_the_persons_language(
    sandbox, api, east, south, group
):
    async def register(name, scope, **more):
        commands = [{"command": name, "description": "Does it"}]
        await api("setMyCommands", commands=commands, scope={"type": scope}, **more)

    def shown(person, chat):
        return sandbox.menus.shown(person, chat)[0]["command"]

    await register("plain", "default")
    await register("chinese", "default", language_code="zh")
    await register("admin", "all_chat_administrators")
    assert shown(east, sandbox.dm(east)) == "plain"
    assert [shown(east, group), shown(south, group)] == ["admin", "chinese"]


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"commands": [{"command": "打牌", "description": "a"}]}, "BOT_COMMAND_INVALID"),
        ({"commands": [{"command": "a", "description": ""}]}, "description must be non-empty"),
        ({"commands": [{"command": "a", "description": "a" * 257}]}, "must not exceed 256"),
        ({"commands": [{"command": "a", "description": "a"}] * 101}, "BOT_COMMANDS_TOO_MUCH"),
        ({"language_code": "zh-hans"}, "invalid language code specified"),
        ({"scope": {"type": "everywhere"}}, "can't parse BotCommandScope"),
        ({"commands": [5]}, "can't parse"),
    ],
)
async def test_a_faulty_menu_is_refused(api, given, reason):
    refusal = await api.refusal("setMyCommands", **given)
    assert refusal.startswith(BAD)
    assert reason in refusal
