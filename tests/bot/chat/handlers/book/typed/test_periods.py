from datetime import date

import pytest

from bot.chat.handlers.book.typed.periods import DATES, read_days
from bot.chat.handlers.book.typed.tokens import NOBODY, scan
from bot.chat.typed.vocabulary import vocabulary

TODAY = date(2026, 9, 21)


def read(text):
    found = read_days(scan(text, NOBODY, vocabulary("periods"), DATES), TODAY)
    return " or ".join(f"{first:%y%m%d}-{last:%y%m%d}" for first, last in found)


@pytest.mark.parametrize(
    ("days", "lines"),
    [
        (
            "260901-260930",
            "month|This Month|本月|這個月|sept|九月|９月份|2026-09|2026年9月|今年9月",
        ),
        ("260801-260831", "last month|上个月|上月|in August|last August|Aug 2026|2026 aug"),
        ("251001-251031", "October|十月|去年十月|last October|October last year|oct 2025"),
        ("260101-261231", "year|this year|今年|2026|2026年|二〇二六年"),
        ("250101-251231", "last year|去年|in 2025"),
        ("260921-260927", "week|this week|本週|这个星期"),
        ("260914-260920", "last week|上周|上個禮拜"),
        ("260921-260921", "today|今天|21 Sep|Sep 21st|9月21號|21/9|9/21|2026/9/21|21.9.2026"),
        ("260920-260920", "yesterday|昨天|the 20th of September 2026|September 20, 2026"),
        ("260301-260415", "1 Mar to 15 Apr|Mar 1 - Apr 15|Mar 1 Apr 15|1 mar 15 apr"),
        ("260301-260415", "2026-03-01 2026-04-15|从3月1日到4月15日|between March and 15 April"),
        ("260301-260315", "1-15 March|March 1-15|3月1日至15日|三月一日到十五日|1 to 15 Mar 2026"),
        ("251101-260228", "November to February|11月到2月|Nov - Feb 2026|Nov 2025 to Feb"),
        ("260601-260921", "since June|6月以来|6月1日起|June to today|from 1 June until today"),
        ("240101-251231", "2024-2025|2024 to 2025|2024年到去年"),
        ("260823-260921", "last 30 days|最近30天|30 days|近三十天"),
        ("260622-260921", "past 3 months|最近三个月"),
        ("240229-240229", "29 Feb"),
        ("710101-251231", "until 2025|截至去年"),
        ("710101-991231", "all|all time|全部"),
        ("260403-260403 or 260304-260304", "3/4"),
        ("", "30 Feb|2026-13|13月|15|2026 to 2025|last 0 days|0001|9999|this|may june july|0月"),
        ("", "last 99999999999 years|2026-02-30|0/0|since|to|周日|上星期天|上周六"),
    ],
)
def test_a_period_is_read_in_each_of_its_forms(days, lines):
    assert {line: read(line) for line in lines.split("|")} == dict.fromkeys(lines.split("|"), days)
