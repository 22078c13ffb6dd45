"""The commands, as Telegram's menu lists them."""

from bot.core.catalog import GAMES
from locales import Say

_BOOK = ("scores", "record", "settle", "paid", "undo", "history", "stats", "session", "export")
_ANYWHERE = ("tai", "rules", "settings", "language", "help")

IN_GROUP = (*GAMES, "join", "deal", "table", "leave", "end", *_BOOK, *_ANYWHERE)
IN_PRIVATE = (*GAMES, "hand", "display", "end", "scores", "stats", *_ANYWHERE)

IMPERSONAL = frozenset(
    {"table", "end", "scores", "settle", "history", "stats", "export", *_ANYWHERE}
)
"""Those that make sense from an anonymous admin or a channel too."""

LANGUAGES = {None: "en", "zh": "zh-Hans"}
"""A menu's language is two letters, so there is only one Chinese menu."""


def described(commands: tuple[str, ...], say: Say) -> list[tuple[str, str]]:
    return [
        (
            name,
            say("open-menu", game=say(f"{name}-name")) if name in GAMES else say(f"command-{name}"),
        )
        for name in commands
    ]
