import asyncio
import hashlib
from collections import Counter

import aiohttp
import pytest

from bot.sandbox.errors import bad_gateway
from bot.sandbox.faults import COMMON_FAULTS, Drop, Faults, Hang
from bot.sandbox.server import DROPPED, Sandbox

MULTIPART = "multipart/form-data; boundary=B"
TEXT_PART = b'--B\r\nContent-Disposition: form-data; name="text"\r\n\r\n'


@pytest.mark.parametrize(
    ("token", "refusal"), [("123:wrong", "401 Unauthorized"), ("wrong", "404 Not Found")]
)
async def test_a_bad_token(sandbox, api, token, refusal):
    api.root = f"{sandbox.url}/bot{token}"
    assert await api.refusal("getMe") == refusal


async def test_methods_are_known_in_any_case_and_others_not_at_all(sandbox, api):
    assert (await api("GETME"))["username"] == sandbox.bot.username
    assert await api.refusal("sendTiles") == "404 Not Found"


async def test_parameters_come_in_a_query_or_a_form_too(api, dm):
    query, form = {"chat_id": dm.id}, {"text": "5 & 中", "disable_notification": "true"}
    async with api.session.post(f"{api.root}/sendMessage", params=query, data=form):
        assert (dm.last.text, dm.last.silent) == ("5 & 中", True)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("application/json", b"{"),
        ("application/json", b"5"),
        pytest.param("application/json", b"[" * 100_000, id="deep"),
        ("application/x-www-form-urlencoded", b"text=%ff"),
        ("multipart/form-data", b"no boundary"),
        (MULTIPART, b""),
        (MULTIPART, b"--B\r\n\r\nno name\r\n--B--\r\n"),
        (MULTIPART, b"--B\r\nnot a header\r\n\r\nx\r\n--B--\r\n"),
        (MULTIPART, TEXT_PART + b"cut short"),
        (MULTIPART, TEXT_PART + b"\xff\r\n--B--\r\n"),
    ],
)
async def test_a_faulty_body_is_a_bad_request(api, kind, body):
    url, headers = f"{api.root}/sendMessage", {"Content-Type": kind}
    async with api.session.post(url, data=body, headers=headers) as response:
        assert (await response.json())["error_code"] == 400


@pytest.mark.parametrize("sizes", [[2000], [600, 600]], ids=["one part", "two parts"])
async def test_a_body_over_the_limit_is_refused(monkeypatch, sizes):
    monkeypatch.setattr("bot.sandbox.server.MAX_REQUEST_BYTES", 1000)
    body = b"".join(TEXT_PART + b"x" * size + b"\r\n" for size in sizes) + b"--B--\r\n"
    async with Sandbox() as sandbox, aiohttp.ClientSession() as session:
        url = f"{sandbox.url}/bot{sandbox.token}/sendMessage"
        async with session.post(url, data=body, headers={"Content-Type": MULTIPART}) as response:
            assert (await response.json())["error_code"] == 413


async def test_the_log_and_its_observers(sandbox, api, clock, dm, picture):
    observed = []
    sandbox.observers.append(observed.append)
    await api("sendPhoto", chat_id=dm.id, photo=picture())
    sandbox.log = False
    await api.refusal("sendMessage", chat_id=dm.id)
    [call] = sandbox.calls
    assert (call.time, call.method, call.chat) == (clock.time, "sendPhoto", dm.id)
    assert call.parameters == {"chat_id": dm.id, "photo": "attach://photo"}
    assert call.uploads == {"photo": hashlib.sha256(picture()).hexdigest()}
    assert [each.status for each in observed] == [200, 400]


async def test_a_planned_fault_hits_only_matching_calls(sandbox, api, dm, group):
    sandbox.faults.fail(bad_gateway(), method="sendMessage", chat=dm.id, times=2)
    await api.send(group)
    await api("getChat", chat_id=dm.id)
    for _ in range(2):
        assert await api.refusal("sendMessage", chat_id=dm.id, text="a") == "502 Bad Gateway"
    assert dm.messages == []
    await api.send(dm)


@pytest.mark.parametrize(("drop", "sent"), [(Drop.BEFORE, 0), (Drop.AFTER, 1)])
async def test_a_dropped_connection(sandbox, api, dm, drop, sent):
    sandbox.faults.fail(drop)
    with pytest.raises(aiohttp.ClientError):
        await api.send(dm)
    assert (len(dm.messages), sandbox.calls[-1].status) == (sent, DROPPED)


@pytest.mark.parametrize(("hang", "sent"), [(Hang.BEFORE, 0), (Hang.AFTER, 1)])
async def test_a_call_that_hangs_holds_up_no_other(sandbox, api, dm, hang, sent):
    sandbox.faults.fail(hang)
    call = asyncio.create_task(api.send(dm))
    await sandbox.until(lambda: sandbox.calls)
    await api("getMe")
    assert (len(dm.messages), sandbox.calls[0].status, call.done()) == (sent, DROPPED, False)
    await sandbox.stop()
    with pytest.raises(aiohttp.ClientError):
        await call


async def test_an_outage_delivers_nothing_and_loses_nothing(sandbox, api, east, dm):
    poll = asyncio.create_task(api("getUpdates", timeout=30))
    await sandbox.until(lambda: sandbox.updates.polling)
    sandbox.faults.outage = True
    sandbox.say(east, dm, "a")
    for call in (poll, api("getMe")):
        with pytest.raises(aiohttp.ClientError):
            await call
    sandbox.faults.clear()
    assert len(await api("getUpdates")) == 1


def test_scattered_faults_follow_their_seed_and_share():
    def drawn(seed):
        faults = Faults()
        faults.scatter(0.1, seed=seed)
        return [faults.draw("getMe", None) for _ in range(2000)]

    assert drawn(1) == drawn(1) != drawn(2)
    counts = Counter(drawn(1))
    assert set(counts) == {None, *COMMON_FAULTS}
    assert 1750 < counts[None] < 1850


async def test_stopping_does_not_wait_for_a_long_poll(sandbox, api):
    poll = asyncio.create_task(api("getUpdates", timeout=50))
    await sandbox.until(lambda: sandbox.updates.polling)
    await asyncio.wait_for(sandbox.stop(), 10)
    with pytest.raises(aiohttp.ClientError):
        await poll


async def test_a_port_that_is_taken(sandbox):
    host, port = sandbox.url.rsplit(":", 1)
    assert host == "http://127.0.0.1"
    with pytest.raises(OSError, match=port):
        await Sandbox().start(int(port))


async def test_waiting_in_vain_is_an_error(sandbox):
    with pytest.raises(TimeoutError):
        await sandbox.until(lambda: False, seconds=0)
