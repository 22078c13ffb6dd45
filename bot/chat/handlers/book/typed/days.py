"""Reads the day at either end of a line: `yesterday`, `上周六`, `20 Dec` or `2026-12-20`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.handlers.book.typed.tokens import Number, Token, Word, place, unless_named
from bot.chat.typed.numbers import COUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal

_DATES = re.compile(rf"\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?(?:/\d{{4}})?|{COUNTS.pattern}")
_MOST_TOKENS = 6
_YEARS = range(2000, 2200)
_ANY = range(10_000)


def take_day(text: str, names: Names, today: date) -> tuple[list[date], str]:
    """The days that a line may name, and the rest of it. 3/4 may be either of two days."""
    placed = place(text, names.unshared(), unless_named(vocabulary("days"), names), _DATES)
    tokens = [each.token for each in placed]
    for size in range(min(len(tokens), _MOST_TOKENS), 0, -1):
        if days := _days(tokens[:size], today, text[: placed[size - 1].end]):
            return days, text[placed[size - 1].end :]
    for size in range(min(len(tokens), _MOST_TOKENS), 0, -1):
        # At the end, "Bo 14/3" and "Bo 14 Dec 3" have scores, so only a word begins a day there.
        if isinstance(tokens[-size], Number):
            continue
        if days := _days(tokens[-size:], today, text[placed[-size].start :]):
            return days, text[: placed[-size].start]
    return [], text


def _days(tokens: Sequence[Token], today: date, typed: str) -> list[date]:
    """The days that just these tokens name. Empty if they are no day."""
    words = [token.meaning.partition("-") for token in tokens if isinstance(token, Word)]
    numbers = [token.text for token in tokens if isinstance(token, Number)]
    if len(words) + len(numbers) < len(tokens):
        return []
    named = {kind: int(value) for kind, _, value in words if value.isdigit()}
    shape = " ".join(
        "#" if isinstance(token, Number) else re.sub(r"-\d+", "s", token.meaning)
        for token in tokens
        if isinstance(token, Number | Word)
    ).removeprefix("on ")
    if shape == "agos":
        return [today - timedelta(named["ago"])]
    if shape in ("weekdays", "last weekdays", "last-week weekdays"):
        back = today.weekday() - named["weekday"]
        if shape == "last-week weekdays":
            return [today - timedelta(back + 7)]
        return [today - timedelta(back % 7 or (0 if shape == "weekdays" else 7))]
    if shape == "#" and len(parts := re.split("[-/.]", numbers[0])) > 1 + ("/" not in numbers[0]):
        if not all(part.isdecimal() for part in parts):
            return []
        first, second, *third = map(int, parts)
        if len(parts[0]) == len("yyyy"):
            return _possible([(first, second, third[0])], today, typed)
        year = third[0] if third else 0
        return _possible([(year, first, second), (year, second, first)], today, typed)
    if re.fullmatch("(# year )?# month #( day)?", shape):
        *years, month, day = (whole(number, _ANY) for number in numbers)
        return _possible([(years[0] if years else 0, month, day)], today, typed)
    if re.fullmatch("(months #( day)?|#( day)? months)( #)?", shape):
        day, *years = (whole(number, _ANY) for number in numbers)
        if not years or years[0] in _YEARS:
            return _possible([(years[0] if years else 0, named["month"], day)], today, typed)
    return []


def _possible(dates: Sequence[tuple[int, int, int]], today: date, typed: str) -> list[date]:
    """Those of these dates that exist, the latest first. Refuses if none does, or has come."""
    days = sorted({day for each in dates for day in _dated(*each, today)}, reverse=True)
    if not days:
        raise Refusal("book-typed-no-such-day", word=typed.strip()[:24])
    if past := [day for day in days if day <= today]:
        return past
    raise Refusal("book-typed-future-day", day=days[0].isoformat())


def _dated(year: int, month: int, day: int, today: date) -> Iterator[date]:
    """A date if it exists. Without a year, it is the last time that the day came round."""
    with suppress(ValueError):
        if not year:
            yield date(today.year - ((month, day) > (today.month, today.day)), month, day)
        elif year in _YEARS:
            yield date(year, month, day)
