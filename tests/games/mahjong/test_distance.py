from random import Random

import pytest
from mahjong.shanten import Shanten

from games.mahjong import distance as module
from games.mahjong.distance import distance, is_complete, useful_tiles
from games.mahjong.notation import read_tiles, write_tiles
from games.mahjong.tiles import PLAYING, wilds_of
from tests.games.mahjong.hands import PALETTES, complete_holding
from tests.games.mahjong.twins import plain_distance

WILDS = wilds_of(read_tiles("12z"))


def nearly_complete(seed, count):
    """Hands of every size, with up to six wilds and a few tiles changed, and their wilds."""
    rng = Random(seed)
    for _ in range(count):
        holding = complete_holding(rng)
        wilds, hand = wilds_of(holding.flips), list(holding.hand)
        for _ in range(rng.choice((0, 0, 1, 2, 5))):
            other = rng.choice([tile for tile in PLAYING if hand.count(tile) < 3])
            hand[rng.randrange(len(hand))] = other
        yield tuple(hand[rng.randint(0, 1) :]), wilds


@pytest.mark.parametrize(
    ("hand", "away"),
    [
        ("123456789m123456p55s", 0),
        ("123456789m123456p5s", 1),
        ("123456789m1111p123s", 1),
        ("123456789m1245p11z55s", 0),
        ("1z", 1),
        ("12z", 0),
        ("89m1p55s", 1),
        ("346z55s", 2),
        ("147m147p147s3467z", 9),
    ],
)
def test_distance(hand, away):
    assert distance(read_tiles(hand), WILDS) == away


def test_it_equals_the_mahjong_packages_shanten_plus_one():
    rng = Random(1)
    seen = set()
    for _ in range(3000):
        pool = sorted(rng.choice(PALETTES)) * 3
        hand = tuple(rng.sample(pool, rng.choice((2, 4, 5, 7, 8, 10, 11, 13, 13, 14, 14))))
        shanten = Shanten.calculate_shanten_for_regular_hand([hand.count(t) for t in range(34)])
        assert distance(hand, frozenset()) == shanten + 1, write_tiles(sorted(hand))
        seen.add(shanten)
    assert seen >= set(range(-1, 6))


def test_it_equals_its_plain_twin_with_wilds_and_seventeen_tiles():
    for hand, wilds in nearly_complete(2, 200):
        assert distance(hand, wilds) == plain_distance(hand, wilds), write_tiles(hand)


def test_the_quick_win_check_and_the_useful_tiles_agree_with_it():
    for hand, wilds in nearly_complete(3, 300):
        now = distance(hand, wilds)
        assert is_complete(hand, wilds) == (now == 0)
        if len(hand) % 3 == 1:
            naturals = (tile for tile in PLAYING if tile not in wilds)
            nearer = tuple(tile for tile in naturals if distance((*hand, tile), wilds) < now)
            assert useful_tiles(hand, wilds) == nearer


def test_every_cache_that_hands_can_fill_is_bounded():
    caches = {name: f for name, f in vars(module).items() if hasattr(f, "cache_info")}
    unbounded = [name for name, f in caches.items() if f.cache_info().maxsize is None]
    assert unbounded == ["weights"], "which has one entry for each pair of flips"
