"""Reads the day at either end of a line: `yesterday`, `上周六`, `20 Dec` or `2026-12-20`."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.periods import DATES, read_days
from bot.chat.handlers.book.typed.tokens import Number, Placed, Word, is_word, place, unless_named
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal

_MOST_TOKENS = 7
_OF_A_DATE = re.compile(r"m\d+|day|month|year")
"""The meanings, among the words for periods, with which one day can be written."""
_DATE_SHAPE = re.compile("(y year )?(# month #( day)?|m #|# m)( y)?")
"""As `_shape` writes it: # is a number, y a year, and m the name of a month."""
_WITH_SEPARATORS = re.compile(r"\d{4}[-/.]\d+[-/.]\d+|\d+/\d+(/\d{4})?|\d+\.\d+\.\d{4}")


def take_day(text: str, names: Names, today: date) -> tuple[list[date], str]:
    """The days that a line may name, and the rest of it. 3/4 may be either of two days."""
    words = {w: m for w, m in vocabulary("periods").items() if _OF_A_DATE.fullmatch(m)}
    words = unless_named({**words, **vocabulary("days")}, names)
    placed = place(text, names.unshared(), words, DATES)
    sizes = range(min(len(placed), _MOST_TOKENS), 0, -1)
    for size in sizes:
        if days := _days(text, placed[:size], today):
            return days, text[placed[size - 1].end :]
    for size in sizes:
        first, before = placed[-size].token, placed[-size - 1 : -size]
        # The numbers of "Bo 3 Dec" and of "Bo 14 3/5" may be scores.
        is_score = isinstance(first, Number) and not any(type(b.token) is Number for b in before)
        is_score |= "/" in text[placed[-size].start :]
        if not is_score and (days := _days(text, placed[-size:], today)):
            return days, text[: placed[-size].start]
    return [], text


def _days(text: str, placed: Sequence[Placed], today: date) -> list[date]:
    """The days that just these tokens name, the latest first. Empty if they are no day."""
    tokens = [each.token for each in placed[is_word(placed[0].token, "on") :]]
    known = [token for token in tokens if isinstance(token, Number | Word)]
    if len(known) < len(tokens):
        return []
    if (back := _days_back(known, today)) is not None:
        return [today - timedelta(back)]
    if not _is_date(known):
        return []
    days = sorted({each.first for each in read_days(known, today) if each.first == each.last})
    if not days:
        typed = text[placed[0].start : placed[-1].end]
        raise Refusal("book-typed-no-such-day", word=typed.strip()[:24])
    if days[0] > today:
        raise Refusal("book-typed-future-day", day=days[0].isoformat())
    return [day for day in reversed(days) if day <= today]


def _days_back(tokens: Sequence[Number | Word], today: date) -> int | None:
    """How long ago the day was, if the tokens are a weekday or a word such as "yesterday"."""
    match [part for t in tokens for part in (t.meaning.split() if isinstance(t, Word) else "#")]:
        case ["ago", days]:
            return int(days)
        case ["weekday", weekday]:
            return (today.weekday() - int(weekday)) % 7
        case ["last", "weekday", weekday]:
            return (today.weekday() - int(weekday)) % 7 or 7
        case ["last-week", "weekday", weekday]:
            return today.weekday() - int(weekday) + 7
        case _:
            return None


def _is_date(tokens: Sequence[Number | Word]) -> bool:
    """Whether the tokens have the shape of one date, whether or not the calendar has it."""
    match tokens:
        case [Number(text)]:
            return bool(_WITH_SEPARATORS.fullmatch(text))
        case _:
            shape = (_shape(token) for token in tokens)
            return bool(_DATE_SHAPE.fullmatch(" ".join(shape)))


def _shape(token: Number | Word) -> str:
    if isinstance(token, Word):
        return re.sub(r"\d", "", token.meaning)
    return "y" if len(token.text) == len("yyyy") and token.text[-1] not in "tdh" else "#"
