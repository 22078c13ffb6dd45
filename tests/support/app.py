"""Opens the Mini App of a `web_world`: as a bare socket, or in a browser.

async def test_pausing(web_world, tabs):
    party = await dealt(web_world)
    ann = await tabs.at(party, party.people[0])
    await ann.press("Pause")
"""

import asyncio
import json
from contextlib import asynccontextmanager
from uuid import uuid4

import aiohttp
import pytest


class Refused(Exception):
    """The server's refusal of a request or of a socket, with its text."""


class Tab:
    """A socket that speaks as the page does. `frames` holds the text of all that it was sent."""

    def __init__(self, world, socket):
        self.world, self.socket = world, socket
        self.frames = []
        self.shown = None
        self.visible = True

    @property
    def table(self):
        return self.shown["table"]

    async def receive(self, *types):
        """Reads up to the first frame of one of these types."""
        while True:
            self.frames.append(await self.socket.receive_str(timeout=30))
            frame = json.loads(self.frames[-1])
            if frame["type"] == "TableShown":
                self.shown = frame
            if frame["type"] in types:
                return frame
            if frame["type"] in ("Goodbye", "Refused"):
                raise Refused(frame["text"])

    async def catch_up(self):
        """Reads all that has been sent so far."""
        await self.socket.send_json({"type": "Ping", "visible": self.visible})
        await self.receive("Pong")
        self.frames.pop()
        await self.world.settle()
        return self

    async def set_visible(self, visible):
        self.visible = visible
        await self.catch_up()

    async def call(self, kind, *, call_id=None, **fields):
        request = {"type": kind, **fields}
        await self.socket.send_json(
            {"type": "Call", "id": call_id or uuid4().hex, "request": request}
        )
        answer = (await self.receive("Reply"))["answer"]
        await self.world.settle()
        await self.catch_up()
        return answer

    async def press(self, label):
        """Gives the command of the control whose label contains this."""
        await self.catch_up()
        controls = self.table["controls"] + [c for s in self.table["chairs"] for c in s["controls"]]
        command = next(each["command"] for each in controls if label in each["label"])
        return await self.call("Execute", table=self.table["id"], command=command)

    async def move(self, action, **options):
        await self.catch_up()
        decision = {"deal": self.table["deal"]["id"], "window": self.table["deal"]["window"]}
        return await self.call("Move", table=self.table["id"], action=action, **decision, **options)

    async def close(self):
        """Returns once the server has noticed."""
        await self.socket.close()
        for _ in range(10):
            await asyncio.sleep(0)
        await self.world.settle()


class Tabs:
    """Opens sockets, and closes them at the end of the test."""

    def __init__(self, world, session):
        self.world, self.session = world, session

    async def silent(self):
        """A socket that has said nothing yet."""
        return Tab(self.world, await self.session.ws_connect(f"{self.world.config.web_url}/socket"))

    async def saying(self, hello):
        tab = await self.silent()
        await tab.socket.send_json(hello)
        tab.welcome = await tab.receive("Welcome")
        return await tab.catch_up()

    async def of(self, person):
        return await self.saying({"type": "Hello", "launch_data": launch(self.world, person).data})

    async def at(self, party, person):
        """A person's socket, watching a party's table."""
        tab = await self.of(person)
        await tab.call("Watch", table=party.table_id)
        return tab

    async def of_guest(self, url, browser="the-first-browser"):
        link = url.partition("#guest=")[2]
        hello = {"type": "GuestHello", "link": link, "browser": browser, "language": "en"}
        tab = await self.saying(hello)
        await tab.call("Watch", table=int(tab.welcome["start"].removeprefix("table-")))
        return tab


def launch(world, person, start=""):
    """Signed launch data as `data`, and as `url` the address that a browser can open."""
    return world.telegram.apps.launch(person, f"{world.config.web_url}/", start_param=start)


def safe_action(party, seat):
    """The safe move of a seat, as the page would send it."""
    table = party.table
    return table.engine.write(table.engine.safe_move(table.view(seat)))


def refused(words):
    return pytest.raises(Refused, match=words)


@asynccontextmanager
async def tabs_of(world):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield Tabs(world, session)


@pytest.fixture
async def tabs(web_world):
    async with tabs_of(web_world) as tabs:
        yield tabs
