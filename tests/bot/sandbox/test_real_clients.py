"""python-telegram-bot must understand every answer, and aiogram every request."""

from dataclasses import replace

import pytest
import telegram
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, error

from bot.sandbox.errors import too_many_requests
from bot.sandbox.faults import Drop
from tests.support.bot_api_models import validate_call

KEYBOARD = InlineKeyboardMarkup([[InlineKeyboardButton("碰", callback_data="1", style="success")]])


@pytest.fixture
async def bot(sandbox):
    async with telegram.Bot(sandbox.token, base_url=f"{sandbox.url}/bot") as bot:
        yield bot


@pytest.mark.xdist_group("aiogram")
async def test_every_method(sandbox, bot, east, south, dm, group, picture):
    await bot.delete_webhook()
    assert (await bot.get_webhook_info()).url == ""
    await bot.set_my_commands([("deal", "Deal")], telegram.BotCommandScopeAllGroupChats(), "zh")
    assert sandbox.menus.shown(south, group) == [{"command": "deal", "description": "Deal"}]

    mention = f'🀄 <a href="tg://user?id={south.id}">南</a>'
    sent = await bot.send_message(dm.id, mention, "HTML", reply_markup=KEYBOARD)
    assert (sent.text_html, sent.reply_markup) == (mention, KEYBOARD)
    tap = sandbox.press(east, dm.last, "碰")
    [update] = await bot.get_updates(allowed_updates=["callback_query"])
    await update.callback_query.answer(url=f"{sandbox.link}?start=a")
    assert (update.callback_query.data, tap.answer.url) == ("1", f"{sandbox.link}?start=a")

    await sent.edit_text("12")
    await sent.edit_media(telegram.InputMediaPhoto(picture(), "first"))
    await sent.edit_caption("second")
    edited = await sent.edit_reply_markup(KEYBOARD)
    assert (dm.last.text, dm.last.photo, edited.photo[-1].width) == ("second", picture(), 72)
    await bot.send_photo(group.id, edited.photo[-1].file_id)
    assert group.last.photo == picture()
    await sent.delete()
    await bot.send_document(dm.id, b"a,b\r\n--\r\n", filename="账本.csv")
    assert [(m.file.name, m.document) for m in dm.messages] == [("账本.csv", b"a,b\r\n--\r\n")]
    await bot.send_photo(dm.id, picture(), reply_markup=telegram.ForceReply(True, "Tai"))
    assert dm.last.markup["input_field_placeholder"] == "Tai"

    assert (await bot.get_chat(group.id)).title == "Table"
    for status in ("creator", "administrator", "member", "left", "kicked"):
        group.statuses[south.id] = status
        assert (await bot.get_chat_member(group.id, south.id)).status == status
    await bot.leave_chat(group.id)

    for call in sandbox.calls:
        validate_call(call)
    call = next(call for call in sandbox.calls if call.method == "sendMessage")
    button = {"text": "a", "callback_data": "a", "colour": "red"}
    for wrong in ({"colour": "red"}, {"reply_markup": {"inline_keyboard": [[button]]}}):
        with pytest.raises(ValueError, match="colour"):
            validate_call(replace(call, parameters=call.parameters | wrong))


async def test_every_update_and_error(sandbox, bot, east, south, dm, group, forum):
    topic = sandbox.add_topic(forum, east, "Table one")
    sandbox.edit(sandbox.say(east, forum, "/dael", topic=topic), "/deal")
    sandbox.close_topic(forum, east, topic)
    sandbox.leave(south, forum)
    sandbox.kick_bot(forum, east)
    sandbox.add_bot(forum, east)
    new = sandbox.upgrade(group, east)
    updates = await bot.get_updates()
    assert len(updates) == 12
    assert all(update.effective_chat and update.effective_user for update in updates)

    with pytest.raises(error.ChatMigrated) as moved:
        await bot.send_message(group.id, "a")
    assert moved.value.new_chat_id == new.id
    with pytest.raises(error.Forbidden):
        await bot.send_message(south.id, "a")
    with pytest.raises(error.BadRequest, match="Can't parse entities"):
        await bot.send_message(dm.id, "<", "HTML")
    sandbox.faults.fail(Drop.AFTER)
    with pytest.raises(error.NetworkError):
        await bot.send_message(dm.id, "a")
    sandbox.faults.fail(too_many_requests(40))
    with (
        pytest.raises(error.RetryAfter, match="40"),
        pytest.warns(DeprecationWarning, match="retry"),
    ):
        await bot.send_message(dm.id, "a")
    await bot.set_webhook("https://example.invalid/hook")
    with pytest.raises(error.Conflict):
        await bot.get_updates()
