"""Lists, values and makes the moves of a run, apart from a win."""

from games.compiled import Record, compiled
from games.mahjong.kernel.appraisal import appraise
from games.mahjong.kernel.counting import bloom_tai
from games.mahjong.kernel.hands import (
    ADDED_KONG,
    CHOW,
    CLAIMED_KONG,
    CONCEALED_KONG,
    PUNG,
    add_natural,
    holds_chow,
    meld,
)
from games.mahjong.kernel.plans import spare_for_some_plan
from games.mahjong.kernel.records import NATURALS, NONE
from games.mahjong.kernel.runs import count_danger, danger, wall_left


@compiled
def list_options(shapes: Record, rules: Record, outlook: Record, run: Record) -> None:
    """Lists the answers to the tile on offer, the pass first, or else the kongs and discards."""
    player, tile, may_kong = run.player, run.offered, wall_left(outlook, run) > 0
    run.option_count = 0
    if tile == NONE:
        _add_discards(shapes, run, NONE, NONE)
        for own in range(NATURALS if may_kong else 0):
            if player.hand[own] and player.hand[own] + player.melded[own] == 4:
                _add(run, ADDED_KONG if player.melded[own] else CONCEALED_KONG, own, NONE)
        return
    _add(run, NONE, NONE, NONE)
    add_natural(player, tile, 1)
    for way in range(4):
        kind, low = (CHOW, tile - way) if way < 3 else (PUNG, tile)
        may_chow = rules.chows and run.to_come == 0 and holds_chow(player, low)
        if may_chow if kind == CHOW else player.hand[tile] >= 3:
            meld(rules, player, kind, low, 1)
            _add_discards(shapes, run, kind, low)
            meld(rules, player, kind, low, -1)
    if may_kong and player.hand[tile] == 4:
        _add(run, CLAIMED_KONG, tile, NONE)
    add_natural(player, tile, -1)


@compiled
def value_of_option(
    shapes: Record, rules: Record, outlook: Record, model: Record, run: Record, number: int
) -> float:
    """The score to expect from an option, by the model."""
    to_come, bloom = run.to_come, run.bloom
    _move_tiles(rules, outlook, run, number, 1)
    appraise(shapes, rules, outlook, model, run)
    _move_tiles(rules, outlook, run, number, -1)
    run.to_come, run.bloom = to_come, bloom
    chance, score = danger(outlook, run, run.options[number, 2])
    return float(score + (1 - chance) * run.worth)


@compiled
def take_option(
    shapes: Record, rules: Record, outlook: Record, model: Record, run: Record, number: int
) -> None:
    """Makes the move, and counts the chance that another wins on its discard."""
    _move_tiles(rules, outlook, run, number, 1)
    appraise(shapes, rules, outlook, model, run)
    count_danger(outlook, run, run.options[number, 2])
    run.turns += run.options[number, 2] != NONE


@compiled
def _move_tiles(rules: Record, outlook: Record, run: Record, number: int, count: int) -> None:
    """Moves an option's tiles, or with a count of -1 moves them back."""
    kind, low, discard = run.options[number, 0], run.options[number, 1], run.options[number, 2]
    if kind != NONE:
        if run.offered != NONE:
            add_natural(run.player, run.offered, count)
        meld(rules, run.player, kind, low, count)
    if kind >= CLAIMED_KONG:
        run.to_come, run.bloom = 0, bloom_tai(rules, run.player, kind, low)
    if discard != NONE:
        add_natural(run.player, discard, -count)
        run.to_come, run.bloom = outlook.opponents, NONE


@compiled
def _add_discards(shapes: Record, run: Record, kind: int, low: int) -> None:
    spare = ~0 if run.any_discard else spare_for_some_plan(shapes, run.player)
    for tile in range(NATURALS):
        if run.player.hand[tile] and spare >> tile & 1:
            _add(run, kind, low, tile)


@compiled
def _add(run: Record, kind: int, low: int, discard: int) -> None:
    option = run.options[run.option_count]
    option[0], option[1], option[2] = kind, low, discard
    run.option_count += 1
