"""The house rules that forbid chows, ask for a least count, or declare a pig at once."""

import pytest

from games.mahjong import GAME
from games.mahjong.coach import Readiness, Wait, readiness
from games.mahjong.notation import read_tiles
from games.protocol import Illegal
from tests.games.mahjong.table import SETS, E, S, Table

SCATTERED = "147m258p369s123z"


def counted(house_rules, **fields):
    question = {"flips": "9m9p", "seat": "S", "house_rules": house_rules, **fields}
    return GAME.questions["score"](question)


def test_without_chows_the_next_player_is_not_asked():
    assert Table("3m", "12m").play("E discard 3m").state.claiming
    assert not Table("3m", "12m", chows=False).play("E discard 3m").state.claiming


def test_without_chows_a_pung_and_a_win_on_a_chow_remain():
    table = Table("3m", SETS + "1233m", chows=False).play("E discard 3m")
    assert table.options(S) == ["win", "pung 3m", "pass"]
    assert table.refusal("S chow 123m") == "no-chows"


def test_without_chows_a_hand_with_a_claimed_one_is_impossible():
    with pytest.raises(Illegal, match="no-chows"):
        counted({"chows": False}, hand=SETS + "11m", melds=["chow 123m"])


@pytest.mark.parametrize(("least", "options"), [(2, ["win", "chow 123m"]), (3, ["chow 123m"])])
def test_a_discard_wins_only_with_the_least_tai(least, options):
    table = Table("3m", SETS + "1259m", least_tai=least, earthly_hand=0).play("E discard 3m")
    assert table.options(S) == [*options, "pass"]


def test_the_way_of_winning_counts_towards_it():
    table = Table("3m", SETS + "1259m", least_tai=15).play("E discard 3m", "S win")
    assert table.lines == {"wilds": 2, "earthly-hand": 13}


def test_a_win_that_is_short_is_refused_for_that_reason():
    table = Table("3m", SETS + "1259m", least_tai=3, earthly_hand=0).play("E discard 3m")
    assert table.refusal("S win") == "too-few-tai"


@pytest.mark.parametrize(
    ("least", "wall", "wins"), [(3, "3m", True), (4, "3m", False), (4, "1f", True)]
)
def test_a_self_draw_and_a_bonus_tile_just_drawn_count_towards_it(least, wall, wins):
    far = "3m" if wall == "1f" else ""
    table = Table("1z", SETS + "1259m", wall=wall, far=far, least_tai=least).play("E discard 1z")
    assert ("win" in table.options(S)) == wins


@pytest.mark.parametrize(("least", "winner"), [(6, S), (7, None)])
def test_a_share_out_wins_only_with_the_least_tai(least, winner):
    table = Table("1z", SETS + "1259m", wall="3m234z", left=24, least_tai=least)
    assert table.play("E discard 1z").ending.winner == winner


def test_the_least_tai_is_before_doubling():
    hand = {"hand": SETS + "123m77z", "win": "discard"}
    assert counted({"least_tai": 20}, **hand)["total"] == 40
    assert not counted({"least_tai": 21}, **hand)["wins"]


def test_a_wild_win_and_a_hand_of_only_wilds_need_no_least_tai():
    rules = {"least_tai": 100}
    assert counted(rules, hand=SCATTERED + "4z99m99p", win="self")["wins"]
    laid = ["chow 123m", "chow 123p", "chow 123s", "chow 456s", "chow 456p"]
    assert counted(rules, hand="99m", melds=laid, win="self")["wins"]
    assert not counted(rules, hand=SETS + "1z99m99p", win="discard")["wins"]


def test_the_coach_counts_only_the_waits_that_have_the_least_tai():
    def ready(least):
        return readiness(Table(south=SETS + "1259m", least_tai=least).view(S))

    assert Wait(*read_tiles("3m"), 2) in ready(2).waits
    assert Wait(*read_tiles("3m"), 3, drawn_only=True) in ready(3).waits
    assert ready(30) == Readiness((), 0, short=True)


def test_a_base_below_the_least_counts_as_nothing():
    question = {"winner": "S", "total": 10, "base": {"E": 9, "W": 10, "N": 3}}
    answer = GAME.questions["pay"]({**question, "house_rules": {"least_base": 10}})
    assert answer["net"] == {"E": -40, "S": 40, "W": 20, "N": -20}


def test_a_table_settles_by_the_least_base():
    def payments(least):
        table = Table(SETS + "123m77z", "9m", least_base=least).play("E win")
        return [payment for payment in table.result.payments if payment.payee != E]

    assert (payments(2), payments(3)) == ([(2, S, 2), (3, S, 2)], [])


@pytest.mark.parametrize("at_once", [True, False])
def test_a_pig_may_be_declared_by_the_draw_that_makes_it(at_once):
    table = Table("7z", SCATTERED + "4z999m", wall="9p", pig_at_once=at_once).play("E discard 7z")
    assert (table.window is None) == at_once
    assert not at_once or (table.ending.winner, table.lines["pig"]) == (S, 13)


def test_a_dealer_who_is_dealt_a_pig_can_only_declare_it():
    table = Table(SCATTERED + "4z99m99p", pig_at_once=True)
    assert table.refusal("E discard 4z") == "pig-wins"
    assert table.play("E win").ending.winner == E


def test_a_twin_is_no_pig_and_may_still_play_on():
    table = Table("7z", "9m", flips="99m", wall="9m", preset="folk", pig_at_once=True)
    assert table.play("E discard 7z").options(S) == ["win"]
