"""Words amounts, which are integers: whole tai, or hundredths of a currency."""

import unicodedata

from bot.core.scorebook.settings import CENTS
from locales import Say
from storage.book.settings import TAI


def figure(amount: int, currency: str) -> str:
    """An amount without its currency, as one would type it."""
    whole, cents = (amount, 0) if currency == TAI else divmod(amount, CENTS)
    return f"{whole:,}.{cents:02}" if cents else f"{whole:,}"


def worded(amount: int, currency: str, say: Say) -> str:
    """An amount with its currency: 12 tai, ¥3.50, HK$20 or 3.50 元."""
    number = figure(amount, currency)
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
