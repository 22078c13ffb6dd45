"""Plays hands by a model, and makes the examples from which `mahjong_training` improves it."""

from random import Random
from typing import NamedTuple

import numpy as np
from numba import njit

from benchmarks.mahjong_self_play import play_deal
from games.compiled import Record, compiled
from games.mahjong.actions import WIN
from games.mahjong.kernel.appraisal import appraise
from games.mahjong.kernel.dice import roll
from games.mahjong.kernel.model import INPUTS
from games.mahjong.kernel.options import take_option, value_of_option
from games.mahjong.kernel.position import Position
from games.mahjong.kernel.records import DICE
from games.mahjong.kernel.runs import RUN
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.kernel.solitaire import play_until, reach_decision
from games.mahjong.players.expert import usual_start

POSITIONS_PER_DEAL, IMAGINED_DEALS = 8, 30
COMPARED, TURNS_PLAYED = 3, 1
"""How many moves of a decision are played further, and for how long."""
NEAR, FAR, TRIES_FAR = 0.02, 0.16, 0.25
"""How far behind the best the other moves tend to be, in payoffs, and how often `FAR` is used."""
TRIES_ANY_DISCARD, TRIES_SECOND_MOVE, TRIES_PASSING_UP = 0.3, 0.15, 0.2
"""How often a hand strays from the model's play, so that the model learns what it would miss."""
UNLIKELY = 0.1
"""A hand is left when the chance that its deal has lasted is below this."""

EXAMPLE = np.dtype(
    [("inputs", "f4", (COMPARED, INPUTS)), ("scale", "f4", COMPARED), ("outcome", "f4", COMPARED)]
)
"""The hands after some moves of one decision, and the score that each went on to."""


class Positions(NamedTuple):
    """Places to play from, as arrays of equal length."""

    rules: Record
    outlooks: Record
    runs: Record


def positions_of(seed: int) -> list[Positions]:
    """Some decisions, most often early ones, of a deal between `strong` players."""
    views = [each.view for each in play_deal(seed)[0] if each.view.moves != (WIN,)]
    rng, found = Random(seed), []
    for _ in range(POSITIONS_PER_DEAL if views else 0):
        view = views[int(rng.random() ** 2 * len(views))]
        start = usual_start(view)
        position = Position(view, start.holding, IMAGINED_DEALS, rng.getrandbits(32))
        rules, outlook = np.array([position.rules]), np.array([position.outlook])
        found.append(Positions(rules, outlook, position.run_from(start)))
    return found


def examples_from(positions: Positions, model: Record, count: int, seed: int) -> Record:
    """Plays hands from random positions until it has so many examples."""
    examples, dice = np.zeros(count, EXAMPLE), np.array([(seed,)], DICE)[0]
    _practise(shape_tables(), positions, model, dice, np.zeros(2, RUN), examples)
    return examples


@njit(nogil=True, error_model="numpy")
def _practise(
    shapes: Record,
    positions: Positions,
    model: Record,
    dice: Record,
    runs: Record,
    examples: Record,
) -> None:
    """Fills in the examples. The first of `runs` is the hand, and the second tries its moves."""
    count, run = 0, runs[0]
    while count < len(examples):
        at = int(roll(dice) * len(positions.runs))
        rules, outlook, runs[0] = positions.rules[at], positions.outlooks[at], positions.runs[at]
        run.luck, run.any_discard = _new_luck(dice), roll(dice) < TRIES_ANY_DISCARD
        appraise(shapes, rules, outlook, model, run)
        while run.open > UNLIKELY and reach_decision(shapes, rules, outlook, model, run):
            if count == len(examples) or not run.option_count:
                break
            values = np.empty(run.option_count)
            for number in range(run.option_count):
                values[number] = value_of_option(shapes, rules, outlook, model, run, number)
            order = _order_to_try(values, run.scale, dice)
            if len(order) > 1:
                _compare(shapes, rules, outlook, model, runs, order, dice, examples[count])
                count += 1
            if run.win >= max(0.0, values.max()) and roll(dice) >= TRIES_PASSING_UP:
                break
            strays = len(order) > 1 and roll(dice) < TRIES_SECOND_MOVE
            take_option(shapes, rules, outlook, model, run, order[int(strays)])


@compiled
def _order_to_try(values: Record, scale: float, dice: Record) -> Record:
    """The best option, and then the others drawn by lot, the better ones more likely first."""
    spread, lots = scale * (FAR if roll(dice) < TRIES_FAR else NEAR), values.copy()
    for number in range(len(values)):
        lots[number] -= spread * np.log(-np.log(roll(dice)))
    lots[values.argmax()] = np.inf
    return np.argsort(-lots)


@compiled
def _compare(
    shapes: Record,
    rules: Record,
    outlook: Record,
    model: Record,
    runs: Record,
    order: Record,
    dice: Record,
    example: Record,
) -> None:
    """Plays the first few options further, all with the same luck."""
    trial, luck = runs[1], _new_luck(dice)
    for place in range(COMPARED):
        runs[1] = runs[0]
        trial.luck, trial.any_discard = luck, False
        take_option(shapes, rules, outlook, model, trial, order[place % len(order)])
        example.inputs[place], example.scale[place] = trial.inputs, trial.scale
        trial.value, trial.open = 0.0, 1.0
        play_until(shapes, rules, outlook, model, trial, runs[0].turns + 1 + TURNS_PLAYED)
        example.outcome[place] = trial.value


@compiled
def _new_luck(dice: Record) -> int:
    return int(roll(dice) * 2.0**60)
