"""Trains the model of mahjong's `expert` by self-play, and writes `games/mahjong/model.npy`.

The model starts from random weights, and plays hands on from the positions of many deals. At each
decision, its best move and two others are played a little further with the same luck. It learns to
foresee how each turned out, and above all by how much they differed.

    uv run --group bench python -m benchmarks.mahjong_training
"""

import argparse
from collections import deque
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import chain
from multiprocessing import get_context
from typing import Any, TypeAlias

import jax
import numpy as np
import optax

from benchmarks.mahjong_practice import Positions, examples_from, positions_of
from games.compiled import Record
from games.mahjong.kernel.model import FEATURES, MODEL, MODEL_FILE

Weights: TypeAlias = dict[str, Any]

BATCHES_OF_PRACTICE, EXAMPLES_PER_BATCH = 4, 5120
"""What is played in a round. The batches can run side by side."""
ROUNDS_REMEMBERED = 12
STEPS_PER_ROUND, EXAMPLES_PER_STEP = 240, 384
LEARNING_RATE, LAST_SHARE_OF_RATE, WEIGHT_DECAY = 3e-3, 0.01, 0.02
WEIGHT_OF_DIFFERENCES = 10
"""How much more an error in the gap between two moves counts than an error in both alike."""
LEAST_SPREAD = 0.2
"""An input that hardly varies is scaled as if it varied by this much."""


def first_weights(rng: np.random.Generator) -> Weights:
    """Random weights, with a lean towards the first payoff, as most deals are lost."""
    shapes = {name: MODEL[name].shape for name in MODEL.names or ()}
    weights = {name: rng.normal(0, size[0] ** -0.5, size) for name, size in shapes.items()}
    weights["shares"][-1, 0] = 3.5
    return weights


def for_raw_inputs(weights: Weights, mean: Any, spread: Any) -> Weights:
    """Weights that were learnt on standardised inputs, as they apply to the inputs themselves."""
    scaled = weights["first"][:-1] / spread[:, None]
    return weights | {"first": jax.numpy.vstack([scaled, weights["first"][-1] - mean @ scaled])}


def as_model(weights: Weights) -> Record:
    """The weights as the kernel takes them, in an array of one."""
    return np.array([tuple(weights[name] for name in MODEL.names or ())], MODEL)


def estimates(weights: Weights, inputs: Any) -> Any:
    """What `estimate` gives in the kernel, for many hands at once and with gradients."""

    def layer(name: str, given: Any) -> Any:
        return given @ weights[name][:-1] + weights[name][-1]

    hidden = jax.nn.relu(layer("second", jax.nn.relu(layer("first", inputs))))
    return (jax.nn.softmax(layer("shares", hidden)) * inputs[..., FEATURES:]).sum(axis=-1)


def error(weights: Weights, inputs: Any, scales: Any, outcomes: Any) -> Any:
    """The mean squared error over some examples, in units of their payoffs."""
    flat = estimates(weights, inputs.reshape(-1, inputs.shape[-1]))
    errors = (flat.reshape(scales.shape) * scales - outcomes) / scales.mean(axis=1, keepdims=True)
    return (errors.mean(axis=1) ** 2 + WEIGHT_OF_DIFFERENCES * errors.var(axis=1)).mean()


def train(positions: Positions, rounds: int) -> Iterator[tuple[Record, float]]:
    """Yields the model and its error after each round. It learns while the next round is played."""
    rng = np.random.default_rng(0)
    weights = first_weights(rng)
    inputs = examples_from(positions, as_model(weights)[0], EXAMPLES_PER_BATCH, 0)["inputs"]
    usual = inputs.mean(axis=(0, 1)), np.maximum(LEAST_SPREAD, inputs.std(axis=(0, 1)))
    rate = optax.cosine_decay_schedule(LEARNING_RATE, rounds * STEPS_PER_ROUND, LAST_SHARE_OF_RATE)
    optimiser = optax.chain(
        optax.clip_by_global_norm(1.0), optax.adamw(rate, weight_decay=WEIGHT_DECAY)
    )

    @jax.jit
    def step(weights: Weights, state: Any, *examples: Any) -> tuple[Any, Any, Any]:
        measure = jax.value_and_grad(lambda own: error(for_raw_inputs(own, *usual), *examples))
        loss, slopes = measure(weights)
        changes, state = optimiser.update(slopes, state, weights)
        return optax.apply_updates(weights, changes), state, loss

    def practise(model: Record) -> Iterator[Record]:
        seeds = rng.integers(1 << 60, size=BATCHES_OF_PRACTICE).tolist()
        return threads.map(
            lambda seed: examples_from(positions, model[0], EXAMPLES_PER_BATCH, seed), seeds
        )

    state, model = optimiser.init(weights), as_model(for_raw_inputs(weights, *usual))
    batches: deque[Record] = deque(maxlen=ROUNDS_REMEMBERED * BATCHES_OF_PRACTICE)
    with ThreadPoolExecutor() as threads:
        playing = practise(model)
        for _ in range(rounds):
            batches += playing
            playing, losses = practise(model), []
            for number in rng.integers(len(batches), size=STEPS_PER_ROUND):
                chosen = rng.integers(EXAMPLES_PER_BATCH, size=EXAMPLES_PER_STEP)
                examples = [
                    batches[number][name][chosen] for name in ("inputs", "scale", "outcome")
                ]
                weights, state, loss = step(weights, state, *examples)
                losses.append(loss)
            model = as_model(for_raw_inputs(weights, *usual))
            yield model, float(np.mean(losses))


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--rounds", type=int, default=700)
    parser.add_argument("--out", default=str(MODEL_FILE))
    arguments = parser.parse_args()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:
        found = chain.from_iterable(workers.map(positions_of, range(arguments.deals), chunksize=20))
        positions = Positions(*map(np.concatenate, zip(*found, strict=True)))
    for number, (model, loss) in enumerate(train(positions, arguments.rounds), start=1):
        print(f"round {number}: error {loss:.4f}", flush=True)
        if number == arguments.rounds:
            np.save(arguments.out, model)


if __name__ == "__main__":
    main()
