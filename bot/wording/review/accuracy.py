"""Words a person's accuracy over time."""

from typing import NamedTuple

from bot.core.review.accuracy import GameAccuracy
from locales import Say


class WeekLine(NamedTuple):
    label: str
    percent: int


def overall_line(accuracy: GameAccuracy, say: Say) -> str:
    game, overall, _ = accuracy
    return say(
        "accuracy-overall",
        game=say(f"{game}-name"),
        percent=overall.percent,
        deals=overall.deals,
        judged=overall.judged,
    )


def week_lines(accuracy: GameAccuracy, say: Say) -> list[WeekLine]:
    return [
        WeekLine(say("accuracy-week", day=f"{monday:%m-%d}", deals=week.deals), week.percent)
        for monday, week in accuracy.weeks.items()
    ]
