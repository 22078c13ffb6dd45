"""The six house rules that every preset has off."""

import pytest

from games.shengji import GAME
from games.shengji.actions import Bury, Declare, Pass
from games.shengji.cards import parse
from games.shengji.order import order_of
from games.shengji.rules import EIGHTY, FRIENDS, STANDARD
from games.shengji.scoring import outcome_of
from games.shengji.shapes import split
from games.shengji.standing import Standing
from games.shengji.view import Phase
from tests.games.shengji.positions import dealt, mover, play, position, refused, rounds

ALL_PASS = ("", "", "", "")
REBURY = STANDARD._replace(rebury=True)
CLUBS = Declare(("C7", "C7"))


def bury(state):
    view = mover(state)
    return GAME.act(state, view.seat, Bury(view.hand[-8:]))


def first_burial(rules=REBURY, declared="S7"):
    state = dealt(rules, {0: "S7"}, {}, {0: "C7", 1: "C7"})
    state = rounds(state, (declared, "", "", ""))
    while mover(state).phase is Phase.DECLARING:
        state = rounds(state, ALL_PASS)
    return bury(state)


def test_an_overcall_after_the_burial_takes_the_kitty_and_the_dealer_stays_and_leads():
    buried = first_burial()
    state = GAME.act(GAME.act(buried, 1, Pass()), 2, CLUBS)
    view = mover(state)
    assert (view.seat, view.trump, view.dealer, len(view.hand)) == (2, "C", 0, 33)
    assert sorted(view.kitty) == sorted(buried.kitty)
    state = bury(state)
    for seat in (3, 0, 1):
        assert GAME.window(state).seats == (seat,)
        state = GAME.act(state, seat, Pass())
    assert (mover(state).phase, mover(state).seat) == (Phase.PLAYING, 0)
    assert [bool(GAME.view(state, seat).kitty) for seat in range(4)] == [False, False, True, False]


def test_only_a_stronger_declaration_takes_the_kitty():
    with refused("weak-declaration"):
        GAME.act(GAME.act(first_burial(), 1, Pass()), 2, Declare(("C7",)))


@pytest.mark.parametrize(
    ("rules", "declared"), [(STANDARD, "S7"), (REBURY, ""), (EIGHTY._replace(rebury=True), "S7")]
)
def test_nobody_is_asked_without_the_rule_a_declaration_or_pairs(rules, declared):
    assert mover(first_burial(rules, declared)).phase is Phase.PLAYING


def test_a_player_may_overturn_their_own_declaration():
    state = dealt(STANDARD._replace(own_overcall=True), {0: "S7", 1: "C7", 2: "C7"})
    state = rounds(state, ("S7", "", "", ""))
    with refused("weak-declaration"):
        GAME.act(state, 0, Declare(("C7",)))
    assert mover(rounds(state, ("C7 C7", "", "", ""))).trump == "C"


@pytest.mark.parametrize(
    ("level", "cards", "parts"),
    [
        ("7", "S6 S6 S8 S8", 2),
        ("7", "H6 H6 H8 H8", 2),
        ("7", "HA HA S7 S7", 1),
        ("A", "HK HK SA SA", 1),
    ],
)
def test_no_tractor_runs_across_the_levels_rank(level, cards, parts):
    assert len(split(order_of("H", level, gap=True), parse(cards))) == parts
    assert mover(dealt(STANDARD._replace(level_gap=True))).order.gap


def test_the_level_after_a_has_no_declaring_and_ends_the_match():
    rules = STANDARD._replace(joker_level=True)
    at_ace = outcome_of(rules, Standing(("A", "5"), 0, True, False), 2, 0)
    assert (at_ace.new_levels, at_ace.match_over) == (("NT", "5"), False)
    view = mover(dealt(rules, standing=at_ace.standing))
    assert (view.phase, view.seat, view.order.faces["T"]) == (Phase.BURYING, 0, ("BJ", "LJ"))
    assert outcome_of(rules, at_ace.standing, 0, 75).champions == (0, 2)


@pytest.mark.parametrize(
    ("on", "ruff", "points", "level"),
    [(True, "DJ", 80, "2"), (True, "HA", 80, "J"), (True, "DJ", 75, "Q"), (False, "DJ", 80, "J")],
)
def test_attackers_who_win_and_take_the_last_trick_with_a_j_send_the_dealers_back(
    on, ruff, points, level
):
    last = ("S3", ruff, "S4", "S6")
    state = position(*last, rules=STANDARD._replace(jack_drop=on), order=order_of("H", "J"))
    result = GAME.result(play(state._replace(points=points), *last))
    assert result.standing["level_0"] == level


def test_only_those_of_the_dealers_side_who_are_at_j_go_back():
    before = Standing(("J", "J", "K", "J", "3", "3"), 0, True, False, 6)
    outcome = outcome_of(FRIENDS._replace(jack_drop=True), before, 0, 120, [1, 2], jack=True)
    assert outcome.new_levels == ("2", "2", "K", "J", "3", "3")


@pytest.mark.parametrize(
    ("kept", "hand", "legal"),
    [(False, "SK SK SK", False), (True, "SK SK SK", True), (True, "SK SK SK S4 S4", False)],
)
def test_a_triple_need_not_be_broken_but_a_pair_is_still_owed(kept, hand, legal):
    rules = STANDARD._replace(keep_triples=kept)
    state = play(position("S9 S9", f"{hand} S3 S2", *[""] * 4, rules=rules), "S9 S9")
    assert play(state, "SK SK").turn == 2
    if legal:
        assert play(state, "S3 S2").turn == 2
    else:
        with refused("follow-pairs"):
            play(state, "S3 S2")
