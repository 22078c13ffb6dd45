"""The day that a typed result names."""

from datetime import date

import pytest

from bot.chat.handlers.book.typed.days import take_day
from bot.chat.handlers.book.typed.names import Names
from bot.core.errors import Refusal

MONDAY = date(2026, 9, 21)
NAMES = Names({"bo": {1}, "may chen": {2}}, {"may": {2}}, {1: "Bo", 2: "May Chen"})


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Yesterday: Bo 14", ["09-20"]),
        ("Bo 14 前天", ["09-19"]),
        ("on Saturday Bo 14", ["09-19"]),
        ("Monday Bo 14", ["09-21"]),
        ("Bo 14 last Monday", ["09-14"]),
        ("上週三 Bo 14", ["09-16"]),
        ("９月３號 Bo 14", ["09-03"]),
        ("Sept 3rd Bo 14", ["09-03"]),
        ("Bo 14 3 Sep", ["09-03"]),
        ("2026-09-03 Bo 14", ["09-03"]),
        ("3/4 Bo 14", ["04-03", "03-04"]),
    ],
)
def test_a_day(text, days):
    found, rest = take_day(text, NAMES, MONDAY)
    assert [f"{day:%m-%d}" for day in found] == days
    assert rest.strip(" :") == "Bo 14"


@pytest.mark.parametrize("text", ["May 14", "Bo 14/3", "Bo 14 3/5", "65", "Bo 14-3-0-5", "12.5"])
def test_a_name_or_a_score_is_no_day(text):
    assert take_day(text, NAMES, MONDAY) == ([], text)


@pytest.mark.parametrize(
    ("text", "cause"), [("2月30日 Bo 1", "no-such-day"), ("2027-01-01 Bo 1", "future-day")]
)
def test_a_day_that_cannot_be(text, cause):
    with pytest.raises(Refusal, match=cause):
        take_day(text, NAMES, MONDAY)
