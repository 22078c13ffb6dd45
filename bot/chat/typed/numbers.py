"""Numbers as people write them: 14, 十四, 12.50, 12,50 or 1,000."""

import re
from decimal import Decimal
from functools import cache

_HAN = "[负負零〇一二两兩三四五六七八九十百千万萬]+"

COUNTS = re.compile(rf"[-+]?\d+(?:\.\d+)*|{_HAN}")
"""Where several numbers are expected, so that a comma stands between two."""

AMOUNTS = re.compile(rf"[-+]?(?:\d+(?:[.,]\d+| \d{{3}}(?!\d))*|\.\d+)|{_HAN}")

_DIGITS = "零一二三四五六七八九"
_PLAINEST = str.maketrans("負两兩〇", "负二二零")

_FORMS = (
    (re.compile(r"[-+]?(?:\d+|\d*\.\d+)"), ""),
    (re.compile(r"[-+]?(?!0)\d{1,3}(?:[, ]\d{3})+(?:\.\d+)?"), ", "),
)
_DECIMAL_COMMA = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:[. ]\d{3})+),\d\d?")


def value_of(text: str) -> Decimal | None:
    """What a match of `COUNTS` or `AMOUNTS` is worth. None if it is no number after all."""
    for form, separators in _FORMS:
        if form.fullmatch(text):
            return Decimal(text.translate(str.maketrans("", "", separators)))
    if _DECIMAL_COMMA.fullmatch(text):
        return Decimal(re.sub("[. ]", "", text).replace(",", "."))
    spelled = text.translate(_PLAINEST)
    size = _spellings().get(spelled.removeprefix("负"))
    if size is None:
        return None
    return Decimal(-size if spelled.startswith("负") else size)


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
