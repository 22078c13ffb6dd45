"""Counts a hand's tai, as `games/mahjong/scoring.py` does, but without naming the lines."""

from games.compiled import Record, compiled
from games.mahjong.kernel.hands import CONCEALED_KONG, GREEN_TILES, add_natural, natural_count
from games.mahjong.kernel.records import NATURALS, NONE
from games.mahjong.kernel.shapes import ANY, HONOURS, PUNGS_ONLY, distance, profile_of
from games.mahjong.tiles import EAST, GREEN, RED

_TWO_BAMBOO = 19
_WITH_CHOWS, _AS_PUNGS, _WITH_GREEN_CHOWS = range(3)


@compiled
def base_tai(rules: Record, player: Record) -> int:
    """The base (底台) of a hand that is not read as complete."""
    wind, best = EAST + player.wind, 0
    for of_wind in range(3 if player.hand[wind] else 1):  # Nothing, a pung or a pair.
        for of_green in range(2 if player.hand[GREEN] else 1):
            for of_red in range(2 if player.hand[RED] else 1):
                gaps = (
                    max(0, (0, 3, 2)[of_wind] - player.hand[wind])
                    + of_green * max(0, 3 - player.hand[GREEN])
                    + of_red * max(0, 3 - player.hand[RED])
                )
                if gaps <= player.wilds:
                    pungs = int(of_wind == 1) << wind | of_green << GREEN | of_red << RED
                    best = max(best, _value_tai(rules, player, pungs, of_wind == 2))
    return int(best + _wild_tai(rules, player) + player.laid_tai)


@compiled
def complete_tai(shapes: Record, rules: Record, player: Record) -> int:
    """The tai of a hand of 3n + 2, apart from the way of winning. `NONE` if it is not complete."""
    if distance(shapes, player, ANY) > 0:
        return NONE
    tai = _best_reading(shapes, rules, player, NONE) if player.wilds >= 2 else NONE
    for pair in range(NATURALS):
        for taken in range(max(1, 2 - player.wilds), min(2, player.hand[pair]) + 1):
            add_natural(player, pair, -taken)
            tai = max(tai, _best_reading(shapes, rules, player, pair))
            add_natural(player, pair, taken)
    first, second = player.wild_kinds[0], player.wild_kinds[1]
    if rules.is_pig[first, second]:
        tai += rules.pig_tai[first, second] + max(0, rules.pig_floor - _wild_tai(rules, player))
    if not player.wilds:
        tai += rules.hard_hand + rules.plain_hand * is_plain(player)
    return int(tai + player.laid_tai + rules.lone_tile * (player.sets == 0))


@compiled
def winning_total(rules: Record, player: Record, complete: int, way: int, drawn: bool) -> int:
    """The total of a win, or `NONE`. `complete` is `complete_tai`, and `way` the way's extras."""
    tai = NONE if complete == NONE else complete + way
    first, second = player.wild_kinds[0], player.wild_kinds[1]
    if drawn and rules.is_wild_win[first, second]:
        counted = base_tai(rules, player) + rules.pig_tai[first, second]
        tai = max(tai, rules.wild_win_flat if rules.flat_wild_win else counted)
    elif tai == NONE or (tai < rules.least_tai and natural_count(player)):
        return NONE
    return total_of(rules, tai)


@compiled
def total_of(rules: Record, tai: int) -> int:
    """A winner's tai after doubling and the cap."""
    total = 2 * tai if 0 < rules.doubles_at <= tai else tai
    return int(min(total, rules.cap) if rules.cap else total)


@compiled
def bloom_tai(rules: Record, player: Record, kong: int, tile: int) -> int:
    """The extras for winning on the tile that replaces this kong (杠上开花)."""
    bloom = rules.concealed_bloom if kong == CONCEALED_KONG else rules.kong_bloom
    return int(rules.self_draw + bloom + rules.value_bloom * (tile in (RED, EAST + player.wind)))


@compiled
def is_plain(player: Record) -> bool:
    """Whether a player has no meld and no bonus tile."""
    return bool(player.sets == 5 and player.bonus[0] + player.bonus[1] + player.bonus[2] == 0)


@compiled
def _wild_tai(rules: Record, player: Record) -> int:
    return int(rules.wild_tai[player.wind, player.wild_kinds[0], player.wild_kinds[1]])


