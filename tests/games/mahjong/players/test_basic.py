from random import Random

from games.mahjong import GAME
from tests.games.mahjong.table import SETS, E, S, Table, W


def basic(table, seat):
    return GAME.write(GAME.players["basic"](table.view(seat), Random(0)))


def safe(table, seat):
    return GAME.write(GAME.safe_move(table.view(seat)))


def test_it_discards_towards_the_nearest_hand():
    assert basic(Table(SETS + "1244m7z"), E) == "discard 7z"


def test_of_spare_tiles_it_lets_a_lone_honour_go_first():
    assert basic(Table("123456p123s1258m77s1z8s"), E) == "discard 1z"


def test_it_claims_what_brings_it_nearer_and_passes_what_does_not():
    assert basic(Table("3m", SETS + "12m67z").play("E discard 3m"), S) == "chow 123m"
    assert basic(Table("3m", SETS + "123m7z").play("E discard 3m"), S) == "pass"


def test_it_makes_a_kong_unless_that_breaks_a_chow():
    assert basic(Table(SETS + "1111m7z"), E) == "kong 1m"
    assert basic(Table("123456p123s111123m67z"), E).startswith("discard")


def test_an_absent_player_takes_a_win_passes_any_other_claim_and_makes_no_kong():
    table = Table("3m", SETS + "12m77z", "33m").play("E discard 3m")
    assert (safe(table, S), safe(table, W)) == ("win", "pass")
    assert safe(Table(SETS + "1111m7z"), E).startswith("discard")


def test_random_plays_every_move_in_time_but_never_misses_a_win():
    random, rng = GAME.players["random"], Random(0)
    view = Table("3m", "1245m").play("E discard 3m").view(S)
    assert {random(view, rng) for _ in range(50)} == set(view.moves)
    view = Table(SETS + "123m77z").view(E)
    assert {GAME.write(random(view, rng)) for _ in range(20)} == {"win"}
