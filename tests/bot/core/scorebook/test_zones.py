from datetime import datetime, timedelta

import pytest

from bot.core.errors import Refusal
from bot.core.scorebook.zones import named, zone_of


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("new york", "America/New_York"),
        ("europe/madrid", "Europe/Madrid"),
        ("gmt+8", "UTC+08:00"),
        ("utc -3:30", "UTC-03:30"),
        ("+0545", "UTC+05:45"),
    ],
)
def test_a_zone_is_named_by_city_or_offset(text, zone):
    assert named(text) == named(zone) == zone


@pytest.mark.parametrize("text", ["utc+15", "etc/gmt+8", "../../etc/passwd", ""])
def test_anything_else_is_no_zone(text):
    with pytest.raises(Refusal, match="book-zone-unknown"):
        named(text)


@pytest.mark.parametrize(
    ("chosen", "language", "hours"), [("", "en", 0), ("", "zh-Hans", 8), ("UTC-03:30", "en", -3.5)]
)
def test_the_zone_in_force(chosen, language, hours):
    assert datetime(2030, 1, 1, tzinfo=zone_of(chosen, language)).utcoffset() == timedelta(
        hours=hours
    )
