"""Counts time that leaves out a person's quiet hours."""

from datetime import datetime

from bot.core.scorebook.zones import zone_of
from storage.quiet_hours import QuietHours

_STEP = 900
"""Every time zone's hours begin on a quarter of an hour."""


def is_quiet(at: float, quiet: QuietHours | None) -> bool:
    """Whether a moment lies within a person's quiet hours."""
    if quiet is None:
        return False
    hour = datetime.fromtimestamp(at, zone_of(quiet.zone, language="")).hour
    return (hour - quiet.start) % 24 < (quiet.end - quiet.start) % 24


def deadline_after(start: float, seconds: float, quiet: QuietHours | None) -> float:
    """The moment at which so many seconds outside the quiet hours have passed since `start`."""
    at = start
    while quiet and seconds > 0:
        step = _STEP - at % _STEP
        if not is_quiet(at, quiet):
            step = min(step, seconds)
            seconds -= step
        at += step
    return at + seconds
