from itertools import permutations

import pytest

from games.mahjong.count import Way
from games.mahjong.notation import read_tiles
from games.protocol import Decision
from tests.games.mahjong.table import SETS, E, N, S, Table, W

READY_ON_3M = SETS + "12m77z"


def test_nobody_is_asked_about_a_tile_they_cannot_claim():
    table = Table("3m", wall="1z").play("E discard 3m")
    assert (table.window.seats, table.window.decision) == ((S,), Decision.TURN)
    assert table.drawn(S) == "1z"


def test_the_next_player_is_offered_each_chow():
    table = Table("3m", "1245m").play("E discard 3m")
    assert table.options(S) == ["chow 123m", "chow 234m", "chow 345m", "pass"]
    assert table.window.decision is Decision.SEALED


def test_only_the_next_player_may_chow():
    table = Table("3m", west="1233m").play("E discard 3m")
    assert table.options(W) == ["pung 3m", "pass"]
    assert table.refusal("W chow 123m") == "chow-seat"


def test_a_chow_does_not_run_from_one_suit_into_the_next():
    table = Table("8m", "7m1p", flips="12z").play("E discard 8m")
    assert table.window.decision is Decision.TURN


def test_a_wild_cannot_go_in_a_meld_even_as_its_own_face():
    table = Table("8m", "6789m9p").play("E discard 8m")
    assert table.options(S) == ["chow 678m", "pass"]
    assert table.refusal("S chow 789m") == "no-set"
    assert table.refusal("S pung 8m") == "no-set"


def test_a_claimed_tile_leaves_the_discards_and_the_claimer_is_on_turn():
    table = Table("3m", west="33m1z", wall="2z").play("E discard 3m", "W pung 3m")
    assert table.melds(W) == ["pung 333m"]
    assert table.view().places[E].discards == ()
    assert table.play("W discard 1z").drawn(N) == "2z"


@pytest.mark.parametrize("answers", list(permutations(["S chow 234m", "W pung 3m"])))
def test_a_pung_beats_a_chow_whoever_answers_first(answers):
    table = Table("3m", "24m", "33m").play("E discard 3m", *answers)
    assert (table.melds(S), table.melds(W)) == ([], ["pung 333m"])


@pytest.mark.parametrize("answers", list(permutations(["S chow 234m", "W pung 3m", "N win"])))
def test_a_win_beats_both(answers):
    table = Table("3m", "24m", "33m", READY_ON_3M).play("E discard 3m", *answers)
    assert (table.ending.winner, table.ending.giver) == (N, E)


@pytest.mark.parametrize("answers", list(permutations(["E win", "N win"])))
def test_of_two_wins_the_nearest_after_the_discarder_stands(answers):
    table = Table(SETS + "12m66z1z", "3m", north=READY_ON_3M, wall="2z")
    table.play("E discard 1z", "S discard 3m", *answers)
    assert table.result.winners == (N,)


def test_a_chow_stands_when_the_pung_is_passed():
    table = Table("3m", "24m", "33m").play("E discard 3m", "S chow 234m", "W pass")
    assert table.melds(S) == ["chow 234m"]


def test_one_answer_leaves_the_window_open_for_the_other():
    table = Table("3m", "24m", "33m").play("E discard 3m")
    asked = table.window
    table.play("W pung 3m")
    assert table.window == asked._replace(seats=(S,))
    assert table.refusal("W pass") == "claimed"


def test_passing_up_a_win_costs_nothing():
    table = Table("3m", "3m", north=READY_ON_3M, wall="1z")
    table.play("E discard 3m", "N pass", "S discard 3m", "N win")
    assert table.ending.way is Way.DISCARD


def test_the_kind_just_claimed_may_be_discarded():
    table = Table("3m", "333m").play("E discard 3m", "S pung 3m", "S discard 3m")
    assert table.view().places[S].discards == read_tiles("3m")


def test_after_a_chow_or_pung_there_is_no_win_and_no_kong():
    table = Table("3m", "123456789p12m77z111z").play("E discard 3m", "S chow 123m")
    assert table.refusal("S win") == "must-discard"
    table = Table("3m", "33m1111z").play("E discard 3m", "S pung 3m")
    assert table.refusal("S kong 1z") == "must-discard"


def test_a_claim_that_would_leave_only_wilds_is_not_offered():
    table = Table("111122223333z33m99m4z", "3m", wall="1m", far="999p")
    table.play("E kong 1z", "E kong 2z", "E kong 3z", "E discard 4z", "S discard 3m")
    assert table.view(E).hand == read_tiles("3399m999p")
    assert table.options(E) == ["win", "pass"]
    assert table.refusal("E pung 3m") == "only-wilds-left"


def test_a_claim_must_be_answered_before_anything_else():
    table = Table("3m", "33m1z").play("E discard 3m")
    assert table.refusal("S discard 1z") == "claim-first"
    assert table.refusal("S win") == "no-win"
    assert table.refusal("W pass") == "not-your-turn"
