"""The real bot in a process of its own, against a sandbox in this one."""

import asyncio
import os
import sqlite3
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.sandbox.limits import STRICT_DMS
from bot.sandbox.server import Sandbox

ROOT = Path(__file__).parent.parent
PATIENCE = 120


class Rig:
    process: asyncio.subprocess.Process

    def __init__(self, telegram: Sandbox, folder: Path, *, paced: bool) -> None:
        self.telegram = telegram
        self.database = folder / "paizhuo.db"
        self.log = folder / "log"
        self._paced = paced

    async def launch(self) -> None:
        settings = {
            "PAIZHUO_TOKEN": self.telegram.token,
            "PAIZHUO_API_URL": self.telegram.url,
            "PAIZHUO_DB": str(self.database),
            "PAIZHUO_PACING": "on" if self._paced else "off",
            "PAIZHUO_CHATS": "",
            "NO_PROXY": "*",
        }
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "bot.cli", "run"),
                env=os.environ | settings,
                cwd=ROOT,
                stdout=log,
                stderr=log,
            )

    async def start(self) -> float:
        """Gives the seconds until the bot first asks for updates."""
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
        """By SIGTERM, or by SIGKILL. Gives the exit status."""
        if self.process.returncode is None:
            self.process.kill() if kill else self.process.terminate()
        return await self.process.wait()

    def sql(self, query: str, *values: object) -> list[Any]:
        with closing(sqlite3.connect(self.database, timeout=PATIENCE)) as connection, connection:
            return connection.execute(query, values).fetchall()


@asynccontextmanager
async def a_rig(*, paced: bool) -> AsyncIterator[Rig]:
    """With pacing, the sandbox holds DMs to 20 messages a minute too."""
    with TemporaryDirectory() as folder:
        async with Sandbox(limits=STRICT_DMS if paced else None, log=False) as telegram:
            rig = Rig(telegram, Path(folder), paced=paced)
            try:
                await rig.start()
                yield rig
            finally:
                await rig.stop(kill=True)
