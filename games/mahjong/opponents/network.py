"""A small neural network that turns an opponent's signs into guesses about each tile.

Every tile goes through the same weights, with the signs of its neighbours, its suit and the whole
table. `benchmarks/mahjong_opponents.py` trains it, by running this code on JAX's arrays.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from games.compiled import Record
from games.mahjong.opponents.signs import OVERALL, PER_TILE, RANKS, SLOTS, SUITS

ROUNDS = 7
"""How many rounds ahead the guesses reach. The last stands for all later ones too."""

OF_TILES = {"wins_on": ROUNDS, "paid_on": ROUNDS, "discards": ROUNDS, "holds": 1}
"""The outputs for each tile, with how many rounds each tells apart.

They are the chance that the opponent takes a win on the viewer's discard of the tile, what the
viewer then pays, how readily the opponent discards a copy, and the chance that they hold a copy.
"""
OF_SEAT = {"wins": ROUNDS, "mean_wins": 1, "paid": 1, "holds_wild": 1}
"""The outputs for the opponent.

They are the chance of any other win of theirs after each of the others' discards, its mean over
all rounds, what the viewer then pays, and the chance that they hold an unseen wild. Payments
are multiples of the usual one.
"""

_REACH = 2
"""How many ranks to each side a tile's neighbours lie."""
_FIRST, _SECOND = 48, 64
_KINDS = 6
"""Honours, and suit tiles by how far they are from the edge."""

WEIGHTS = np.dtype(
    [
        ("neighbours", "f4", ((2 * _REACH + 1) * PER_TILE, _FIRST)),
        ("overall", "f4", (OVERALL, _FIRST)),
        ("kind", "f4", (_KINDS, _FIRST)),
        ("tile", "f4", (_FIRST, _SECOND)),
        ("suit", "f4", (_FIRST, _SECOND)),
        ("suits", "f4", (2 * _FIRST + OVERALL, _SECOND)),
        ("suit_in_table", "f4", (_SECOND, _SECOND)),
        ("table", "f4", (2 * _SECOND, _SECOND)),
        ("of_tiles", "f4", (_SECOND, sum(OF_TILES.values()))),
        ("of_seat", "f4", (_SECOND, sum(OF_SEAT.values()))),
    ]
)
WEIGHTS_FILE = files("games.mahjong") / "opponents.npy"

_KIND_OF = np.array([[min(rank, RANKS - 1 - rank) for rank in range(RANKS)]] * SUITS)
_KIND_OF[-1] = _KINDS - 1


@cache
def trained_weights() -> Record:
    with WEIGHTS_FILE.open("rb") as file:
        return np.load(file)[0]


def outputs(weights: Any, tiles: Any, overall: Any, arrays: Any = np) -> tuple[Any, Any]:
    """The logarithms of `OF_TILES` and `OF_SEAT`. `arrays` is NumPy, or a module like it."""

    def layer(summed: Any) -> Any:
        return arrays.maximum(summed, 0)

    rows = tiles.reshape(-1, SUITS, RANKS, PER_TILE)
    padded = arrays.pad(rows, ((0, 0), (0, 0), (_REACH, _REACH), (0, 0)))
    # An honour has no neighbours.
    suited = (_KIND_OF < _KINDS - 1)[..., None]
    near = [
        rows if at == _REACH else padded[:, :, at : at + RANKS] * suited
        for at in range(2 * _REACH + 1)
    ]
    first = layer(
        arrays.concatenate(near, axis=-1) @ weights["neighbours"]
        + (overall @ weights["overall"])[:, None, None]
        + weights["kind"][_KIND_OF]
    )
    suits = first.mean(axis=2)
    whole = arrays.concatenate([suits[:, :-1].mean(axis=1), suits[:, -1], overall], axis=-1)
    in_table = layer(suits @ weights["suit"] + (whole @ weights["suits"])[:, None])
    pooled = arrays.concatenate([in_table.mean(axis=1), in_table[:, :-1].max(axis=1)], axis=-1)
    table = pooled @ weights["table"]
    around = in_table @ weights["suit_in_table"] + table[:, None]
    second = layer(first @ weights["tile"] + around[:, :, None])
    of_tiles = second.reshape(-1, SLOTS, _SECOND) @ weights["of_tiles"]
    return of_tiles.swapaxes(1, 2), layer(table) @ weights["of_seat"]


def by_name(names: Mapping[str, int], rows: Record) -> dict[str, Record]:
    """Splits the outputs in `rows`, by `OF_TILES` or `OF_SEAT`. Each is by opponent and round."""
    parts = np.split(rows, np.cumsum(list(names.values()))[:-1], axis=1)
    return dict(zip(names, parts, strict=True))
