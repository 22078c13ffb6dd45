"""Reads a typed number as a count or an amount, and says why if it cannot be one."""

import re
from decimal import Decimal

from bot.chat.typed.numbers import value_of
from bot.core.errors import Refusal
from bot.core.scorebook.settings import CENTS

_LONGEST = 24


def whole(text: str, allowed: range) -> int:
    """A count, such as of tai or points."""
    value = _value(text)
    if value != int(value) or not allowed[0] <= value <= allowed[-1]:
        low, high = str(allowed[0]), str(allowed[-1])
        raise Refusal("book-typed-range", word=text, low=low, high=high)
    if int(value) not in allowed:
        raise Refusal("book-typed-step", word=text, step=allowed.step)
    return int(value)


def amount(text: str, *, in_tai: bool, largest: int) -> int:
    """An amount from zero up, in whole tai or in hundredths."""
    if re.search(r"\.\d{3}", text):
        # Also 1.000, which is one in some countries and a thousand in others.
        raise Refusal("book-typed-decimals", word=text[:_LONGEST])
    value = _value(text) * (1 if in_tai else CENTS)
    if value != int(value):
        raise Refusal("book-typed-whole-tai", word=text)
    if value < 0:
        raise Refusal("book-typed-negative", word=text)
    if value > largest:
        raise Refusal("book-typed-huge", word=text)
    return int(value)


def _value(text: str) -> Decimal:
    if len(text) > _LONGEST:
        raise Refusal("book-typed-huge", word=text[:_LONGEST] + "…")
    value = value_of(text)
    if value is None:
        raise Refusal("book-typed-number", word=text)
    return value
