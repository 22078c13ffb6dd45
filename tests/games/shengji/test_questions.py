"""The referee's answers. The cases in worked.jsonl are model-labelled."""

import json
from pathlib import Path

import pytest

from games.protocol import Illegal
from games.shengji import GAME
from tests.games.shengji.positions import refused

CASES = list(
    map(json.loads, Path(__file__).with_name("worked.jsonl").read_text("utf-8").splitlines())
)
TABLE = {"rules": "eighty", "trump": "H", "level": "7"}
SOUND = {
    "follow": TABLE | {"lead": "S9", "hand": "S3 D2", "play": "S3"},
    "trick": TABLE | {"plays": ["S3", "SA", "SK", "S4"]},
    "throw": TABLE | {"lead": "SA SK", "others": ["C2 C3", "C4 C5", "C6 C8"]},
    "result": {
        "trump": "H",
        "points": 65,
        "kitty": "S5 SK C3 C4 C6 D3 D4 D6",
        "last_lead": "S8 S8",
        "attackers_won_last": True,
        "penalties": {"attackers": 10},
        "levels": {"dealers": "7", "attackers": "5"},
    },
}


def ask(kind, **changes):
    return GAME.questions[kind](SOUND[kind] | changes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_worked_cases(case):
    question = GAME.questions[case["ask"].removeprefix("shengji.")]
    if "error" in case["expect"]:
        with pytest.raises(Illegal):
            question(case)
    else:
        assert case["expect"].items() <= question(case).items()


def test_a_question_is_read_as_people_type_it():
    typed = {"rules": " Standard", "trump": "ｈ", "level": 7, "lead": "s9，s9", "play": "sk, SK"}
    assert ask("follow", hand="ＳＫ　sk s3", **typed) == {"legal": True, "withheld": 0}


def test_a_question_may_have_more_decks_and_more_players():
    plays = ["S5 S5 S5", "SK SK S2", "SA SA SA", "H2 H2 H3", "S3 S3 S3", "D2 D3 D4"]
    assert ask("trick", decks=3, plays=plays) == {"winner": 2, "points": 35}
    others = ["C2 C3 C4 C5"] * 4 + ["D2 D3 D4 D5"] * 2 + ["SK SK SK S2"]
    failed = {"stands": False, "played": "S9 S9 S9", "penalty": 30}
    assert ask("throw", decks=4, lead="SA S9 S9 S9", others=others) == failed


@pytest.mark.parametrize(
    ("kind", "changes", "house", "field"),
    [
        ("follow", {"lead": "S9 S9", "hand": "SK SK S3", "play": "SK S3"}, "follow_shape", "legal"),
        (
            "trick",
            {"plays": ["S6 S6 S8 S8", "SK SK SA SA", *["D2 D3 D4 D5"] * 2]},
            "level_gap",
            "winner",
        ),
    ],
)
def test_a_house_rule_changes_the_answer(kind, changes, house, field):
    assert ask(kind, **changes)[field]
    assert not ask(kind, house_rules={house: True}, **changes)[field]


def test_a_short_side_gains_a_level_more():
    held = {"rules": "friends", "attackers_won_last": False}
    assert [ask("result", short_side=short, **held)["gain"] for short in (False, True)] == [1, 2]


def test_the_last_lead_is_split_at_the_dealers_level():
    def points(level):
        levels = {"dealers": level, "attackers": "7"}
        return ask("result", rules="standard", last_lead="S6 S6 S8 S8", levels=levels)["points"]

    assert (points("7"), points("2")) == (55 + 15 * 8, 55 + 15 * 4)


@pytest.mark.parametrize(
    ("kind", "changes", "reason"),
    [
        ("follow", {"lead": ""}, "no-cards"),
        ("follow", {"lead": "S9 S7", "play": "S3 D2"}, "mixed-lead"),
        ("follow", {"play": "S3 D2"}, "play-size"),
        ("follow", {"play": "S4"}, "not-held"),
        ("follow", {"hand": "S9 S9 S3"}, "extra-copy"),
        ("follow", {"hand": " ".join(GAME.pieces[:26])}, "too-many-cards"),
        ("follow", {"hand": "S3 " * 1_000_000}, "too-long"),
        ("follow", {"trump": "T"}, "question-choice"),
        ("follow", {"level": "1"}, "question-choice"),
        ("follow", {"level": None}, "question-missing"),
        ("follow", {"decks": 5}, "question-range"),
        ("trick", {"plays": ["S3"] * 9, "decks": 4}, "entries"),
        ("trick", {"rules": "ninety"}, "question-choice"),
        ("trick", {"plays": ["S3", "SA", "SK"]}, "entries"),
        ("trick", {"plays": ["S3", "SA", "SK", "S4 S5"]}, "play-size"),
        ("trick", {"plays": ["S3", "SA", "SK", 4]}, "question-type"),
        ("throw", {"others": ["SA SA", "C4 C5", "C6 C8"]}, "extra-copy"),
        ("throw", {"others": ["C2", "C4", "C6"]}, "hand-sizes"),
        ("throw", {"others": ["C2 C3", "C4 C5", "C6 C8 C9"]}, "hand-sizes"),
        ("result", {"kitty": "S5"}, "kitty-size"),
        ("result", {"last_lead": "SK SK"}, "extra-copy"),
        ("result", {"points": 63}, "points"),
        ("result", {"points": -5}, "points"),
        ("result", {"points": 190}, "points"),
        ("result", {"points": True}, "question-type"),
        ("result", {"penalties": {"dealers": -10}}, "penalty"),
        ("result", {"levels": {"dealers": "7"}}, "question-missing"),
    ],
)
def test_an_impossible_question_is_refused_with_its_cause(kind, changes, reason):
    with refused(reason):
        ask(kind, **changes)


@pytest.mark.parametrize("kind", SOUND)
def test_nonsense_in_any_field_is_refused(kind):
    nonsense = ["?", "\ud800", 1.5, 10**400, [], [[]] * 4, [""] * 3, [""] * 4, {"dealers": []}]
    for name in SOUND[kind]:
        for value in nonsense:
            with pytest.raises(Illegal):
                ask(kind, **{name: value})
