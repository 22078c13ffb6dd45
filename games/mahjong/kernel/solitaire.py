"""Plays one's own hand on through imagined draws and discards, against the outlook.

Whether a deal is won or lost is far noisier than the difference between two good moves. So that is
never left to chance here. At each tile the chance of winning on it, and of another winning first,
is counted exactly, and play goes on in the case that neither happens.
"""

import numpy as np

from games.compiled import Record, compiled, entry_point
from games.mahjong.kernel.counting import bloom_tai
from games.mahjong.kernel.dice import roll
from games.mahjong.kernel.hands import CLAIMED_KONG, add_natural, add_tile, meld, show_meld
from games.mahjong.kernel.playout import counted_base
from games.mahjong.kernel.policy import (
    best_plan,
    choose_claim,
    choose_discard,
    choose_kong,
    spare_tiles,
)
from games.mahjong.kernel.records import FACE_COUNT, NATURALS, NONE
from games.mahjong.kernel.shapes import ANY, distance
from games.mahjong.kernel.waits import (
    DISCARDED,
    DRAWN,
    chance_of_win,
    find_waits,
    must_win,
    value_of_waiting,
)

_NEGLIGIBLE = 0.02
"""Play stops when the chance that the deal has lasted is below this."""
_ROLLS_PER_TILE, _ROLLS_PER_RUN = 1 << 8, 1 << 20
_LEAST_HAZARD = 0.12
"""The least chance, for a player who thinks of passing up a win, that another wins in a round."""
_USUAL_SHARE_OF_WAITS = 0.02
"""That of a tile which a ready hand draws and discards."""

RUN = np.dtype(
    [
        ("live", "i8", FACE_COUNT),
        ("to_come", "i8"),  # discards by others before one's next draw
        ("bloom", "i8"),  # the tai for winning on that draw if it replaces a kong, or NONE
        ("open", "f8"),  # the chance that one has not won yet
        ("value", "f8"),  # the score from the ways in which the deal has ended so far
        ("loss", "f8"),  # the score if another wins now
        ("first_loss", "f8"),  # the same at the start
        ("least", "f8"),  # the smallest win to take
        ("tiles", "i8", 2),  # how many have come from each source
        ("first_roll", "i8"),
    ]
)
"""Where one playout stands."""


@entry_point
def play_alone(
    shapes: Record,
    rules: Record,
    outlook: Record,
    runs: Record,
    players: Record,
    waits: Record,
    dice: Record,
) -> None:
    """Plays each run with the player at its index, whose hand has 3n + 1 tiles."""
    for number in range(len(runs)):
        _play(shapes, rules, outlook, runs[number], players[number], waits, dice)


def first_rolls(seed: int, numbers: range) -> Record:
    """Where the dice stand at the start of the runs with these numbers."""
    return seed + _ROLLS_PER_RUN * np.arange(numbers.start + 1, numbers.stop + 1)


@compiled
def _play(
    shapes: Record,
    rules: Record,
    outlook: Record,
    run: Record,
    player: Record,
    waits: Record,
    dice: Record,
) -> None:
    _take_stock(shapes, rules, outlook, run, player, waits)
    lasted, changed, run.first_loss = 1.0, False, run.loss
    while run.open * lasted > _NEGLIGIBLE:
        discards, source = run.tiles[DISCARDED], DISCARDED if run.to_come else DRAWN
        left = outlook.wall - discards - run.tiles[DRAWN]
        if left <= 0 and run.bloom == NONE:
            find_waits(shapes, rules, outlook, player, waits, rules.self_draw + rules.share_out_win)
            gain = chance_of_win(outlook, player, run.live, waits, DRAWN, 0.0)[1]
            run.value += run.open * lasted * gain * rules.share_out
            return
        if changed:
            _take_stock(shapes, rules, outlook, run, player, waits)
            changed = False
        if run.bloom == NONE:
            # One's own draw comes between two of the others' discards.
            now = (outlook.lasts[discards + source] + outlook.lasts[discards + 1]) / 2
            run.value += run.open * (lasted - now) * run.loss
            lasted = now
        least = 0.0 if left <= 2 * outlook.opponents or must_win(rules, player) else run.least
        chance, gain = chance_of_win(outlook, player, run.live, waits, source, least)
        run.value += run.open * lasted * gain
        run.open *= 1 - chance
        tile = _next_tile(outlook, run, player, waits, dice, source, least)
        if tile == NONE:
            break
        if source == DRAWN:
            add_tile(rules, player, tile, 1)
            run.live[tile] -= rules.wild_kind[tile] != NONE or rules.bonus_group[tile] != NONE
            if rules.bonus_group[tile] != NONE:
                changed = True
                continue
            changed, run.bloom = run.bloom != NONE, NONE
            kind, low = choose_kong(shapes, rules, player)
        else:
            run.to_come -= 1
            may_chow = run.to_come == 0 and rules.chows > 0
            kind, low = choose_claim(shapes, rules, player, tile, may_chow, True)
            if kind == NONE:
                run.live[tile] -= 1
                continue
            add_natural(player, tile, 1)
        if kind != NONE:
            meld(rules, player, kind, low, 1)
            show_meld(run.live, kind, low)
            changed = True
        if kind >= CLAIMED_KONG:
            run.to_come, run.bloom = 0, bloom_tai(rules, player, kind, low)
            continue
        discard, used_waits = _discard(shapes, rules, outlook, run, player, waits)
        if discard == NONE:
            break
        add_natural(player, discard, -1)
        run.live[discard] -= 1
        danger = _danger(outlook, run, discard)
        run.value += run.open * lasted * danger * run.loss
        run.open *= 1 - danger
        run.to_come, changed = outlook.opponents, changed or used_waits or discard != tile
    run.value += run.open * lasted * run.loss


