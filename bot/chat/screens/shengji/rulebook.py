"""Explains the rules in force, in short pages. A dagger marks our reading of an unclear rule."""

from markupsafe import Markup

from bot.chat.messages.content import lines
from games.protocol import Values
from games.shengji.rules import FINE, rules_of
from games.shengji.scoring import TARGET, gain_for
from locales import Say

PAGES = ("cards", "declaring", "tricks", "throws", "levels")
_FOOTNOTE_MARK = "†"


def pages(values: Values, say: Say) -> list[Markup]:
    """The text of each of `PAGES`, filled in with these rules."""
    rules = rules_of(values)
    details = {
        name: ("yes" if value else "no") if isinstance(value, bool) else value
        for name, value in rules._asdict().items()
    }
    details |= {
        "fine": FINE,
        "shut_out": gain_for(rules, 0),
        "under_half": gain_for(rules, TARGET // 2 - 5),
        "under_target": gain_for(rules, TARGET - 5),
    }
    written = [say.html(f"shengji-page-{page}", **details) for page in PAGES]
    return [
        lines(page, "", say.html("shengji-reading")) if _FOOTNOTE_MARK in page else page
        for page in written
    ]
