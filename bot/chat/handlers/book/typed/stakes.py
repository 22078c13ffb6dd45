"""Reads a stake such as `0.5`, `¥0.50` or `2 元`, and knows one currency by its several names."""

import re
import unicodedata
from collections.abc import Sequence

from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.typed.fold import fold
from bot.chat.typed.numbers import AMOUNTS
from bot.core.errors import Refusal
from bot.core.scorebook.settings import LARGEST_STAKE, LONGEST_CURRENCY, is_currency
from games.text import narrow
from storage.book.settings import TAI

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
    unmarked = "".join(char for char in narrow(text) if unicodedata.category(char) != "Mn")
    line = _PER_TAI.sub(" ", unmarked)
    found = AMOUNTS.findall(line)
    if len(found) != 1:
        raise Refusal("book-typed-one-number")
    stake = numbers.amount(found[0], in_tai=False, largest=LARGEST_STAKE)
    if not stake:
        return 1, TAI
    label = " ".join(line.replace(found[0], " ").strip(" \t\r\n.,:;!\"'").split()) or default
    if "半" in label:  # 一块半 is 1.50, not one 块半.
        raise Refusal("book-typed-number", word=line.strip()[:24])
    if fold(label) in _TAI or not is_currency(label):
        raise Refusal("book-typed-label", word=label[:24], most=LONGEST_CURRENCY)
    return stake, currency_words(in_use).get(fold(label), label)
