import asyncio
import logging
import os
import socket
from pathlib import Path

import pytest

from bot.cli import env_file, proxy, settings
from bot.cli.failures import BadSetting
from bot.config import TELEGRAM, Config
from tests.support.command import ROOT, paizhuo

SECRET = "AAH-made_up_for_these_tests_0123456"
TOKEN = f"123456789:{SECRET}"


@pytest.fixture
def env():
    """Leaves the settings to a `.env`. Tests that use it only read them, and start no bot."""
    for name in settings.NAMES:
        os.environ.pop(name, None)
    return Path(".env")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_a_file_as_notepad_saves_it(env, encoding):
    env.write_bytes(f"PAIZHUO_TOKEN={TOKEN}\r\n# 牌桌\r\nPAIZHUO_PACING=off\r\n".encode(encoding))
    assert (settings.token(), settings.pacing()) == (TOKEN, False)


def test_the_name_that_notepad_gives_it(env):
    env.mkdir()  # A virtual environment, say.
    Path(".env.txt").write_text(f"PAIZHUO_TOKEN={TOKEN}")
    assert settings.token() == TOKEN


@pytest.mark.parametrize(
    "line",
    [
        f'PAIZHUO_TOKEN="{TOKEN}"',
        f"PAIZHUO_TOKEN='{TOKEN}'",
        f"  PAIZHUO_TOKEN = {TOKEN}  # from BotFather",
        f"export PAIZHUO_TOKEN={TOKEN}",
        f"paizhuo_token=bot{TOKEN}",
        f"PAIZHUO_TOKEN＝\u3000“{TOKEN}”",
        f"ＰＡＩＺＨＵＯ＿ＴＯＫＥＮ=１２３４５６７８９：{SECRET}\u200e",
        f"OTHER='left open\nPAIZHUO_TOKEN={TOKEN}\nLAST='x'",
    ],
)
def test_a_line_as_people_type_it(env, line):
    env.write_text(line, "utf-8")
    assert settings.token() == TOKEN


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_path_keeps_its_backslashes_and_its_own_characters(env, quote):
    env.write_text(f"PAIZHUO_DB={quote}C:\\new\\table （１）$HOME.db{quote}", "utf-8")
    assert str(settings.database_path()).endswith("C:\\new\\table （１）$HOME.db")


def test_the_environment_wins_even_when_empty(env, monkeypatch):
    env.write_text(f"PAIZHUO_TOKEN={TOKEN}\nPAIZHUO_LOG=error")
    monkeypatch.setenv("PAIZHUO_TOKEN", "")
    monkeypatch.setenv("PAIZHUO_LOG", '"Debug"')
    assert (settings.has_token(), settings.log_level()) == (False, logging.DEBUG)


def test_the_defaults(env):
    env.write_text(f"PAIZHUO_TOKEN={TOKEN}")
    database = settings.database_path()
    assert database.parts[-2:] == ("paizhuo", "paizhuo.db")
    assert settings.config() == Config(token=TOKEN, database=database, api_url=TELEGRAM)
    assert settings.sandbox_database_path() == database.with_name("paizhuo-sandbox.db")


def test_the_example_file_names_every_setting_and_sets_none(env):
    example = ROOT / ".env.example"
    assert all(f"{name}=" in example.read_text("utf-8") for name in settings.NAMES)
    assert not any(env_file.read(example).values())


def test_chats_with_any_separator(monkeypatch):
    monkeypatch.setenv("PAIZHUO_CHATS", "-1001234567890， －４０１２;−7、42,")
    assert settings.chats() == {-1001234567890, -4012, -7, 42}


