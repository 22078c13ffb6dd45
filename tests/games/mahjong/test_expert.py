"""The player that looks ahead."""

from random import Random

import numpy as np
import pytest

from games.lookahead import Limit
from games.mahjong import GAME
from games.mahjong.actions import WIN
from games.mahjong.coach import advise
from games.mahjong.distance import distance
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.tiles import BONUS
from games.protocol import Setup

pytestmark = pytest.mark.xdist_group("mahjong-kernel")

LITTLE = Limit(work=0.05)


@pytest.fixture(scope="module")
def expert():
    return GAME.load_expert()


def decisions(seed, rules=PRESETS["classic"], seats=4):
    """Each state of a deal between `basic` players, with the seat that must decide."""
    rng = Random(seed)
    state = GAME.start(Setup(rules, {"dealer": 0}, seats), rng.sample(GAME.pieces, 144))
    while window := GAME.window(state):
        seat = window.seats[0]
        yield state, seat
        state = GAME.act(state, seat, GAME.players["basic"](GAME.view(state, seat), rng))


def with_other_secrets(state, seat, rng):
    """The state with the others' hands and the wall dealt again."""
    others = [other for other in range(len(state.hands)) if other != seat]
    hidden = [*state.wall, *(tile for other in others for tile in state.hands[other])]
    hidden.sort(key=lambda tile: (tile in BONUS, rng.random()))
    hands = list(state.hands)
    for other in others:
        size = len(hands[other])
        hands[other], hidden = tuple(sorted(hidden[:size])), hidden[size:]
    return state._replace(hands=tuple(hands), wall=tuple(hidden))


def test_its_analysis_depends_on_the_view_and_the_seed_and_on_nothing_hidden(expert):
    for state, seat in list(decisions(1))[::5]:
        twin = with_other_secrets(state, seat, Random(0))
        assert twin.hands != state.hands
        analysis = expert(GAME.view(state, seat), LITTLE, 7)
        assert expert(GAME.view(twin, seat), LITTLE, 8) != analysis
        assert expert(GAME.view(twin, seat), LITTLE, 7) == analysis


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_values_any_legal_move_under_any_rules(expert, seats):
    rng = Random(seats)
    changed = [{rule.key: rng.choice(rule.choices[:21]) for rule in HOUSE_RULES} for _ in range(2)]
    for seed, rules in enumerate([*PRESETS.values(), *changed]):
        for state, seat in list(decisions(seed, rules, seats))[::-4]:
            view = GAME.view(state, seat)
            asked = rng.choice(view.moves)
            analysis = expert(view, LITTLE, seed, [asked])
            assert {asked, analysis.move} <= set(analysis.candidates) <= set(view.moves)
            assert np.isfinite(list(analysis.candidates.values())).all()
            assert advise(view, asked).action == asked


def test_it_sees_that_breaking_up_a_ready_hand_costs_tai(expert):
    costs = []
    for seed in range(3):
        for state, seat in decisions(seed):
            view = GAME.view(state, seat)
            if view.claiming or view.way or distance(view.hand, view.wilds) > 1:
                continue
            worst = max(view.moves, key=lambda move: advise(view, move).distance)
            analysis = expert(view, LITTLE, seed, [worst])
            costs.append(analysis.difference(analysis.move, worst).value)
    assert len(costs) > 5
    assert min(costs) >= 0
    assert np.median(costs) > 3


def test_a_win_on_offer_is_always_a_candidate(expert):
    passed_up = 0
    for seed in range(120):
        state, seat = list(decisions(seed))[-1]
        if (view := GAME.view(state, seat)).way:
            analysis = expert(view, LITTLE, seed)
            assert WIN in analysis.candidates
            passed_up += len(analysis.candidates) > 5
    assert passed_up


def test_it_expects_no_win_of_a_hand_that_is_far_below_the_least_tai(expert):
    dealt = list(decisions(0, PRESETS["classic"] | {"least_tai": 100, "pig": "none"}))[:12]
    for state, seat in dealt:
        analysis = expert(GAME.view(state, seat), LITTLE, 0)
        assert abs(analysis.candidates[analysis.move].value) < 1