@compiled
def _take_stock(
    shapes: Record, rules: Record, outlook: Record, run: Record, player: Record, waits: Record
) -> None:
    """Works out what a changed hand stands to win and to lose."""
    run.loss = outlook.per_base * counted_base(rules, player) - outlook.paid
    way = rules.self_draw if run.bloom == NONE else run.bloom
    find_waits(shapes, rules, outlook, player, waits, way)
    run.least = max(0.0, _value_of_waiting(outlook, run, player, waits)) if waits.count else 0.0


@compiled
def _value_of_waiting(outlook: Record, run: Record, player: Record, waits: Record) -> float:
    now = run.tiles[DISCARDED]
    goes_on = outlook.lasts[now + 2 * outlook.opponents] / (outlook.lasts[now] + 1e-9)
    hazard = max(_LEAST_HAZARD, 1 - goes_on**0.5 * (1 - _USUAL_SHARE_OF_WAITS * outlook.waits[now]))
    return value_of_waiting(outlook, player, run.live, waits, hazard, run.loss)


@compiled
def _danger(outlook: Record, run: Record, tile: int) -> float:
    """The chance that another wins if this tile is discarded now."""
    return float(min(1.0, outlook.waits[run.tiles[DISCARDED]] * outlook.share_of_waits[tile]))


@compiled
def _next_tile(
    outlook: Record,
    run: Record,
    player: Record,
    waits: Record,
    dice: Record,
    source: int,
    least: float,
) -> int:
    """The next tile from a source that is not a win to take, or `NONE` if hardly any is left.

    The dice depend only on how many tiles the source has given, so every move meets the same ones.
    """
    dice.count = run.first_roll + _ROLLS_PER_TILE * (2 * run.tiles[source] + source)
    run.tiles[source] += 1
    for _ in range(_ROLLS_PER_TILE):
        place = roll(dice) * outlook.unseen
        at = int(place)
        tile = outlook.faces[at]
        is_left = outlook.copies[at] < run.live[tile] - player.hand[tile]
        turns_up = place - at < outlook.rate[source, tile]
        if is_left and turns_up and waits.gains[source, tile] < least:
            return int(tile)
    return NONE


@compiled
def _discard(
    shapes: Record, rules: Record, outlook: Record, run: Record, player: Record, waits: Record
) -> tuple[int, bool]:
    """The tile to discard, and whether `waits` was overwritten to compare ready hands."""
    plan = best_plan(shapes, rules, player)[1]
    spare = spare_tiles(shapes, player, ANY) if distance(shapes, player, plan) <= 1 else 0
    if not spare & spare - 1:
        return choose_discard(shapes, player, plan, run.live), False
    best, chosen = -1e9, NONE
    for tile in range(NATURALS):
        if spare >> tile & 1:
            add_natural(player, tile, -1)
            run.live[tile] -= 1
            find_waits(shapes, rules, outlook, player, waits, rules.self_draw)
            value = _value_of_waiting(outlook, run, player, waits)
            value += _danger(outlook, run, tile) * (run.loss - value)
            run.live[tile] += 1
            add_natural(player, tile, 1)
            if value > best:
                best, chosen = value, tile
    return chosen, True
