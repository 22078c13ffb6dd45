import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import json_lines, referee
from tests.support.command import PAIZHUO, paizhuo, running

READY = {"ask": "mahjong.distance", "flips": "3m7z", "hand": "123456789p1122s"}
LINE = json.dumps(READY)
ANSWER = {"distance": 1}
PLAN = '{"ask": "ledger.plan", "balances": {"阿明": -2, "Bo": 2}}'

GOOD = [
    READY,
    {
        "ask": "mahjong.score",
        "rules": "classic",
        "flips": "3m7z",
        "seat": "S",
        "hand": "123456789p1s3m",
        "melds": ["pung 666z", "chow 234s"],
        "bonus": "12f5z",
        "dealt_four": [],
        "win": "self",
    },
    {"ask": "mahjong.pay", "winner": "S", "total": 28, "base": {"E": 3, "W": 0, "N": 5}},
    {
        "ask": "shengji.follow",
        "trump": "H",
        "level": "7",
        "lead": "S8 S8",
        "hand": "S3 S4 C5",
        "play": "S3 C5",
    },
    {"ask": "shengji.trick", "trump": "H", "level": "7", "plays": ["S8", "S5", "H2", "SK"]},
    {
        "ask": "shengji.throw",
        "trump": "H",
        "level": "7",
        "lead": "SA S9",
        "others": ["SK S3", "C3 C4", "D3 D4"],
    },
    {
        "ask": "shengji.result",
        "trump": "H",
        "points": 65,
        "kitty": "S5 SK C3 C4 C6 D3 D4 D6",
        "last_lead": "S8 S8",
        "attackers_won_last": True,
        "penalties": {"dealers": 0, "attackers": 10},
        "levels": {"dealers": "7", "attackers": "5"},
    },
    json.loads(PLAN),
]


def nested(depth):
    """`LINE` with an unknown field that makes it this many levels deep."""
    return f'{LINE[:-1]}, "note": {"[" * (depth - 2)}{{}}{"]" * (depth - 2)}}}'


def answers(result):
    return [json.loads(line) for line in result.stdout_bytes.decode().splitlines()]


def test_every_kind_of_question_is_answered():
    result = paizhuo("referee", stdin="\n".join(map(json.dumps, GOOD)))
    assert result.exit_code == 0, result.output
    assert len(answers(result)) == len(GOOD)


def test_a_bad_question_costs_only_its_own_answer_and_the_status():
    fifth_copy = json.dumps({**READY, "hand": "11111p"})
    result = paizhuo("referee", stdin=f"{LINE}\n\n \t\n{fifth_copy}\n{LINE}")
    first, refusal, last = answers(result)
    assert first == last == ANSWER
    assert "1p" in refusal["error"]
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not valid JSON at column 2"),
        ("[1]", "must be a JSON object"),
        ("{}", '"ask" is missing'),
        ('{"ask": 3}', '"ask" must be a string'),
        ('{"ask": "chess.mate"}', "ledger.plan"),
        ('{"ask": "mahjong"}', "mahjong.score"),
        ('{"ask": "mahjong.pay", "total": NaN}', "NaN is not a number"),
        ('{"ask": "mahjong.pay", "total": -Infinity}', "Infinity is not a number"),
        ('{"ask": "mahjong.pay", "winner": "S", "total": 1e999}', "whole number"),
        ('{"ask": "mahjong.pay", "winner": "S", "total": 2.5}', "whole number"),
        ('{"ask": "ledger.plan", "balances": {"a": 1, "a": -1}}', '"a" appears twice'),
        pytest.param('{"total": ' + "9" * 5000 + "}", "more than 100 digits", id="digits"),
        pytest.param("[" * 50_000, "more than 32 deep", id="nesting"),
        pytest.param(nested(33), "more than 32 deep", id="just too deep"),
        pytest.param(nested(33).replace(":", "："), "more than 32 deep", id="deep and full width"),
        pytest.param('{"a": "' + "x" * 300_000 + '"}', "longer than 100,000", id="length"),
        pytest.param('"\\' * 49_000, "not valid JSON", id="open strings"),
        (b'{"ask": "\xb2\xc6\xc9\xf1"}', "Save the file as UTF-8"),
    ],
)
def test_the_cause_is_named_and_the_next_line_is_answered(line, cause):
    data = line if isinstance(line, bytes) else line.encode()
    refusal, following = answers(paizhuo("referee", stdin=data + b"\n" + LINE.encode()))
    assert cause in refusal["error"]
    assert following == ANSWER


