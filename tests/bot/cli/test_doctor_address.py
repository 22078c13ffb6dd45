"""The doctor's checks of the Mini App, behind TLS proxies of our own on loopback."""

import asyncio
import os
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer, unused_port

from bot.sandbox.server import Sandbox
from bot.web import probe
from tests.support import proxies
from tests.support.command import paizhuo


@pytest.fixture(autouse=True)
async def sandbox(_own_process, certificate):
    async with Sandbox() as sandbox:
        sandbox.apps.main_url = "https://play.example/"
        os.environ.update(
            PAIZHUO_TOKEN=sandbox.token, PAIZHUO_API_URL=sandbox.url, SSL_CERT_FILE=str(certificate)
        )
        yield sandbox


@pytest.fixture
def port(_own_process):
    os.environ["PAIZHUO_WEB_PORT"] = str(port := unused_port())
    return port


@pytest.fixture
async def url(port, tls):
    async with proxies.tunnel(proxies.plain, port, ssl=tls) as (public, _):
        yield f"https://127.0.0.1:{public}"


async def doctor(url, **environment):
    """Each subject's line, with any advice after it."""
    result = await asyncio.to_thread(paizhuo, "doctor", PAIZHUO_WEB_URL=url, **environment)
    assert os.environ["PAIZHUO_TOKEN"] not in result.output
    assert result.exit_code == ("FAIL" in result.output)
    lines = result.stdout.replace("\n ", "").splitlines()
    return {line.split()[1]: " ".join(line.split()) for line in lines}


def faults(report):
    return [line for line in report.values() if line.startswith("FAIL")]


@asynccontextmanager
async def serving(handler, port=None, **options):
    app = web.Application()
    app.router.add_get("/{path:.*}", handler)
    server = TestServer(app, port=port)
    await server.start_server(**options)
    try:
        yield str(server.make_url("")).rstrip("/")
    finally:
        await server.close()


def bot(token):
    """What the doctor needs of a running bot."""
    answer = probe.handler(token)

    async def handler(request):
        return web.Response() if request.path == "/" else await answer(request)

    return handler


def plain_proxy(port, headers=None):
    """Passes on requests, but not their headers, and so no WebSocket."""

    async def handler(request):
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}{request.path_qs}") as reply:
            return web.Response(body=await reply.read(), status=reply.status, headers=headers)

    return handler


def saying(status, **headers):
    async def handler(request):
        return web.Response(status=status, text="Hello", headers=headers)

    return handler


@pytest.mark.parametrize("path", ["", "/paizhuo"])
async def test_with_the_bot_stopped_the_doctor_answers_itself(url, port, path):
    report = await doctor(url + path)
    assert faults(report) == []
    assert report["port"] == f"ok port {port} is free."
    assert "valid certificate" in report["address"]
    assert report["socket"].startswith("ok")
    socket.create_server(("127.0.0.1", port)).close()  # It has let go of the port.


async def test_with_the_bot_running(sandbox, url, port):
    async with serving(bot(sandbox.token), port):
        report = await doctor(url)
    assert faults(report) == []
    assert report["port"] == f"ok port This bot is on {port}."


@pytest.mark.parametrize("other", [saying(200), bot("1:another")], ids=["program", "bot"])
async def test_a_port_that_is_taken(url, port, other):
    async with serving(other, port):
        report = await doctor(url)
    assert faults(report) == [report["port"]]
    assert "PAIZHUO_WEB_PORT" in report["port"]
    assert report["address"].startswith("skip")


@pytest.mark.parametrize(
    ("behind", "said"),
    [
        (lambda token, port: saying(502), "error 502. Point your tunnel"),
        (lambda token, port: saying(200), "another site"),
        (lambda token, port: saying(302, Location="/login"), "redirects"),
        (lambda token, port: bot("1:another"), "another site or bot"),
        (lambda token, port: bot(token), "another copy"),
        (lambda token, port: plain_proxy(port, {"X-Frame-Options": "DENY"}), "Telegram Web"),
        (lambda token, port: plain_proxy(port), "no WebSocket gets through. Turn on"),
    ],
)
async def test_an_address_that_leads_astray(sandbox, port, tls, behind, said):
    async with serving(behind(sandbox.token, port), ssl=tls) as url:
        [fault] = faults(await doctor(url))
    assert said in fault


async def test_a_certificate_that_phones_would_refuse(url):
    [fault] = faults(await doctor(url, SSL_CERT_FILE=None))
    assert "is not valid: self" in fault
    [fault] = faults(await doctor(url.replace("127.0.0.1", "localhost")))
    assert "is not valid: Hostname mismatch" in fault


async def test_no_tunnel_at_all(port):
    [fault] = faults(await doctor(f"https://127.0.0.1:{port}"))
    assert "no HTTPS" in fault
    async with serving(saying(200)) as stopped:
        pass
    [fault] = faults(await doctor(stopped))
    assert "does not answer. Start your tunnel" in fault


@pytest.mark.parametrize(
    ("scheme", "handshake"), [("http", proxies.http_connect), ("socks5", proxies.socks5)]
)
async def test_behind_a_proxy(url, scheme, handshake):
    async with proxies.tunnel(handshake, int(url.rpartition(":")[2])) as (port, opened):
        proxy = f"{scheme}://{proxies.USER}:{proxies.PASSWORD}@127.0.0.1:{port}"
        os.environ["NO_PROXY"] = "nothing.invalid"
        assert faults(await doctor(url, HTTPS_PROXY=proxy)) == []
        assert opened
        [fault] = faults(await doctor(url, HTTPS_PROXY=proxy.replace(proxies.PASSWORD, "typo")))
    assert "The proxy does not connect" in fault
    assert "typo" not in fault


async def test_botfather_has_no_mini_app(sandbox, url):
    sandbox.apps.main_url = None
    [fault] = faults(await doctor(url))
    assert f"Configure Mini App, and enable it with {url}/" in fault


async def test_a_bad_setting_is_reported_once():
    [fault] = faults(await doctor("http://127.0.0.1?"))
    assert "PAIZHUO_WEB_URL must" in fault
