"""Reads numbers as people write them: 14, 十四, 12.50, 12,50 or 1,000."""

import re
from decimal import Decimal

_HAN = "[负負零〇一二两兩三四五六七八九十百千万萬]+"

COUNTS = re.compile(rf"[-+]?\d+(?:\.\d+)*|{_HAN}")
"""Finds numbers where several are expected. A comma separates two numbers."""

AMOUNTS = re.compile(rf"[-+]?(?:\d+(?:[.,]\d+| \d{{3}}(?!\d))*|\.\d+)|{_HAN}")
"""Finds a number where one is expected. A comma or a space may be part of it."""

_STANDARD_NUMERALS = str.maketrans("两兩〇萬", "二二零万")
_SPOKEN_LAST_DIGIT = re.compile("(?<=[百千万])[一二三四五六七八九]$")
_LONGEST_NUMERAL = len("负九千九百九十九万九千九百九十九")

_FORMS = (
    (re.compile(r"[-+]?(?:\d+|\d*\.\d+)"), ""),
    (re.compile(r"[-+]?(?!0)\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?"), ", "),
)
_DECIMAL_COMMA = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:[. ]\d{3})+),\d\d?")


def value_of(text: str) -> Decimal | None:
    """The value of a match of `COUNTS` or `AMOUNTS`, or None if it is malformed or ambiguous."""
    for form, separators in _FORMS:
        if form.fullmatch(text):
            return Decimal(text.translate(str.maketrans("", "", separators)))
    if _DECIMAL_COMMA.fullmatch(text):
        return Decimal(re.sub("[. ]", "", text).replace(",", "."))
    return _chinese_value(text.translate(_STANDARD_NUMERALS))


def _chinese_value(text: str) -> Decimal | None:
    """The value of a Chinese numeral, in full or as spoken: 一百二十 or 一百二."""
    if len(text) > _LONGEST_NUMERAL:
        return None
    # Imported on first use, since it is slow to load and most numbers are typed as digits.
    from cn2an import cn2an

    # cn2an's "normal" mode reads the spoken form, but also guesses at 三四 and 二三百五.
    # So all but the spoken form's last digit must pass its "strict" mode.
    full_part = _SPOKEN_LAST_DIGIT.sub("", text)
    try:
        cn2an(full_part, "strict")
        return Decimal(cn2an(text, "normal"))
    except ValueError:
        return None
