"""A small neural network that estimates the score to expect from a hand.

It only shares out weights among the hand's payoffs, which the rules give. So its estimate stays
between the smallest and the largest of them, whatever the house rules.
`benchmarks/mahjong_training.py` trains it.
"""

from functools import cache
from importlib.resources import files
from math import exp

import numpy as np

from games.compiled import Record, compiled, inlined

FEATURES, PAYOFFS = 104, 24
INPUTS = FEATURES + PAYOFFS
"""The payoffs come last, divided by their mean size."""
_FIRST, _SECOND = 96, 32
"""The sizes of the hidden layers. Like `INPUTS`, they must be multiples of 4."""

MODEL = np.dtype(
    [
        ("first", "f4", (INPUTS + 1, _FIRST)),
        ("second", "f4", (_FIRST + 1, _SECOND)),
        ("shares", "f4", (_SECOND + 1, PAYOFFS)),
    ]
)
"""The weights of each layer, with its biases in the last row."""
LAYERS = np.dtype([(name, "f4", MODEL[name].shape[1]) for name in MODEL.names or ()])
"""Room for what each layer puts out."""

MODEL_FILE = files("games.mahjong") / "model.npy"


@cache
def trained_model() -> Record:
    with MODEL_FILE.open("rb") as file:
        return np.load(file)[0]


@compiled
def estimate(model: Record, inputs: Record, layers: Record) -> float:
    """The weighted mean of the payoffs among the inputs."""
    _apply(model.first, inputs, layers.first, 0.0)
    _apply(model.second, layers.first, layers.second, 0.0)
    _apply(model.shares, layers.second, layers.shares, -np.inf)
    total = weights = 0.0
    for payoff in range(PAYOFFS):
        weight = exp(np.float64(layers.shares[payoff]))
        total, weights = total + weight * inputs[FEATURES + payoff], weights + weight
    return total / weights


@inlined
def _apply(weights: Record, inputs: Record, outputs: Record, floor: float) -> None:
    """Works out one layer. Taking four inputs at a time saves most of the writes to memory."""
    for at in range(len(outputs)):
        outputs[at] = weights[len(inputs), at]
    for row in range(0, len(inputs), 4):
        a, b, c, d = inputs[row], inputs[row + 1], inputs[row + 2], inputs[row + 3]
        for at in range(len(outputs)):
            outputs[at] += (a * weights[row, at] + b * weights[row + 1, at]) + (
                c * weights[row + 2, at] + d * weights[row + 3, at]
            )
    for at in range(len(outputs)):
        outputs[at] = max(outputs[at], np.float32(floor))
