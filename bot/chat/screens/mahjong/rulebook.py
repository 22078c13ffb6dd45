"""Explains the rules in force from their values.

A dagger marks our own reading of an unclear rule.
"""

from collections.abc import Iterator

from markupsafe import Markup

from bot.wording.text import lines
from games.mahjong.rules import Rules, rules_of
from games.protocol import Values
from locales import Say

_FOOTNOTE_MARK = "†"


def pages(values: Values, seats: int, say: Say) -> list[Markup]:
    """The pages of the rules: play, wilds, the base, the extras and payment."""
    rules = rules_of(values)
    written = (lines(*page(rules, say)) for page in (_play, _wilds, _base, _extras, _payment))
    footnote = say.html("mahjong-book-footnote")
    return [lines(page, "", footnote) if _FOOTNOTE_MARK in page else page for page in written]


def _play(rules: Rules, say: Say) -> Iterator[Markup]:
    yield say.html("mahjong-book-play")
    if not rules.chows:
        yield say.html("mahjong-book-no-chows")
    yield Markup()
    if rules.least_tai:
        yield say.html("mahjong-book-least-tai", tai=rules.least_tai)
    else:
        yield say.html("mahjong-book-no-least-tai")
    yield Markup()
    key = f"mahjong-book-line-{rules.line_kongs if rules.line_step else 'fixed'}"
    yield say.html(key, line=rules.line, step=rules.line_step)
    yield say.html("mahjong-book-share-out" if rules.share_out else "mahjong-book-no-share-out")
    yield Markup()
    yield say.html("mahjong-book-small-tables")


def _wilds(rules: Rules, say: Say) -> Iterator[Markup]:
    yield say.html("mahjong-book-wilds")
    if rules.pig == "none" and not rules.twin_wins:
        return
    yield Markup()
    yield say.html("mahjong-book-wild-win")
    if rules.pig != "none":
        any_four = rules.pig == "any_four"
        yield say.html("mahjong-book-pig-any" if any_four else "mahjong-book-pig-three")
    if rules.twin_wins:
        yield say.html("mahjong-book-twin-wins")
    if rules.wild_win == "flat":
        yield say.html("mahjong-book-wild-win-flat", tai=rules.wild_win_flat)
    else:
        yield say.html("mahjong-book-wild-win-counted")
    if rules.pig_at_once and rules.pig != "none":
        yield say.html("mahjong-book-pig-at-once")


def _base(rules: Rules, say: Say) -> Iterator[Markup]:
    r = rules
    rows = {
        "wild-suit": (r.wild_suit_1, r.wild_suit_2, r.wild_suit_3),
        "wild-wind": (r.wild_wind_1, r.wild_wind_2, r.wild_wind_3),
        "wild-value": (r.wild_value_1, r.wild_value_2, r.wild_value_3),
        "twin": (r.twin_1, r.twin_2) if r.twin_values else (),
        "bonus": (r.bonus_1, r.bonus_2, r.bonus_3, r.bonus_4),
        "dealt-four": (r.dealt_four,) if r.dealt_four > r.bonus_4 else (),
        "kong-simple": (r.kong_simple, r.concealed_simple),
        "kong-terminal": (r.kong_terminal, r.concealed_terminal),
        "kong-value": (r.kong_value, r.concealed_value),
        "value-pung": (r.value_pung,),
        "wind-pair": (r.wind_pair,),
    }
    yield say.html("mahjong-book-base")
    for name, tai in rows.items():
        if any(tai):
            yield say.html("mahjong-book-row", what=say(f"mahjong-for-{name}"), tai=_slashed(tai))
    yield Markup()
    yield say.html("mahjong-book-base-notes")


def _extras(rules: Rules, say: Say) -> Iterator[Markup]:
    r, pigs = rules, rules.pig != "none"
    rows = {
        "self-draw": (r.self_draw,),
        "heavenly-hand": (r.heavenly_hand,),
        "earthly-hand": (r.earthly_hand,),
        "hard-hand": (r.hard_hand,),
        "plain-hand": (r.plain_hand,),
        "all-green": (r.all_green,),
        "full-flush": (r.full_flush,),
        "half-flush": (r.half_flush,),
        "all-pungs": (r.all_pungs,),
        "four-winds": (r.four_winds,),
        "kong-bloom": (r.kong_bloom, r.concealed_bloom),
        "value-bloom": (r.value_bloom,),
        "flower-bloom": (r.flower_bloom,),
        "robbed-kong": (r.robbed_kong,),
        "wild-set": (r.wild_set,),
        "lone-tile": (r.lone_tile,),
        "share-out": (r.share_out_win,) if r.share_out else (),
        "pig": (r.pig_4, r.pig_5, r.pig_6) if pigs else (),
        "pig-floor": (r.pig_floor,) if pigs else (),
        "spare-twin": (r.spare_twin,),
    }
    yield say.html("mahjong-book-extras")
    for name, tai in rows.items():
        if any(tai):
            line, when = say(f"mahjong-line-{name}"), say(f"mahjong-when-{name}")
            yield say.html("mahjong-book-extra", line=line, when=when, tai=_slashed(tai))


def _payment(rules: Rules, say: Say) -> Iterator[Markup]:
    yield say.html("mahjong-book-payment")
    if rules.doubles_at:
        yield say.html("mahjong-book-doubles", tai=rules.doubles_at)
    else:
        yield say.html("mahjong-book-never-doubles")
    if rules.cap:
        yield say.html("mahjong-book-cap", total=rules.cap)
    yield say.html("mahjong-book-who-pays")
    if rules.least_base:
        yield say.html("mahjong-book-least-base", tai=rules.least_base)


def _slashed(tai: tuple[int, ...]) -> str:
    return " / ".join(map(str, tai))
