import pytest

from games.mahjong.count import Way
from tests.games.mahjong.table import SEAT_NAMES, SETS, E, N, S, Table, W

THREE_SETS = "123456p123s"


def about_to_add(**position):
    """South has a pung of 3m, and has just drawn the fourth."""
    table = Table("3m", "33m1z", wall="222z3m", **position).play("E discard 3m")
    table.play(*(f"{SEAT_NAMES[seat]} pass" for seat in table.window.seats if seat != S))
    return table.play("S pung 3m", "S discard 1z", "W discard 2z", "N discard 2z", "E discard 2z")


def test_a_claimed_kong_draws_from_the_far_end():
    table = Table("3m", west="333m", far="7z").play("E discard 3m", "W kong 3m")
    assert (table.melds(W), table.drawn(W)) == (["kong 3333m"], "7z")


def test_a_kong_beats_a_chow():
    table = Table("3m", "24m", "333m").play("E discard 3m", "S chow 234m", "W kong 3m")
    assert table.window.seats == (W,)


def test_a_concealed_kong_cannot_be_robbed():
    table = Table("3333m", SETS + "12m77z", far="1z").play("E kong 3m")
    assert (table.melds(E), table.drawn(E)) == (["concealed 3333m"], "1z")


def test_a_tile_added_to_a_pung_makes_an_exposed_kong():
    table = about_to_add(far="7z").play("S kong 3m")
    assert (table.melds(S), table.drawn(S)) == (["kong 3333m"], "7z")


def test_an_added_kong_may_be_robbed_and_then_stays_a_pung():
    table = about_to_add(north=SETS + "12m77z").play("S kong 3m", "N win")
    assert (table.ending.way, table.ending.giver) == (Way.ROB, S)
    assert table.lines == {"robbed-kong": 3, "hard-hand": 7, "plain-hand": 13}
    assert table.melds(S) == ["pung 333m"]
    assert table.ending.counts[S].tai == 0


def test_an_added_kong_can_be_taken_only_to_win():
    table = about_to_add(west=SETS + "12m77z", far="6z").play("S kong 3m")
    assert table.options(W) == ["win", "pass"]
    assert table.refusal("W chow 123m") == "rob-only"
    assert table.play("W pass").drawn(S) == "6z"


def test_a_discard_cannot_be_added_to_a_pung():
    table = Table("3m", "33m1z", "3m", wall="2z")
    table.play("E discard 3m", "S pung 3m", "S discard 1z", "W discard 3m")
    assert table.window.seats == (N,)


def test_a_kong_blooms_by_way_of_a_bonus_tile():
    table = Table("7z", west=SETS + "777z1m", far="1f1m", preset="folk")
    table.play("E discard 7z", "W kong 7z", "W win")
    assert table.lines == {"kong": 3, "self-draw": 1, "kong-bloom": 2}


def test_a_bloom_is_counted_on_the_kong_just_made():
    table = Table("7z", THREE_SETS + "77z1111m2m", wall="2227z", far="11z")
    table.play("E discard 7z", "S pung 7z", "S discard 2m")
    table.play("W discard 2z", "N discard 2z", "E discard 2z", "S kong 1m")
    table.play("S kong 7z", "S win")
    assert (table.lines["kong-bloom"], table.lines["value-bloom"]) == (7, 1)


@pytest.mark.parametrize(
    ("preset", "lines"), [("classic", [24, 26, 28, 30, 32]), ("folk", [20, 20, 22, 22, 24])]
)
def test_kongs_move_the_line(preset, lines):
    table = Table("1111222233334444z1m", far="2345m", preset=preset)
    seen = [table.view().line]
    seen += (table.play(f"E kong {rank}z").view().line for rank in "1234")
    assert seen == lines


def test_in_folk_an_exposed_and_a_concealed_kong_are_not_two_of_a_sort():
    table = Table("1111z3m", "333m", far="12m", preset="folk")
    assert table.play("E kong 1z", "E discard 3m", "S kong 3m").view().line == 20


def test_a_kong_needs_the_wall_above_the_line_as_it_stood():
    table = Table("11112222z", far="1f7z", left=25).play("E kong 1z")
    assert (table.view(E).wall, table.view(E).line, table.drawn(E)) == (23, 26, "7z")
    assert table.refusal("E kong 2z") == "late-kong"


def test_the_last_discard_may_be_punged_but_not_konged():
    table = Table("3m", west="333m", left=24).play("E discard 3m")
    assert table.options(W) == ["pung 3m", "pass"]
    assert table.refusal("W kong 3m") == "late-kong"
