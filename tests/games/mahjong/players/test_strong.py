from random import Random

import pytest

from games.mahjong import GAME
from games.mahjong.coach import advise, readiness
from games.protocol import Setup
from tests.games.mahjong.table import SETS, E, S, Table

SCATTERED_PIG = "147m258p369s1234z99m99p"


def strong(table, seat):
    return GAME.write(GAME.players["strong"](table.view(seat), Random(0)))


def test_it_takes_the_wait_with_more_tiles():
    assert strong(Table(SETS + "134m11z"), E) == "discard 1m"


def test_it_does_not_wait_on_a_tile_that_has_all_been_seen():
    def waiting_after(gone):
        table = Table(SETS + "123m3z6z", wall=f"{gone * 3}4z").play("E discard 6z")
        for seat in "SWN":
            table.play(f"{seat} discard {gone}", *["E pass"] * (gone == "3z"))
        return strong(table, E)

    assert (waiting_after("3z"), waiting_after("4z")) == ("discard 3z", "discard 4z")


def test_it_steps_back_for_a_flush_that_doubles():
    table = Table("123456789s5s117z45m99m")
    assert GAME.write(GAME.safe_move(table.view(E))) == "discard 7z"
    assert strong(table, E) in ("discard 4m", "discard 5m")


def test_it_keeps_a_dragon_before_another_players_wind():
    assert strong(Table("123456p123s1245m77s37z"), E) == "discard 3z"


def test_it_plays_on_with_an_early_pig_but_not_at_the_end_of_the_wall():
    assert strong(Table(SCATTERED_PIG), E).startswith("discard")
    assert strong(Table(SCATTERED_PIG, preset="folk", pig="any_four", left=21), E) == "win"


def test_it_takes_a_win_that_cannot_grow():
    assert strong(Table("3m", SETS + "12m77z").play("E discard 3m"), S) == "win"


@pytest.mark.parametrize("seed", range(6))
def test_its_moves_and_hints_are_legal_under_any_house_rules(seed):
    rng = Random(seed)
    rules = {rule.key: rng.choice(rule.choices) for rule in GAME.house_rules}
    state = GAME.start(Setup(rules, {"dealer": 0}), rng.sample(GAME.pieces, len(GAME.pieces)))
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        advice = advise(view)
        assert advice.action in view.moves
        state = GAME.act(state, view.seat, advice.action)
        if advice.action.verb.value == "discard" and not GAME.view(state, None).ending:
            assert bool(readiness(GAME.view(state, view.seat))) == (advice.distance == 1)
