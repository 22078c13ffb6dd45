"""The check of the Mini App's port, and a stand-in that answers there while the bot is stopped."""

import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from bot.cli.checks.finding import Finding, failed, passed
from bot.cli.failures import why_not_listening
from bot.web import probe

HOST = "127.0.0.1"
TIMEOUT = aiohttp.ClientTimeout(total=5)
MAX_ANSWER_BYTES = 200

_FIX_PORT = "Set PAIZHUO_WEB_PORT to another number, and point your tunnel or proxy at that."


async def read_answer(response: aiohttp.ClientResponse) -> str:
    """The start of a response, which may be any server's and of any length."""
    return (await response.content.read(MAX_ANSWER_BYTES)).decode(errors="replace")


@asynccontextmanager
async def answering(
    url: str, port: int, token: str, challenge: str
) -> AsyncIterator[tuple[Finding, str | None]]:
    """Sees that the bot or a stand-in is on the port, and gives its answer to the challenge.

    If neither can be there, the finding says why and the answer is None.
    """
    runner = web.AppRunner(_stand_in(url, token), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        refusal = await _listen(runner, port)
        answer = await _ask(port, challenge)
        if probe.proves(answer, challenge, token):
            text = f"This bot is on {port}." if refusal else f"{port} is free."
            yield passed("port", text), answer
        elif refusal and refusal.errno != errno.EADDRINUSE:
            cause = why_not_listening(refusal)
            yield failed("port", f"Cannot listen on port {port}: {cause}.", _FIX_PORT), None
        else:
            yield failed("port", f"Another program or bot is on port {port}.", _FIX_PORT), None
    finally:
        await runner.cleanup()


def _stand_in(url: str, token: str) -> web.Application:
    """Answers where the bot would. A proxy may pass the address's path on, or take it off."""

    async def page(request: web.Request) -> web.Response:
        return web.Response(text="Paizhuo is not running.")

    app, answer = web.Application(), probe.handler(token)
    for prefix in {"", urlsplit(url).path}:
        app.router.add_get(f"{prefix}/", page)
        app.router.add_get(f"{prefix}/socket", answer)
        app.router.add_get(f"{prefix}/probe", answer)
    return app


async def _listen(runner: web.AppRunner, port: int) -> OSError | None:
    try:
        await web.TCPSite(runner, HOST, port).start()
    except OSError as error:
        return error
    return None


async def _ask(port: int, challenge: str) -> str:
    """What is answered on the port itself, or "" if nothing is."""
    address = f"http://{HOST}:{port}/probe?challenge={challenge}"
    with suppress(aiohttp.ClientError, OSError):
        async with aiohttp.request("GET", address, allow_redirects=False, timeout=TIMEOUT) as reply:
            return await read_answer(reply)
    return ""
