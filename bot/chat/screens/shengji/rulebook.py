"""Explains the rules in force, in short pages. A dagger marks our reading of an unclear rule."""

from markupsafe import Markup

from bot.chat.messages.content import lines
from bot.wording.shengji.words import level_name
from games.protocol import Values
from games.shengji.rules import FINE, rules_of
from games.shengji.scoring import attacker_step, gain_for, last_level
from games.shengji.sizes import SIZES, USUAL_SEATS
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


def pages(values: Values, say: Say) -> list[Markup]:
    """The text of each of `PAGES`, filled in with these rules. The first five are for four."""
    rules, usual = rules_of(values), SIZES[USUAL_SEATS]
    details = {
        name: ("yes" if value else "no") if isinstance(value, bool) else value
        for name, value in rules._asdict().items()
    }
    details |= {
        "fine": FINE,
        "shut_out": gain_for(rules, 0, usual.decks),
        "under_half": gain_for(rules, usual.target // 2 - 5, usual.decks),
        "under_target": gain_for(rules, usual.target - 5, usual.decks),
        "last": level_name(last_level(rules), say),
        "sizes": lines(
            *(
                say(
                    "shengji-size",
                    seats=seats,
                    target=size.target,
                    step=attacker_step(rules, size.decks),
                    **size._asdict(),
                )
                for seats, size in SIZES.items()
            )
        ),
    }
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
