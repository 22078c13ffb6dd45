"""Reads and checks the host's settings, from the environment or else from `.env`."""

import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from platformdirs import user_data_path

from bot.cli import env_file
from bot.cli.failures import BadSetting
from bot.config import TELEGRAM, WEB_PORT, Config
from games.text import clean, narrow

T = TypeVar("T")

NAMES = (
    "PAIZHUO_TOKEN",
    "PAIZHUO_DB",
    "PAIZHUO_CHATS",
    "PAIZHUO_LOG",
    "PAIZHUO_API_URL",
    "PAIZHUO_PACING",
    "PAIZHUO_WEB_URL",
    "PAIZHUO_WEB_PORT",
)

_TOKEN = re.compile(r"(?:bot)?([0-9]+:[A-Za-z0-9_-]+)")
_CHAT_ID = re.compile(r"-?[0-9]{1,18}")
_LOOPBACK = re.compile(r"localhost|127(\.[0-9]{1,3}){3}|::1")
_WEB_PATH = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*")
_USUAL_PORTS = {"http": 80, "https": 443}
_SWITCH = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}
_LEVELS = {
    "debug": logging.DEBUG,
    "info": logging.INFO,
    "warning": logging.WARNING,
    "error": logging.ERROR,
}


def from_file() -> dict[str, str]:
    """The settings in `.env`, or none if there is no such file."""
    path = env_file.find()
    return env_file.read(path) if path else {}


def value(name: str) -> str:
    """A setting as it was written, without outer spaces and quotes. Empty if it is not set."""
    written = os.environ[name] if name in os.environ else from_file().get(name, "")
    if "\N{REPLACEMENT CHARACTER}" in written:
        raise BadSetting(f"{name} has characters that cannot be read. Save .env as UTF-8.")
    # `set NAME="value"` in cmd.exe and Docker's --env-file both keep the quotes.
    return written.strip().strip("\"'“”‘’").strip()


def ascii_value(name: str) -> str:
    """A setting that is meant to be ASCII, with any full-width characters narrowed."""
    return narrow(value(name))


def has_token() -> bool:
    return bool(ascii_value("PAIZHUO_TOKEN"))


def token() -> str:
    """The bot's token. Raises `BadSetting` if it is missing or malformed."""
    if not has_token():
        raise BadSetting(
            "PAIZHUO_TOKEN is not set. Get a token from @BotFather in Telegram, and put"
            " PAIZHUO_TOKEN=... in a file named .env in this folder."
        )
    match = _TOKEN.fullmatch("".join(ascii_value("PAIZHUO_TOKEN").split()))
    if not match:
        raise BadSetting(
            "PAIZHUO_TOKEN is not a bot token. Copy all of it from @BotFather: digits, a colon,"
            " then about 35 letters and digits."
        )
    return match[1]


def database_path() -> Path:
    """Where the real bot's database is, or will be."""
    written = value("PAIZHUO_DB")
    if not written:
        return user_data_path("paizhuo", appauthor=False) / "paizhuo.db"
    try:
        return Path(written).expanduser().absolute()
    except RuntimeError:
        raise BadSetting(f"PAIZHUO_DB names a home folder that does not exist: {written}") from None


def sandbox_database_path() -> Path:
    """The sandbox's own database, so that practice never changes a real score book."""
    real = database_path()
    return real.parent / f"{real.stem}-sandbox{real.suffix}"


def api_url() -> str:
    """The root of the Bot API server: Telegram's, unless another is set."""
    url = (ascii_value("PAIZHUO_API_URL") or TELEGRAM).rstrip("/").removesuffix("/bot")
    if not is_address(url, ("http", "https")):
        raise BadSetting(
            "PAIZHUO_API_URL must be the root of a Bot API server, such as http://127.0.0.1:8081."
        )
    return url


def web_url() -> str | None:
    """The Mini App's public address, written as a browser would, or None if it is not set."""
    if not (written := ascii_value("PAIZHUO_WEB_URL")):
        return None
    url = (written if "://" in written else f"https://{written}").rstrip("/")
    if not is_address(url, ("http", "https")) or "@" in url:
        raise BadSetting(
            "PAIZHUO_WEB_URL must be the Mini App's public address, such as"
            " https://play.example.com, with no ?, # or @ in it."
        )
    parts = urlsplit(url)
    host = (parts.hostname or "").encode("idna").decode()
    if parts.scheme == "http" and not _LOOPBACK.fullmatch(host):
        raise BadSetting("PAIZHUO_WEB_URL must start with https://, as Telegram opens no other.")
    if not _WEB_PATH.fullmatch(parts.path):
        raise BadSetting(
            "PAIZHUO_WEB_URL may have only letters, digits and - _ . in its path, as in"
            " https://example.com/paizhuo."
        )
    host = f"[{host}]" if ":" in host else host
    port = "" if parts.port in (None, _USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}{parts.path}"


def web_port() -> int:
    """The port on this machine at which the Mini App is served."""
    written = ascii_value("PAIZHUO_WEB_PORT") or str(WEB_PORT)
    if not re.fullmatch(r"[0-9]{1,5}", written) or not 1 <= int(written) <= 65535:
        raise BadSetting(f"PAIZHUO_WEB_PORT must be a number from 1 to 65535, such as {WEB_PORT}.")
    return int(written)


def is_address(url: str, schemes: tuple[str, ...]) -> bool:
    """Whether `url` names a server by one of these schemes, with no query."""
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna")
        return (
            parts.scheme in schemes
            and bool(host)
            and parts.port != 0
            and url.isprintable()
            and not re.search(r"[\s?#]", url)
        )
    except ValueError:
        return False


def pacing() -> bool:
    """Whether messages and computer players are slowed down to suit Telegram."""
    return _choice("PAIZHUO_PACING", _SWITCH, "on", listed="on or off")


def log_level() -> int:
    return _choice("PAIZHUO_LOG", _LEVELS, "info", listed="debug, info, warning or error")


def chats() -> frozenset[int]:
    """The ids of the only chats to serve. Empty means every chat."""
    ids = re.findall(r"[^\s,;]+", ascii_value("PAIZHUO_CHATS"))
    # A list of nothing but commas must not open the bot to everyone.
    if not all(map(_CHAT_ID.fullmatch, ids)) or (value("PAIZHUO_CHATS") and not ids):
        raise BadSetting(
            "PAIZHUO_CHATS must list chat ids with commas between, such as -1001234567890,-4012345."
        )
    return frozenset(map(int, ids))


def config() -> Config:
    """The configuration of the real bot."""
    return Config(
        token=token(),
        database=database_path(),
        api_url=api_url(),
        pacing=pacing(),
        chats=chats(),
        web_url=web_url(),
        web_port=web_port(),
    )


def _choice(name: str, meanings: Mapping[str, T], default: str, *, listed: str) -> T:
    word = clean(value(name)) or default
    if word not in meanings:
        raise BadSetting(f"{name} must be {listed}.")
    return meanings[word]
