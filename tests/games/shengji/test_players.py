from random import Random

import pytest

from games.protocol import Setup
from games.shengji import GAME, choices
from games.shengji.actions import Bury, Call, Declare, Pass, Play
from games.shengji.cards import parse, show
from games.shengji.kitty import Burying
from games.shengji.rules import EIGHTY
from games.shengji.sizes import SIZES
from games.shengji.view import Phase
from tests.games.shengji.positions import dealt, mover, play, position, random_deal
from tests.support import shengji as support

sensible = pytest.mark.parametrize("name", ["basic", "strong"])
SPARE = "C8 C9 CJ D3 D4 D8"
"""Cards of no interest, so that no trick of these tests is the last."""


def move(name, state):
    return GAME.players[name](mover(state), Random(0))


def reply(name, plays, hand):
    """What a player holding `hand` and the spare cards does after `plays`, early in a deal."""
    hands = [*plays, f"{hand} {SPARE}", "", "", ""][:4]
    view = mover(play(position(*hands), *plays))._replace(hand_sizes=(25,) * 4)
    return show(GAME.players[name](view, Random(0)).cards)


@sensible
def test_it_cashes_a_winner(name):
    assert reply(name, [], "SA S3 H2") == "SA"


@sensible
def test_it_feeds_points_to_a_winning_partner(name):
    assert reply(name, ["S2", "SA", "S4"], "S10 S3") == "S10"


@sensible
def test_it_keeps_points_from_a_winning_opponent(name):
    assert reply(name, ["SA", "S2", "S4"], "S10 S3") == "S3"


@sensible
def test_it_ruffs_for_points_and_no_higher_than_it_must(name):
    assert reply(name, ["SA", "S2", "SK"], "BJ H3") == "H3"


@sensible
def test_it_ruffs_a_pair_with_a_pair(name):
    assert reply(name, ["SK SK", "S2 S3", "S5 S4"], "H2 H4 H4") == "H4 H4"


@sensible
def test_it_declares_its_long_suit(name):
    hand = dict(enumerate(parse("C7 D7 D2 D9 DK DA S3 H4")))
    assert move(name, dealt(EIGHTY, hand)) == Declare(("D7",))


@sensible
def test_it_buries_losers_and_keeps_trumps_and_aces(name):
    keep = "BJ LJ H7 S7 HA HK H9 H9 H6 H4 H3 H2 H2 SA SA SK SK SQ SQ SJ SJ S9 S9 DA CA"
    losers = parse("D9 D8 D4 D3 C8 C6 C4 C2")
    state = position(f"{keep} {show(losers)}", "", "", "")
    assert move(name, Burying(state.contract, 0, state.hands, ())) == Bury(losers)


def test_strong_throws_but_only_what_is_certain():
    views = [mover(state) for state in list(random_deal(0, GAME.players["strong"]))[:-1]]
    leads = [view for view in views if view.phase is Phase.PLAYING and not view.lead]
    made = [(view, GAME.players["strong"](view, Random(0)).cards) for view in leads]
    throws = [(view, cards) for view, cards in made if choices.is_throw(view, cards)]
    assert {choices.is_certain(view, cards) for view, cards in throws} == {True}


@pytest.mark.parametrize("name", GAME.players)
@pytest.mark.parametrize("seats", SIZES)
def test_a_player_finishes_a_deal_under_any_house_rules_without_a_fine(name, seats):
    *_, last = random_deal(seats, GAME.players[name], seats=seats)
    support.check(last)
    assert last.faults == ()


@pytest.mark.parametrize("seats", [4, 5, 8])
def test_the_safe_move_passes_never_throws_and_is_one_tap_on_the_screen(seats):
    for state in list(random_deal(seats, seats=seats))[:-1]:
        view = mover(state)
        action = GAME.safe_move(view)
        if view.phase in (Phase.DECLARING, Phase.COUNTERING):
            assert action == Pass()
        elif view.phase is Phase.CALLING:
            assert action == Call(choices.suggested_calls(view))
        elif view.phase is Phase.BURYING:
            assert action == Bury(choices.suggested_kitty(view))
        else:
            assert action == GAME.players["basic"](view, Random(0))
            assert action in map(Play, choices.natural_plays(view))
            assert not choices.is_throw(view, action.cards)
            assert choices.check(view, action) == 0


@pytest.mark.parametrize(("better", "worse"), [("basic", "random"), ("strong", "basic")])
def test_the_better_player_takes_more_points_from_the_same_cards(better, worse):
    margin = 0
    for seed in range(12):
        rng = Random(seed)
        rules = GAME.presets[["eighty", "standard"][seed % 2]]
        start = GAME.start(Setup(rules, GAME.opening(rules, 0)), rng.sample(GAME.pieces, 108))
        for side in (0, 1):
            state = start
            while window := GAME.window(state):
                seat = window.seats[0]
                player = GAME.players[better if seat % 2 == side else worse]
                state = GAME.act(state, seat, player(GAME.view(state, seat), rng))
            outcome = GAME.view(state, None).outcome
            margin += (outcome.points - 80) * (-1 if outcome.dealer % 2 == side else 1)
    assert margin > 100
