"""Reads rates of exchange, `1€ = 7.8¥`, and the currency that everything is to be turned into."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.chat.handlers.book.typed.amounts import Amount, read_money_line
from bot.chat.handlers.book.typed.tokens import NOBODY, Text
from bot.chat.typed.numbers import value_of
from bot.core.errors import Refusal
from bot.wording.book.money import least_units

_LONGEST = 12


class Rate(NamedTuple):
    """So many of one currency's least units are worth so many of another's."""

    one: tuple[Fraction, str]
    other: tuple[Fraction, str]

    @property
    def currencies(self) -> tuple[str, str]:
        return self.one[1], self.other[1]

    def into(self, currency: str) -> tuple[str, Fraction]:
        """The other currency, and how many of this one's least units one of its own makes."""
        source, target = self if self.other[1] == currency else reversed(self)
        return source[1], target[0] / source[0]


class TypedRates(NamedTuple):
    """The rates in a line, and any amount or currency that is part of none."""

    rates: list[Rate]
    alone: list[Amount]


def read_rates(text: str, in_use: Sequence[str]) -> TypedRates:
    line = read_money_line(text, NOBODY, "rates", in_use)
    rates: list[Rate] = []
    alone: list[Amount] = []
    equals = False
    for part in line.parts:
        if isinstance(part.token, Text):
            raise Refusal("book-typed-unknown", word=part.token.text[:24])
        if not isinstance(part.token, Amount):
            equals = equals or part.means("equals")
        elif equals and alone:
            rates.append(Rate(_side(alone.pop()), _side(part.token)))
            equals = False
        else:
            alone.append(part.token)
    if equals or any(len(set(rate.currencies)) == 1 for rate in rates):
        raise Refusal("book-rate-form")
    return TypedRates(rates, alone)


def positive(number: str) -> Fraction:
    """A number above zero, with any number of decimals."""
    value = value_of(number) if len(number) <= _LONGEST else None
    if value is None:
        raise Refusal("book-typed-number", word=number[:24])
    if value <= 0:
        raise Refusal("book-typed-negative", word=number)
    return Fraction(value)


def _side(amount: Amount) -> tuple[Fraction, str]:
    if amount.currency is None:
        raise Refusal("book-rate-form")
    return positive(amount.number or "1") * least_units(amount.currency), amount.currency
