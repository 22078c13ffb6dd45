"""Turns the network's outputs into chances and payments for the viewer."""

from typing import NamedTuple

import numpy as np

from games.compiled import Record
from games.mahjong.opponents.network import OF_SEAT, OF_TILES, by_name, outputs, trained_weights
from games.mahjong.opponents.signs import SLOTS, opponents_of, signs_of, stake
from games.mahjong.tiles import FACES, PLAYING
from games.mahjong.view import View

_LEAST_IN_WALL, _MOST_CHANCE = 0.02, 0.9
_LARGEST_OUTPUT = 4.0
"""Keeps the guesses finite under house rules far from any that the network has seen."""


class Guesses(NamedTuple):
    """What the viewer can expect of the others. A payment is the viewer's, with no base."""

    in_wall: Record
    """By face: the chance that an unseen copy is in the wall."""
    discards: Record
    """By round, opponent and face: how readily an unseen copy is discarded."""
    danger: Record
    """By round and face: the chance that another wins on the viewer's discard."""
    paid_on: Record
    """By round and face: the payment for that win, times its chance."""
    per_base_on: Record
    """By round and face: what each tai of the viewer's base then brings, times that chance."""
    wins: Record
    """By round: the chance of any other win by an opponent, after each of their discards."""
    mean_wins: float
    """The mean of that chance over the rest of the deal."""
    paid: float
    """The payment for such a win."""
    per_base: float


def guess(view: View) -> Guesses:
    signs = signs_of(view)
    logarithms = outputs(trained_weights(), signs["tiles"].astype("f8"), signs["overall"])
    tiles, seats = (np.exp(np.minimum(each, _LARGEST_OUTPUT)) for each in logarithms)
    natural = np.zeros((SLOTS, len(FACES)))
    for tile in set(PLAYING) - view.wilds:
        natural[tile, tile] = 1
    said = by_name(OF_TILES, tiles @ natural) | by_name(OF_SEAT, seats)
    in_wall = 1 - said["holds"].sum(axis=(0, 1))
    in_wall[list(view.wilds)] = 1 - said["holds_wild"].sum()

    # Of several wins on one discard, the nearest in turn stands.
    chances = np.minimum(said["wins_on"], _MOST_CHANCE)
    wins_on = chances * np.cumprod(1 - chances, axis=0) / (1 - chances)
    stakes = np.array([stake(view, seat) for seat in opponents_of(view)])
    usual, per_base = signs["usual_payment"], stakes.sum() - stakes
    mean_wins = said["mean_wins"][:, 0]
    return Guesses(
        in_wall=np.maximum(_LEAST_IN_WALL, in_wall),
        discards=said["discards"].swapaxes(0, 1),
        danger=wins_on.sum(axis=0),
        paid_on=np.tensordot(usual, wins_on * said["paid_on"], 1),
        per_base_on=np.tensordot(per_base, wins_on, 1),
        wins=np.minimum(said["wins"].sum(axis=0), _MOST_CHANCE),
        mean_wins=float(mean_wins.sum()),
        paid=float(np.average(usual * said["paid"][:, 0], weights=mean_wins)),
        per_base=float(np.average(per_base, weights=mean_wins)),
    )
