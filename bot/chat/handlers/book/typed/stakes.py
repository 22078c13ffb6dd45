"""Reads a stake such as `0.5`, `¥0.50` or `2 元`, and knows one currency by its several names."""

import re
import unicodedata
from collections.abc import Sequence

from bot.chat.handlers.book.money import LARGEST_STAKE
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.folding import fold
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.typed.numbers import AMOUNTS
from bot.core.errors import Refusal
from storage.book.terms import TAI

LONGEST_LABEL = 8
_LABEL_BYTES = 18
"""A label travels in a button's 64 bytes, beside two people and an amount."""

_NAMES = (
    ("¥", "元", "块", "块钱", "圆", "yuan", "kuai", "rmb", "cny", "人民币"),
    ("$", "dollar", "dollars", "刀"),
    ("€", "euro", "euros", "eur", "欧", "欧元"),
    ("£", "pound", "pounds", "gbp", "镑", "英镑"),
)
_TAI = ("tai", "台")
_NONE = ("none", "no", "off", "no stake", "无", "不设", "没有", "不算钱")
_PER_TAI = re.compile(r"(?:per|a|each|/) ?(?:tai|[台臺])|[每一][台臺]", re.IGNORECASE)


def currency_words(currencies: Sequence[str]) -> dict[str, str]:
    """What each of these currencies may be typed as. Its own label comes before any other name."""
    words = dict.fromkeys(_TAI, TAI) if TAI in currencies else {}
    for currency in currencies:
        for names in _NAMES:
            if fold(currency) in names:
                words |= dict.fromkeys(names, currency)
    return words | {fold(currency): currency for currency in currencies if currency != TAI}


def read_stake(text: str, in_use: Sequence[str], default: str) -> tuple[int, str]:
    """The amount of a tai, and its currency. One in use keeps its label, by any name."""
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    if fold(text) in _NONE:
        return 1, TAI
    narrow = unicodedata.normalize("NFKC", text).replace("。", ".").replace("−", "-")
    visible = "".join(char for char in narrow if unicodedata.category(char) not in ("Cf", "Mn"))
    line = _PER_TAI.sub(" ", visible)
    found = AMOUNTS.findall(line)
    if len(found) != 1:
        raise Refusal("book-typed-one-number")
    stake = numbers.amount(found[0], in_tai=False, largest=LARGEST_STAKE)
    if not stake:
        return 1, TAI
    label = " ".join(line.replace(found[0], " ").strip(" \t\r\n.,:;!\"'“”").split()) or default
    if "半" in label:  # 一块半 is 1.50, not one 块半.
        raise Refusal("book-typed-number", word=line.strip()[:24])
    if (
        fold(label) in _TAI
        or len(label) > LONGEST_LABEL
        or len(label.encode(errors="replace")) > _LABEL_BYTES
        or not all(char.isalpha() or unicodedata.category(char) in ("Sc", "So") for char in label)
    ):
        raise Refusal("book-typed-label", word=label[:24], most=LONGEST_LABEL)
    return stake, currency_words(in_use).get(fold(label), label)
