"""Seeded hands, crowded into few faces so that they can be read in many ways."""

from collections import Counter

from games.mahjong.holding import Holding
from games.mahjong.melds import Meld, Shape
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import FULL_SET, PLAYING, WINDS, wilds_of
from tests.games.mahjong.twins import PAIRS, SETS

PALETTES = [
    set(PLAYING),
    *(set(read_tiles(faces)) for faces in ("123456789s", "23468s6z", "123467z", "123789m1267z")),
    set(read_tiles("12345s1234z")),
]


def complete_holding(rng, most_wilds=6):
    while True:
        flips = tuple(rng.sample(FULL_SET, 2))
        if rng.random() < 0.15:
            flips = (rng.choice(PLAYING),) * 2
        palette, faces = rng.choice(PALETTES), wilds_of(flips)
        sets = rng.choices([group for group in SETS if palette.issuperset(group)], k=5)
        pair = rng.choice([group for group in PAIRS if group[0] in palette])
        laid = rng.randint(0, 4)
        melds = tuple(
            Meld(Shape.PUNG if a == b else Shape.CHOW, (a, b, c)) for a, b, c in sets[:laid]
        )
        hand = [tile for group in (*sets[laid:], pair) for tile in group]
        if rng.random() < 0.5:
            rng.shuffle(hand)
        spare = list((Counter(t for t in FULL_SET if t in faces) - Counter(flips)).elements())
        wilds = rng.sample(spare, rng.randint(0, min(most_wilds, len(spare), len(hand))))
        naturals = hand[len(wilds) :]
        holding = Holding(flips, rng.choice(WINDS), tuple(sorted(naturals + wilds)), melds)
        used = Counter(naturals + [tile for meld in melds for tile in meld.tiles])
        if not faces.intersection(used) and max(used.values(), default=0) <= 4:
            return holding
