import asyncio

import pytest

from tests.support.visitor import Visitor, text_of

KEYBOARD = {"inline_keyboard": [[{"text": "Join", "callback_data": "join"}]]}


async def test_a_visitor_writes_taps_and_sees_edits(sandbox, api, east, south, group):
    async with Visitor(sandbox.url) as visitor:
        assert (visitor.people, visitor.group) == ([east.id, south.id], group.id)
        await visitor.say(south.id, group.id, "/mahjong")
        board = await api.send(group, reply_markup=KEYBOARD)
        seen = await visitor.until(lambda: visitor.keyboard_message(group.id))

        tap = asyncio.create_task(visitor.press(south.id, seen, "Join"))
        [tap_id] = await sandbox.until(lambda: sandbox.open_taps)
        await api("answerCallbackQuery", callback_query_id=tap_id, url=f"{sandbox.link}?start=a")
        await visitor.open_link(south.id, (await tap)["url"])
        assert sandbox.dm(south).last.text == "/start a"

        await api("editMessageText", chat_id=group.id, message_id=board.id, text="full")
        sandbox.delete(group.messages[0])
        await visitor.refresh()
        assert [text_of(message) for message in visitor.messages(group.id)] == ["full"]

        document = await api("sendDocument", chat_id=group.id, document=b"a,b")
        assert await visitor.download(document) == b"a,b"
        assert (await visitor.set_language("zh-TW"))["texts"]["send"] == "傳送"
        assert east.language == "zh-hant"


async def test_a_tap_on_a_message_just_deleted_still_reaches_the_bot(sandbox, api, east, dm):
    await api.send(dm, reply_markup=KEYBOARD)
    async with Visitor(sandbox.url) as visitor:
        sandbox.delete(dm.last)
        tap = asyncio.create_task(visitor.press(east.id, visitor.keyboard_message(dm.id), "Join"))
        [update] = await api("getUpdates", timeout=10)
        query = update["callback_query"]
        await api("answerCallbackQuery", callback_query_id=query["id"], text="Too late")
        assert ((await tap)["text"], query["message"]["date"]) == ("Too late", 0)


async def test_only_what_changed_is_sent_again(sandbox, api, dm):
    async def state(**query):
        async with api.session.get(f"{sandbox.url}/api/state", params=query) as response:
            return await response.json()

    await api.send(dm, "old")
    before = await state()
    await api.send(dm, "new")
    for run, texts in ((before["run"], ["new"]), ("another", ["old", "new"])):
        [chat] = (await state(run=run, since=before["revision"]))["chats"]
        assert [message["text"] for message in chat["changed"]] == texts


@pytest.mark.parametrize(
    ("headers", "change", "status"),
    [
        ({"Origin": "http://example.invalid"}, {}, 403),
        ({"Origin": "null"}, {}, 403),
        ({"Host": "example.invalid", "Origin": "http://example.invalid"}, {}, 403),
        ({"Content-Type": "text/plain"}, {}, 415),
        ({}, {"text": "a" * 40_000}, 413),
        ({}, {"text": "a" * 4097}, 400),
        ({}, {"text": " "}, 400),
        ({}, {"person": "me"}, 400),
        ({}, {"chat": 5}, 404),
    ],
)
async def test_refused_requests_change_nothing(sandbox, api, east, dm, headers, change, status):
    body = {"person": east.id, "chat": dm.id, "text": "hello"} | change
    async with api.session.post(f"{sandbox.url}/api/say", json=body, headers=headers) as response:
        assert response.status == status
        assert (await response.json())["error"]
    assert dm.messages == []


@pytest.mark.parametrize(
    ("path", "status"),
    [("", 200), ("page/app.js", 200), ("page/..%2Fserver.py", 404), ("api/files/none", 404)],
)
async def test_only_the_pages_own_files_are_served(sandbox, api, path, status):
    async with api.session.get(f"{sandbox.url}/{path}") as response:
        assert response.status == status
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
