from games.mahjong import GAME
from games.mahjong.coach import Readiness, Reason, Wait, advise, readiness
from games.mahjong.notation import read_tiles, write_tiles
from tests.games.mahjong.table import SETS, E, S, Table


def waits(tiles, tai):
    return tuple(Wait(tile, tai) for tile in read_tiles(tiles))


def hint(table, seat):
    advice = advise(table.view(seat))
    return (
        GAME.write(advice.action),
        advice.reason,
        advice.distance,
        write_tiles(advice.waits),
        advice.unseen,
        advice.worth,
    )


def test_a_discard_that_makes_the_hand_ready():
    assert hint(Table(SETS + "34m11z3z"), E) == ("discard 3z", Reason.READY, 1, "25m", 8, 21)


def test_a_discard_from_further_off_names_the_tiles_that_help():
    table = Table("123456p123s1278m11s34z", preset="folk", plain_hand=0, flips="9s9p")
    move, *reason = hint(table, E)
    assert move in ("discard 3z", "discard 4z")
    assert reason == [Reason.DISCARD, 2, "369m", 12, 0]


def test_a_claim_is_described_with_the_discard_that_follows():
    table = Table("7z", "123456p123s45m88s77z1f", far="4z", preset="folk").play("E discard 7z")
    assert hint(table, S) == ("pung 7z", Reason.READY, 1, "36m", 8, 1)


def test_a_useless_claim_is_passed():
    table = Table("3m", SETS + "123m7z").play("E discard 3m")
    assert hint(table, S) == ("pass", Reason.PASS, 1, "7z", 3, 20)


def test_a_kong_is_worth_its_base():
    table = Table(SETS + "7777z1f", far="1m")
    assert hint(table, E) == ("kong 7z", Reason.KONG, 1, "1m", 3, 5)


def test_a_win_is_worth_its_count():
    assert hint(Table(SETS + "123m77z"), E) == ("win", Reason.WIN, 0, "", 0, 34)


def test_playing_on_names_the_win_that_is_passed_up():
    advice = advise(Table("147m258p369s1234z99m99p").view(E))
    assert (advice.reason, advice.worth) == (Reason.PLAY_ON, 48)  # 24, doubled as on its button.


def test_a_ready_hand_counts_the_copies_it_has_not_seen():
    table = Table("2m", west=SETS + "34m77z")
    assert readiness(table.view(2)) == Readiness(waits("25m", 20), 8)
    assert readiness(table.play("E discard 2m").view(2)).unseen == 7


def test_on_turn_readiness_leaves_out_the_tile_just_drawn():
    table = Table("1z", SETS + "34m77z", wall="2z").play("E discard 1z")
    assert readiness(table.view(S)).waits == waits("25m", 20)


def test_a_hand_may_be_ready_on_a_wild_alone():
    assert readiness(Table(south=SETS + "1111m").view(S)) == Readiness((), 0)


def test_others_are_not_ready():
    table = Table(SETS + "34m11z3z")
    assert [readiness(table.view(seat)) for seat in (None, E, S)] == [None, None, None]


def test_a_step_back_names_the_pattern_that_it_is_for():
    assert advise(Table("123456789s5s117z45m99m").view(E)).pattern == "half-flush"
    assert advise(Table(SETS + "37m13z9m").view(E)).pattern is None


def test_a_discard_looks_slower_if_another_leaves_the_hand_nearer_or_with_more_help():
    view = Table(SETS + "134m11z").view(E)
    slower = [
        advise(view, GAME.read(f"discard {tile}")).looks_slower for tile in ("1m", "4m", "1z")
    ]
    assert slower == [False, True, True]
