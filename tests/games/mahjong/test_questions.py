import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.mahjong import GAME
from games.protocol import Illegal
from locales.loader import LANGUAGES, voice

WORKED = [
    json.loads(line)
    for line in (Path(__file__).parent / "worked.jsonl").read_text("utf-8").splitlines()
]
GOOD = {
    "score": {"flips": "9m9p", "seat": "S", "hand": "123456m123456p55s", "melds": ["chow 123s"]},
    "distance": {"flips": "9m9p", "hand": "1234m"},
    "pay": {"winner": "S", "total": 28, "base": {"E": 3, "W": 0, "N": 5}},
}
ALL_LAID = ["chow 123m", "chow 123p", "chow 123s", "pung 111z", "pung 222z"]


def ask(name, **fields):
    return GAME.questions[name]({**GOOD[name], **fields})


@pytest.mark.parametrize("case", WORKED, ids=[case["why"] for case in WORKED])
def test_worked_case(case):
    try:
        answer = GAME.questions[case["ask"]](case)
    except Illegal:
        answer = {"error": True}
    assert {key: answer.get(key) for key in case["expect"]} == case["expect"]


def test_the_answer_itemises_the_count_and_shows_the_reading():
    answer = ask("score", hand="123459m123456p55s", win="self")
    assert answer["lines"] == [
        {"name": "wilds", "tai": 2, "tiles": "9m"},
        {"name": "self-draw", "tai": 1, "tiles": ""},
    ]
    assert answer["reading"][1] == {"shape": "chow", "tiles": "945m", "means": "345m"}


def test_house_rules_change_the_preset():
    assert ask("score", win="self")["total"] == 8
    changes = {"Hard_Hand": 20, "cap": 30, "pig": " NONE", "share_out": False}
    answer = ask("score", win="self", house_rules=changes)
    assert (answer["tai"], answer["total"]) == (21, 30)


def test_a_smaller_table_pays_among_its_own_seats():
    assert ask("pay", seats=3, base={"E": 3, "W": 0})["net"] == {"E": -50, "S": 84, "W": -34}
    assert ask("pay", seats=2, base={"E": 3})["net"] == {"E": -56, "S": 56}


def test_a_question_may_be_typed_as_people_type():
    typed = ask(
        "score",
        rules=" Classic",
        flips="９Ｍ，９Ｐ",
        seat="ｓ",
        hand="5S 5s　123 456M、1p2p3p456P\n",
        melds=["CHOW　3 2 1 s"],
        win="Self ",
    )
    assert typed == ask("score", win="self")


@pytest.mark.parametrize(
    ("name", "fields", "why"),
    [
        ("score", {"flips": "9m"}, "flips"),
        ("score", {"flips": "11f"}, "flipped-copies"),
        ("score", {"flips": "1f9p", "bonus": "1f"}, "flipped-copies"),
        ("score", {"hand": "123456m123456p55"}, "notation"),
        ("score", {"hand": "123456m123456p88z"}, "no-such-tile"),
        ("score", {"hand": "1m" * 1_000_000}, "too-long"),
        ("score", {"hand": "123456m123456p"}, "size"),
        ("score", {"hand": "123456m123456p5s", "win": "self"}, "winning-size"),
        ("score", {"hand": "123456m1234p1111s"}, "copies"),
        ("score", {"hand": "123456m123456p5s1f"}, "bonus-in-hand"),
        ("score", {"melds": ["run 123s"]}, "meld-notation"),
        ("score", {"melds": ["chow"]}, "meld"),
        ("score", {"melds": ["chow 89m1p"], "flips": "12z"}, "meld"),
        ("score", {"melds": ["kong 111s"]}, "meld"),
        ("score", {"melds": ["pung 555z"]}, "bonus-in-meld"),
        ("score", {"melds": ["chow 789m"]}, "wild-in-meld"),
        ("score", {"melds": ["chow 123s"] * 6}, "many-melds"),
        ("score", {"bonus": "11f"}, "copies"),
        ("score", {"bonus": "1z"}, "not-bonus"),
        ("score", {"bonus": "2f", "flips": "1f9p"}, "wild-as-bonus"),
        ("score", {"bonus": "123f", "dealt_four": ["seasons"]}, "dealt-four"),
        ("score", {"bonus": "1234f", "dealt_four": ["seasons", "Seasons"]}, "repeated"),
        ("score", {"win": "heavenly", "seat": "E"}, "heavenly"),
        ("score", {"win": "earthly"}, "earthly"),
        ("score", {"win": "kong"}, "kong-bloom"),
        ("score", {"win": "flower"}, "flower-bloom"),
        ("score", {"win": "share-out", "rules": "folk"}, "share-out"),
        ("score", {"win": "discard", "hand": "99m", "melds": ALL_LAID}, "claimed-wild"),
        ("score", {"win": "rob", "hand": "55m", "melds": ALL_LAID}, "rob"),
        ("score", {"win": "ron"}, "question-choice"),
        ("score", {"seat": None}, "question-missing"),
        ("distance", {"hand": ""}, "distance-size"),
        ("distance", {"hand": "123m"}, "distance-size"),
        ("distance", {"hand": "12345678m12345678p123s"}, "distance-size"),
        ("distance", {"hand": "9999m"}, "flipped-copies"),
        ("score", {"seats": 2, "seat": "W"}, "question-choice"),
        ("score", {"house_rules": []}, "question-type"),
        ("score", {"house_rules": {"kans": 1}}, "question-house-rule"),
        ("score", {"house_rules": {"cap": 1, "Cap": 2}}, "referee-twice"),
        ("score", {"house_rules": {"cap": True}}, "question-type"),
        ("score", {"house_rules": {"cap": None}}, "question-missing"),
        ("score", {"house_rules": {"share_out": 1}}, "question-type"),
        ("score", {"house_rules": {"pig": "five"}}, "question-choice"),
        ("distance", {"house_rules": {"line": 19}}, "question-range"),
        ("pay", {"seats": 5}, "question-choice"),
        ("pay", {"seats": 3}, "question-choice"),
        ("pay", {"seats": 3, "base": {"E": 3}}, "question-missing"),
        ("pay", {"total": -1}, "tai"),
        ("pay", {"total": 10**30}, "tai"),
        ("pay", {"total": True}, "question-type"),
        ("pay", {"base": {"E": 3, "W": 0}}, "question-missing"),
        ("pay", {"base": {"E": 3, "W": 0, "N": 1.5}}, "question-type"),
        ("pay", {"base": {"E": 3, "e": 1, "W": 0, "N": 5}}, "repeated"),
    ],
)
def test_a_refusal_names_its_cause_in_every_language(name, fields, why, caplog):
    with pytest.raises(Illegal) as refused:
        ask(name, **fields)
    assert refused.value.key.removeprefix("mahjong-illegal-") == why
    for language in LANGUAGES:
        voice(language)(refused.value.key, **refused.value.details)
    assert not caplog.records, "a text lacks one of its arguments"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0159mpzfESchow ８²"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ESWNx"), inner),
    max_leaves=5,
)


@pytest.mark.parametrize("name", GOOD)
@given(data=st.data())
def test_any_field_gets_an_answer_or_a_refusal(name, data):
    names = [*GOOD[name], "rules", "bonus", "dealt_four", "win", "seats", "house_rules"]
    fields = data.draw(st.dictionaries(st.sampled_from(names), JSON, min_size=1, max_size=2))
    try:
        answer = ask(name, **fields)
    except Illegal as refusal:
        answer = {"error": voice("en")(refusal.key, **refusal.details)}
    assert json.loads(json.dumps(answer)) == answer
