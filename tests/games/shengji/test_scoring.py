import pytest

from games.shengji import GAME
from games.shengji.rules import EIGHTY, STANDARD, Rules, rules_of
from games.shengji.scoring import climb, gain_for, next_dealers, score_deal
from games.shengji.standing import Standing, standing_of
from locales.loader import LANGUAGES, voice


@pytest.mark.parametrize(
    ("points", "eighty", "standard"),
    [
        (-10, 5, 3),
        (0, 5, 3),
        (5, 3, 2),
        (35, 3, 2),
        (40, 1, 1),
        (75, 1, 1),
        (80, 0, 0),
        (95, 0, 0),
        (100, 1, 0),
        (120, 2, 1),
        (255, 8, 4),
    ],
)
def test_the_table_of_results(points, eighty, standard):
    assert (gain_for(EIGHTY, points, 2), gain_for(STANDARD, points, 2)) == (eighty, standard)


@pytest.mark.parametrize(
    ("stops", "level", "gain", "as_dealers", "as_attackers"),
    [
        ("none", "K", 1, "A", "A"),
        ("none", "K", 2, None, None),
        ("none", "A", 1, None, None),
        ("ace", "Q", 5, "A", "A"),
        ("ace", "A", 1, None, "A"),
        ("points", "2", 5, "5", "5"),
        ("points", "5", 3, "8", "5"),
        ("points", "10", 5, "K", "10"),
        ("points", "K", 3, "A", "K"),
        ("points", "A", 1, None, "A"),
    ],
)
def test_levels_that_cannot_be_skipped(stops, level, gain, as_dealers, as_attackers):
    rules = EIGHTY._replace(stops=stops)
    assert climb(rules, level, gain, as_dealers=True) == as_dealers
    assert climb(rules, level, gain, as_dealers=False) == as_attackers


def test_attackers_at_ace_who_only_take_over_have_not_won_the_match():
    assert climb(EIGHTY, "A", 0, as_dealers=False) == "A"


def test_a_match_at_a_real_table():
    rules = GAME.presets["eighty"]
    standing = GAME.opening(rules, 1)
    assert next_dealers(rules, standing) == (1, 2, 3, 0)
    for dealer, points, levels, dealers in [
        (2, 0, ("7", "2"), (0, 2)),
        (0, 125, ("7", "4"), (1, 3)),
        (3, 80, ("7", "4"), (0, 2)),
        (0, -10, ("Q", "4"), (2, 0)),
    ]:
        result = score_deal(rules, standing, dealer, points).result()
        standing = result.standing
        assert not result.match_over
        assert (standing_of(standing).levels, next_dealers(rules, standing)) == (levels, dealers)
    last = score_deal(rules, standing, 2, 35)
    assert (last.match_over, last.old_levels, last.new_levels) == (True, ("Q", "4"), ("A", "4"))
    assert last.result().standing == GAME.opening(rules, 0)


def test_in_rotation_only_one_player_can_deal_next():
    standing = Standing(("3", "2"), 0, dealers_won=True, first_deal=False)
    assert next_dealers(GAME.presets["standard"], standing.values()) == (2,)


def test_a_match_starts_at_the_level_that_the_house_sets():
    rules = {**GAME.presets["standard"], "start_level": "10"}
    assert standing_of(GAME.opening(rules, 0)).levels == ("10", "10")


def test_a_rule_missing_from_stored_values_keeps_its_default():
    assert rules_of({"overcalls": True, "retired": 1}) == EIGHTY._replace(overcalls=True)


def test_every_value_is_a_house_rule_that_offers_what_the_presets_hold():
    assert {rule.key for rule in GAME.house_rules} == set(Rules._fields)
    for rule in GAME.house_rules:
        assert all(preset[rule.key] in rule.choices for preset in GAME.presets.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_preset_and_house_rule_has_a_name(language):
    keys = [f"preset-{name}" for name in GAME.presets]
    for rule in GAME.house_rules:
        keys += [f"section-{rule.section}", f"rule-{rule.key}"]
        keys += [f"choice-{rule.key}-{c}" for c in rule.choices if isinstance(c, str)]
    assert [key for key in keys if f"shengji-{key}" not in voice(language)] == []