@pytest.mark.parametrize(
    "line",
    [
        LINE.replace("mahjong.distance", " Mahjong.DISTANCE "),
        LINE.replace(":", "：").replace(",", "，").replace('"ask"', "“ask”"),
        json.dumps({**READY, "note": "[" * 100, "id": 10**30}),
        LINE.ljust(json_lines.MAX_CHARACTERS) + "\n",
        nested(32),
    ],
    ids=["case", "full width", "unknown fields", "at the limit", "as deep as allowed"],
)
def test_other_spellings_mean_the_same(line):
    assert answers(paizhuo("referee", stdin=line)) == [ANSWER]


def test_a_whole_number_may_have_a_decimal_point():
    assert referee.answer(PLAN.replace("2", "2.0")) == referee.answer(PLAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_windows_saves_them(encoding, newline):
    Path("q.jsonl").write_bytes(f"{PLAN}{newline}{LINE}{newline}".encode(encoding))
    result = paizhuo("referee", "q.jsonl", "-", stdin=Path("q.jsonl").read_bytes())
    assert answers(result) == [referee.answer(PLAN), ANSWER] * 2
    assert result.exit_code == 0


def test_any_name_comes_back_as_it_was_and_on_one_line():
    name = "\ud800\u2028\x85"
    question = json.dumps({"ask": "ledger.plan", "balances": {name: -1, "Bo": 1}})
    (answer,) = answers(paizhuo("referee", stdin=question))
    assert answer["transfers"][0]["from"] == name


def test_a_missing_file_is_named_and_the_others_are_read():
    Path("q.jsonl").write_text(LINE)
    result = paizhuo("referee", "nowhere.jsonl", ".", "q.jsonl")
    assert answers(result) == [ANSWER]
    assert "Cannot read nowhere.jsonl" in result.stderr
    assert len(result.stderr.splitlines()) == 2
    assert result.exit_code == 2


ODD = st.recursive(
    st.one_of(
        st.none(),
        st.booleans(),
        st.integers(-(10**60), 10**60),
        st.floats(allow_nan=False),
        st.text("0123456789mpszfSHCDAKJENW ²٣"),
    ),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("ESWN"), inner),
    max_leaves=4,
)


@given(ODD)
def test_no_value_in_any_field_trips_the_rules(value):
    for question in GOOD:
        for name, usual in question.items():
            within = [dict.fromkeys(usual, value)] if isinstance(usual, dict) else []
            for odd in (value, *within):
                answer = referee.answer(json.dumps({**question, name: odd}))
                assert referee.OUR_FAULT not in answer.get("error", ""), (question["ask"], name)


async def test_each_answer_comes_at_once_in_utf8_until_the_reader_leaves():
    # Through a second process that takes one line, as `| head -1` would.
    first_line = "import sys; sys.stdout.buffer.write(sys.stdin.buffer.readline())"
    pipeline = (
        "import subprocess as s, sys;"
        f"referee = s.Popen({[*PAIZHUO, 'referee']}, stdout=s.PIPE);"
        f"s.run({[sys.executable, '-c', first_line]}, stdin=referee.stdout);"
        "referee.stdout.close(); print('closed', flush=True); sys.exit(referee.wait())"
    )
    async with running(sys.executable, "-c", pipeline, PYTHONIOENCODING="ascii") as process:
        process.stdin.write(f"{PLAN}\n".encode())
        assert "阿明".encode() in await process.stdout.readline()
        await process.stdout.readline()
        _, errors = await process.communicate(f"{LINE}\n".encode())
    assert (process.returncode, errors) == (1, b"")
