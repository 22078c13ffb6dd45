"""Lets `paizhuo doctor` tell whether an address leads to this bot, by HTTP and by WebSocket."""

import asyncio
import hmac
import re
import secrets
from contextlib import suppress

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

MAX_SOCKETS = 4
SOCKET_SECONDS = 5
"""Anyone may ask, so sockets are few and short."""

_CHALLENGE = re.compile(r"[0-9a-f]{32}")
_MAX_FRAME_BYTES = 128


def new_challenge() -> str:
    """A question that has not been asked before, so that no cache has its answer."""
    return secrets.token_hex(16)


def proves(answer: str, challenge: str, token: str) -> bool:
    """Whether this answer came from a server that has the token."""
    return answer.startswith(f"{_proof(challenge, token)} ")


def handler(token: str) -> Handler:
    """Builds the handler for `/probe`, which answers `?challenge=` or a socket's first message.

    An answer is a proof of the token and a random name, which tells two servers of one bot apart.
    """
    name = secrets.token_hex(8)
    places = asyncio.Semaphore(MAX_SOCKETS)

    def answer(challenge: str) -> str:
        return f"{_proof(challenge, token)} {name}"

    async def probe(request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(timeout=1, max_msg_size=_MAX_FRAME_BYTES, compress=False)
        if not socket.can_prepare(request):
            if not _CHALLENGE.fullmatch(challenge := request.query.get("challenge", "")):
                raise web.HTTPBadRequest(text="The challenge must be 32 hexadecimal digits.")
            return web.Response(text=answer(challenge), headers={"Cache-Control": "no-store"})
        if places.locked():
            raise web.HTTPTooManyRequests
        async with places:
            await socket.prepare(request)
            with suppress(TimeoutError, ConnectionError):
                async with asyncio.timeout(SOCKET_SECONDS):
                    message = await socket.receive()
                if message.type is WSMsgType.TEXT and _CHALLENGE.fullmatch(message.data):
                    await socket.send_str(answer(message.data))
            await socket.close()
        return socket

    return probe


def _proof(challenge: str, token: str) -> str:
    # The key differs from that of launch data, so no answer can serve as a signature there.
    key = hmac.digest(b"PaizhuoProbe", token.encode(), "sha256")
    return hmac.digest(key, challenge.encode(), "sha256").hex()
