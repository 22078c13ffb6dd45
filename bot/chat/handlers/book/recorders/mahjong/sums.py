"""Reads the numbers of a mahjong line, which may be sums or products, or be doubled already."""

import re
from collections.abc import Collection
from math import prod

from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from bot.core.scorebook.counting.mahjong import TAI_RANGE
from games.mahjong.payment import doubles
from games.mahjong.rules import Rules

SUMS = re.compile(rf"\d+(?:(?:\+| \+ | ?[x×*] ?)\d+)+|(?<=\d)-\d+|{COUNTS.pattern}")
"""Like `COUNTS`, but 13+1 and 14x2 are one number each."""

_TIMES = re.compile(" ?[x×*] ?")
TOTALS = range(2 * TAI_RANGE[-1] + 1)


def value(text: str, allowed: range) -> int:
    """A number, or the sum or product that is written."""
    terms = re.split(r"(?<=\d) ?\+ ?", text)
    if len(terms) == 1 and not _TIMES.search(text):
        return whole(text, allowed)
    products = (prod(whole(factor, TOTALS) for factor in _TIMES.split(term)) for term in terms)
    return whole(str(sum(products)), allowed)


def tai_meant(text: str, marks: Collection[str], rules: Rules) -> list[int]:
    """The winner's tai before doubling. There are two where the line leaves that open."""
    factors = _TIMES.split(text)
    if len(factors) == 2 and "2" in factors and "+" not in text:
        factors.remove("2")
        tai = value(factors[0], TAI_RANGE)
        # If the rules do not double it, the 2 is the dealer's, or it belongs to the count.
        return [tai] if doubles(rules, tai) else [tai, 2 * tai]
    if "already" not in marks and "doubled" not in marks:
        tai = value(text, TAI_RANGE)
        # "28 each" may be what each one pays, which is after doubling.
        is_paid = "each" in marks and tai % 2 == 0 and doubles(rules, tai // 2)
        return [tai // 2, tai] if is_paid else [tai]
    number = value(text, TOTALS)
    meant = [number // 2] if number % 2 == 0 and doubles(rules, number // 2) else []
    if "doubled" in marks and doubles(rules, number) and number in TAI_RANGE:
        meant.append(number)
    if not meant:
        raise Refusal("book-mahjong-not-doubled", number=number, least=rules.doubles_at)
    return meant
