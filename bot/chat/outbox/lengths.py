"""Measures a message's HTML against Telegram's limits."""

import html
import re

from markupsafe import Markup

from bot.chat.messages.content import units

_TAG = re.compile(r"<[^>]*>")


def fits(text: Markup, limit: int) -> bool:
    """Whether a text is within `limit` once its markup is parsed."""
    return units(html.unescape(_TAG.sub("", str(text)))) <= limit