@pytest.mark.parametrize("url", ["http://127.0.0.1:8081/", "http：//127.0.0.1：8081/bot"])
def test_the_root_of_a_server(monkeypatch, url):
    monkeypatch.setenv("PAIZHUO_API_URL", url)
    assert settings.api_url() == "http://127.0.0.1:8081"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("play.example.com", "https://play.example.com"),
        ("HTTPS：//Example.com:443/Paizhuo/", "https://example.com/Paizhuo"),
        ("https://牌桌.example:8443", "https://xn--hyvn6t.example:8443"),
        ("http://localhost:8088/", "http://localhost:8088"),
        ("http://[::1]:8088", "http://[::1]:8088"),
    ],
)
def test_the_address_of_the_mini_app(monkeypatch, written, meant):
    monkeypatch.setenv("PAIZHUO_WEB_URL", written)
    monkeypatch.setenv("PAIZHUO_WEB_PORT", "９０００")
    assert (settings.web_url(), settings.web_port()) == (meant, 9000)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("127.0.0.1:7890", "http://127.0.0.1:7890"),
        ("SOCKS://127.0.0.1:1080/", "socks5://127.0.0.1:1080/"),
    ],
)
def test_a_proxy_in_the_file_reaches_the_environment(env, written, meant):
    env.write_text(f"https_proxy={written}\nNO_PROXY=localhost，::1", "utf-8")
    proxy.adopt()
    assert os.environ["HTTPS_PROXY"] == meant
    assert os.environ["NO_PROXY"] == "localhost,::1"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PAIZHUO_TOKEN", ""),
        ("PAIZHUO_TOKEN", SECRET),
        ("PAIZHUO_WEB_URL", "http://play.example.com"),
        ("PAIZHUO_WEB_URL", "http://127.0.0.1.example.com"),
        ("PAIZHUO_WEB_URL", "https://"),
        ("PAIZHUO_WEB_URL", "wss://play.example.com"),
        ("PAIZHUO_WEB_URL", "https://play.example.com/?table=1"),
        ("PAIZHUO_WEB_URL", "https://play.example.com/a/../{b}"),
        ("PAIZHUO_WEB_URL", f"https://me:{SECRET}@play.example.com"),
        ("PAIZHUO_WEB_PORT", "0"),
        ("PAIZHUO_WEB_PORT", "65536"),
        ("PAIZHUO_WEB_PORT", "http"),
        ("PAIZHUO_TOKEN", f"{TOKEN}/../x"),
        ("PAIZHUO_API_URL", "127.0.0.1:8081"),
        ("PAIZHUO_API_URL", "http://"),
        ("PAIZHUO_API_URL", "http://127.0.0.1:99999"),
        ("PAIZHUO_API_URL", "http://[::1"),
        ("PAIZHUO_API_URL", f"http://127.0.0.1:9/?token={TOKEN}"),
        ("PAIZHUO_CHATS", "@friends"),
        ("PAIZHUO_CHATS", ","),
        ("PAIZHUO_CHATS", TOKEN),
        ("PAIZHUO_PACING", "slow"),
        ("PAIZHUO_LOG", "loud"),
        ("PAIZHUO_DB", "~no-such-user/paizhuo.db"),
        ("HTTPS_PROXY", "socks4://127.0.0.1:1080"),
        ("ALL_PROXY", f"http://ann:{SECRET}@127.0.0.1:port"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it_and_no_secret(name, value):
    result = paizhuo("run", **{"PAIZHUO_TOKEN": TOKEN, name: value})
    (line,) = result.output.splitlines()
    assert name in line
    assert SECRET not in line
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"# mine\nPAIZHUO_TOKEN {TOKEN}", "Line 2 of .env"),
        (f'PAIZHUO_TOKEN="{TOKEN}', "Line 1 of .env"),
        ("PAIZHUO_CHATS：-42", "Line 1 of .env"),
        pytest.param("#" * 200_000, "larger than", id="size"),
    ],
)
def test_a_file_that_cannot_be_read_is_not_quoted(env, content, cause):
    env.write_text(content, "utf-8")
    with pytest.raises(BadSetting, match=cause) as refusal:
        settings.token()
    assert SECRET not in refusal.value.message


def test_a_web_port_that_is_taken_gets_one_line(monkeypatch):
    async def listen(config, stop):
        await asyncio.start_server(print, "127.0.0.1", config.web_port)

    monkeypatch.setattr("bot.app.serve", listen)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        result = paizhuo("run", PAIZHUO_TOKEN=TOKEN, PAIZHUO_WEB_PORT=port)
    (line,) = result.output.splitlines()
    assert f"port {port}: it is in use. Set PAIZHUO_WEB_PORT" in line
    assert result.exit_code == 1
