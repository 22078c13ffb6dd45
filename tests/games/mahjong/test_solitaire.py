"""A hand that is played on alone, and the model that chooses its moves."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from numba import njit

from games.mahjong import GAME
from games.mahjong.actions import PASS, WIN, Action, Verb
from games.mahjong.count import Way
from games.mahjong.kernel import hands
from games.mahjong.kernel.appraisal import appraise
from games.mahjong.kernel.encoding import player_record
from games.mahjong.kernel.luck import another_pungs, next_tile
from games.mahjong.kernel.model import FEATURES, INPUTS, trained_model
from games.mahjong.kernel.options import list_options, value_of_option
from games.mahjong.kernel.position import Position
from games.mahjong.kernel.records import NONE
from games.mahjong.kernel.runs import BY_SEAT, DISCARDED, DRAWN
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.kernel.solitaire import reach_decision
from games.mahjong.players.expert import usual_start
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.scoring import score
from games.mahjong.tiles import BONUS
from games.mahjong.unseen import own_holding, unseen
from games.protocol import Setup

pytestmark = pytest.mark.xdist_group("mahjong-kernel")


def views(seed, rules=PRESETS["classic"], seats=4):
    """Each view with more to do than win, in a deal between `basic` players."""
    rng = Random(seed)
    state = GAME.start(Setup(rules, {"dealer": 0}, seats), rng.sample(GAME.pieces, 144))
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        if view.moves != (WIN,):
            yield view
        state = GAME.act(state, view.seat, GAME.players["basic"](view, rng))


@pytest.fixture(scope="module")
def positions():
    """Views under all sorts of rules, each with a position and a start from it."""
    found = []
    for seed in range(24):
        rng = Random(seed)
        changed = {rule.key: rng.choice(rule.choices[:21]) for rule in HOUSE_RULES}
        for view in views(seed, [*PRESETS.values(), changed][seed % 3], rng.choice([2, 3, 4, 4])):
            start = usual_start(view)
            found.append((view, Position(view, start.holding, 5, seed), start))
    return found


@njit
def try_options(shapes, rules, outlook, model, run, deciding):
    if deciding:
        list_options(shapes, rules, outlook, run)
        for number in range(run.option_count):
            value_of_option(shapes, rules, outlook, model, run, number)
    else:
        appraise(shapes, rules, outlook, model, run)


def worked_on(position, run, *, deciding=False):
    try_options(shape_tables(), position.rules, position.outlook, trained_model(), run, deciding)
    return run


def as_action(kind, low, discard):
    if kind == NONE:
        return PASS if discard == NONE else Action(Verb.DISCARD, int(discard))
    return Action({hands.CHOW: Verb.CHOW, hands.PUNG: Verb.PUNG}.get(kind, Verb.KONG), int(low))


def test_the_options_are_the_legal_moves_and_valuing_them_leaves_the_hand_as_it_was(positions):
    verbs = set()
    for view, position, start in positions:
        if view.offer.robbing if view.claiming else view.drawn is None:
            continue  # A run neither robs a kong, nor stops between a claim and its discard.
        run, player = position.run_from(start)[0], player_record(view.rules, own_holding(view))
        run["player"], run["any_discard"], run["offered"] = player, True, NONE
        if view.claiming:
            run["offered"] = view.offer.tile
            run["to_come"] = (view.seat - view.offer.seat - 1) % len(view.places)
        worked_on(position, run, deciding=True)
        options = {as_action(*option) for option in run["options"][: run["option_count"]]}
        assert options == set(view.moves) - {WIN}
        assert run["player"] == player
        verbs |= {option.verb for option in options}
    assert verbs == set(Verb) - {Verb.WIN}


def test_the_gain_of_each_wait_is_that_of_the_plain_rules(positions):
    ready = 0
    for view, position, start in positions:
        if start.bloom is not None:
            continue
        run = worked_on(position, position.run_from(start)[0])
        live = [tile for tile, left in enumerate(unseen(view)) if left]
        for source, way, skipped in (
            (DRAWN, Way.SELF, BONUS - view.wilds),
            (DISCARDED, Way.DISCARD, BONUS | view.wilds),
        ):
            counts = {t: score(view.rules, start.holding.plus(t), way) for t in set(live) - skipped}
            gains = zip(run["waits"][: run["wait_count"]], run["gains"][source], strict=False)
            assert {tile: gain for tile, gain in gains if gain >= 0} == {
                tile: count.total * position.outlook["per_total"]
                for tile, count in counts.items()
                if count.wins
            }
        ready += run["wait_count"] > 0
    assert ready > 100


def test_the_model_gets_all_its_inputs(positions):
    for _, position, start in positions:
        run = worked_on(position, position.run_from(start)[0])
        assert run["filled"] == INPUTS
        assert run["inputs"][FEATURES] * run["scale"] == pytest.approx(run["loss"], rel=1e-5)


@njit
def reach(shapes, rules, outlook, model, run):
    appraise(shapes, rules, outlook, model, run)
    return reach_decision(shapes, rules, outlook, model, run)


@pytest.mark.parametrize("at_once", [True, False])
def test_a_pig_can_be_played_on_unless_it_wins_at_once(at_once):
    dealt = (view for seed in range(99) for view in views(seed))
    view = next(view for view in dealt if len(own_holding(view).wilds) == 3)
    view = replace(view, rules=view.rules._replace(pig_at_once=at_once))
    start = usual_start(view)._replace(to_come=0)
    position, has_options = Position(view, start.holding, 50, 0), set()
    for number in range(300):
        run = position.run_from(start)[0]
        run["number"] = number
        reach(shape_tables(), position.rules, position.outlook, trained_model(), run)
        if run["player"]["wilds"] == 4:
            has_options.add(run["option_count"] > 0)
    assert has_options == {not at_once}


@njit
def first_tiles(outlook, runs, source):
    return [next_tile(outlook, runs[number], source) for number in range(len(runs))]


def numbered_runs(position, start, count):
    runs = np.repeat(position.run_from(start), count)
    runs["number"] = range(count)
    return runs


@pytest.mark.parametrize("source", [DRAWN, BY_SEAT])
def test_tiles_come_at_their_rates_more_evenly_than_by_chance(positions, source):
    for _, position, start in positions[::40]:
        rates = position.outlook["rate"][0, source] * position.outlook["unseen"]
        expected = 600 * rates / rates.sum()
        tiles = first_tiles(position.outlook, numbered_runs(position, start, 600), source)
        counts = np.bincount(tiles, minlength=len(rates))
        assert not counts[rates == 0].any()
        assert np.abs(counts - expected).max() < 4  # By chance, one would be off by about 10.


def test_a_run_meets_no_more_copies_than_are_unseen(positions):
    _, position, start = positions[0]
    runs = numbered_runs(position, start, 20)
    met = np.array([first_tiles(position.outlook, runs, DRAWN) for _ in range(60)])
    for run, tiles in zip(runs, met.T, strict=True):
        assert (position.outlook["unseen"] - np.bincount(tiles, minlength=42) == run["left"]).all()
        assert run["left"].min() == 0
        assert run["supply"][DRAWN] == position.outlook["rate"][0, DRAWN] @ run["left"]


@njit
def pungs(outlook, runs):
    return [another_pungs(outlook, runs[number]) for number in range(len(runs))]


def test_another_may_pung_a_discard_unless_one_holds_a_pair_of_it():
    view = next(views(0))
    start = usual_start(view)
    position = Position(view, start.holding, 5, 0)
    for held, takers in ((0, {2, 3}), (2, set())):
        runs = numbered_runs(position, start, 400)
        runs["to_come"], runs["offered"] = 0, list(runs[0]["player"]["hand"]).index(held)
        taken = pungs(position.outlook, runs)
        assert set(runs["to_come"][taken]) == takers
        assert np.mean(taken) == pytest.approx(0.05 * len(takers), abs=0.01)


@pytest.mark.parametrize(("rules", "seats"), [(PRESETS["classic"], 4), (PRESETS["folk"], 3)])
def test_the_model_foresees_how_hands_turn_out_when_they_are_played_to_the_end(rules, seats):
    errors = []
    for seed in range(8):
        for view in list(views(seed, rules, seats))[:48:6]:
            start = usual_start(view)._replace(offered=None)
            position = Position(view, start.holding, 100, seed)
            errors.append(position.estimate(start) - position.values(start, range(100), 99).mean())
    assert abs(np.mean(errors)) < 2
    assert np.median(np.abs(errors)) < 3
