"""One verified socket: what waits to be sent on it, and which table it is watching."""

import asyncio
from collections import deque
from contextlib import ExitStack, suppress

import msgspec
from aiohttp import web

from bot.core.errors import Refusal
from bot.web.responses import Goodbye, ServerFrame, TableState
from bot.web.visitor import Visitor
from games.protocol import Illegal

UNSENT_FRAMES = 32
"""A reader who falls further behind is cut off. The page reconnects, and gets the whole state."""

FRAMES_PER_PERIOD, PERIOD = 100, 10.0
"""The most frames that a page may send in so many seconds."""

GOODBYE_SECONDS = 5.0
"""How long a page has to take its `Goodbye`. One that reads nothing is then cut off."""


class Connection:
    """Sends frames in order without ever making its caller wait."""

    def __init__(self, socket: web.WebSocketResponse, visitor: Visitor) -> None:
        self.visitor = visitor
        self.table_id: int | None = None
        """The table whose changes are sent."""
        self.wanted_table: int | None = None
        """The table that the page has last asked for, which it may yet be refused."""
        self.shown: TableState | None = None
        self.visible = False
        self.calls = 0
        """How many of its requests are being handled."""
        self.ended = asyncio.Event()
        self._socket = socket
        self._unsent: asyncio.Queue[ServerFrame] = asyncio.Queue(UNSENT_FRAMES)
        self._received_at: deque[float] = deque(maxlen=FRAMES_PER_PERIOD)
        self._watching = ExitStack()

    def send(self, frame: ServerFrame) -> None:
        try:
            self._unsent.put_nowait(frame)
        except asyncio.QueueFull:
            self.ended.set()

    def dismiss(self, refusal: Illegal) -> None:
        """Tells the page why it will be sent nothing more, and then ends the connection."""
        self.send(Goodbye(self.visitor.say(refusal.key, **refusal.details)))
        asyncio.get_running_loop().call_later(GOODBYE_SECONDS, self.ended.set)

    async def write(self) -> None:
        """Writes the frames to the socket, until it fails or a `Goodbye` has gone."""
        with suppress(ConnectionError):
            while True:
                frame = await self._unsent.get()
                await send_frame(self._socket, frame)
                if isinstance(frame, Goodbye):
                    break
        self.ended.set()

    def count_frame(self) -> None:
        """Counts a frame from the page, and refuses one that comes too soon after the others."""
        services, times = self.visitor.services, self._received_at
        now = services.clock.steady()
        if services.config.pacing and len(times) == times.maxlen and now - times[0] < PERIOD:
            raise Refusal("trouble-flood")
        times.append(now)

    def look(self, table_id: int | None, visible: bool) -> None:
        """Notes which table the page shows and whether it is in sight, and tells the service."""
        if (table_id, visible) == (self.table_id, self.visible):
            return
        self.table_id, self.visible = table_id, visible
        self._watching.close()
        if visible and table_id is not None:
            tables, person = self.visitor.services.tables, self.visitor.person
            self._watching.enter_context(tables.watching(table_id, person.id))


async def send_frame(socket: web.WebSocketResponse, frame: ServerFrame) -> None:
    await socket.send_frame(msgspec.json.encode(frame), web.WSMsgType.TEXT)
