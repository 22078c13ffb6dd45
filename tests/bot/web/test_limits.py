"""No socket can take more than its share."""

import asyncio

import aiohttp
import pytest

from bot.web import connection, sockets
from bot.web.responses import Reminded
from tests.support.app import refused, tabs_of
from tests.support.party import dealt
from tests.support.world import a_world

ENDED = (aiohttp.WSMsgType.CLOSE, aiohttp.WSMsgType.CLOSED, aiohttp.WSMsgType.ERROR)


@pytest.mark.parametrize(
    "frame",
    [
        "not JSON",
        "[" * 5000,
        '{"type": "Call", "id": "0123456789abcdef", "request": {"type": "Watch", "table": 1e99}}',
        '{"type": "Call", "id": "0123456789abcdef", "request": {"type": "Invite", "table": 1,'
        ' "name": "\\ud800"}}',
        '{"type": "Hello", "launch_data": ""}',
    ],
    ids=["text", "nested", "number", "surrogate", "second hello"],
)
async def test_a_frame_that_cannot_be_read_ends_the_socket_with_the_reason(web_world, tabs, frame):
    tab = await tabs.of(*web_world.people("Ann"))
    await tab.socket.send_str(frame)
    with refused("cannot read"):
        await tab.receive("Reply")


async def test_a_command_cannot_carry_what_it_does_not_take(web_world, tabs):
    party = await dealt(web_world)
    ann = await tabs.at(party, party.people[0])
    with refused("cannot read"):
        await ann.call("Execute", table=1, command={"name": "Ready", "fields": {"after": None}})
    with refused("."):
        await ann.call("Move", table=1, deal=1, window=1, action="<b>")
    with refused("has ended"):
        await ann.call("Watch", table=2**53 - 1)


async def test_a_large_frame_is_not_read(tabs):
    tab = await tabs.silent()
    await tab.socket.send_str(" " * (sockets.FRAME_BYTES + 1))
    assert (await tab.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_silent_socket_is_closed(tabs, monkeypatch):
    monkeypatch.setattr(sockets, "HELLO_SECONDS", 0.01)
    assert (await (await tabs.silent()).socket.receive()).type in ENDED


async def test_unverified_sockets_cannot_lock_a_player_out(web_world, tabs, monkeypatch):
    monkeypatch.setattr(sockets, "UNVERIFIED_SOCKETS", 3)
    silent = [await tabs.silent() for _ in range(3)]
    await tabs.of(*web_world.people("Ann"))
    assert (await silent[0].socket.receive()).type in ENDED
    with pytest.raises(TimeoutError):
        await silent[1].socket.receive(timeout=0.01)


async def test_a_persons_oldest_socket_gives_way(web_world, tabs):
    (ann,) = web_world.people("Ann")
    oldest, *others = [await tabs.of(ann) for _ in range(sockets.SOCKETS_PER_PERSON + 1)]
    with refused("more than 4 windows"):
        await oldest.receive("Reply")
    for tab in others:
        await tab.catch_up()


async def test_a_flood_of_frames_ends_the_socket(tmp_path):
    async with a_world(tmp_path, web=True, paced=True) as world, tabs_of(world) as tabs:
        tab = await tabs.of(*world.people("Ann"))
        for _ in range(connection.FRAMES_PER_PERIOD - 1):
            await tab.catch_up()
        await world.wait(connection.PERIOD)
        for _ in range(connection.FRAMES_PER_PERIOD):
            await tab.catch_up()
        with refused("too many at once"):
            await tab.catch_up()


async def test_a_reader_who_takes_nothing_is_cut_off(web_world, tabs):
    party = await dealt(web_world)
    ann = await tabs.at(party, party.people[0])
    service, person = web_world.app.tables, party.table.person_at(ann.table["seat"])
    (audience,) = (each for each in service._context.listeners if hasattr(each, "tell"))
    for _ in range(2000):  # Far more than the buffers of a socket hold.
        audience.tell(party.table_id, Reminded("x" * 50_000))
        await asyncio.sleep(0)
        if not service.is_watching(party.table_id, person.id):
            break
    assert not service.is_watching(party.table_id, person.id)
