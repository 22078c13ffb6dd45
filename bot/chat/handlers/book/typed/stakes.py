"""Reads a stake such as `0.5`, `¥0.50` or `2 元`, and knows one currency by its several names."""

import re
import unicodedata
from collections.abc import Sequence

from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.typed.numbers import AMOUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook.settings import LARGEST_STAKE, LONGEST_CURRENCY, is_currency
from games.text import narrow
from storage.book.settings import TAI

_PER_UNIT = re.compile(
    r"(?:per|a|each|/) ?(?:tai|level|[台臺级級])|[每一][台臺级級]", re.IGNORECASE
)


def currency_words(currencies: Sequence[str]) -> dict[str, str]:
    """What each of these currencies may be typed as. Its own label comes before any other name."""
    known = vocabulary("currencies")
    labels = {known.get(fold(currency)): currency for currency in currencies}
    words = {word: labels[usual] for word, usual in known.items() if usual in labels}
    if TAI in currencies:
        words |= {word: TAI for word, meaning in vocabulary("stake").items() if meaning == "tai"}
    return words | {fold(currency): currency for currency in currencies if currency != TAI}


def any_currency_words(in_use: Sequence[str]) -> dict[str, str]:
    """Like `currency_words`, with tai and the well-known currencies that are not in use too."""
    return {**vocabulary("currencies"), **currency_words([*in_use, TAI])}


def read_stake(text: str, in_use: Sequence[str], default: str) -> tuple[int, str]:
    """The amount of a tai, and its currency. One in use keeps its label, by any name."""
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    if vocabulary("stake").get(fold(text)) == "none":
        return 1, TAI
    unmarked = "".join(char for char in narrow(text) if unicodedata.category(char) != "Mn")
    line = _PER_UNIT.sub(" ", unmarked)
    found = AMOUNTS.findall(line)
    if len(found) != 1:
        raise Refusal("book-typed-one-number")
    stake = numbers.amount(found[0], in_tai=False, largest=LARGEST_STAKE)
    if not stake:
        return 1, TAI
    label = " ".join(line.replace(found[0], " ").strip(" \t\r\n.,:;!\"'").split()) or default
    if "半" in label:  # 一块半 is 1.50, not one 块半.
        raise Refusal("book-typed-number", word=line.strip()[:24])
    if fold(label) in currency_words([TAI]) or not is_currency(label):
        raise Refusal("book-typed-label", word=label[:24], most=LONGEST_CURRENCY)
    return stake, currency_words(in_use).get(fold(label), label)
