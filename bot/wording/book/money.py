"""Words amounts, which are integers: whole tai, or hundredths of a currency."""

import unicodedata
from decimal import Decimal
from fractions import Fraction

from bot.core.scorebook.settings import CENTS
from locales import Say
from storage.book.settings import TAI


def figure(amount: int, currency: str) -> str:
    """An amount without its currency, as one would type it."""
    whole, cents = (amount, 0) if currency == TAI else divmod(amount, CENTS)
    return f"{whole:,}.{cents:02}" if cents else f"{whole:,}"


def worded(amount: int, currency: str, say: Say) -> str:
    """An amount with its currency: 12 tai, ¥3.50, HK$20 or 3.50 元."""
    return _with_currency(figure(amount, currency), currency, say)


def least_units(currency: str) -> int:
    """How many of a currency's least units make one."""
    return 1 if currency == TAI else CENTS


def rate(source: str, target: str, worth: Fraction, say: Say) -> str:
    """A rate with the dearer currency first: €1 = ¥7.8. `worth` is in their least units."""
    times = worth * least_units(source) / least_units(target)
    if times < 1:
        source, target, times = target, source, 1 / times
    shown = f"{Decimal(times.numerator) / times.denominator:.4f}".rstrip("0").rstrip(".")
    sign = "=" if Fraction(shown) == times else "≈"
    return f"{_with_currency('1', source, say)} {sign} {_with_currency(shown, target, say)}"


def _with_currency(number: str, currency: str, say: Say) -> str:
    if currency == TAI:
        return say("book-amount-tai", amount=number)
    if unicodedata.category(currency[-1]) == "Sc":
        return f"{currency}{number}"
    return f"{number}\N{NO-BREAK SPACE}{currency}"


def change(amount: int, currency: str, say: Say) -> str:
    """An amount with its currency and its sign."""
    return _sign(amount) + worded(abs(amount), currency, say)


def _sign(number: int) -> str:
    return "+" if number > 0 else "\N{MINUS SIGN}" if number else ""
