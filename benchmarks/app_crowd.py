"""Simulated people who play in the Mini App, each on a socket of their own."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from random import Random
from typing import Any
from uuid import uuid4

import aiohttp

from benchmarks.crowd import NAMES
from benchmarks.rig import PATIENCE, Rig
from bot.core import catalog
from bot.sandbox.chats import Person
from games.protocol import Decision, Setup

PING_SECONDS = 5.0
"""As the page does."""
RESULT_SECONDS = 8.0
"""How long people look at a result."""

_LATEST_DEAL = (
    "SELECT deals.id, rules, standing, deck FROM deals JOIN tables ON deal_id = deals.id"
    " WHERE tables.id = ?"
)


@dataclass
class AppTally:
    """What was counted and timed during one measurement."""

    moves: int = 0
    deals: int = 0
    frame_bytes: int = 0
    lags: list[float] = field(default_factory=list)
    """From a move being sent to each other player's socket receiving its table."""


class Seat:
    """One person's socket."""

    def __init__(self, table: "AppTable", socket: aiohttp.ClientWebSocketResponse) -> None:
        self._table = table
        self._socket = socket
        self._replies: asyncio.Queue[str] = asyncio.Queue()

    async def listen(self) -> None:
        async for message in self._socket:
            if message.data.startswith('{"type":"TableShown"'):
                self._table.note_shown(self, len(message.data))
            elif not message.data.startswith('{"type":"Pong"'):
                self._replies.put_nowait(message.data)
        raise ConnectionError("The bot closed a socket")

    async def ping(self) -> None:
        while True:
            await self._socket.send_json({"type": "Ping", "visible": True})
            await asyncio.sleep(PING_SECONDS)

    async def call(self, kind: str, **fields: object) -> Any:
        """Sends a request, and returns its answer. A refusal ends the benchmark."""
        request = {"type": kind, **fields}
        await self._socket.send_json({"type": "Call", "id": uuid4().hex, "request": request})
        reply = json.loads(await asyncio.wait_for(self._replies.get(), PATIENCE))
        if reply["type"] != "Reply":
            raise RuntimeError(f"{kind} was answered with {reply}")
        return reply["answer"]


class AppTable:
    """Four people and their group. They follow the deal from its stored deck, and play `basic`."""

    def __init__(self, rig: Rig, game: str, number: int, tally: list[AppTally]) -> None:
        """`tally` holds the one that is being added to."""
        self._rig = rig
        self._game = catalog.game(game)
        self._rng = Random(number)
        self._tally = tally
        self._people = [rig.telegram.add_person(name, started=True) for name in NAMES]
        self._group = rig.telegram.add_group(f"Table {number}", self._people)
        self._seats: list[Seat] = []
        self._id = 0
        self._mover: Seat | None = None
        self._moved_at = 0.0

    def note_shown(self, seat: Seat, size: int) -> None:
        self._tally[0].frame_bytes += size
        if self._mover not in (None, seat):
            self._tally[0].lags.append(time.monotonic() - self._moved_at)

    async def run(self, session: aiohttp.ClientSession, gap: float) -> None:
        """Opens the table in the group, and plays at it for ever in the app."""
        async with asyncio.TaskGroup() as tasks:
            self._rig.telegram.say(self._people[0], self._group, f"/{self._game.name}")
            for person in self._people:
                self._seats.append(seat := await self._connect(session, person))
                tasks.create_task(seat.listen())
                tasks.create_task(seat.ping())
            while not (found := (await self._seats[0].call("ListPlaces"))["tables"]):  # noqa: ASYNC110
                await asyncio.sleep(1)
            self._id = found[0]["id"]
            for seat in self._seats:
                await seat.call("Watch", table=self._id)
            for seat in self._seats[1:]:
                await self._command(seat, "Join")
            await self._command(self._seats[0], "Deal")
            while True:
                deal_id = await self._play_deal(gap)
                await asyncio.sleep(RESULT_SECONDS)
                self._mover = None
                for seat in self._seats:
                    await self._command(seat, "Ready", after=deal_id)

    async def _connect(self, session: aiohttp.ClientSession, person: Person) -> Seat:
        socket = await session.ws_connect(f"{self._rig.web_url}/socket")
        launch = self._rig.telegram.apps.launch(person, self._rig.web_url)
        await socket.send_json({"type": "Hello", "launch_data": launch.data})
        await socket.receive_str()
        return Seat(self, socket)

    async def _command(self, seat: Seat, name: str, **fields: int) -> None:
        await seat.call("Execute", table=self._id, command={"name": name, "fields": fields})

    async def _play_deal(self, gap: float) -> int:
        """Plays the table's latest deal with a move about every `gap` seconds. Returns its id."""
        game, rows = self._game, await asyncio.to_thread(self._rig.sql, _LATEST_DEAL, self._id)
        deal_id, rules, standing, deck = rows[0]
        state = game.start(Setup(json.loads(rules), json.loads(standing), len(NAMES)), deck.split())
        while window := game.window(state):
            number = window.seats[0]
            action = game.players["basic"](game.view(state, number), self._rng)
            move = {"table": self._id, "deal": deal_id, "window": window.id}
            # Several answer a sealed window at once, so each of them takes a share of its time.
            shares = len(window.seats) if window.decision is Decision.SEALED else 1
            await asyncio.sleep(gap * self._rng.uniform(0.75, 1.25) / shares)
            self._mover, self._moved_at = self._seats[number], time.monotonic()
            await self._mover.call("Move", **move, action=game.write(action))
            self._tally[0].moves += 1
            state = game.act(state, number, action)
        self._tally[0].deals += 1
        return int(deal_id)
