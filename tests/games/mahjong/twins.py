"""Slow, plain twins of the fast code, written straight from the rules."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from games.mahjong.tiles import (
    BONUS,
    EAST,
    GREEN,
    PLAYING,
    RED,
    WINDS,
    is_twin,
    kind,
    suit,
    wilds_of,
)

PAIRS = [(tile,) * 2 for tile in PLAYING]
SETS = [(tile,) * 3 for tile in PLAYING]
SETS += [(tile, tile + 1, tile + 2) for tile in range(EAST) if tile % 9 < 7]
GREENS = {19, 20, 21, 23, 25, GREEN}


def less(tiles, taken):
    left = list(tiles)
    for tile in taken:
        if tile in left:
            left.remove(tile)
    return tuple(left)


def plain_distance(hand, wilds):
    naturals = tuple(sorted(tile for tile in hand if tile not in wilds))
    sets = (len(hand) - 1) // 3
    return 3 * sets + 2 - _most_used(naturals, sets, 1) - (len(hand) - len(naturals))


@cache
def _most_used(tiles, sets, pairs):
    """The lowest tile is left out, or is in some group with every tile that fits it."""
    if not tiles:
        return 0
    best = _most_used(tiles[1:], sets, pairs)
    for group in SETS * bool(sets) + PAIRS * pairs:
        if tiles[0] in group:
            rest = less(tiles, group)
            after = _most_used(rest, sets - (len(group) == 3), pairs - (len(group) == 2))
            best = max(best, len(tiles) - len(rest) + after)
    return best


def every_reading(naturals, sets, pairs):
    """Lists of (what a group means, its natural tiles), with every face for groups of wilds."""
    if len(naturals) > 3 * sets + 2 * pairs:
        return
    if not naturals:
        some_sets = combinations_with_replacement(SETS, sets)
        for some, pair in product(some_sets, combinations(PAIRS, pairs)):
            yield [(group, ()) for group in (*some, *pair)]
        return
    for group, part in _parts_from(naturals[0]):
        left = sets - (len(group) == 3), pairs - (len(group) == 2)
        if min(left) >= 0 and not less(part, naturals):
            for rest in every_reading(less(naturals, part), *left):
                yield [(group, part), *rest]


@cache
def _parts_from(lowest):
    """Each group, with each choice of its tiles that begins with this one."""
    return {
        (group, part)
        for group in SETS + PAIRS
        for size in (1, 2, 3)
        for part in combinations(group, size)
        if part[0] == lowest
    }


def plain_reading_tai(rules, holding, reading):
    """The tai that depend on the reading. The twin's own line is taken to be `twin_2`."""
    wilds = [tile for tile in holding.hand if tile in wilds_of(holding.flips)]
    groups = reading + [(meld.tiles, meld.tiles) for meld in holding.melds]
    faces = {tile for means, _ in groups for tile in means}
    suits = {suit(tile) for tile in faces}
    pungs = {m[0] for m, own in groups if own and len(m) == 3 and m[0] == m[1]}
    kongs = {m[0] for m, _ in groups if len(m) == 4}
    [(pair, pair_naturals)] = [group for group in groups if len(group[0]) == 2]

    tai = rules.value_pung * len(pungs & {GREEN, RED})
    own_pair = pair[0] == holding.wind and bool(pair_naturals)
    tai += max(rules.value_pung * (holding.wind in pungs), rules.wind_pair * own_pair)
    tai += rules.all_green * (faces <= GREENS)
    tai += rules.full_flush * (len(suits) == 1)
    tai += rules.half_flush * (len(suits) == 2 and "z" in suits)
    tai += rules.all_pungs * all(means[0] == means[1] for means, _ in groups)
    tai += rules.four_winds * (pungs | kongs >= set(WINDS))
    of_wilds = {m[0] for m, own in groups if not own and len(m) == 3 and m[0] == m[1]}
    threes = [wild for wild, count in Counter(map(kind, wilds)).items() if count == 3]
    tai += rules.wild_set * any(
        of_wilds & ({*WINDS, RED} if wild in BONUS else {wild}) for wild in threes
    )
    if is_twin(holding.flips) and not pair_naturals:
        tai += max(0, rules.spare_twin - rules.twin_2)
    return tai
