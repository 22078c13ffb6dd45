"""The settings that the host gives a running bot."""

from dataclasses import dataclass, field
from pathlib import Path

TELEGRAM = "https://api.telegram.org"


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
