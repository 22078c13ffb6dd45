"""Plays one's own hand on through imagined draws and discards, against the outlook.

Whether a deal is won or lost is far noisier than the difference between two good moves. So that is
never left to chance here. At each tile the chance that another wins first is counted exactly, and
the luck of getting or missing a winning tile is taken out of the score.
"""

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.mahjong.kernel.appraisal import appraise
from games.mahjong.kernel.hands import add_tile
from games.mahjong.kernel.luck import another_pungs, next_tile
from games.mahjong.kernel.options import list_options, take_option, value_of_option
from games.mahjong.kernel.records import NONE
from games.mahjong.kernel.runs import BY_SEAT, DISCARDED, DRAWN, count_danger, wall_left
from games.mahjong.kernel.waits import chance_of_win, find_waits, gain_on


@entry_point
def play_alone(
    shapes: Record,
    rules: Record,
    outlook: Record,
    model: Record,
    runs: Record,
    offered: int,
    turns: int,
) -> None:
    """Plays each run for so many turns. Its value is then the whole score to expect.

    `offered` is the tile on which another may win before the runs begin, or `NONE`.
    """
    for number in range(len(runs)):
        run = runs[number]
        appraise(shapes, rules, outlook, model, run)
        count_danger(outlook, run, offered)
        play_until(shapes, rules, outlook, model, run, turns)


@compiled
def play_until(
    shapes: Record, rules: Record, outlook: Record, model: Record, run: Record, turns: int
) -> None:
    """Plays an appraised run by the model's best moves, and lets the model value what is left."""
    while run.turns < turns and reach_decision(shapes, rules, outlook, model, run):
        best, chosen = run.win if run.win >= 0 else -np.inf, NONE
        for number in range(run.option_count):
            value = value_of_option(shapes, rules, outlook, model, run, number)
            if value > best:
                best, chosen = value, number
        if chosen == NONE:
            _end(run, run.win)
        else:
            take_option(shapes, rules, outlook, model, run, chosen)
    _end(run, run.worth)


@compiled
def reach_decision(
    shapes: Record, rules: Record, outlook: Record, model: Record, run: Record
) -> bool:
    """Takes tiles until there is a choice, and lists its options. False if the deal ends first."""
    player = run.player
    while run.open > 0:
        if wall_left(outlook, run) <= 0 and run.bloom == NONE:
            find_waits(shapes, rules, outlook, run, rules.self_draw + rules.share_out_win)
            _end(run, chance_of_win(outlook, run, DRAWN, 0.0)[1] * rules.share_out)
            break
        source = BY_SEAT + run.to_come - 1 if run.to_come else DRAWN
        _let_others_win(outlook, run)
        least = max(0.0, run.worth)
        chance, gain = chance_of_win(outlook, run, source, least)
        tile = next_tile(outlook, run, source)
        if tile == NONE:
            _end(run, run.loss)
            break
        run.win = gain_on(run, source, tile)
        # A control variate: add what a win was expected to bring, and take off what this one does.
        run.value += run.open * (gain - chance * least - max(0.0, run.win - least))
        if source != DRAWN:
            run.offered, run.to_come = tile, run.to_come - 1
            if run.win < 0 and another_pungs(outlook, run):
                continue
        else:
            run.offered = NONE
            add_tile(rules, player, tile, 1)
            if rules.bonus_group[tile] != NONE:
                appraise(shapes, rules, outlook, model, run)
                continue
        list_options(shapes, rules, outlook, run)
        has_pig = rules.is_pig[player.wild_kinds[0], player.wild_kinds[1]]
        if rules.pig_at_once and has_pig and run.win >= 0:
            run.option_count = 0
        if source == DRAWN or run.option_count > 1 or run.win >= 0:
            return True
    return False


@compiled
def _end(run: Record, score: float) -> None:
    run.value += run.open * score
    run.open = 0.0


@compiled
def _let_others_win(outlook: Record, run: Record) -> None:
    """Counts the chance that another wins before the next tile comes."""
    if run.bloom == NONE:
        # One's own draw comes between two of the others' discards.
        discards = run.tiles[DISCARDED]
        now = (outlook.lasts[discards + (run.to_come > 0)] + outlook.lasts[discards + 1]) / 2
        goes_on, run.lasted = now / run.lasted, now
        run.value += run.open * (1 - goes_on) * run.loss
        run.open *= goes_on
