"""Time that leaves out the quiet hours."""

from datetime import datetime

import pytest

from bot.core.quiet_hours import deadline_after
from storage.quiet_hours import QuietHours


@pytest.mark.parametrize(
    ("quiet", "start", "hours", "end"),
    [
        (None, "2026-01-05T22:00Z", 2, "2026-01-06T00:00Z"),
        ((23, 8, "UTC"), "2026-01-05T21:00Z", 2, "2026-01-05T23:00Z"),
        ((23, 8, "UTC"), "2026-01-05T22:10Z", 2, "2026-01-06T09:10Z"),
        ((13, 15, "UTC"), "2026-01-05T14:20Z", 1, "2026-01-05T16:00Z"),
        ((23, 8, "Asia/Kathmandu"), "2026-01-05T22:00+05:45", 24, "2026-01-07T16:00+05:45"),
        ((23, 8, "UTC-03:30"), "2026-01-05T22:00-03:30", 2, "2026-01-06T09:00-03:30"),
        ((23, 8, "Europe/Rome"), "2026-03-28T22:00+01:00", 2, "2026-03-29T09:00+02:00"),
    ],
)
def test_a_deadline_skips_them(quiet, start, hours, end):
    start, end = (datetime.fromisoformat(text).timestamp() for text in (start, end))
    assert deadline_after(start, hours * 3600, quiet and QuietHours(*quiet)) == end