@compiled
def _value_tai(rules: Record, player: Record, pungs: int, wind_pair: bool) -> int:
    """The tai of the value tiles, with these pungs (a bit for each tile) beside the melds."""
    wind, tai = EAST + player.wind, 0
    for tile in (wind, GREEN, RED):
        of_pung = rules.value_pung if pungs >> tile & 1 or player.melded[tile] == 3 else 0
        tai += max(of_pung, rules.wind_pair if wind_pair and tile == wind else 0)
    return tai


@compiled
def _best_reading(shapes: Record, rules: Record, player: Record, pair: int) -> int:
    """The most that the wilds, value tiles and patterns give, or `NONE` if the sets do not fit.

    The natural tiles of the pair have been taken from the hand. `NONE` is a pair of wilds.
    """
    fewest = _fewest_sets(shapes, player, ANY)
    if fewest > player.sets:
        return NONE
    held = melded = suits = 0
    for tile in range(NATURALS):
        held |= int(player.hand[tile] > 0) << tile
        melded |= int(player.melded[tile] > 0) << tile
    for suit in range(4):
        suits |= int(player.sizes[suit] + player.meld_suits[suit] > 0) << suit
    tai = _value_tai(rules, player, held, pair == EAST + player.wind)
    tai += rules.four_winds * ((held | melded) >> EAST & 0b1111 == 0b1111)
    tai += max(_wild_tai(rules, player), rules.spare_twin if pair == NONE and rules.twin else 0)
    if pair != NONE:
        held, suits = held | 1 << pair, suits | 1 << pair // 9
    green, best = not (player.melds_not_green or held & ~GREEN_TILES), 0
    for grouping in range(3 if green else 2):
        sets, extra = fewest, 0
        if grouping == _AS_PUNGS:
            sets = _fewest_sets(shapes, player, ANY | PUNGS_ONLY)
            extra = 0 if player.chows else rules.all_pungs
        elif grouping == _WITH_GREEN_CHOWS:
            sets = _fewest_green_sets(player)
        if sets <= player.sets:
            as_green = green and grouping != _WITH_CHOWS
            patterns = _patterns(rules, player, suits, as_green, player.sets - sets, pair == NONE)
            best = max(best, extra + patterns)
    return int(tai + best)


@compiled
def _patterns(
    rules: Record, player: Record, suits: int, green: bool, wild_sets: int, wild_pair: bool
) -> int:
    """The most for flushes, all green and a wild set, if so many groups are of wilds alone."""
    best = _flush_tai(rules, suits, wild_sets > 0 or wild_pair) + rules.all_green * green
    for kind in range(2):
        if wild_sets and player.wild_kinds[kind] == 3:
            face = rules.wild_set_face[kind]
            flush = _flush_tai(rules, suits | 1 << face // 9, wild_sets > 1 or wild_pair)
            still_green = green * (GREEN_TILES >> face & 1)
            best = max(best, rules.wild_set + flush + rules.all_green * still_green)
    return int(best)


@compiled
def _flush_tai(rules: Record, suits: int, free_group: bool) -> int:
    """The tai for these suits. A group of wilds alone can make a full flush a half one instead."""
    suited = suits & ~(1 << HONOURS)
    if suited & suited - 1:
        return 0
    if suited and suits != suited:
        return int(rules.half_flush)
    return int(max(rules.full_flush, rules.half_flush * free_group))


@compiled
def _fewest_sets(shapes: Record, player: Record, plan: int) -> int:
    """How many sets it takes to hold every natural tile, or 6 if five are not enough."""
    gain, sets = shapes.gain[profile_of(shapes, player, plan)], 0
    while sets < 6 and sets + gain[2 * sets] < natural_count(player):
        sets += 1
    return sets


@compiled
def _fewest_green_sets(player: Record) -> int:
    """The same for green tiles, of which only 2, 3 and 4 of bamboo make a chow."""
    fewest = 6
    for chows in range(5):
        sets = chows
        for tile in range(_TWO_BAMBOO, NATURALS):
            sets += (max(0, player.hand[tile] - chows * (tile < _TWO_BAMBOO + 3)) + 2) // 3
        fewest = min(fewest, sets)
    return fewest
