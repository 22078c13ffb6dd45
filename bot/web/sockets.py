"""Takes each socket through its life: verifies it, reads its frames, and keeps it within limits."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec
from aiohttp import web

from bot.core.errors import Refusal
from bot.web.audience import Audience
from bot.web.connection import Connection, send_frame
from bot.web.requests import Call, ClientFrame, FirstFrame, Ping
from bot.web.responses import Answer, Goodbye, Pong, Refused, Reply, Welcome
from bot.web.services import Services
from bot.web.visitor import Visitor, verify
from games.protocol import Illegal
from locales import Say, language_of, voice
from storage.errors import Damaged, Unavailable

log = logging.getLogger(__name__)

FRAME_BYTES = 16 * 1024
UNVERIFIED_SOCKETS = 256
"""When one more comes, the one that has waited longest is closed, so nobody can lock others out."""
HELLO_SECONDS = 10.0
SOCKETS_PER_PERSON = 4
CALLS_AT_ONCE = 8
"""For one socket."""

VISIBLE_SILENCE, HIDDEN_SILENCE = 15.0, 90.0
"""Seconds without a frame after which a page is taken to be gone. A hidden one's timers lag."""
CLOSE_SECONDS = 1.0

_FIRST_FRAME = msgspec.json.Decoder[FirstFrame](FirstFrame)
_LATER_FRAME = msgspec.json.Decoder[ClientFrame](ClientFrame)


class Sockets:
    """All the open sockets."""

    def __init__(
        self,
        services: Services,
        audience: Audience,
        answer: Callable[[Connection, Call], Awaitable[Answer]],
        version: str,
    ) -> None:
        self._services = services
        self._audience = audience
        self._answer = answer
        self._version = version
        self._unverified: dict[asyncio.Timeout, None] = {}
        """The oldest first."""
        self._by_person: defaultdict[int, list[Connection]] = defaultdict(list)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Handles one socket until it ends."""
        # Compression would cost each socket more memory than all else together.
        socket = web.WebSocketResponse(max_msg_size=FRAME_BYTES, compress=False)
        await socket.prepare(request)
        say = voice(language_of(request.query.get("language")))
        try:
            with suppress(TimeoutError, ConnectionError):
                if visitor := await self._verified(socket, say):
                    await self._converse(socket, Connection(socket, visitor))
                await asyncio.wait_for(socket.close(), CLOSE_SECONDS)
        finally:
            if request.transport:  # A reader who takes nothing would keep it open for ever.
                request.transport.abort()
        return socket

    def close(self) -> None:
        """Ends every connection. The pages will reconnect."""
        for timeout in self._unverified:
            _expire(timeout)
        for connections in self._by_person.values():
            for connection in connections:
                connection.ended.set()

    async def _verified(self, socket: web.WebSocketResponse, say: Say) -> Visitor | None:
        """Waits for the first frame. A socket that it does not verify is told only why."""
        try:
            hello = _FIRST_FRAME.decode(await self._first_frame(socket))
            return await verify(self._services, hello)
        except (TypeError, msgspec.DecodeError):
            refusal: Illegal = Refusal("app-bad-frame")
        except Illegal as error:
            refusal = error
        except Unavailable:
            return None
        await send_frame(socket, Goodbye(say(refusal.key, **refusal.details)))
        return None

    async def _first_frame(self, socket: web.WebSocketResponse) -> str:
        if len(self._unverified) >= UNVERIFIED_SOCKETS:
            oldest = next(iter(self._unverified))
            del self._unverified[oldest]
            _expire(oldest)
        async with asyncio.timeout(HELLO_SECONDS) as timeout:
            self._unverified[timeout] = None
            try:
                return await socket.receive_str()
            finally:
                self._unverified.pop(timeout, None)

    async def _converse(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        visitor = connection.visitor
        own = self._by_person[visitor.person.id]
        own.append(connection)
        for old in own[:-SOCKETS_PER_PERSON]:
            old.dismiss(Refusal("app-too-many-windows", most=SOCKETS_PER_PERSON))
        is_guest = visitor.link is not None
        connection.send(Welcome(visitor.say.language, visitor.start, is_guest, self._version))
        try:
            async with asyncio.TaskGroup() as group:
                tasks = map(group.create_task, (connection.write(), self._read(socket, connection)))
                running = list(tasks)
                await connection.ended.wait()
                for task in running:
                    task.cancel()
        finally:
            connection.ended.set()
            self._audience.leave(connection)
            own.remove(connection)
            if not own:
                del self._by_person[visitor.person.id]

    async def _read(self, socket: web.WebSocketResponse, connection: Connection) -> None:
        try:
            while True:
                silence = VISIBLE_SILENCE if connection.visible else HIDDEN_SILENCE
                frame = _LATER_FRAME.decode(await socket.receive_str(timeout=silence))
                self._take(connection, frame)
                await asyncio.sleep(0)  # Frames that are buffered already must not starve others.
        except (TypeError, TimeoutError):  # The socket has closed, or has fallen silent.
            connection.ended.set()
        except msgspec.DecodeError:
            connection.dismiss(Refusal("app-bad-frame"))
        except Refusal as refusal:
            connection.dismiss(refusal)

    def _take(self, connection: Connection, frame: ClientFrame) -> None:
        connection.count_frame()
        self._audience.check_onlooker(connection)
        if isinstance(frame, Ping):
            connection.send(Pong())
            self._audience.note_ping(connection, frame.visible)
        elif connection.calls >= CALLS_AT_ONCE:
            connection.send(Refused(frame.id, connection.visitor.say("trouble-flood")))
        else:
            connection.calls += 1
            self._services.jobs.start(self._handle(connection, frame))

    async def _handle(self, connection: Connection, call: Call) -> None:
        """Answers a request, and turns any failure into a refusal that names its cause."""
        try:
            connection.send(Reply(call.id, await self._answer(connection, call)))
        except Exception as error:
            refusal = _refusal_for(error)
            connection.send(
                Refused(call.id, connection.visitor.say(refusal.key, **refusal.details))
            )
        finally:
            connection.calls -= 1


def _expire(timeout: asyncio.Timeout) -> None:
    if not timeout.expired():
        timeout.reschedule(0)


def _refusal_for(error: Exception) -> Illegal:
    if isinstance(error, Illegal):
        return error
    if isinstance(error, Unavailable):
        log.error("The database cannot be used: %s", error)
        return Refusal("trouble-damaged" if isinstance(error, Damaged) else "trouble-disk")
    log.error("A request of the Mini App failed", exc_info=error)
    return Refusal("trouble-bug")
