"""The CPU time that it takes to find a legal follow with four decks, and to check one.

The positions are those of random deals for eight, and crowded ones: a lead of up to 20 trumps,
mostly in tuples, against 26 trumps. Each try starts with empty caches. The baseline lists every
play and takes the best fit, in those crowded positions that have few enough plays to list.
"""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations
from math import comb
from random import Random
from statistics import quantiles
from time import process_time
from typing import NamedTuple

from games.protocol import Illegal, Setup
from games.shengji import GAME, fit
from games.shengji.cards import Cards, without
from games.shengji.following import check_follow, follow_with
from games.shengji.order import TRUMPS, Order, order_of
from games.shengji.rules import STANDARD
from games.shengji.shapes import shape_of
from games.shengji.sizes import SIZES

SEATS = 8
POSITIONS = 3000
MOST_LISTED = 3000


class Position(NamedTuple):
    order: Order
    lead: Cards
    hand: Cards


def dealt(rng: Random) -> Iterator[Position]:
    """The follows to leads of several cards, in deal after deal."""
    rules, deck = GAME.presets["standard"], SIZES[SEATS].deck
    setup = Setup(rules, GAME.first_standing(rules, SEATS, 0), SEATS)
    while True:
        state = GAME.start(setup, rng.sample(deck, len(deck)))
        while window := GAME.window(state):
            view = GAME.view(state, window.seats[0])
            if len(view.lead) > 1:
                yield Position(view.order, view.lead, view.hand)
            state = GAME.act(state, window.seats[0], GAME.players["basic"](view, rng))


def crowded(rng: Random) -> Iterator[Position]:
    """Long leads of trumps, each against a hand of nothing else."""
    order, size = order_of("H", "7"), SIZES[SEATS]

    def draw(cards: Cards, count: int) -> Cards:
        faces = list(dict.fromkeys(cards))
        rng.shuffle(faces)
        tuples = [(c,) * min(cards.count(c), rng.choice((1, 2, 2, 3, 4))) for c in faces]
        return order.sort(sum(tuples, ())[:count])

    trumps = order.of_suit(size.deck, TRUMPS)
    while True:
        lead = draw(trumps, rng.randint(2, 20))
        hand = draw(without(trumps, lead), size.hand)
        if len(hand) >= len(lead):
            yield Position(order, lead, hand)


def find(position: Position) -> None:
    follow_with(STANDARD, *position)


def check(position: Position) -> None:
    with suppress(Illegal):
        check_follow(STANDARD, *position, position.hand[: len(position.lead)])


def list_plays(position: Position) -> None:
    order, lead, hand = position
    shape = shape_of(order, lead)
    max(fit.fit_of(order, shape, cards) for cards in set(combinations(hand, len(lead))))


def report(name: str, task: Callable[[Position], None], positions: list[Position]) -> None:
    times = []
    for position in positions:
        for cached in (shape_of, fit.best_answer, fit._most_tuples):
            cached.cache_clear()
        began = process_time()
        task(position)
        times.append(1000 * (process_time() - began))
    cuts = quantiles(times, n=100, method="inclusive")
    print(f"{name:34}{len(times):6}{cuts[49]:9.2f}{cuts[98]:9.2f}{max(times):9.2f}")


def main() -> None:
    print(f"{'milliseconds':34}{'tries':>6}{'median':>9}{'p99':>9}{'worst':>9}")
    for source in (dealt, crowded):
        positions = [p for p, _ in zip(source(Random(1)), range(POSITIONS), strict=False)]
        gc.collect()
        for task in (find, check):
            report(f"{source.__name__}: {task.__name__}", task, positions)
    few = [p for p in positions if comb(len(p.hand), len(p.lead)) <= MOST_LISTED]
    report("crowded, few plays: find", find, few)
    report("crowded, few plays: baseline", list_plays, few)


if __name__ == "__main__":
    main()
