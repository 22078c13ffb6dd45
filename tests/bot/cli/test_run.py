"""The real process: how it starts, what it prints and how it stops."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from pathlib import Path

import pytest
from filelock import FileLock

from bot.sandbox.errors import ApiError
from bot.sandbox.server import Sandbox
from storage.schema import migrate
from tests.support.command import PAIZHUO, address_of, paizhuo, running
from tests.support.visitor import Visitor

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Sends Unix's signals")

AS_ON_WINDOWS = """
import asyncio, os, signal, subprocess, sys, click, filelock, multiprocessing.util, platformdirs

# The libraries above choose by the platform's name. What is loaded from here on must do without.
for name in "fcntl grp pty pwd readline resource syslog termios tty".split():
    sys.modules[name] = None
for name in "fork getuid geteuid nice killpg setsid sched_getaffinity".split():
    vars(os).pop(name, None)
for name in "SIGHUP SIGKILL SIGQUIT SIGUSR1 SIGALRM SIGPIPE".split():
    delattr(signal, name)
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler

import importlib, pkgutil
for package in map(importlib.import_module, ["bot", "games", "locales", "storage"]):
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
sys.modules["bot.cli"].main()
"""


@pytest.fixture
async def sandbox():
    async with Sandbox() as sandbox:
        os.environ.update(PAIZHUO_TOKEN=sandbox.token, PAIZHUO_API_URL=sandbox.url)
        yield sandbox


async def stopped(process, number):
    """All that the process printed, once the signal has ended it cleanly."""
    process.send_signal(number)
    printed = b"".join(await process.communicate()).decode()
    assert process.returncode == 0, printed
    assert "Traceback" not in printed
    return printed


async def test_with_a_token_it_serves_and_even_a_debug_log_has_no_secret(sandbox):
    ann = sandbox.add_person("Ann", started=True)
    async with running(*PAIZHUO, PAIZHUO_LOG="debug", PAIZHUO_PACING="off") as bot:
        sandbox.say(ann, sandbox.dm(ann), "/mahjong")
        assert b"Serving as @" in await bot.stderr.readline()
        await sandbox.until(lambda: any(m.photo for m in sandbox.dm(ann).messages), seconds=50)
        printed = await stopped(bot, signal.SIGTERM)
    assert sandbox.token.partition(":")[2] not in printed
    assert "callback_data" not in printed
    assert "INSERT" not in printed


def run_against(server, token):
    # The command needs the main thread for its signals, so the server is given another.
    with asyncio.Runner() as runner:
        loop = runner.get_loop()
        runner.run(server.start())
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            return paizhuo("run", PAIZHUO_TOKEN=token, PAIZHUO_API_URL=server.url)
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            runner.run(server.stop())


def test_a_bot_that_was_logged_out_gets_one_line():
    server = Sandbox()
    server.faults.fail(ApiError(400, "Logged out"))
    result = run_against(server, server.token)
    (line,) = result.output.splitlines()
    assert "logged out" in line
    assert result.exit_code == 2


def test_a_damaged_database_gets_one_line():
    path = Path("paizhuo.db")
    migrate(path)
    path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096)
    result = paizhuo("run", PAIZHUO_TOKEN="1:never-to-be-sent")
    (line,) = result.output.splitlines()
    assert "restore a backup" in line
    assert result.exit_code == 1


def test_a_refused_token_gets_one_line():
    result = run_against(Sandbox(), "1:not-the-right-one")
    (line,) = result.output.splitlines()
    assert "PAIZHUO_TOKEN" in line
    assert "not-the-right-one" not in line
    assert result.exit_code == 2


def test_a_database_that_another_bot_serves_gets_one_line():
    with FileLock("paizhuo.db.lock"):
        result = paizhuo("run", PAIZHUO_TOKEN="1:never-to-be-sent")
    (line,) = result.output.splitlines()
    assert "already running" in line
    assert result.exit_code == 1


def test_it_waits_for_a_server_that_is_down_and_can_be_stopped_meanwhile(monkeypatch):
    def stop_at_the_warning(record):
        signal.raise_signal(signal.SIGTERM)
        return True

    monkeypatch.setattr(
        logging.getLogger("bot.chat.telegram.poller"), "filters", [stop_at_the_warning]
    )
    result = paizhuo("run", PAIZHUO_TOKEN="1:nobody-is-listening")
    assert [line.split()[2] for line in result.stderr.splitlines()] == ["WARNING", "INFO", "INFO"]
    assert result.exit_code == 0


async def test_without_a_token_or_unix_it_starts_the_sandbox_past_any_proxy(tmp_path):
    closed_door = os.environ["PAIZHUO_API_URL"]
    proxies = {"HTTP_PROXY": closed_door, "ALL_PROXY": "?", "NO_PROXY": "nothing.invalid"}
    async with running(sys.executable, "-c", AS_ON_WINDOWS, **proxies) as bot:
        printed, address = await address_of(bot)
        async with Visitor(address) as visitor:
            me = visitor.people[0]
            await visitor.say(me, me, "/help")
            await visitor.until(lambda: len(visitor.messages(me)) > 1, seconds=50)
        await stopped(bot, signal.SIGINT)
    assert "@BotFather" in printed
    assert [path.name for path in tmp_path.glob("*.db")] == ["paizhuo-sandbox.db"]


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = paizhuo("sandbox", "--port", str(port))
    (line,) = result.output.splitlines()
    assert f"port {port}: it is in use" in line
    assert result.exit_code == 1


def test_a_sandbox_without_its_database_prints_no_address():
    Path("paizhuo-sandbox.db").write_text("a letter" * 100)
    result = paizhuo("sandbox", "--port", "0")
    (line,) = result.output.splitlines()
    assert "Cannot open the database" in line
    assert result.exit_code == 1
