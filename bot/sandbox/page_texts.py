"""The texts of the chat page, which asks for them all at once."""

from locales import voice

_NAMES = (
    "title",
    "tagline",
    "you-are",
    "language",
    "theme",
    "chats",
    "tab-group",
    "tab-dm",
    "unread",
    "new-buttons",
    "group-status",
    "dm-status",
    "group-heading",
    "group-intro",
    "dm-heading",
    "dm-intro",
    "mahjong",
    "shengji",
    "message",
    "send",
    "commands",
    "start",
    "press-start",
    "reply",
    "cancel",
    "ok",
    "photo",
    "download",
    "newest",
    "group-changed",
    "offline",
    "no-answer",
    "not-sent",
    "app",
    "back",
    "minimise",
    "restore",
    "close",
    "shared",
)


def page_texts(language: str) -> dict[str, str]:
    """Every text of the page in this language, by name."""
    say = voice(language)
    return {name: say(f"sandbox-page-{name}") for name in _NAMES}
