"""Adds the bot's username to the commands that it prints in a group.

In privacy mode, Telegram gives a bare `/deal` only to the last bot that wrote in the group.
`/deal@our_bot` always arrives, whether it is tapped or copied.
"""

import re
from collections.abc import Container
from dataclasses import replace

from markupsafe import Markup

from bot.chat.messages.content import CAPTION_LIMIT, TEXT_LIMIT, Content
from bot.chat.outbox.lengths import fits

_MARKUP_OR_COMMAND = re.compile(
    r"<(code|pre|a)\b.*?</\1>|<[^>]*>"
    r"|(?<![\w/])(?<!&lt;)(?<!&gt;)/(?P<name>[a-z0-9_]+)(?![\w/@]|&[lg]t;)",
    re.DOTALL,
)
"""A command wherever Telegram makes one tappable. It makes none in code or in a link."""


def with_username(content: Content, commands: Container[str], username: str) -> Content:
    """`content` with `@username` after each of `commands`, unless that makes it too long."""

    def addressed(found: re.Match[str]) -> str:
        return f"{found[0]}@{username}" if (found["name"] or "") in commands else found[0]

    text = Markup(_MARKUP_OR_COMMAND.sub(addressed, str(content.text)))
    limit = CAPTION_LIMIT if content.picture or content.document else TEXT_LIMIT
    return replace(content, text=text) if text != content.text and fits(text, limit) else content
