from random import Random

import pytest

from games.lookahead import Limit
from games.shengji import GAME, choices
from games.shengji.actions import Bury, Play
from games.shengji.coach import explain
from games.shengji.players.strong import best_move
from games.shengji.rules import EIGHTY
from games.shengji.sizes import SIZES
from games.shengji.view import Phase
from tests.games.shengji.positions import mover, random_deal
from tests.support import shengji as support

LITTLE = Limit(work=0.01)


@pytest.fixture(scope="module")
def expert():
    return GAME.load_expert()


def some_states(seed, seats, count):
    """The first position of each phase of a deal under random house rules, and some others."""
    states = list(random_deal(seed, seats=seats))[:-1]
    firsts = {mover(state).phase: state for state in reversed(states)}
    return [*firsts.values(), *Random(seed).sample(states, count)]


@pytest.mark.parametrize("seats", SIZES)
@pytest.mark.parametrize("seed", range(2))
def test_every_candidate_is_legal_and_has_a_chance_and_a_reason(expert, seed, seats):
    for state in some_states(10 * seed + seats, seats, 8):
        view = mover(state)
        analysis = expert(view, LITTLE, seed)
        assert best_move(view) in analysis.samples
        for move, outcomes in analysis.samples.items():
            assert choices.check(view, move) == 0
            assert 0 <= min(outcomes) <= max(outcomes) <= 1
            assert explain(view, move).action == move


@pytest.mark.parametrize("seats", SIZES)
def test_its_analysis_does_not_change_with_what_is_hidden(expert, seats):
    for state in some_states(seats, seats, 3):
        view = mover(state)
        other = GAME.view(support.shuffle_hidden(state, view.seat, Random(0)), view.seat)
        assert expert(other, LITTLE, 1) == expert(view, LITTLE, 1)


def burying():
    return next(view for view in map(mover, random_deal(1)) if view.phase is Phase.BURYING)


def test_the_seed_and_the_work_decide_the_analysis(expert):
    view = burying()
    first = expert(view, LITTLE, 1)
    assert expert(view, LITTLE, 2) != first
    assert expert(view, Limit(work=0.2), 1) != first
    assert expert(view, LITTLE, 1) == first


def test_it_stops_when_it_is_asked_to(expert):
    stopped = expert(burying(), Limit(0.3, lambda: True), 1)
    whole = expert(burying(), Limit(0.3), 1)
    assert len(stopped.samples[stopped.move]) < len(whole.samples[whole.move]) / 4


def test_it_sees_that_burying_the_best_trumps_is_a_mistake(expert):
    view = burying()
    blunder = Bury(view.hand[: view.size.kitty])
    analysis = expert(view, Limit(work=0.2), 1, include=[blunder])
    loss = analysis.difference(analysis.move, blunder)
    assert loss.value > 0.2
    assert loss.value > 4 * loss.error


def test_it_expects_a_fine_for_a_hopeless_throw(expert):
    views = map(mover, random_deal(2, GAME.players["basic"], EIGHTY._asdict()))
    view = next(view for view in views if view.phase is Phase.PLAYING)
    throw = Play(view.order.of_suit(view.hand, view.order.suit[view.hand[0]]))
    analysis = expert(view, Limit(work=0.1), 1, include=[throw])
    assert analysis.candidates[throw].value < 0.1 < analysis.candidates[analysis.move].value
