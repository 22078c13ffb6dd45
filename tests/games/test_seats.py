"""Counting round a table, and what the games offer for a number of seats."""

import pytest

from games import mahjong, shengji
from games.protocol import Setup
from games.seats import list_counts, seat_after, seats_from, steps_between


def test_counting_goes_round_the_table():
    assert [seat_after(5, 7, steps) for steps in (1, 2, 9, -6)] == [6, 0, 0, 6]
    assert seats_from(5, 7) == (5, 6, 0, 1, 2, 3, 4)
    assert seats_from(1, 2) == (1, 0)
    assert [steps_between(5, end, 7) for end in (5, 6, 0, 4)] == [0, 1, 2, 6]


@pytest.mark.parametrize("game", [mahjong.GAME, shengji.GAME], ids=lambda game: game.name)
def test_the_real_games_start_with_their_numbers_of_seats_only(game):
    for rules in game.presets.values():
        assert game.usual_seats(rules) == 4
        for seats in set(range(10)) - set(game.seat_counts(rules)):
            with pytest.raises(ValueError, match=f"with .*4.* seats, not {seats}"):
                game.start(Setup(rules, game.first_standing(rules, 4, 0), seats), game.pieces)


def test_numbers_of_seats_are_listed_in_order():
    assert [list_counts(each) for each in ((4,), (4, 2), (4, 3, 2))] == ["4", "2 or 4", "2, 3 or 4"]
