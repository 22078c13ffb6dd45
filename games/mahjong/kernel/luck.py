"""Deals a run its luck: the tiles that it meets, and the others' pungs.

The luck depends only on how many tiles each source has given, so every move meets the same. From
one run to the next it steps evenly through what can happen, which covers more than chance would.
"""

import numpy as np

from games.compiled import Record, compiled
from games.mahjong.kernel.dice import roll
from games.mahjong.kernel.records import FACE_COUNT, NONE
from games.mahjong.kernel.runs import BY_SEAT, DISCARDED, DRAWN, SOURCES
from games.mahjong.opponents.network import ROUNDS

_PUNGS = 0.05
"""The chance that one opponent claims a pung or kong of another's discard, as `strong` does."""
_ROLLS_PER_LOT, _ROLLS_PER_RUN = 1 << 8, 1 << 20
_STEPS = np.sqrt([n for n in range(2, 720) if all(n % d for d in range(2, n))]) % 1
"""How far each lot moves from run to run. With roots of primes, near lots do not keep in step."""


@compiled
def next_tile(outlook: Record, run: Record, source: int) -> int:
    """Takes the next tile from a source, or returns `NONE` if hardly any is left."""
    rates = outlook.rate[run.round, source]
    run.tiles[source] += 1
    run.tiles[DISCARDED] += source != DRAWN
    lot = _lot(run, source, False)
    whole = _supply(rates, outlook.unseen)
    for _ in range(_ROLLS_PER_LOT if whole else 0):
        # The lot falls among the copies that the run began with, so that it means the same in all.
        tile, place = 0, int(lot * whole)
        while place >= rates[tile] * outlook.unseen[tile]:
            tile, place = tile + 1, place - rates[tile] * outlook.unseen[tile]
        if place < rates[tile] * run.left[tile]:
            run.left[tile] -= 1
            run.round = min(ROUNDS - 1, run.tiles[DISCARDED] // outlook.opponents)
            for each in range(SOURCES):
                run.supply[each] = _supply(outlook.rate[run.round, each], run.left)
            return tile
        lot = roll(run.dice)
    return NONE


@compiled
def another_pungs(outlook: Record, run: Record) -> bool:
    """Whether an opponent pungs the discard on offer. If so, the turn goes to them."""
    claimer = int(_lot(run, BY_SEAT + run.to_come, True) / _PUNGS)
    if claimer >= outlook.opponents or claimer == run.to_come or run.player.hand[run.offered] > 1:
        return False
    run.to_come = claimer + 1
    return True


@compiled
def _lot(run: Record, source: int, for_pung: bool) -> float:
    """A number from 0 up to 1 for a source's latest tile. It leaves the dice ready for more."""
    place = 2 * (SOURCES * run.tiles[source] + source) + for_pung
    run.dice.count = run.luck + _ROLLS_PER_LOT * place
    first = roll(run.dice)
    run.dice.count += _ROLLS_PER_RUN * run.number
    return float((first + run.number * _STEPS[place % len(_STEPS)]) % 1)


@compiled
def _supply(rates: Record, copies: Record) -> int:
    """The sum of the rates of these copies."""
    supply = 0
    for tile in range(FACE_COUNT):
        supply += rates[tile] * copies[tile]
    return supply
