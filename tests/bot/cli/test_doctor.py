import asyncio
import os
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.chat.pictures import canvas
from bot.cli.checks import machine
from bot.cli.checks.finding import Verdict
from bot.sandbox.errors import ApiError
from bot.sandbox.methods import Methods
from bot.sandbox.server import Sandbox
from storage.database import open_database
from storage.schema import migrate
from tests.support import proxies
from tests.support.command import paizhuo

DATABASE = Path("paizhuo.db")
SUBJECTS = {"settings", "database", "font", "connection", "token", "webhook", "groups", "address"}


@pytest.fixture
async def sandbox():
    async with Sandbox() as sandbox:
        os.environ.update(PAIZHUO_TOKEN=sandbox.token, PAIZHUO_API_URL=sandbox.url)
        yield sandbox


async def doctor(**environment):
    """The subjects that fail, and all that was printed."""
    result = await asyncio.to_thread(paizhuo, "doctor", **environment)
    rows = [line.split() for line in result.stdout.splitlines() if not line.startswith(" ")]
    assert {row[1] for row in rows} == SUBJECTS
    failing = [row[1] for row in rows if row[0] == "FAIL"]
    assert result.exit_code == bool(failing)
    return failing, result.output


def files():
    return {path: path.read_bytes() for path in Path().iterdir()}


async def test_a_sound_set_up_passes_and_nothing_changes(sandbox):
    migrate(DATABASE)
    before = files()
    failing, printed = await doctor()
    assert failing == []
    assert f"@{sandbox.bot.username}" in printed
    assert files() == before
    assert [call.method for call in sandbox.calls] == ["getMe", "getWebhookInfo"]


async def test_without_a_token_the_rest_is_still_checked():
    failing, printed = await doctor()
    assert failing == ["token"]
    assert "@BotFather" in printed
    assert files() == {}


async def test_a_refused_token_is_not_shown(sandbox):
    failing, printed = await doctor(PAIZHUO_TOKEN="1:not-the-right-one")
    assert failing == ["token"]
    assert "not-the-right-one" not in printed


async def test_a_server_that_is_down(sandbox):
    await sandbox.stop()
    failing, printed = await doctor()
    assert failing == ["connection"]
    assert "HTTPS_PROXY" in printed


async def test_a_webhook_is_named_by_its_host_and_left_alone(sandbox):
    sandbox.updates.set_webhook("https://old.example/its-secret-path")
    failing, printed = await doctor()
    assert failing == ["webhook"]
    assert "old.example" in printed
    assert "its-secret-path" not in printed
    assert sandbox.updates.webhook


async def test_a_bot_that_may_not_join_groups(sandbox, monkeypatch):
    call = Methods.call

    async def forbidding(self, method, given):
        return {**await call(self, method, given), "can_join_groups": False}

    monkeypatch.setattr(Methods, "call", forbidding)
    failing, printed = await doctor()
    assert failing == ["groups"]
    assert "/setjoingroups" in printed


def test_a_misspelt_setting():
    Path(".env").write_text("PAIZHUO_TOEKN=1:x")
    assert machine.check_settings().fix == "Did you mean PAIZHUO_TOKEN?"


def test_a_missing_font(monkeypatch):
    monkeypatch.setattr(canvas, "font", canvas.font.__wrapped__)
    monkeypatch.setattr(canvas, "_FONT", "gone.ttc")
    assert machine.check_font().verdict is Verdict.FAIL


def run_sql(sql):
    with closing(sqlite3.connect(DATABASE)) as connection:
        connection.executescript(sql)


def newer():
    migrate(DATABASE)
    run_sql("PRAGMA user_version = 9999")


def damaged():
    migrate(DATABASE)
    DATABASE.write_bytes(DATABASE.read_bytes()[:-4096] + b"\xff" * 4096)


def under_a_file():
    Path("notes").touch()
    os.environ["PAIZHUO_DB"] = "notes/paizhuo.db"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (DATABASE.mkdir, "is a folder"),
        (under_a_file, "is not a folder"),
        (lambda: DATABASE.write_text("a letter" * 100), "not a database"),
        (lambda: run_sql("CREATE TABLE theirs (x)"), "not a Paizhuo database"),
        (newer, "newer Paizhuo"),
        (damaged, "damaged|malformed"),
    ],
)
def test_a_database_that_cannot_be_used(spoil, cause):
    spoil()
    finding = machine.check_database()
    assert finding.verdict is Verdict.FAIL
    assert any(words in finding.text for words in cause.split("|"))
    assert finding.fix


async def test_a_database_in_use_is_read_beside_its_bot():
    async with open_database(DATABASE) as database, database.transaction():
        assert machine.check_database().text.endswith("is sound.")


@pytest.fixture
async def secure_port(sandbox, certificate, tls):
    """The sandbox behind TLS, as HTTPS_PROXY applies only to https. NO_PROXY spares nothing."""
    async with proxies.tunnel(proxies.plain, urlsplit(sandbox.url).port, ssl=tls) as (port, _):
        os.environ.update(
            PAIZHUO_API_URL=f"https://127.0.0.1:{port}",
            SSL_CERT_FILE=str(certificate),
            NO_PROXY="nothing.invalid,fe80::/10",
        )
        yield port


PROXIES = [("http", proxies.http_connect), ("socks5", proxies.socks5), ("socks5h", proxies.socks5)]


@pytest.mark.parametrize("name", ["HTTPS_PROXY", "ALL_PROXY"])
@pytest.mark.parametrize(("scheme", "handshake"), PROXIES)
async def test_calls_go_through_the_proxy(secure_port, name, scheme, handshake):
    async with proxies.tunnel(handshake, secure_port) as (port, opened):
        address = f"{scheme}://{proxies.USER}:{proxies.PASSWORD}@127.0.0.1:{port}"
        await asyncio.to_thread(Path(".env").write_text, f"{name}={address}")
        failing, _ = await doctor()
    assert failing == []
    assert opened


@pytest.mark.parametrize(
    ("scheme", "handshake"),
    [*PROXIES[:2], *product(("http", "socks5"), (proxies.web_server, proxies.hang_up))],
)
async def test_a_proxy_that_refuses_is_not_gone_round(sandbox, secure_port, scheme, handshake):
    async with proxies.tunnel(handshake, secure_port) as (port, _):
        failing, printed = await doctor(HTTPS_PROXY=f"{scheme}://ann:mistyped@127.0.0.1:{port}")
    assert failing == ["connection"]
    assert "mistyped" not in printed
    assert not sandbox.calls


async def test_a_bot_that_was_logged_out_is_told_to_wait(sandbox):
    sandbox.faults.fail(ApiError(400, "Logged out"))
    failing, printed = await doctor()
    assert failing == ["token"]
    assert "logged out" in printed
    assert "/mybots" not in printed


async def test_any_other_refusal_is_quoted(sandbox):
    sandbox.faults.fail(ApiError(400, "Bad Request: not today"))
    failing, printed = await doctor()
    assert failing == ["connection"]
    assert "not today" in printed.lower()
