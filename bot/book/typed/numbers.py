"""Numbers as people write them: 14, 十四, 12.50, 12,50 or 1,000."""

import re
from decimal import Decimal
from functools import cache

from bot.book.money import CENTS
from bot.chat.request import Refusal

_HAN = "[负零〇一二两三四五六七八九十百千万]+"

COUNTS = re.compile(rf"[-+]?\d+(?:\.\d+)*|{_HAN}")
"""Where several numbers are expected, so that a comma stands between two."""

AMOUNTS = re.compile(rf"[-+]?(?:\d+(?:[.,]\d+| \d{{3}}(?!\d))*|\.\d+)|{_HAN}")

_DIGITS = "零一二三四五六七八九"
_LONGEST = 24

_FORMS = (
    (re.compile(r"[-+]?(?:\d+|\d*\.\d+)"), ""),
    (re.compile(r"[-+]?(?!0)\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?"), ", "),
)
_DECIMAL_COMMA = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:[. ]\d{3})+),\d\d?")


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
    for form, separators in _FORMS:
        if form.fullmatch(text):
            return Decimal(text.translate(str.maketrans("", "", separators)))
    if _DECIMAL_COMMA.fullmatch(text):
        return Decimal(re.sub("[. ]", "", text).replace(",", "."))
    spelled = text.removeprefix("负").replace("两", "二").replace("〇", "零")
    if spelled not in _spellings():
        raise Refusal("book-typed-number", word=text)
    return Decimal(_spellings()[spelled] * (-1 if text.startswith("负") else 1))


@cache
def _spellings() -> dict[str, int]:
    """0 to 999 in Chinese, with the short forms of speech: 十四, and 一百二 for 120."""
    spellings = {}
    for number in range(1000):
        hundreds, tens, ones = (_DIGITS[int(digit)] for digit in f"{number:03}")
        text = f"{hundreds}百{tens}十{ones}".removeprefix("零百").replace("零十", "零")
        text = text.strip("零") or "零"
        spellings[text] = spellings[text.removeprefix("一") if number < 20 else text] = number
        if number > 100 and text.endswith("十"):
            spellings[text[:-1]] = number
    return spellings
