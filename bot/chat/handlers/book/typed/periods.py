"""Reads a stretch of days: a day, a week, a month, a year, the last few of one, or two dates."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.handlers.book.typed.tokens import Number, Word
from bot.core.errors import Refusal
from bot.core.scorebook import periods
from bot.core.scorebook.periods import ALL_TIME, FIRST_DAY, LAST_DAY, UNITS, Days

DATES = re.compile(
    r"\d{4}[-/.]\d\d?(?:[-/.]\d\d?)?(?!\d)|\d\d?[/.]\d\d?(?:[/.]\d{4})?(?!\d)"
    r"|\d+(?:st|nd|rd|th)?|[〇零一二两三四五六七八九十]+",
    re.ASCII,
)
"""The numbers of a line that may hold dates."""

_UNIT = "(?P<unit>day|week|month|year)"
_YEAR, _MONTH, _DAY = r"(?P<y>\d{4})(?: year)?", r"m(?P<m>\d+)", r"(?P<d>\d\d?)(?: day)?"
_RELATIVE_YEAR = "(?P<which>this|last) year"
_DATE_FORMS = [
    re.compile(f"{form} ")
    for form in (
        r"(?P<y>\d{4})[-/.](?P<m>\d+)(?:[-/.](?P<d>\d+))?",
        r"(?P<a>\d\d?)[/.](?P<b>\d\d?)(?:[/.](?P<y>\d{4}))?",
        rf"(?:(?:{_YEAR}|{_RELATIVE_YEAR}) )?(?P<m>\d\d?) month(?: {_DAY}(?! month))?",
        rf"{_DAY} {_MONTH}(?: {_YEAR})?",
        rf"{_MONTH}(?: {_DAY}(?! m\d+ (?!\d\d? )))?(?: (?:{_YEAR}|{_RELATIVE_YEAR}))?",
        rf"{_YEAR} {_MONTH}(?: {_DAY})?",
        rf"(?P<which>this|last) {_MONTH}",
        _YEAR,
        _DAY,
    )
]
_RELATIVE = re.compile(rf"(?P<which>this|last) {_UNIT} ")
_RECENT = re.compile(rf"last (?P<count>\d+) {_UNIT} |(?P<days>\d+) day ")
_YEARS_BACK = 9
"""Far enough to find any 29 February."""


class _Date(NamedTuple):
    """A year, a month or a day, with None for what was not written."""

    year: int | None
    month: int | None
    day: int | None

    def in_year(self, year: int) -> Days:
        """Its days. Raises `ValueError` if the calendar has no such date."""
        first = date(year, 1 if self.month is None else self.month, 1)
        if self.day is not None:
            return periods.day_of(first.replace(day=self.day))
        return periods.year_of(first) if self.month is None else periods.month_of(first)


def read_days(tokens: Sequence[Number | Word], today: date) -> list[Days]:
    """Every period that the tokens may mean, such as two for 3/4. None if they make no period.

    A date without a year is the last one that has begun.
    """
    line = "".join(f"{_spelled(token)} " for token in tokens)
    if line in ("all ", "all day "):
        return [ALL_TIME]
    if line.strip() in UNITS:
        return [UNITS[line.strip()](today)]
    if recent := _RECENT.fullmatch(line):
        count = int(recent["count"] or recent["days"])
        return _recent(count, recent["unit"] or "day", today)
    since, until = "since" in line.split(), line.startswith("until ")
    found = list(dict.fromkeys(_ranges(re.sub("(since|until|to) ", "| ", line), today)))
    if since:
        found = [Days(days.first, max(today, days.first)) for days in found]
    if until:
        found = [Days(FIRST_DAY, days.last) for days in found]
    return [days for days in found if FIRST_DAY <= days.first <= days.last <= LAST_DAY]


def _spelled(token: Number | Word) -> str:
    """A token as the patterns know it: a word's meaning, or a number in digits."""
    if isinstance(token, Word):
        return token.meaning
    if token.text.isascii():
        return token.text.rstrip("stndrh")[:12]
    digits = token.text.translate(str.maketrans("〇零一二三四五六七八九", "00123456789"))
    if len(digits) == 4 and digits.isascii():
        return digits
    with suppress(Refusal):
        return str(whole(token.text, range(100)))
    return token.text


def _recent(count: int, unit: str, today: date) -> list[Days]:
    """The last `count` days, weeks, months or years, up to today."""
    if not 0 < count <= (today - FIRST_DAY).days:
        return []
    if unit in ("day", "week"):
        back = min(count * (7 if unit == "week" else 1), (today - FIRST_DAY).days)
        return [Days(today - timedelta(days=back - 1), today)]
    year, month = divmod(
        today.year * 12 + today.month - 1 - count * (12 if unit == "year" else 1), 12
    )
    if year < FIRST_DAY.year:
        return []
    then = periods.month_of(date(year, month + 1, 1)).last
    return [Days(then.replace(day=min(today.day, then.day)) + timedelta(days=1), today)]


def _ranges(line: str, today: date) -> Iterator[Days]:
    """The readings of one date, or of two."""
    pieces, rest = [], line
    while rest := rest.lstrip("| "):
        found = _piece(rest, today)
        if found is None:
            return
        pieces.append(found[0])
        rest = rest[found[1] :]
    if len(pieces) in (1, 2):
        for dates in product(*pieces):
            with suppress(ValueError, OverflowError):
                yield _between(dates[0], dates[-1], today)


def _piece(line: str, today: date) -> tuple[Sequence[_Date | Days], int] | None:
    """The readings of the date that begins a line, and its length. The longest form is taken."""
    matches = filter(None, (form.match(line) for form in (_RELATIVE, *_DATE_FORMS)))
    found = max(matches, key=re.Match.end, default=None)
    if found is None:
        return None
    parts = found.groupdict()
    last = parts.get("which") == "last"
    if unit := parts.get("unit"):
        return [periods.before(unit, today) if last else UNITS[unit](today)], found.end()
    year, month, day, a, b = (int(parts[k]) if parts.get(k) else None for k in "ymdab")
    if parts.get("which"):
        is_past = "year" not in found[0] and (month or 0) < today.month
        year = today.year - (last and not is_past)
    dates = [_Date(year, month, day)] if a is None else [_Date(year, b, a), _Date(year, a, b)]
    return dates, found.end()


def _between(start: _Date | Days, end: _Date | Days, today: date) -> Days:
    """From one date to another. Each takes from the other what it leaves out."""
    if isinstance(start, _Date) and isinstance(end, _Date):
        if start.day is not None and start.month is None:
            start = start._replace(month=end.month)
        if end.day is not None and end.month is None:
            end = end._replace(month=start.month)
    if isinstance(end, _Date) and end.year:
        end = _resolved(end, today)
    first = _resolved(start, end.last if isinstance(end, Days) else today).first
    if isinstance(end, _Date):
        next_year = (end.month or 0) < first.month
        end = _resolved(end._replace(year=first.year + next_year), today)
    return Days(first, end.last)


def _resolved(written: _Date | Days, latest: date) -> Days:
    """A date's days. Without a year, it is the last such date that has begun by `latest`."""
    if isinstance(written, Days):
        return written
    if written.month is None and written.day is not None:
        raise ValueError("a day needs its month")
    if written.year is not None:
        return written.in_year(written.year)
    for year in range(latest.year, latest.year - _YEARS_BACK, -1):
        with suppress(ValueError):
            if (days := written.in_year(year)).first <= latest:
                return days
    raise ValueError("there is no such date")
