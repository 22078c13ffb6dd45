"""Explains the rules in force, in short pages. A dagger marks our reading of an unclear rule."""

from itertools import pairwise

from markupsafe import Markup

from bot.wording.shengji.words import level_name
from bot.wording.text import lines
from games.protocol import Values
from games.shengji.rules import FINE, Rules, rules_of
from games.shengji.scoring import attacker_step, gain_for, last_level
from games.shengji.sizes import SIZES
from games.shengji.standing import calls_friends
from locales import Say

PAGES = ("cards", "declaring", "tricks", "throws", "levels", "sizes", "friends")
_EXTRAS = {
    "declaring": ("own_overcall", "rebury"),
    "tricks": ("level_gap",),
    "levels": ("joker_level", "jack_drop"),
    "sizes": ("keep_triples",),
}
"""The house rules that add their one sentence to a page while they are on."""
_FOOTNOTE_MARK = "†"
_LEAST_POINTS = 5


def details_of(values: Values, seats: int, say: Say) -> dict[str, int | str]:
    """What the pages' texts are filled in with, for these rules and this many players."""
    rules, size = rules_of(values), SIZES[seats]
    dealt = [size.dealt_after(batches) for batches in range(4)]
    first, second, third = (after - before for before, after in pairwise(dealt))
    half = size.target // 2
    return {
        **{
            name: ("yes" if value else "no") if isinstance(value, bool) else value
            for name, value in rules._asdict().items()
        },
        **_numbers(rules, seats),
        "partners": "called" if calls_friends(rules, seats) else "fixed",
        "points": size.points,
        "batches": say("shengji-batches", first=first, second=second, third=third),
        "fine": FINE,
        "half": half,
        "below_half": half - _LEAST_POINTS,
        "below_target": size.target - _LEAST_POINTS,
        "shut_out": gain_for(rules, 0, size.decks),
        "under_half": gain_for(rules, half - _LEAST_POINTS, size.decks),
        "under_target": gain_for(rules, size.target - _LEAST_POINTS, size.decks),
        "last": level_name(last_level(rules), say),
        "sizes": lines(*(say("shengji-size", **_numbers(rules, each)) for each in SIZES)),
    }


def _numbers(rules: Rules, seats: int) -> dict[str, int]:
    size = SIZES[seats]
    step = attacker_step(rules, size.decks)
    return {"seats": seats, "target": size.target, "step": step, **size._asdict()}


def pages(values: Values, seats: int, say: Say) -> list[Markup]:
    """The text of each of `PAGES`, filled in with these rules for this many players."""
    details = details_of(values, seats, say)
    written = [
        Markup("\n\n").join(
            [
                say.html(f"shengji-page-{page}", **details),
                *(
                    say.html(f"shengji-about-{key}")
                    for key in _EXTRAS.get(page, ())
                    if values.get(key)
                ),
            ]
        )
        for page in PAGES
    ]
    return [
        lines(page, "", say.html("shengji-reading")) if _FOOTNOTE_MARK in page else page
        for page in written
    ]
