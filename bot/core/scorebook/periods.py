"""The stretches of time that standings can cover: runs of days, seasons and sessions."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple, TypeAlias

from storage.book.seasons import Season
from storage.book.sessions import Session
from storage.book.span import Span

FIRST_DAY, LAST_DAY = date(1971, 1, 1), date(2999, 12, 31)


class Days(NamedTuple):
    """A run of days, with both ends."""

    first: date
    last: date


ALL_TIME = Days(FIRST_DAY, LAST_DAY)

Period: TypeAlias = Days | Season | Session


def span_of(period: Period, zone: tzinfo) -> Span:
    """When a period begins and ends. A day runs from midnight to midnight in `zone`."""
    if not isinstance(period, Days):
        return period.span
    midnights = (period.first, period.last + timedelta(days=1))
    return Span(*(datetime.combine(day, time(), zone).timestamp() for day in midnights))


def week_of(day: date) -> Days:
    """From Monday to Sunday."""
    monday = day - timedelta(days=day.weekday())
    return Days(monday, monday + timedelta(days=6))


def month_of(day: date) -> Days:
    return Days(day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))


def year_of(day: date) -> Days:
    return Days(date(day.year, 1, 1), date(day.year, 12, 31))


def day_of(day: date) -> Days:
    return Days(day, day)


UNITS = {"day": day_of, "week": week_of, "month": month_of, "year": year_of}
"""For each unit of the calendar, what gives the one that a day is in."""


def unit_of(days: Days) -> str | None:
    """The unit of which these days are exactly one, if any."""
    return next((unit for unit, around in UNITS.items() if around(days.first) == days), None)


def before(unit: str, day: date) -> Days:
    """The day, week, month or year before the one that `day` is in."""
    return UNITS[unit](UNITS[unit](day).first - timedelta(days=1))


def after(unit: str, day: date) -> Days:
    """The day, week, month or year after the one that `day` is in."""
    return UNITS[unit](UNITS[unit](day).last + timedelta(days=1))
