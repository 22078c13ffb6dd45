from collections import Counter

import pytest

from games.mahjong import GAME
from games.mahjong.count import LINES
from games.mahjong.rules import CLASSIC, Rules, rules_of
from locales.loader import LANGUAGES, voice


@pytest.mark.parametrize("preset", GAME.presets)
def test_a_preset_has_an_allowed_value_for_every_rule(preset):
    values = GAME.presets[preset]
    assert tuple(values) == Rules._fields == tuple(rule.key for rule in GAME.house_rules)
    assert all(values[rule.key] in rule.choices for rule in GAME.house_rules)


def test_a_section_fits_one_page_of_buttons():
    assert max(Counter(rule.section for rule in GAME.house_rules).values()) <= 12


def test_values_stored_by_another_release_are_still_read():
    assert rules_of({"cap": 50, "since_removed": 1}) == CLASSIC._replace(cap=50)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_has_a_text(language):
    keys = [f"preset-{name}" for name in GAME.presets] + [f"line-{name}" for name in LINES]
    for rule in GAME.house_rules:
        keys += (f"rule-{rule.key}", f"section-{rule.section}")
        keys += (f"choice-{rule.key}-{c}" for c in rule.choices if isinstance(c, str))
    assert [key for key in keys if f"mahjong-{key}" not in voice(language)] == []
