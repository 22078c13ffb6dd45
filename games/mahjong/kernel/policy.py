"""How everybody plays in a whole deal: quickly, and for the plan that promises the most."""

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.counting import base_tai, is_plain
from games.mahjong.kernel.hands import (
    ADDED_KONG,
    CHOW,
    CLAIMED_KONG,
    CONCEALED_KONG,
    PUNG,
    add_natural,
    holds_chow,
    meld,
    natural_count,
)
from games.mahjong.kernel.records import FURTHEST, MOST_TAI, NATURALS, NONE
from games.mahjong.kernel.shapes import ANY, HONOURS, PUNGS_ONLY, distance, useful_tiles
from games.mahjong.tiles import EAST, GREEN, PLAYING, chows_with

# The share of its promise that a hand keeps for each tile that it lacks, by what it plays for.
_REACH_ANY, _REACH_FLUSH, _REACH_PUNGS = 0.6, 0.55, 0.49
_STAYS_HARD, _STAYS_PLAIN = 0.8, 0.67
"""The chance, for each tile that a hand lacks, that it draws no wild, and lays nothing down."""
_LOSS_AVOIDED = 4.0
"""What a win is worth beside its total, as another's win is not paid for."""
_CLAIM_MUST_GAIN, _KONG_MUST_KEEP = 1.1, 0.82
_MOST_OFF_SUIT = 3
"""A flush is considered with at most this many more tiles of other suits than the hand lacks."""

# What the chance to claim a useful tile adds, where the chance to draw it counts 1.
_TO_PUNG, _TO_CHOW = 3.0, 0.5
# In useful tiles: what it costs to discard a tile with neighbours, or a value tile.
_PER_CONNECTION, _PER_VALUE_COPY = 0.35, 2.5
_FALLBACK_STEP = 12.0
"""In useful tiles: what it costs a pattern to move further from the nearest complete hand."""
_CHOWS_WITH = np.array([len(chows_with(tile)) for tile in range(NATURALS)])
_PLAYING = sum(1 << tile for tile in PLAYING)


@compiled
def best_plan(shapes: Record, rules: Record, player: Record) -> tuple[float, int]:
    """The plan that promises the most, after a measure of that promise."""
    tai, nearest = base_tai(rules, player), distance(shapes, player, ANY)
    best, chosen = _promise(rules, player, tai, nearest, _REACH_ANY), ANY
    for option in range(7):
        if option < 6:
            suit, half = option // 2, option % 2
            plan, reach = 1 << suit | half << HONOURS, _REACH_FLUSH
            extra = rules.half_flush if half else rules.full_flush
            melds = player.meld_suits[suit] + half * player.meld_suits[HONOURS]
            off_suit = natural_count(player) - player.sizes[suit] - half * player.sizes[HONOURS]
            possible = melds + player.sets == 5 and off_suit <= nearest + _MOST_OFF_SUIT
        else:
            plan, reach, extra = ANY | PUNGS_ONLY, _REACH_PUNGS, rules.all_pungs
            possible = not player.chows
        if possible:
            promise = _promise(rules, player, tai + extra, distance(shapes, player, plan), reach)
            if promise > best:
                best, chosen = promise, plan
    return best, chosen


@compiled
def spare_tiles(shapes: Record, player: Record, plan: int) -> int:
    """The tiles whose discard leaves the hand nearest by a plan, as one bit for each."""
    nearest, spare = 99, 0
    for tile in range(NATURALS):
        if player.hand[tile]:
            add_natural(player, tile, -1)
            away = distance(shapes, player, plan)
            add_natural(player, tile, 1)
            if away < nearest:
                nearest, spare = away, 0
            spare |= int(away == nearest) << tile
    return spare


@compiled
def choose_discard(shapes: Record, player: Record, plan: int, live: Record) -> int:
    """The spare tile whose discard leaves the most useful tiles, and the best connected hand."""
    spare, best, chosen = spare_tiles(shapes, player, plan), -1e9, NONE
    for tile in range(NATURALS):
        if spare >> tile & 1:
            if spare == 1 << tile:
                return tile
            worth = -_worth_of_keeping(player, tile)
            add_natural(player, tile, -1)
            worth += _outs(player, useful_tiles(shapes, player, plan) & _PLAYING, live)
            if plan != ANY:
                worth -= _FALLBACK_STEP * distance(shapes, player, ANY)
            add_natural(player, tile, 1)
            if worth > best:
                best, chosen = worth, tile
    return chosen


