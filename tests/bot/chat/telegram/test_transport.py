"""Our request bodies, read by aiohttp's own parsers and not the sandbox's."""

import json
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from markupsafe import Markup

from bot.chat.messages.content import Button, ChatAddress, Content, Document
from bot.chat.telegram.client import Client
from bot.config import Config

TEXT = '台炮 🀄 "quoted"\r\n--not a boundary'
KEYBOARD = ((Button("出牌", "t:1:m"),),)
MARKUP = {"inline_keyboard": [[{"text": "出牌", "callback_data": "t:1:m"}]]}


@pytest.fixture
async def send():
    heard = {}

    async def hear(request):
        is_json = request.content_type == "application/json"
        for name, value in (await (request.json() if is_json else request.post())).items():
            is_file = isinstance(value, web.FileField)
            heard[name] = (value.filename, value.file.read()) if is_file else value
        return web.json_response({"ok": True, "result": {"message_id": 1}})

    async def sent(content):
        await client.send(ChatAddress(7), content, None)
        return heard

    app = web.Application()
    app.router.add_post("/{bot}/{method}", hear)
    async with TestServer(app, host="127.0.0.1") as server:
        config = Config(token="1:x", api_url=f"http://127.0.0.1:{server.port}", database=Path())
        async with Client(config) as client:
            yield sent


async def test_a_call_without_files_is_json(send):
    heard = await send(Content(Markup(TEXT), KEYBOARD))
    assert (heard["chat_id"], heard["text"], heard["reply_markup"]) == (7, TEXT, MARKUP)


@pytest.mark.parametrize(
    ("name", "arrives"), [("牌桌.csv", "牌桌.csv"), ('a"\r\nb\\.csv', "a%22%0D%0Ab%5C.csv")]
)
async def test_an_upload_arrives_byte_for_byte_whatever_its_name(send, name, arrives):
    data = bytes(range(256)) + b"\r\n--\r\n"
    heard = await send(Content(Markup(TEXT), KEYBOARD, document=Document(name, data)))
    assert heard["document"] == (arrives, data)
    assert (heard["caption"], json.loads(heard["reply_markup"])) == (TEXT, MARKUP)


async def test_a_file_is_sent_from_the_disk_as_often_as_it_takes_and_then_closed(send, tmp_path):
    (path := tmp_path / "book").write_bytes(data := bytes(range(256)) * 2000)
    file = path.open("rb")
    content = Content(Markup(TEXT), document=Document("a.csv", file))
    for _ in range(2):
        assert (await send(content))["document"] == ("a.csv", data)
    del content
    assert file.closed
