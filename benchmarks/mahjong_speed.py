"""The mahjong engine's speed, beside the PyPI packages `mahjong` and `rlcard`.

    uv run --group bench python -m benchmarks.mahjong_speed

Times are CPU time. Cold is one pass from empty caches. Warm is one pass after other hands of the
same sort, so no hand has been seen whole. Each is the best of a few rounds, ours and the peer's
in turn, with new hands every round.
"""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from random import Random
from typing import Any, TypeVar

from mahjong.agari import Agari
from mahjong.shanten import Shanten

from games.mahjong import GAME
from games.mahjong import distance as distance_module
from games.mahjong.count import Way
from games.mahjong.distance import distance, is_complete
from games.mahjong.holding import Holding
from games.mahjong.melds import Shape, spell
from games.mahjong.rules import CLASSIC
from games.mahjong.scoring import score
from games.mahjong.tiles import EAST, PLAYING, Flips, Tiles, Wilds, chows_with, wilds_of
from games.protocol import Setup

T = TypeVar("T")

HANDS = 10_000
WARM_UP = 30_000
ROUNDS = 3
DEALS = 100
NO_WILDS: Wilds = frozenset()
FLIPS: Flips = (EAST, EAST + 1)
WILD_TILES = FLIPS * 3
NATURALS = tuple(tile for tile in PLAYING if tile not in FLIPS)


def main() -> None:
    rng = Random(1)

    def any_14() -> Tiles:
        return tuple(sorted(rng.sample(PLAYING * 4, 14)))

    def any_17() -> Tiles:
        wilds = rng.sample(WILD_TILES, rng.randint(0, 6))
        return tuple(sorted(wilds + rng.sample(NATURALS * 4, 17 - len(wilds))))

    def half_complete() -> Tiles:
        return complete_hand(rng, 4, PLAYING) if rng.random() < 0.5 else any_14()

    shanten = Shanten.calculate_shanten_for_regular_hand
    compare("distance, 14 tiles", any_14, distance, NO_WILDS, shanten)
    compare("distance, 17 tiles, 0-6 wilds", any_17, distance, wilds_of(FLIPS), None)
    compare("win check, half complete", half_complete, is_complete, NO_WILDS, Agari.is_agari)
    best_reading("best reading, 0-6 wilds", rng, NATURALS, range(7))
    best_reading("best reading, 6 wilds, one suit", rng, range(18, 27), [6])
    whole_deals(rng)


def compare(
    name: str,
    hand: Callable[[], Tiles],
    ours: Callable[[Tiles, Wilds], object],
    wilds: Wilds,
    peer: Callable[[list[int]], object] | None,
) -> None:
    """Each side gets the hands in its own form: sorted tiles for us, 34 counts for the peer."""
    cold, warm, theirs = [], [], []
    others = [hand() for _ in range(WARM_UP)]
    seen = set(others)
    for _ in range(ROUNDS):
        hands = [
            tiles for tiles in dict.fromkeys(hand() for _ in range(HANDS)) if tiles not in seen
        ]
        forget()
        cold.append(each(lambda tiles: ours(tiles, wilds), hands))
        forget()
        each(lambda tiles: ours(tiles, wilds), others)
        warm.append(each(lambda tiles: ours(tiles, wilds), hands))
        if peer:
            theirs.append(each(peer, [[tiles.count(t) for t in range(34)] for tiles in hands]))
    line = f"{name}: warm {min(warm) * 1e6:.1f} µs, cold {min(cold) * 1e6:.1f} µs"
    if theirs:
        line += f"; mahjong {min(theirs) * 1e6:.1f} µs"
        line += f" ({min(theirs) / min(warm):.1f}x warm, {min(theirs) / min(cold):.1f}x cold)"
    print(line)


def best_reading(name: str, rng: Random, faces: Sequence[int], wilds: Sequence[int]) -> None:
    """The search keeps nothing between hands, so cold is with the distance caches emptied."""
    count = partial(score, CLASSIC, way=Way.SELF)
    times = []
    for _ in range(1000):
        held = rng.sample(WILD_TILES, rng.choice(wilds))
        naturals = rng.sample(complete_hand(rng, 5, faces), 17 - len(held))
        holding = Holding(FLIPS, EAST, tuple(sorted(naturals + held)))
        # The better of two tries, so that the worst is a hand's and not a pause of the process.
        cold, warm = [], []
        for _ in range(2):
            forget()
            cold.append(each(count, [holding]))
            warm.append(each(count, [holding]))
        times.append((min(warm), min(cold)))
    for state, column in zip(("warm", "cold"), zip(*times, strict=True), strict=True):
        median, worst = statistics.median(column) * 1e3, max(column) * 1e3
        print(f"{name}, {state}: median {median:.2f} ms, worst {worst:.1f} ms")


def whole_deals(rng: Random) -> None:
    """Every move is drawn from the legal ones, with a view or an observation built for each."""
    table = import_module("rlcard").make("mahjong", config={"seed": 1})

    def our_deal(_: int) -> None:
        deck = rng.sample(GAME.pieces, len(GAME.pieces))
        state = GAME.start(Setup(GAME.presets["classic"], {"dealer": 0}), deck)
        while window := GAME.window(state):
            seat = window.seats[0]
            state = GAME.act(state, seat, rng.choice(GAME.view(state, seat).moves))

    def their_deal(_: int) -> None:
        observation: dict[str, Any] = table.reset()[0]
        while not table.is_over():
            observation = table.step(rng.choice(list(observation["legal_actions"])))[0]

    forget()
    rounds = [
        (1 / each(our_deal, range(DEALS)), 1 / each(their_deal, range(DEALS)))
        for _ in range(ROUNDS)
    ]
    cold, (warm, peer) = rounds[0][0], map(max, zip(*rounds, strict=True))
    print(
        f"random deals a second: warm {warm:.0f}, cold {cold:.0f};"
        f" rlcard {peer:.0f} ({warm / peer:.1f}x warm, {cold / peer:.1f}x cold)"
    )


def complete_hand(rng: Random, sets: int, faces: Sequence[int]) -> Tiles:
    while True:
        tiles = [*spell(Shape.PAIR, rng.choice(faces))]
        for tile in rng.choices(faces, k=sets):
            if chows_with(tile) and rng.random() < 0.7:
                tiles += spell(Shape.CHOW, rng.choice(chows_with(tile)))
            else:
                tiles += spell(Shape.PUNG, tile)
        if max(map(tiles.count, tiles)) <= 4:
            return tuple(sorted(tiles))


def each(work: Callable[[T], object], items: Iterable[T]) -> float:
    """CPU seconds an item."""
    listed = list(items)
    began = time.process_time()
    for item in listed:
        work(item)
    return (time.process_time() - began) / len(listed)


def forget() -> None:
    for value in vars(distance_module).values():
        if hasattr(value, "cache_clear"):
            value.cache_clear()


if __name__ == "__main__":
    main()
