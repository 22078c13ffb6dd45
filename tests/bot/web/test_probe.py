import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.web import probe

TOKEN = "1:made-up"


@pytest.fixture
async def client():
    app = web.Application()
    app.router.add_get("/probe", probe.handler(TOKEN))
    async with TestClient(TestServer(app)) as client:
        yield client


async def test_an_answer_proves_one_token_for_one_challenge(client):
    challenge = probe.new_challenge()
    answer = await (await client.get("/probe", params={"challenge": challenge})).text()
    assert probe.proves(answer, challenge, TOKEN)
    assert not probe.proves(answer, challenge, "1:another")
    assert not probe.proves(answer, probe.new_challenge(), TOKEN)
    async with client.ws_connect("/probe") as socket:
        await socket.send_str(challenge)
        assert [message.data async for message in socket] == [answer]


@pytest.mark.parametrize("text", ["", "auth_date=1", "a" * 1000])
async def test_nothing_else_is_signed(client, text):
    assert (await client.get("/probe", params={"challenge": text})).status == 400
    async with client.ws_connect("/probe") as socket:
        await socket.send_str(text)
        assert [message async for message in socket] == []


async def test_sockets_are_few(client):
    sockets = [await client.ws_connect("/probe") for _ in range(probe.MAX_SOCKETS)]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await client.ws_connect("/probe")
    for socket in sockets:
        await socket.close()


async def test_a_silent_socket_is_closed(client, monkeypatch):
    monkeypatch.setattr(probe, "SOCKET_SECONDS", 0)
    async with client.ws_connect("/probe") as socket:
        assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE
