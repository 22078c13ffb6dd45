import json
from dataclasses import dataclass
from io import BytesIO

import aiohttp
import pytest
from PIL import Image

from bot.sandbox.server import Sandbox
from tests.support.browser import page  # noqa: F401


@dataclass
class Clock:
    time: float = 1_800_000_000.0

    def __call__(self):
        return self.time


class Client:
    """Calls the Bot API with no library between, so that statuses and words are seen as sent."""

    def __init__(self, session, sandbox):
        self.session = session
        self.root = f"{sandbox.url}/bot{sandbox.token}"

    async def answer(self, method, **parameters):
        if any(isinstance(value, bytes) for value in parameters.values()):
            body = {"data": multipart(parameters)}
        else:
            body = {"json": parameters}
        async with self.session.post(f"{self.root}/{method}", **body) as response:
            answer = await response.json()
        assert response.status == answer.get("error_code", 200)
        return answer

    async def __call__(self, method, **parameters):
        answer = await self.answer(method, **parameters)
        assert answer["ok"], answer
        return answer["result"]

    async def refusal(self, method, **parameters):
        answer = await self.answer(method, **parameters)
        return f"{answer['error_code']} {answer['description']}"

    async def send(self, chat, text="hello", **parameters):
        sent = await self("sendMessage", chat_id=chat.id, text=text, **parameters)
        return chat.by_id[sent["message_id"]]

    async def drain(self):
        """Fetches and confirms the waiting updates."""
        updates = await self("getUpdates")
        if updates:
            await self("getUpdates", offset=updates[-1]["update_id"] + 1)
        return updates


def multipart(parameters):
    form = aiohttp.FormData()
    for name, value in parameters.items():
        if isinstance(value, bytes):
            form.add_field(name, value, filename=f"{name}.bin")
        else:
            form.add_field(name, value if isinstance(value, str) else json.dumps(value))
    return form


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def limits():
    return None


@pytest.fixture
async def sandbox(clock, limits):
    async with Sandbox(now=clock, limits=limits) as sandbox:
        yield sandbox


@pytest.fixture
async def api(sandbox):
    async with aiohttp.ClientSession() as session:
        yield Client(session, sandbox)


@pytest.fixture
def east(sandbox):
    return sandbox.add_person("East", username="east_seat", started=True)


@pytest.fixture
def south(sandbox):
    """Has never started the bot."""
    return sandbox.add_person("南", "zh-hans")


@pytest.fixture
def dm(sandbox, east):
    return sandbox.dm(east)


@pytest.fixture
def group(sandbox, east, south):
    return sandbox.add_group("Table", [east, south], admins=[east])


@pytest.fixture
def forum(sandbox, east, south):
    return sandbox.add_group("Club", [east, south], admins=[east], forum=True)


@pytest.fixture
def picture():
    def draw(colour="green", size=(72, 60)):
        file = BytesIO()
        Image.new("RGB", size, colour).save(file, "JPEG")
        return file.getvalue()

    return draw
