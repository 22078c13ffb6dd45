"""All that the client can send, before a second judge: aiogram's models of the Bot API."""

import ast
import inspect
import re

import pytest
from markupsafe import Markup

from bot.chat.messages.content import Button, ChatAddress, Content, Document, Picture
from bot.chat.telegram.client import Client
from bot.config import Config
from bot.sandbox.server import Sandbox
from tests.support.bot_api_models import validate_call
from tests.support.party import dealt
from tests.support.world import render

pytestmark = pytest.mark.xdist_group("aiogram")

KEYS = "reply_markup inline_keyboard text callback_data url style"
SEND = f"chat_id message_thread_id parse_mode {KEYS} force_reply selective input_field_placeholder"
EDIT = f"chat_id message_id {KEYS}"
FIELDS = {
    "getMe": "",
    "getWebhookInfo": "",
    "deleteWebhook": "",
    "setMyCommands": "commands command description scope type language_code",
    "setChatMenuButton": "menu_button type text web_app url",
    "getUpdates": "offset timeout allowed_updates",
    "getChatMember": "chat_id user_id",
    "getChatAdministrators": "chat_id",
    "sendMessage": f"{SEND} web_app link_preview_options is_disabled",
    "sendPhoto": f"{SEND} photo caption",
    "sendDocument": f"{SEND} document caption",
    "editMessageText": f"{EDIT} parse_mode link_preview_options is_disabled",
    "editMessageMedia": f"{EDIT} media type caption parse_mode",
    "editMessageCaption": f"{EDIT} caption parse_mode",
    "editMessageReplyMarkup": EDIT,
    "deleteMessage": "chat_id message_id",
    "answerCallbackQuery": "callback_query_id text show_alert url",
}
"""By method, at any depth."""


async def make_every_call(telegram, client):
    ann = telegram.add_person("Ann", started=True)
    forum = telegram.add_group("Friends", [ann], forum=True)
    topic = ChatAddress(forum.id, telegram.add_topic(forum, ann, "Games"))
    await client.identify()
    await client._membership_by_admins(forum.id, ann.id)  # `membership` needs a refusal first.
    await client.webhook()
    await client.delete_webhook()
    await client.set_menu("group", "zh", [("join", "入座")])
    await client.set_menu("private", None, [("hand", "Your hand")])
    app = Button("Open table", web_app="https://play.example/")
    await client.set_menu_button(app)
    await client.set_menu_button(None)
    await client.send(ChatAddress(ann.id), Content(Markup("Table"), ((app,),)), None)
    await client.updates(1, 0)
    await client.membership(forum.id, ann.id)
    text, jpeg, picture = Markup("<b>中</b>"), render(None), Picture(bytes, ())
    keys = ((Button("Deal", "t:1", style="success"), Button("Join", url=client.link("join"))),)
    for place in (topic, ChatAddress(ann.id)):
        for markup in ({}, {"keyboard": keys}, {"placeholder": ""}, {"placeholder": "Tiles"}):
            await client.send(place, Content(text, **markup), None)
            await client.send(place, Content(text, picture=picture, **markup), jpeg)
            await client.send(
                place, Content(text, document=Document("a.csv", b"a"), **markup), None
            )
    for keyboard in ((), keys):
        sent = await client.send(ChatAddress(ann.id), Content(Markup("Old")), None)
        await client.edit(ann.id, sent, Content(text, keyboard), None)
        await client.edit(ann.id, sent, Content(text, keyboard, picture), jpeg)
        await client.edit(ann.id, sent, Content(text * 2, keyboard, picture), None)
        await client.edit_keyboard(ann.id, sent, () if keyboard else keys)
    for answer in (("", False, ""), ("No", True, ""), ("", False, client.link("join"))):
        await client.answer(telegram.tap(ann, telegram.dm(ann).last, "t:1").id, *answer)
    await client.delete(ann.id, sent)


def fields_of(value):
    if isinstance(value, dict):
        return set(value) | fields_of(list(value.values()))
    return set().union(*map(fields_of, value)) if isinstance(value, list) else set()


def named_in_the_client():
    """The methods and the fields that its source spells out, even in a branch that never ran."""
    methods, fields = set(), set()
    for node in ast.walk(ast.parse(inspect.getsource(inspect.getmodule(Client)))):
        match node:
            case ast.Constant(str(word)) if re.fullmatch("[a-z]+([A-Z][a-z]+)+", word):
                methods.add(word)
            case ast.Attribute(ast.Attribute(attr="_bot"), name) if name != "do_api_request":
                methods.add(re.sub("_(.)", lambda after: after[1].upper(), name))
            case ast.Call(called, _, keywords) if ast.unparse(called) != "telegram.Bot":
                fields |= {keyword.arg for keyword in keywords if keyword.arg}
            case ast.Dict(keys):
                fields |= {key.value for key in keys if isinstance(key, ast.Constant)}
    return methods, fields - {"read_timeout", "read_file_handle"}


async def test_aiogram_accepts_every_method_and_field_that_the_client_can_send(tmp_path):
    async with Sandbox() as telegram:
        config = Config(token=telegram.token, database=tmp_path, api_url=telegram.url)
        async with Client(config) as client:
            await make_every_call(telegram, client)
    seen, uploads = {}, set()
    for call in telegram.calls:
        assert call.status == 200, call
        validate_call(call)
        seen.setdefault(call.method, set()).update(fields_of(call.parameters))
        uploads |= call.uploads.keys()
    assert seen == {method: set(fields.split()) for method, fields in FIELDS.items()}
    methods, fields = named_in_the_client()
    assert methods == seen.keys()
    assert fields <= uploads.union(*seen.values())


async def test_aiogram_accepts_the_requests_of_an_evening(world):
    party = await dealt(world, "shengji")
    ann = party.people[0]
    await party.rush(lambda table: 0 in table.turns and table.deal.moves > 20)
    await world.tap(ann, party.panel(ann), "t:1:n")
    await world.press(ann, party.panel(ann), "Hint")
    await party.finish_hand()
    for command in ("/export", "/settings", "/tai", "/record", "/end"):
        await party.say(ann, command)
    for call in world.telegram.calls:
        validate_call(call)
        assert fields_of(call.parameters) <= set(FIELDS[call.method].split())
