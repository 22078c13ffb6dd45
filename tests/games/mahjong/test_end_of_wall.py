from games.mahjong.count import Way
from games.mahjong.notation import read_tiles
from tests.games.mahjong.table import SETS, E, N, S, Table, W

READY_ON_3M = SETS + "12m77z"


def test_a_player_draws_while_the_wall_is_above_the_line():
    table = Table("1z", wall="1f", far="2z", left=25).play("E discard 1z")
    assert (table.drawn(S), table.view(S).wall) == ("2z", 23)


def test_in_the_share_out_the_first_in_order_with_a_win_takes_it_unasked():
    table = Table(READY_ON_3M + "1z", north=READY_ON_3M, wall="4433m", left=24)
    table.play("E discard 1z")
    assert (table.ending.winner, table.ending.way) == (N, Way.SHARE_OUT)
    assert table.ending.shared == read_tiles("3443m")
    assert (table.lines["share-out"], table.lines["self-draw"]) == (3, 1)


def test_all_four_shared_tiles_count_in_the_bases():
    table = Table("1z", READY_ON_3M, north="66z", wall="39m6z1f", left=24).play("E discard 1z")
    assert table.ending.winner == S
    assert [table.ending.counts[seat].tai for seat in (W, N, E)] == [2, 1, 1]


def test_a_pig_wins_the_share_out_unless_its_tile_is_a_bonus_tile():
    pig = "99m99p147m258p369s234z"
    assert Table("1z", pig, wall="6z", left=24).play("E discard 1z").result.winners == (S,)
    assert Table("1z", pig, wall="1f", left=24).play("E discard 1z").result.winners == ()


def test_a_drawn_hand_pays_nothing_and_passes_the_deal():
    result = Table("1z99m", wall="2346z", left=24).play("E discard 1z").result
    assert (result.winners, result.score, result.payments) == ((), 0, ())
    assert (result.net, result.standing) == ((0, 0, 0, 0), {"dealer": S})


def test_folk_has_no_share_out():
    table = Table("1z", READY_ON_3M, wall="3m", left=20, preset="folk").play("E discard 1z")
    assert (table.ending.winner, table.ending.shared, table.view().wall) == (None, (), 20)


def test_the_last_discard_may_be_won_on():
    table = Table("3m", west=READY_ON_3M, left=24).play("E discard 3m", "W win")
    assert table.result.winners == (W,)


def test_after_a_last_pung_the_share_out_starts_with_the_claimers_next():
    table = Table("3m", west="33m1z", wall="2346z", left=24)
    table.play("E discard 3m", "W pung 3m", "W discard 1z")
    assert table.ending.shared == read_tiles("3462z")
