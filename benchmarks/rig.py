"""Runs the real bot in a process of its own, against a sandbox in this one."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from aiohttp.test_utils import unused_port

from bot.sandbox.limits import STRICT_DMS
from bot.sandbox.server import Sandbox

ROOT = Path(__file__).parent.parent
PATIENCE = 120
"""Seconds after which a benchmark stops waiting for the bot."""


class Build(NamedTuple):
    """A version of the bot's code, and the Python that has its dependencies."""

    name: str
    folder: Path
    python: Path


WORKING_TREE = Build("this tree", ROOT, Path(sys.executable))


@contextmanager
def exported(revision: str) -> Iterator[Build]:
    """Exports a git revision to a temporary folder, and installs its locked dependencies there."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        archive, environment = folder / "source.zip", folder / ".venv"
        subprocess.run(
            ["git", "archive", "--output", archive, revision],
            cwd=ROOT,
            check=True,
            timeout=PATIENCE,
        )
        shutil.unpack_archive(archive, folder)
        subprocess.run(
            ["uv", "sync", "--quiet", "--frozen", "--no-dev", "--python", sys.executable],
            cwd=folder,
            env=os.environ | {"VIRTUAL_ENV": "", "UV_PROJECT_ENVIRONMENT": str(environment)},
            check=True,
            timeout=5 * PATIENCE,
        )
        python = Path(sys.executable).relative_to(sys.prefix)
        yield Build(revision, folder, environment / python)


class BotFailed(Exception):
    """The bot's process has died, or has not done in time what it should."""


class Rig:
    """The bot's process, with its sandbox, database and log."""

    process: asyncio.subprocess.Process

    def __init__(self, telegram: Sandbox, folder: Path, build: Build, *, paced: bool) -> None:
        self.telegram = telegram
        self.database = folder / "paizhuo.db"
        self.log = folder / "log"
        self.web_port = 0
        """Where the Mini App is served. With 0, it is not."""
        self._build = build
        self._paced = paced
        self._watching: asyncio.Task[None] | None = None
        self.on_death: Callable[[], object] = lambda: None
        """Called when the process ends without having been stopped."""

    @property
    def web_url(self) -> str:
        return f"http://127.0.0.1:{self.web_port}"

    async def launch(self) -> None:
        """Starts the bot's process, without waiting for it to serve."""
        settings = {
            "PAIZHUO_TOKEN": self.telegram.token,
            "PAIZHUO_API_URL": self.telegram.url,
            "PAIZHUO_DB": str(self.database),
            "PAIZHUO_PACING": "on" if self._paced else "off",
            "PAIZHUO_CHATS": "",
            "PAIZHUO_WEB_URL": self.web_url if self.web_port else "",
            "PAIZHUO_WEB_PORT": str(self.web_port or ""),
            "NO_PROXY": "*",
        }
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(self._build.python, "-m", "bot.cli", "run"),
                env=os.environ | settings,
                cwd=self._build.folder,
                stdout=log,
                stderr=log,
            )
        self._watching = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        await self.process.wait()
        self.on_death()

    def failure(self, what: str) -> BotFailed:
        """An error that says what the bot did, and quotes its log."""
        return BotFailed(f"The bot of {self._build.name} {what}:\n{self.log.read_text('utf-8')}")

    async def start(self) -> float:
        """Starts the bot, and returns the seconds until it first asks for updates."""
        began, polled = time.monotonic(), asyncio.Event()

        def watch(call: Any) -> None:
            if call.method == "deleteWebhook":
                polled.set()

        self.telegram.observers.append(watch)
        await self.launch()
        async with asyncio.timeout(PATIENCE):
            await polled.wait()
            while not self.telegram.updates.polling:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        self.telegram.observers.remove(watch)
        return time.monotonic() - began

    async def stop(self, *, kill: bool = False) -> int:
        """Stops the bot with SIGTERM, or with SIGKILL. Returns its exit status."""
        if self._watching:
            self._watching.cancel()
        if self.process.returncode is None:
            self.process.kill() if kill else self.process.terminate()
        try:
            return await asyncio.wait_for(self.process.wait(), PATIENCE)
        except TimeoutError:
            raise self.failure(f"did not stop within {PATIENCE} s") from None

    def sql(self, query: str, *values: object) -> list[Any]:
        """Runs a statement on the bot's database."""
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as connection, connection:
            return connection.execute(query, values).fetchall()


@asynccontextmanager
async def a_rig(
    *, paced: bool, build: Build = WORKING_TREE, web: bool = False
) -> AsyncIterator[Rig]:
    """Starts a sandbox and a bot. With pacing, DMs are held to 20 messages a minute too.

    If the bot dies unasked, the block is interrupted at once with `BotFailed`.
    """
    with TemporaryDirectory() as folder:
        async with Sandbox(limits=STRICT_DMS if paced else None, log=False) as telegram:
            rig = Rig(telegram, Path(folder), build, paced=paced)
            rig.web_port = unused_port() if web else 0
            try:
                async with asyncio.timeout(None) as alive:
                    rig.on_death = lambda: alive.reschedule(0)
                    await rig.start()
                    yield rig
            except TimeoutError:
                status = rig.process.returncode
                what = "took too long" if status is None else f"died with status {status}"
                raise rig.failure(what) from None
            finally:
                await rig.stop(kill=True)
