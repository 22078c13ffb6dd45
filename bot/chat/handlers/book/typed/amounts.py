"""Splits a line about money into people, amounts and words, and takes its note off."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.stakes import any_currency_words
from bot.chat.handlers.book.typed.tokens import (
    Number,
    Placed,
    Text,
    Who,
    Word,
    place,
    unknown,
    unless_named,
)
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.typed.numbers import AMOUNTS, value_of
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from locales import Say
from storage.book.which_questions import Reading

_CURRENCY = "currency:"


class Amount(NamedTuple):
    """A number, with the currency that stands beside it."""

    number: str
    currency: str | None = None


class Part(NamedTuple):
    """A piece of a line, and where it stands. An amount without a number is a bare currency."""

    token: Who | Word | Text | Amount
    start: int
    end: int

    def means(self, *meanings: str) -> bool:
        """Whether it is a word with one of these meanings."""
        return isinstance(self.token, Word) and self.token.meaning in meanings


class MoneyLine(NamedTuple):
    """A line's parts, and the note that follows the word "note"."""

    text: str
    parts: list[Part]
    note: str

    def with_note(self, noted: Container[Part]) -> str:
        """The whole note: these parts as they were typed, with what joins them, and then `note`."""
        spans: list[list[int]] = []
        joined = False
        for part in self.parts:
            if part in noted and joined:
                spans[-1][1] = part.end
            elif part in noted:
                spans.append([part.start, part.end])
            joined = part in noted or (joined and part.means("filler", "own", "with"))
        return " ".join(" ".join([*(self.text[a:b] for a, b in spans), self.note]).split())

    def unclear(self, word: Part, names: Names, say: Say) -> Ambiguous:
        """The question about an unknown word: is it someone's name, or a note?"""
        typed = self.text[word.start : word.end]
        kept = self.text[: self.parts[-1].end]
        line = f"{kept[: word.start]} {kept[word.end :]} note {typed} {self.note}"
        alike = unknown(self.text, Placed(Text(typed), word.start, word.end), names)
        readings = alike.readings if isinstance(alike, Ambiguous) else ()
        as_note = Reading(say("book-button-as-note"), line=line)
        return Ambiguous([*readings, as_note], "book-which-note", word=typed[:24])


def read_money_line(text: str, names: Names, subject: str, in_use: Sequence[str]) -> MoneyLine:
    """Reads a line with the words of a subject, and those of any currency."""
    currencies = {word: _CURRENCY + label for word, label in any_currency_words(in_use).items()}
    chatter = unless_named(vocabulary("chatter"), names) if subject == "payment" else {}
    placed = place(text, names, {**chatter, **vocabulary("money", subject), **currencies}, AMOUNTS)
    marks = [at for at, each in enumerate(placed) if _meaning(each) == "note"]
    note = text[placed[marks[0]].end :].lstrip(" :：") if marks else ""
    parts = list(_parts(placed[: marks[0]] if marks else placed))
    for number, stuck in pairwise(parts):
        both = text[number.start : stuck.end]
        if isinstance(stuck.token, Text) and re.fullmatch(r"[\d.]+[a-zA-Z]", both):  # 2o, 1.5k
            raise Refusal("book-typed-number", word=both[:24])
    return MoneyLine(text, parts, note)


def people_in(parts: Sequence[Part]) -> list[int]:
    return [part.token.person for part in parts if isinstance(part.token, Who)]


def amounts_in(parts: Sequence[Part]) -> list[Amount]:
    return [part.token for part in parts if isinstance(part.token, Amount)]


def one_amount(parts: Sequence[Part]) -> Amount:
    """The amount in these parts, whose currency may stand apart. Any more or less is refused."""
    amounts = amounts_in(parts)
    numbers = [amount.number for amount in amounts if amount.number]
    currencies = {amount.currency for amount in amounts} - {None}
    if len(numbers) != 1 or len(currencies) > 1:
        raise Refusal("book-typed-one-number")
    return Amount(numbers[0], next(iter(currencies), None))


def _parts(placed: list[Placed]) -> Iterator[Part]:
    """Joins each number with its currency and its cents: €20, 20 euros, 12欧50, 12块5毛, 12块半."""
    rest = placed[::-1]
    while rest:
        token, start, end = first = rest.pop()
        currency = _currency(first)
        if currency is not None and rest and isinstance(rest[-1].token, Number):
            token, _, end = rest.pop()
        if not isinstance(token, Number):
            yield Part(token if currency is None else Amount("", currency), start, end)
        elif currency is None and _begins_word(first, rest):
            yield Part(Text(token.text), start, end)
        else:
            number = token.text
            if rest and (unit := _currency(rest[-1])) is not None and _is_unit(currency, rest):
                currency, end = unit, rest.pop().end
                number, end = _with_cents(number, end, rest)
            yield Part(Amount(number, currency), start, end)


def _is_unit(before: str | None, rest: list[Placed]) -> bool:
    """Whether the currency that comes next belongs to the number that was just read."""
    return before in (None, _currency(rest[-1]))


def _with_cents(number: str, end: int, rest: list[Placed]) -> tuple[str, int]:
    """The number with any cents that follow its currency, which are taken from `rest`."""
    whole = value_of(number)
    if not rest or whole is None or whole != int(whole):
        return number, end
    token, start, _ = rest[-1]
    if _meaning(rest[-1]) == "half":
        return f"{int(whole)}.5", rest.pop().end
    cents = value_of(token.text) if isinstance(token, Number) else None
    if (
        cents is None
        or not isinstance(token, Number)
        or cents != int(cents)
        or not 0 <= cents < 100
    ):
        return number, end
    digits = token.text if token.text.isascii() else str(int(cents))
    if len(rest) > 1 and _currency(rest[-2]) is not None:
        return number, end
    if start != end and not (len(rest) == 1 and len(digits) == 2):
        return number, end
    end = rest.pop().end
    if rest and _meaning(rest[-1]) == "dime":
        end = rest.pop().end
    return f"{int(whole)}.{digits}", end


def _begins_word(number: Placed, rest: list[Placed]) -> bool:
    """Whether a lone Chinese numeral is the start of a word, as in 三文鱼 or 一起."""
    following = rest[-1] if rest else None
    return (
        isinstance(number.token, Number)
        and number.token.text.isalpha()
        and len(number.token.text) == 1
        and following is not None
        and isinstance(following.token, Text)
        and following.start == number.end
    )


def _meaning(placed: Placed) -> str:
    return placed.token.meaning if isinstance(placed.token, Word) else ""


def _currency(placed: Placed) -> str | None:
    """The currency that a token names: by a known word, or by any currency's sign."""
    token = placed.token
    if isinstance(token, Text) and unicodedata.category(token.text[0]) == "Sc":
        return token.text[0]
    meaning = _meaning(placed)
    return meaning.removeprefix(_CURRENCY) if meaning.startswith(_CURRENCY) else None
