"""The commands that Telegram's menu and /help list, in groups and in private chats."""

from itertools import chain

from bot.core.catalog import GAMES
from locales import Say

_BOOK = ("scores", "record", "undo", "history", "stats", "season", "session", "export")
_MENUS = ("learn", "rules", "settings", "language", "help")

GROUP_TOPICS = {
    "table": ("join", "deal", "table", "leave", "end", "notify"),
    "scores": (*_BOOK, "nickname", "guests", "tai"),
    "money": ("settle", "paid", "split", "owe", "remind", "payinfo"),
    "settings": _MENUS,
}
PRIVATE_TOPICS = {
    "table": ("hand", "display", "end", "notify", "quiet"),
    "scores": ("scores", "history", "stats", "tai"),
    "money": ("settle", "paid", "payinfo"),
    "settings": _MENUS,
}
"""The commands other than the games, under the headings that /help gives them."""

IN_GROUP = (*GAMES, *chain(*GROUP_TOPICS.values()))
IN_PRIVATE = (*GAMES, *chain(*PRIVATE_TOPICS.values()))

IMPERSONAL = frozenset(
    {"table", "end", "scores", "settle", "history", "stats", "export", "tai", *_MENUS}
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
