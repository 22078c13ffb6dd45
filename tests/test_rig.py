"""The benchmarks' rig never waits for a bot that has died or will not stop."""

import asyncio
import signal
import sys

import pytest

from benchmarks import rig as rigs
from benchmarks.rig import BotFailed, Build, a_rig

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Sends Unix's signals")


async def test_a_bot_that_cannot_start_is_reported_with_its_log(tmp_path):
    (tmp_path / "bot.py").write_text("raise SystemExit('No luck')")
    with pytest.raises(BotFailed, match=r"died with status 1:\nNo luck"):
        async with a_rig(paced=False, build=Build("broken", tmp_path, sys.executable)):
            pytest.fail("It started")


async def test_a_bot_that_will_not_stop_or_that_dies_is_reported(monkeypatch):
    async def benchmark():
        async with a_rig(paced=False) as rig:
            rig.process.send_signal(signal.SIGSTOP)
            with monkeypatch.context() as patch:
                patch.setattr(rigs, "PATIENCE", 0)
                with pytest.raises(BotFailed, match="did not stop"):
                    await rig.stop()
            await rig.stop(kill=True)
            await rig.start()
            rig.process.kill()
            await asyncio.Event().wait()

    with pytest.raises(BotFailed, match="died with status -9"):
        await benchmark()
