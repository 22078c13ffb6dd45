"""Three and two players."""

import pytest

from games.mahjong.notation import read_tiles, write_tiles
from tests.games.mahjong.table import SETS, E, S, Table, W


@pytest.mark.parametrize(("seats", "winds"), [(3, "231z"), (2, "21z")])
def test_the_winds_start_at_the_dealer_and_skip_none(seats, winds):
    table = Table(seats=seats)
    table.state = table.state._replace(dealer=seats - 1)
    assert write_tiles(map(table.view().wind, range(seats))) == winds


@pytest.mark.parametrize("seats", [3, 2])
def test_all_the_tiles_are_used(seats):
    assert Table(seats=seats).view().wall == 144 - 2 - 16 * seats - 1


def test_the_last_seat_is_followed_by_the_dealer_who_may_chow():
    table = Table("12m1z", "3m", seats=2, wall="2z").play("E discard 1z", "S discard 3m")
    assert table.options(E) == ["chow 123m", "pass"]


def test_a_missing_seats_wind_scores_as_anothers():
    table = Table(SETS + "444z11m", seats=3).play("E win")
    assert "value-pung" not in table.lines


def test_three_pay_the_winner_and_settle_their_bases():
    table = Table("3m", SETS + "12m77z", "9m", seats=3, preset="folk", wall="2z3z4z")
    table.play("E discard 3m", "S win")
    assert [count.total for count in table.ending.counts] == [0, 20, 1]
    assert table.result.payments == ((E, S, 40), (W, S, 20), (E, W, 2))
    assert table.result.standing == {"dealer": S}


@pytest.mark.parametrize(("seats", "shared"), [(3, "423z"), (2, "32z")])
def test_a_share_out_gives_one_tile_to_each_from_the_player_due_to_draw(seats, shared):
    table = Table("1z", seats=seats, wall="234z", left=24).play("E discard 1z")
    assert table.ending.shared == read_tiles(shared)
    assert table.view().wall == 24 - seats
