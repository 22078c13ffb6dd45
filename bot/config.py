"""The settings that the host gives a running bot."""

from dataclasses import dataclass, field
from pathlib import Path

TELEGRAM = "https://api.telegram.org"
WEB_PORT = 8088


@dataclass(frozen=True, slots=True, kw_only=True)
class Config:
    """The bot's token, database and server, and its limits."""

    token: str = field(repr=False)
    database: Path
    api_url: str
    """The root of a Bot API server, with no slash at the end."""
    pacing: bool = True
    """Off: no spacing of messages, no limit on a person's rate, no pauses by computer players."""
    chats: frozenset[int] = frozenset()
    """Telegram's ids of the only chats to serve. Empty serves all."""
    web_url: str | None = None
    """The Mini App's public address, with no slash at the end. With None, nothing listens."""
    web_port: int = WEB_PORT
    """The port on 127.0.0.1 to which `web_url` leads."""
