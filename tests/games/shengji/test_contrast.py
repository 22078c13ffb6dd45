"""The facts that a review gives as reasons."""

import pytest

from games.shengji.actions import Bury, Pass, Play
from games.shengji.cards import parse
from games.shengji.contrast import Contrast, Point, contrast, judged_move
from games.shengji.kitty import Burying
from games.shengji.rules import STANDARD
from tests.games.shengji.positions import dealt, mover, play, position


def reason(state, better, worse):
    return contrast(mover(state), Play(parse(better)), Play(parse(worse)))


@pytest.mark.parametrize(
    ("trick", "hand", "better", "worse", "expected"),
    [
        ("SK S3 S4", "SA S6", "SA", "S6", Contrast(Point.TAKES, 10, seat=0)),
        ("SK", "SA S6", "SA", "S6", Contrast(Point.GOES_AHEAD, 10, seat=0)),
        ("S3 SK S4", "SA S6", "S6", "SA", Contrast(Point.PARTNER_WINNING, seat=1)),
        ("SA S3", "S10 S6", "S10", "S6", Contrast(Point.FEEDS, 10, seat=0)),
        ("SA", "S10 S5", "S5", "S10", Contrast(Point.GIVES_LESS, 5, seat=0)),
        ("S3 S4 S6", "SK SQ", "SK", "SQ", Contrast(Point.BANKS, 10)),
        ("S3", "SA S9", "SA", "S9", Contrast(Point.HARDER_TO_BEAT)),
        ("S9", "SA S3", "S3", "SA", Contrast(Point.EMPTY_TRICK, cards=("SA",))),
        ("SA", "S3 S3 S9", "S9", "S3", Contrast(Point.KEEPS_PAIR, cards=("S3", "S3"))),
        ("SA", "H3 D9 C8 C9", "D9", "C8", Contrast(Point.EMPTIES_SUIT, suit="D")),
        ("SA", "SQ S3", "S3", "SQ", Contrast(Point.KEEPS_HIGHER, cards=("SQ",))),
        ("SA", "SQ S3", "SQ", "S3", Contrast(Point.NONE)),
    ],
)
def test_reasons_to_follow(trick, hand, better, worse, expected):
    before = trick.split()
    hands = [f"{card} D3" for card in before] + [hand] + ["D4 D6"] * (3 - len(before))
    assert reason(play(position(*hands), *before), better, worse) == expected


@pytest.mark.parametrize(
    ("better", "worse", "expected"),
    [
        ("DA", "DA D9", Contrast(Point.RISKY_THROW)),
        ("D9", "S9", Contrast(Point.OPPONENT_VOID, suit="S", seat=1)),
        ("DA", "D9", Contrast(Point.SURE_LEAD, suit="D")),
        ("D9", "DK", Contrast(Point.RISKS_POINTS, 10)),
        ("C9 C9", "D9", Contrast(Point.LEADS_PAIR)),
        ("D9", "H3", Contrast(Point.KEEPS_TRUMPS, 1)),
    ],
)
def test_reasons_to_lead(better, worse, expected):
    state = position("SA S9 DA DK D9 C9 C9 H3", "D3 D4", "S3 D6", "S4 D8")
    assert reason(play(state, "SA", "D3", "S3", "S4"), better, worse) == expected


def test_a_longer_throw_that_is_sure_to_stand():
    state = position("DA DA DK S3", "", "", "")
    assert reason(state, "DA DA DK", "DA DA") == Contrast(Point.SURE_THROW, suit="D")


def test_a_burial_is_compared_by_its_points():
    state = position("CA CK CQ CJ C2 C3 C4 C6 C8 C9", "", "", "")
    view = mover(Burying(state.contract, 0, state.hands, ()))
    king, queen = (Bury(parse(f"{card} CJ C2 C3 C4 C6 C8 C9")) for card in ("CK", "CQ"))
    assert contrast(view, king, queen) == Contrast(Point.HIDES_POINTS, 10)


def test_only_a_real_choice_is_judged_and_its_cards_are_sorted():
    state = position("SA SA S3", "S4 S6 D3", "S8 S9 SJ", "D4 D6 D8")
    assert judged_move(mover(dealt(STANDARD)), Pass()) is None
    assert judged_move(mover(play(state, "SA SA")), Play(parse("S4 S6"))) is None
    third = mover(play(state, "SA SA", "S4 S6"))
    assert judged_move(third, Play(parse("S8 S9"))) == Play(parse("S9 S8"))
