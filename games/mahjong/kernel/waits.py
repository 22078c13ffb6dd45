"""Works out which tiles win for a hand, what each gains, and which wins are worth taking."""

from math import exp

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.counting import complete_tai, winning_total
from games.mahjong.kernel.hands import add_tile, natural_count
from games.mahjong.kernel.records import FACE_COUNT, MOST_MOVES, NONE
from games.mahjong.kernel.shapes import ANY, distance, useful_tiles

DRAWN, DISCARDED = range(2)
"""The two sources of a tile."""

OUTLOOK = np.dtype(
    [
        ("opponents", "i8"),
        ("wall", "i8"),  # tiles above the line
        ("unseen", "i8"),
        ("faces", "i8", 144),  # of the unseen tiles
        ("copies", "i8", 144),  # which copy of its face each of them is, from 0
        ("rate", "f8", (2, FACE_COUNT)),  # by source: how readily a copy turns up, at most 1
        # These two are by how many discards the others have made since the move.
        ("lasts", "f8", MOST_MOVES),  # the chance that none has won, but on one's own discards
        ("waits", "f8", MOST_MOVES),  # how many faces they are likely to be waiting for
        ("share_of_waits", "f8", FACE_COUNT),
        ("per_total", "f8"),  # the gain for each tai of one's own total
        ("paid", "f8"),  # if another wins, with no base of one's own
        ("per_base", "f8"),
    ]
)
"""What a player can expect of the others and of the wall."""

WAITS = np.dtype(
    [
        ("count", "i8"),
        ("tiles", "i8", FACE_COUNT),
        ("gains", "f8", (2, FACE_COUNT)),  # by source and tile; negative if it is no win to take
    ]
)


@compiled
def find_waits(
    shapes: Record, rules: Record, outlook: Record, player: Record, waits: Record, way: int
) -> None:
    """Fills in the waits of a hand of 3n + 1. `way` is the tai for how a draw would be made."""
    for at in range(waits.count):
        waits.gains[DRAWN, waits.tiles[at]] = waits.gains[DISCARDED, waits.tiles[at]] = NONE
    waits.count = 0
    ready = distance(shapes, player, ANY) == 1
    if not ready and player.wilds < (1 if rules.twin else 3):
        return
    useful = useful_tiles(shapes, player, ANY) if ready else 0
    if rules.is_wild_win[player.wild_kinds[0], player.wild_kinds[1]]:
        useful = ~0
    for tile in range(FACE_COUNT):
        kind = rules.wild_kind[tile]
        if kind == NONE:
            possible = useful >> tile & 1 and rules.bonus_group[tile] == NONE
            possible = possible and player.hand[tile] < 4
        else:
            possible = player.wild_kinds[kind] < (2 if rules.twin else 3)
        if possible:
            add_tile(rules, player, tile, 1)
            tai = complete_tai(shapes, rules, player)
            drawn = winning_total(rules, player, tai, way, True)
            claimed = winning_total(rules, player, tai, 0, False) if kind == NONE else NONE
            add_tile(rules, player, tile, -1)
            waits.gains[DRAWN, tile] = outlook.per_total * drawn
            waits.gains[DISCARDED, tile] = outlook.per_total * claimed
            waits.tiles[waits.count] = tile
            waits.count += 1


@compiled
def chance_of_win(
    outlook: Record, player: Record, live: Record, waits: Record, source: int, least: float
) -> tuple[float, float]:
    """The chance that the next tile from a source wins at least so much, and the gain to expect."""
    rate, chance, gain, every = outlook.rate[source], 0.0, 0.0, 1e-9
    for at in range(waits.count):
        tile = waits.tiles[at]
        if waits.gains[source, tile] >= least:
            weight = rate[tile] * (live[tile] - player.hand[tile])
            chance, gain = chance + weight, gain + weight * waits.gains[source, tile]
    for tile in range(FACE_COUNT if chance else 0):
        every += rate[tile] * (live[tile] - player.hand[tile])
    return chance / every, gain / every


@compiled
def value_of_waiting(
    outlook: Record, player: Record, live: Record, waits: Record, hazard: float, loss: float
) -> float:
    """The score to expect from keeping this wait, if no win below that score is taken.

    `hazard` is the chance that another wins in a round, and `loss` the score then.
    """
    value = 0.0
    for _ in range(2):
        least = max(0.0, value)
        draws, by_draw = chance_of_win(outlook, player, live, waits, DRAWN, least)
        claims, by_claim = chance_of_win(outlook, player, live, waits, DISCARDED, least)
        tiles = draws + outlook.opponents * claims + 1e-9
        gain, hit = (by_draw + outlook.opponents * by_claim) / tiles, 1 - exp(-tiles)
        in_a_round = hit * (1 - hazard / 2) * gain + hazard * (1 - hit / 2) * loss
        value = in_a_round / (1 - (1 - hit) * (1 - hazard))
    return value


@compiled
def must_win(rules: Record, player: Record) -> bool:
    """Whether the next wild could leave a player no choice but to win."""
    return bool(natural_count(player) == 0 or (rules.pig_at_once and player.wilds >= 3))
