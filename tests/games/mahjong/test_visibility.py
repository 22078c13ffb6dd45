import pytest

from games.mahjong import GAME
from games.mahjong.notation import read_tiles
from tests.games.mahjong.table import SETS, E, N, S, Table, W


@pytest.mark.parametrize("onlooker", [None, E, N])
def test_onlookers_cannot_tell_a_claim_window_from_the_next_turn(onlooker):
    def after_the_discard(west):
        table = Table("3m", "147m", west, "147m258p369s1234677z", wall="1f", far="2z")
        return table.play("E discard 3m")

    asked, not_asked = after_the_discard("33m"), after_the_discard("55m")
    assert (asked.window.seats, not_asked.window.seats) == ((W,), (S,))
    assert asked.view(onlooker) == not_asked.view(onlooker) == asked.play("W pass").view(onlooker)


def test_onlookers_cannot_tell_whether_a_kong_could_be_robbed():
    def after_adding(west):
        table = Table("3m", "33m1z", west, wall="222z3m").play("E discard 3m", "S pung 3m")
        table.play(*["W pass"] * bool(table.options(W)), "S discard 1z")
        return table.play("W discard 2z", "N discard 2z", "E discard 2z", "S kong 3m")

    robbable, safe = after_adding(SETS + "12m77z"), after_adding(SETS + "18m77z")
    assert (robbable.window.seats, safe.window.seats) == ((W,), (S,))
    assert robbable.view() == safe.view()


def test_the_turn_has_the_same_id_whether_or_not_anyone_was_asked():
    asked = Table("3m", "24m").play("E discard 3m")
    claim = asked.window.id
    assert asked.view(S).window == claim
    turn = asked.play("S pass").window.id
    assert claim < turn == asked.view(S).window == Table("3m").play("E discard 3m").window.id


def test_a_draw_and_its_bonus_tiles_are_shown_with_the_next_move():
    table = Table("3m", wall="1f", far="2z").play("E discard 3m")
    assert (table.view().wall, table.view().places[S].bonus) == (77, ())
    assert (table.view(S).wall, table.view(S).places[S].size) == (75, 17)
    table.play("S discard 2z")
    assert (table.view().wall, table.view().places[S].bonus) == (75, read_tiles("1f"))


def test_a_concealed_kong_and_a_dealt_four_lie_face_down_until_the_end():
    table = Table(SETS + "1111m7z", "1234f", far="2222m7z").play("E kong 1m")
    east, south, *_ = table.view(W).places
    assert (east.melds[0].tiles, east.latest.tile, south.fours) == ((), None, ((),))
    assert table.view(S).places[S].fours == (read_tiles("1234f"),)
    east, south, *_ = table.play("E win").view().places
    assert (east.melds[0].tiles, south.fours) == (read_tiles("1111m"), (read_tiles("1234f"),))


def test_only_the_claimer_sees_a_sealed_claim():
    table = Table("3m", "24m", "33m").play("E discard 3m", "W pung 3m")
    assert [table.view(seat).claimed for seat in range(4)] == [
        None,
        None,
        GAME.read("pung 3m"),
        None,
    ]


def test_the_public_sees_no_hand_until_the_end():
    table = Table(SETS + "123m77z")
    assert (table.view().hand, table.view().moves, table.view().way) == ((), (), None)
    hands = table.play("E win").ending.hands
    assert hands == tuple(table.view(seat).hand for seat in range(4))