@compiled
def choose_claim(
    shapes: Record, rules: Record, player: Record, tile: int, may_chow: bool, may_kong: bool
) -> tuple[int, int]:
    """The kind of meld to make with a discard, or `NONE`, and its lowest tile."""
    best, chosen = 0.0, (NONE, NONE)
    if player.hand[tile] < 2 and not (may_chow and tile < EAST):
        return chosen
    has_discard = natural_count(player) > 2
    add_natural(player, tile, 1)
    for option in range(5):
        kind, low = (CHOW, tile - option) if option < 3 else (PUNG + option - 3, tile)
        if kind == CHOW:
            possible = may_chow and has_discard and holds_chow(player, low)
        elif kind == PUNG:
            possible = has_discard and player.hand[tile] >= 3
        else:
            possible = may_kong and player.hand[tile] == 4
        if possible:
            bar = _KONG_MUST_KEEP if kind == CLAIMED_KONG else _CLAIM_MUST_GAIN
            promise = _promise_after(shapes, rules, player, kind, low) / bar
            if promise > best:
                best, chosen = promise, (kind, low)
    add_natural(player, tile, -1)
    return chosen if best and best > best_plan(shapes, rules, player)[0] else (NONE, NONE)


@compiled
def choose_kong(shapes: Record, rules: Record, player: Record) -> tuple[int, int]:
    """The kind of kong to make on one's own turn, or `NONE`, and its tile."""
    for tile in range(NATURALS):
        if player.hand[tile] and player.hand[tile] + player.melded[tile] == 4:
            kind = ADDED_KONG if player.melded[tile] else CONCEALED_KONG
            now = best_plan(shapes, rules, player)[0]
            if _promise_after(shapes, rules, player, kind, tile) > _KONG_MUST_KEEP * now:
                return kind, tile
    return NONE, NONE


@compiled
def _promise(rules: Record, player: Record, tai: int, away: int, reach: float) -> float:
    """The likely total of a win, made smaller for each tile that the hand lacks."""
    away = max(1, min(away, FURTHEST))
    totals, chance, hard, plain = rules.likely_total[away], _REACH_ANY, 1.0, 1.0
    for step in range(away):
        chance *= reach if step else 1.0
        hard, plain = hard * _STAYS_HARD, plain * _STAYS_PLAIN
    total = totals[min(tai, MOST_TAI)]
    if not player.wilds:
        as_hard = totals[min(tai + rules.hard_hand, MOST_TAI)]
        if is_plain(player):
            as_plain = totals[min(tai + rules.hard_hand + rules.plain_hand, MOST_TAI)]
            as_hard += plain * (as_plain - as_hard)
        total += hard * (as_hard - total)
    return float(chance * (total + _LOSS_AVOIDED))


@compiled
def _promise_after(shapes: Record, rules: Record, player: Record, kind: int, tile: int) -> float:
    meld(rules, player, kind, tile, 1)
    promise = best_plan(shapes, rules, player)[0]
    meld(rules, player, kind, tile, -1)
    return promise


@compiled
def _outs(player: Record, useful: int, live: Record) -> float:
    """Counts the unseen copies of the useful tiles, weighted by the ways to come by them."""
    outs = 0.0
    for tile in range(NATURALS):
        held = player.hand[tile]
        ways = 1 + (_TO_PUNG if held == 2 else _TO_CHOW if held == 0 else 0.0)
        outs += (useful >> tile & 1) * ways * (live[tile] - held)
    return outs


@compiled
def _worth_of_keeping(player: Record, tile: int) -> float:
    """What a tile could be good for, beside bringing the hand nearer at once."""
    held = player.hand[tile]
    connections = _CHOWS_WITH[tile] + 3 * (held - 1)
    if tile < EAST:
        for other in range(max(tile - 2, tile - tile % 9), min(tile + 3, tile - tile % 9 + 9)):
            connections += (other != tile and player.hand[other] > 0) * (3 - abs(other - tile))
    is_value = tile >= GREEN or tile == EAST + player.wind
    return float(_PER_CONNECTION * connections + _PER_VALUE_COPY * held * is_value)
