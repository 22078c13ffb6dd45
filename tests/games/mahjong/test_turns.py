import pytest

from games.mahjong import GAME
from games.mahjong.count import Way
from games.mahjong.notation import read_tiles, write_tiles
from games.protocol import Payment, Setup
from tests.games.mahjong.table import SETS, E, N, S, Table, W

SCATTERED = "147m258p369s1234z"
"""Thirteen tiles that no four wilds can complete."""


@pytest.mark.parametrize("dealer", range(4))
def test_the_dealer_has_seventeen_and_starts_without_a_draw(dealer):
    deck = GAME.pieces
    state = GAME.start(Setup(GAME.presets["classic"], {"dealer": dealer}), deck)
    view = GAME.view(state, dealer)
    assert [place.size for place in view.places] == [16 + (seat == dealer) for seat in range(4)]
    assert (view.wall, view.drawn, view.turn) == (77, None, dealer)
    assert write_tiles(view.wind((dealer + after) % 4) for after in range(4)) == "1234z"


@pytest.mark.parametrize(
    ("flips", "wilds"),
    [("3m7z", "3m7z"), ("33m", "3m"), ("1f5z", "5z234f"), ("13f", "24f"), ("46f", "123578f")],
)
def test_a_flip_names_its_tile_or_its_bonus_group(flips, wilds):
    assert write_tiles(sorted(Table(flips=flips).view().wilds)) == wilds


def test_dealt_bonus_tiles_are_replaced_from_the_far_end_dealer_first():
    table = Table("1f", "5z", far="2f1z2z")
    assert table.view().places[E].bonus == read_tiles("12f")
    assert table.view(E).hand[-1:] == read_tiles("1z")
    assert table.view(S).hand[-1:] == read_tiles("2z")
    assert table.view().wall == 74


def test_a_drawn_bonus_tile_is_replaced_from_the_far_end():
    table = Table("3m", wall="1f", far="5z7z").play("E discard 3m")
    assert table.drawn(S) == "7z"
    assert table.view(S).places[S].bonus == read_tiles("1f5z")


def test_a_wild_flower_stays_in_the_hand():
    table = Table("3m2f", flips="1f9p", wall="3f").play("E discard 3m")
    assert table.view(E).hand[-1:] == read_tiles("2f")
    assert (table.drawn(S), table.view(S).places[S].bonus) == ("3f", ())


def test_four_of_a_group_count_as_dealt_only_before_any_replacement():
    table = Table(SETS + "123m77z", "1234f", "567f", far="4444m8f555m", preset="folk")
    _, south, west, _ = table.play("E win").ending.counts
    assert [line[:2] for line in south.lines] == [("dealt-four", 10)]
    assert [line[:2] for line in west.lines] == [("plants", 5)]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("E discard 9m", "wild-stays"),
        ("E discard 4m", "not-held"),
        ("E kong 3m", "no-set"),
        ("E pung 3m", "nothing-offered"),
        ("E pass", "nothing-offered"),
        ("E win", "no-win"),
        ("S discard 1z", "not-your-turn"),
    ],
)
def test_a_refusal_names_its_cause(move, why):
    assert Table("3339m", "1z").refusal(move) == why


def test_nothing_is_allowed_after_the_end():
    table = Table(SETS + "123m77z").play("E win")
    assert table.window is None
    assert table.refusal("E win") == "over"


def test_a_heavenly_hand_may_come_by_way_of_a_replacement():
    table = Table(SETS + "12m77z1f", far="3m").play("E win")
    assert table.lines == {"seasons": 1, "self-draw": 1, "heavenly-hand": 13, "hard-hand": 7}


def test_a_win_after_a_kong_is_not_heavenly():
    table = Table(SETS + "1111m7z", far="7z").play("E kong 1m", "E win")
    assert table.ending.way is Way.KONG


def test_the_dealers_first_discard_is_earthly_even_after_a_kong():
    table = Table("1111z3m", west=SETS + "12m77z", far="2z")
    assert table.play("E kong 1z", "E discard 3m", "W win").lines["earthly-hand"] == 13


def test_the_dealers_second_discard_is_not_earthly_though_the_first_was_claimed():
    table = Table("1z3m", west=SETS + "12m77z", north="112z", wall="3z")
    table.play("E discard 1z", "N pung 1z", "N discard 2z", "E discard 3m", "W win")
    assert table.ending.way is Way.DISCARD


@pytest.mark.parametrize(("wall", "way"), [("3m", Way.SELF), ("1f", Way.FLOWER)])
def test_a_win_from_the_wall_knows_whether_it_replaced_a_bonus_tile(wall, way):
    table = Table("1z", SETS + "12m77z", wall=wall, far="3m").play("E discard 1z", "S win")
    assert (table.ending.way, table.ending.tile) == (way, *read_tiles("3m"))


@pytest.mark.parametrize(
    ("wilds", "rules", "wins"),
    [
        ("99m99p", {}, True),
        ("999m6z", {}, False),
        ("99m99p", {"preset": "folk"}, False),
        ("999m9p", {"preset": "folk"}, True),
        ("999m9p", {"pig": "none"}, False),
        ("99m67z", {"flips": "99m"}, False),
        ("99m67z", {"flips": "99m", "preset": "folk"}, True),
        ("99m67z", {"flips": "99m", "twin_wins": True}, True),
    ],
)
def test_which_wilds_win_without_a_complete_hand(wilds, rules, wins):
    assert Table(SCATTERED + wilds, **rules).options(E) == ["win"] * wins


def test_a_pig_may_play_on_and_win_after_a_later_draw_but_not_on_a_discard():
    table = Table(SCATTERED + "99m99p", wall="6667z")
    table.play("E discard 1z", "S discard 6z")
    assert table.options(E) == []
    table.play("W discard 6z", "N discard 6z", "E win")
    assert table.lines["pig"] == 13
    assert table.ending.counts[E].reading == ()


def test_a_player_left_with_only_wilds_must_win():
    table = Table("1111222233334444z9m", far="9m999p")
    table.play("E kong 1z", "E kong 2z", "E kong 3z", "E kong 4z")
    assert list(map(GAME.write, table.view(E).moves)) == ["win"]
    assert table.refusal("E discard 9m") == "must-win"
    assert table.play("E win").ending.counts[E].reading


def test_everyone_pays_the_winner_and_the_others_settle_their_bases():
    table = Table("3m9m", SETS + "12m77z", north="99p", wall="3m1z")
    table.play("E discard 3m", "S pass", "S win")
    assert table.result.score == 42
    assert table.result.payments == (
        *(Payment(E, S, 84), Payment(W, S, 42), Payment(N, S, 42)),
        *(Payment(W, E, 4), Payment(E, N, 6), Payment(W, N, 5)),
    )
    assert table.result.net == (-86, 168, -51, -31)


def test_the_dealer_stays_only_after_winning():
    assert Table(SETS + "123m77z").play("E win").result.standing == {"dealer": E}
    table = Table("3m", west=SETS + "12m77z").play("E discard 3m", "W win")
    assert table.result.standing == {"dealer": S}
