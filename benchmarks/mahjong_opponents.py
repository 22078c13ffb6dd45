"""Trains the network that guesses at mahjong's opponents, and writes `games/mahjong/opponents.npy`.

It watches deals between `strong` players, and learns what was hidden from each discarder and what
came next. A tenth of the deals are kept back, and it prints how well it does on those.

    uv run --group bench python -m benchmarks.mahjong_opponents
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeAlias

import jax
import numpy as np
import optax

from benchmarks.mahjong_hindsight import AMOUNT, CHANCES, EXAMPLE, examples_of
from games.compiled import Record
from games.mahjong.opponents.network import (
    OF_SEAT,
    OF_TILES,
    ROUNDS,
    WEIGHTS,
    WEIGHTS_FILE,
    by_name,
    outputs,
)

Weights: TypeAlias = dict[str, Any]

EXAMPLES_PER_STEP, KEPT_BACK = 256, 0.1
LEARNING_RATE, LAST_SHARE_OF_RATE, WEIGHT_DECAY = 5e-3, 0.005, 0.1
IMPORTANCE = np.array([1, *[0.4] * (ROUNDS - 1), 1, *[0.2] * (ROUNDS - 1), *[1] * ROUNDS, 0.5])
"""What each output in `OF_TILES` counts in the error. A win on the discard at hand counts most."""


def first_weights(rng: np.random.Generator) -> Weights:
    """Random weights, which are small in the last layers so that no output starts far off."""
    shapes = {name: WEIGHTS[name].shape for name in WEIGHTS.names or ()}
    return {
        name: rng.normal(0, size[0] ** -0.5 * (0.1 if name.startswith("of_") else 1), size)
        for name, size in shapes.items()
    }


def parts_of(examples: Record, numbers: Record) -> tuple[Record, ...]:
    """Some examples as plain arrays. They are picked as bytes, which NumPy does far faster."""
    picked = examples.view(f"V{EXAMPLE.itemsize}")[numbers].view(EXAMPLE)
    signs = picked["signs"]
    return signs["tiles"], signs["overall"], picked["of_tiles"], picked["of_seat"]


def errors(weights: Weights, tiles: Any, overall: Any, *truths: Any) -> list[Any]:
    """The Poisson error of each output, summed over some examples and their tiles."""
    guesses = outputs(weights, tiles.astype("f4"), overall.astype("f4"), jax.numpy)
    of_tiles, of_seat = (
        (truth[:, CHANCES] * jax.numpy.exp(guess) - truth[:, AMOUNT] * guess).sum(axis=0)
        for guess, truth in zip(guesses, truths, strict=True)
    )
    return [of_tiles.sum(axis=1), of_seat]


def train(examples: Record, steps: int) -> Weights:
    rng = np.random.default_rng(0)
    rate = optax.cosine_decay_schedule(LEARNING_RATE, steps, LAST_SHARE_OF_RATE)
    optimiser = optax.chain(
        optax.clip_by_global_norm(3.0), optax.adamw(rate, weight_decay=WEIGHT_DECAY)
    )

    def error(weights: Weights, *parts: Any) -> Any:
        of_tiles, of_seat = errors(weights, *parts)
        return (of_tiles @ IMPORTANCE + of_seat.sum()) / EXAMPLES_PER_STEP

    @jax.jit
    def step(weights: Weights, state: Any, *parts: Any) -> tuple[Any, Any]:
        changes, state = optimiser.update(jax.grad(error)(weights, *parts), state, weights)
        return optax.apply_updates(weights, changes), state

    weights = first_weights(rng)
    state = optimiser.init(weights)
    for _ in range(steps):
        numbers = rng.integers(len(examples), size=EXAMPLES_PER_STEP)
        weights, state = step(weights, state, *parts_of(examples, numbers))
    return weights


def report(weights: Weights, examples: Record) -> None:
    """Prints how much likelier each output makes the truth than one rate for all would."""
    batches = np.arange(len(examples) // 1024 * 1024).reshape(-1, 1024)
    measure = jax.jit(errors)
    measured = zip(*(measure(weights, *parts_of(examples, each)) for each in batches), strict=True)
    for names, field, error in zip(
        (OF_TILES, OF_SEAT), ("of_tiles", "of_seat"), measured, strict=True
    ):
        truth = examples[field][: batches.size].sum(axis=0, dtype="f8")
        rows = np.vstack([truth.reshape(2, len(truth[0]), -1).sum(axis=2), np.sum(error, axis=0)])
        for name, (amount, chances, own) in by_name(names, rows).items():
            plain = amount - amount * np.log(amount / chances)
            print(f"{name:12}", *(f"{times:5.2f}" for times in np.exp((plain - own) / amount)))


def learn(deals: list[Record], steps: int, out: str) -> None:
    """Trains on most of these deals' examples, reports on the rest, and writes the weights."""
    kept = round(len(deals) * KEPT_BACK)
    unseen, seen = (np.frombuffer(b"".join(part), EXAMPLE) for part in (deals[:kept], deals[kept:]))
    weights = train(seen, steps)
    report(weights, unseen)
    np.save(out, np.array([tuple(weights[name] for name in WEIGHTS.names or ())], WEIGHTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--out", default=str(WEIGHTS_FILE))
    arguments = parser.parse_args()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as workers:
        deals = list(workers.map(examples_of, range(arguments.deals), chunksize=50))
    learn(deals, arguments.steps, arguments.out)


if __name__ == "__main__":
    main()
