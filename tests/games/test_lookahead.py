"""How a player that looks ahead compares its moves."""

from random import Random

import pytest

from games.lookahead import compare


def playing(worth, noise=1.0):
    """Outcomes with much luck that all moves share, and a little of their own."""

    def outcome(move, deal):
        return worth[move] + Random(deal).gauss(0, 50) + Random(f"{move}{deal}").gauss(0, noise)

    return lambda moves, deals: [[outcome(move, deal) for deal in deals] for move in moves]


def never():
    return False


def test_shared_luck_is_not_in_the_error_of_a_difference():
    analysis = compare("ab", playing({"a": 0, "b": 1}), 800, never, include="a")
    assert analysis.move == "b"
    assert analysis.difference("b", "a") == pytest.approx((1, (2 / 400) ** 0.5), rel=0.2)
    assert analysis.candidates["b"].error == pytest.approx(50 / 400**0.5, rel=0.2)


def test_a_move_that_falls_behind_is_dropped_unless_it_is_asked_for():
    worth = {"a": 0, "b": -9, "c": -5}
    analysis = compare("ab", playing(worth), 800, never, include="c")
    assert len(analysis.samples["b"]) < len(analysis.samples["c"]) == len(analysis.samples["a"])
    values = {move: each.value for move, each in analysis.candidates.items()}
    assert list(values) == ["a", "c", "b"]
    assert values["b"] - values["a"] == pytest.approx(-9, abs=1)


def test_the_usual_move_is_left_only_for_a_clear_lead():
    play_out = playing({"a": 0, "b": 0.1})
    assert compare("ab", play_out, 400, never, caution=0).move == "b"
    assert compare("ab", play_out, 400, never, caution=2.4).move == "a"


def test_a_search_that_is_stopped_answers_after_one_round():
    analysis = compare("ab", playing({"a": 0, "b": 0}, noise=0), 800, lambda: True)
    assert [len(each) for each in analysis.samples.values()] == [50, 50]
