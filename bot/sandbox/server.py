"""The sandbox as a server: the Bot API and the chat page, on one loopback port."""

import asyncio
import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Self, TypeVar

import msgspec
from aiohttp import web

from bot.sandbox.chats import File
from bot.sandbox.errors import ApiError, Json, bad_request
from bot.sandbox.faults import Drop, Faults, Hang
from bot.sandbox.limits import Limits
from bot.sandbox.methods import Methods
from bot.sandbox.page_api import PageApi
from bot.sandbox.parameters import Parameters, Upload, read_parameters
from bot.sandbox.world import World

HOST = "127.0.0.1"
MAX_REQUEST_BYTES = 51 * 2**20  # A document may have 50 MB.
DROPPED = 0
"""The status of a call that got no answer."""

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    """A record of one call by the bot. `uploads` has each file's SHA-256, not its bytes."""

    time: float
    method: str
    chat: int | None
    parameters: Json
    status: int
    description: str = ""
    uploads: dict[str, str] = field(default_factory=dict)


class Sandbox(World):
    """A `World` served over HTTP.

    Each call is passed to `observers`, and is also kept in `calls` if `log` is on.
    """

    def __init__(
        self,
        *,
        now: Callable[[], float] = time.time,
        limits: Limits | None = None,
        log: bool = True,
        first_id: int = 1,
    ) -> None:
        super().__init__(now, first_id)
        self.url = ""
        self.faults = Faults()
        self.log = log
        self.calls: list[Call] = []
        self.observers: list[Callable[[Call], object]] = []
        self._methods = Methods(self, limits)
        self._runner: web.AppRunner | None = None

    @property
    def unconfirmed(self) -> int:
        """How many updates the bot has not yet confirmed."""
        return len(self.updates)

    def photo(self, jpeg: bytes) -> File:
        """A picture that a person can send as the `file` of `say`."""
        return self._methods.files.read("photo", "attach://p", {"p": Upload("photo.jpg", jpeg)})

    async def start(self, port: int = 0) -> None:
        """Starts listening, on any free port if `port` is 0. Raises OSError if it is taken."""
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._serve)
        PageApi(self, self._methods.files).add_routes(app)
        # Long polls end with their client, and are not waited for at the end.
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await runner.setup()
        try:
            await web.TCPSite(runner, HOST, port).start()
        except OSError:
            await runner.cleanup()
            raise
        self._runner = runner
        self.url = f"http://{HOST}:{runner.addresses[0][1]}"

    async def stop(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            await runner.cleanup()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.stop()

    async def until(self, condition: Callable[[], T | None], seconds: float = 10) -> T:
        """Waits for `condition` to return a true value, and returns it. Raises TimeoutError."""
        await self.changes.wait(condition, seconds)
        if value := condition():
            return value
        raise TimeoutError(f"Still waiting. The last calls were {self.calls[-3:]}")

    async def _serve(self, request: web.Request) -> web.Response:
        """Answers one call of the Bot API, or applies the fault that is planned for it."""
        method = self._methods.canonical_name(request.match_info["method"])
        params, fault = Parameters(), None
        answer: Json = {"ok": True}
        try:
            self._check_token(request.match_info["token"])
            params = await read_parameters(request)
            fault = self.faults.draw(method, params.number("chat_id") or None)
            if isinstance(fault, ApiError):
                answer = fault.json()
            elif fault not in (Drop.BEFORE, Hang.BEFORE):
                answer["result"] = await self._methods.call(method, params)
        except ApiError as error:
            answer = error.json()
        except web.HTTPRequestEntityTooLarge:
            answer = ApiError(413, "Request Entity Too Large").json()
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            answer = bad_request(f"can't parse the parameters: {error!r}").json()
        if self.faults.outage and fault is None:
            fault = Drop.AFTER
        status = answer.get("error_code", 200)
        if isinstance(fault, Drop | Hang):
            self._record(method, params, DROPPED, fault.value)
            if isinstance(fault, Hang):
                await asyncio.Event().wait()
            if request.transport:
                request.transport.abort()
            raise asyncio.CancelledError
        self._record(method, params, status, answer.get("description", ""))
        body = msgspec.json.encode(answer)
        return web.Response(body=body, status=status, content_type="application/json")

    def _check_token(self, token: str) -> None:
        if token != self.token:
            bot_id, colon, _ = token.partition(":")
            well_formed = colon and bot_id.isdigit()
            raise ApiError(401, "Unauthorized") if well_formed else ApiError(404, "Not Found")

    def _record(self, method: str, params: Parameters, status: int, description: str) -> None:
        if self.log or self.observers:
            chat = params.number("chat_id") or None
            digests = {k: hashlib.sha256(v.content).hexdigest() for k, v in params.uploads.items()}
            call = Call(self.now(), method, chat, params.values, status, description, digests)
            if self.log:
                self.calls.append(call)
            for observe in self.observers:
                observe(call)
        self.changes.announce()
