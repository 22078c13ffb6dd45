"""The commands that Telegram's menu lists, in groups and in private chats."""

from bot.core.catalog import GAMES
from locales import Say

_BOOK = ("scores", "record", "settle", "paid", "undo", "history", "stats", "session", "export")
_ANYWHERE = ("tai", "rules", "settings", "language", "help")

IN_GROUP = (*GAMES, "join", "deal", "table", "leave", "end", "notify", *_BOOK, *_ANYWHERE)
IN_PRIVATE = (*GAMES, "hand", "display", "end", "scores", "stats", *_ANYWHERE)

IMPERSONAL = frozenset(
    {"table", "end", "scores", "settle", "history", "stats", "export", *_ANYWHERE}
)
"""The commands that an anonymous admin or a channel may use too."""

LANGUAGES = {None: "en", "zh": "zh-Hans"}
"""Our locale for each of Telegram's language codes. A code has two letters, so Chinese has one."""


def with_descriptions(commands: tuple[str, ...], say: Say) -> list[tuple[str, str]]:
    """Pairs each command with its description in one language."""
    return [
        (
            name,
            say("open-menu", game=say(f"{name}-name")) if name in GAMES else say(f"command-{name}"),
        )
        for name in commands
    ]
