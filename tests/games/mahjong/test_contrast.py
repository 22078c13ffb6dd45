"""The facts that a review gives as reasons."""

from dataclasses import replace

import pytest

from games.mahjong import GAME
from games.mahjong.contrast import Contrast, Point, contrast
from games.mahjong.notation import read_tiles
from tests.games.mahjong.table import SETS, E, S, Table


def reason(view, better, worse):
    return contrast(view, GAME.read(better), GAME.read(worse))


@pytest.mark.parametrize(
    ("hand", "better", "worse", "expected"),
    [
        (SETS + "34m11z3z", "discard 3z", "discard 3m", Contrast(Point.READY, 8, 1)),
        (SETS + "134m11z", "discard 1m", "discard 4m", Contrast(Point.WIDER_WAIT, 8, 4)),
        (SETS + "134m11z", "discard 4m", "discard 1m", Contrast(Point.NONE)),
        (SETS + "123m77z", "win", "discard 7z", Contrast(Point.WINS, 34)),
    ],
)
def test_reasons_near_the_end(hand, better, worse, expected):
    assert reason(Table(hand).view(E), better, worse) == expected


def test_reasons_further_from_ready():
    view = Table("123456p123s1278m11s34z", preset="folk", flips="9s9p").view(E)
    assert reason(view, "discard 3z", "discard 7m") == Contrast(Point.NEARER, 1, 2)


@pytest.mark.parametrize(
    ("by_south", "by_the_rest", "point"),
    [
        ("1p2p3z", "567s", Point.SAFER),
        ("3z", "5s", Point.NONE),
        ("3z1p2p", "567s", Point.NONE),
        ("4z2p3z", "567s", Point.NONE),
    ],
)
def test_late_in_a_deal_a_latest_discard_is_safer_than_an_untried_one(by_south, by_the_rest, point):
    view = Table("123456p123s1278m11s34z", preset="folk", flips="9s9p").view(E)
    places = tuple(
        laid._replace(discards=read_tiles(by_south if seat == S else by_the_rest))
        for seat, laid in enumerate(view.places)
    )
    assert reason(replace(view, places=places), "discard 3z", "discard 4z").point is point


def test_a_pung_is_judged_with_its_best_discard():
    table = Table("7z", "123456p123s45m88s77z1f", far="4z", preset="folk").play("E discard 7z")
    assert reason(table.view(S), "pung 7z", "pass") == Contrast(Point.READY, 8, 1)


def test_a_claim_is_idle_if_the_hand_is_ready_on_as_many_tiles_without_it():
    table = Table("1m", SETS + "123m4z", plain_hand=0).play("E discard 1m")
    assert reason(table.view(S), "pass", "chow 123m") == Contrast(Point.ALREADY_READY)


def test_passing_up_a_win_is_explained_by_the_bigger_win_and_its_unseen_tiles():
    table = Table("3z", SETS + "33z77z", earthly_hand=0).play("E discard 3z")
    found = reason(table.view(S), "pass", "win")
    assert (found.point, found.better - found.worse, found.waits) == (Point.BIGGER_WIN, 1, 3)


def test_a_claim_is_not_blamed_for_the_base_that_a_discard_after_it_would_cost():
    table = Table("7p", "455m124789p89s227z33s", flips="3s9m").play("E discard 7p")
    assert reason(table.view(S), "pass", "chow 789p").point in (Point.IDLE_CLAIM, Point.MORE_HELP)
