"""Appraises a run's hand: describes it in numbers, and asks the model what it is worth.

The model must be trained again after any change to these numbers or to their order.
"""

from math import sqrt

from games.compiled import Record, compiled
from games.mahjong.kernel.counting import base_tai, is_plain, total_of
from games.mahjong.kernel.model import FEATURES, INPUTS, PAYOFFS, estimate
from games.mahjong.kernel.plans import MOST_EXTRA_STEPS, plans_of
from games.mahjong.kernel.playout import counted_base
from games.mahjong.kernel.records import FACE_COUNT, NATURALS, NONE
from games.mahjong.kernel.runs import (
    BY_SEAT,
    DISCARDED,
    DRAWN,
    chance_of,
    round_of_discard,
    wall_left,
)
from games.mahjong.kernel.shapes import (
    ANY,
    HONOURS,
    PUNGS_ONLY,
    distance,
    profile_of,
    useful_tiles,
)
from games.mahjong.kernel.waits import chance_of_win, find_waits
from games.mahjong.tiles import EAST, GREEN, RED, chows_with

_OUT_OF_REACH = 9
_NEARLY_BEST = 0.7
"""The share of its best gain from which a hand's win counts as one of its big ones."""
_MOST_LATE_TAI = 13
"""A hand that lacks more than this of the least tai is taken to have no win."""
_CHOW_STARTS = sum(1 << tile for tile in range(EAST) if tile in chows_with(tile))
_NOT_NINES = _CHOW_STARTS | _CHOW_STARTS << 1


@compiled
def appraise(shapes: Record, rules: Record, outlook: Record, model: Record, run: Record) -> None:
    """Fills in the waits, the loss and the worth of a hand of 3n + 1."""
    player = run.player
    base = base_tai(rules, player)
    run.base = counted_base(rules, player)
    run.loss = outlook.per_base * run.base - outlook.paid
    find_waits(shapes, rules, outlook, run, rules.self_draw if run.bloom == NONE else run.bloom)
    run.filled = 0
    _put_time(rules, outlook, run)
    _put_extra_tai(rules, outlook, run, base)
    _put_shape(shapes, rules, outlook, run)
    _put_waits(outlook, run)
    _put_payoffs(rules, outlook, run, base)
    run.scale = 1.0
    for at in range(FEATURES, INPUTS):
        run.scale += abs(run.inputs[at]) / PAYOFFS
    for at in range(FEATURES, INPUTS):
        run.inputs[at] /= run.scale
    run.worth = run.scale * estimate(model, run.inputs, run.layers)


@compiled
def _put(run: Record, number: float) -> None:
    run.inputs[run.filled] = number
    run.filled += 1


@compiled
def _put_chance(run: Record, chance: float) -> None:
    """Puts the square root of a chance, which tells small chances further apart."""
    _put(run, 2 * sqrt(chance))


@compiled
def _put_time(rules: Record, outlook: Record, run: Record) -> None:
    """How long the deal is likely to last, and how soon the seat draws."""
    now, opponents = run.tiles[DISCARDED], outlook.opponents
    for rounds in (1, 2, 4, 7):
        _put_chance(run, 1 - outlook.lasts[now + rounds * opponents] / outlook.lasts[now])
    _put(run, min(2.0, wall_left(outlook, run) / (opponents + 1) / 4))
    _put(run, sqrt(outlook.waits[round_of_discard(outlook, run)]) / 2)
    _put(run, opponents - 2)
    _put(run, run.to_come / 3)
    _put(run, run.to_come == 0)
    _put(run, run.bloom != NONE)
    _put(run, rules.chows)
    _put(run, rules.share_out)


@compiled
def _put_extra_tai(rules: Record, outlook: Record, run: Record, base: int) -> None:
    """The wilds, the tai that the hand lacks, and the chances of tiles that would add some."""
    player = run.player
    for wilds in range(4):
        _put(run, player.wilds > wilds)
    tai = base + rules.hard_hand * (player.wilds == 0)
    for line in (rules.doubles_at, rules.least_tai):
        _put(run, min(2.0, max(0, line - tai) / 6))
    for extra in (0, rules.half_flush):
        for lacking in range(5):
            _put(run, tai + extra + lacking >= rules.doubles_at)
    _put(run, is_plain(player))
    first = second = bonus = more_bonus = 0.0
    for tile in range(FACE_COUNT):
        if rules.wild_kind[tile] == 0:
            first += chance_of(outlook, run, DRAWN, tile)
        elif rules.wild_kind[tile] == 1:
            second += chance_of(outlook, run, DRAWN, tile)
        elif rules.bonus_group[tile] != NONE:
            chance = chance_of(outlook, run, DRAWN, tile)
            bonus += chance
            more_bonus += chance * player.bonus[rules.bonus_group[tile]]
    threes = added = fours = value_pairs = value_singles = 0
    for tile in range(NATURALS):
        threes |= int(player.hand[tile] == 3) << tile
        added |= int(player.melded[tile] == 3) << tile
        fours += player.hand[tile] > 0 and player.hand[tile] + player.melded[tile] == 4
    for tile in (EAST + player.wind, GREEN, RED):
        value_pairs |= int(player.hand[tile] == 2) << tile
        value_singles |= int(player.hand[tile] == 1) << tile
    for chance in (
        first,
        second,
        bonus,
        more_bonus,
        _chance_of_any(outlook, run, DRAWN, threes | added),
        _chance_of_any(outlook, run, DISCARDED, threes),
        _chance_of_any(outlook, run, DISCARDED, value_pairs),
        _chance_of_any(outlook, run, DRAWN, value_singles),
    ):
        _put(run, 20 * min(chance, 0.2))
    _put(run, fours)
    _put(run, value_pairs > 0)
    _put(run, player.hand[EAST + player.wind] == 1)


@compiled
def _put_shape(shapes: Record, rules: Record, outlook: Record, run: Record) -> None:
    """How well the tiles hang together, and how near they are to each kind of complete hand."""
    player, held, pairs, twos, threes = run.player, 0, 0, 0, 0
    for tile in range(NATURALS):
        held |= int(player.hand[tile] > 0) << tile
        pairs |= int(player.hand[tile] > 1) << tile
        twos, threes = twos + (player.hand[tile] == 2), threes + (player.hand[tile] > 2)
    gaps = (held >> 1 & held >> 2 & _CHOW_STARTS) | (held & held >> 2 & _CHOW_STARTS) << 1
    gaps |= (held & held >> 1 & _CHOW_STARTS) << 2
    next_to = (held & _NOT_NINES) << 1 | held >> 1 & _NOT_NINES
    near = next_to | (held & _CHOW_STARTS) << 2 | held >> 2 & _CHOW_STARTS
    loose = held & ~pairs & ~near
    loose_next_to = (loose & _NOT_NINES) << 1 | loose >> 1 & _NOT_NINES
    loose_near = loose_next_to | (loose & _CHOW_STARTS) << 2 | loose >> 2 & _CHOW_STARTS
    for tiles in (gaps, next_to | held, near | held, loose, loose_near):
        _put(run, 4 * _chance_of_any(outlook, run, DRAWN, tiles))
    _put(run, 8 * _chance_of_any(outlook, run, DISCARDED, pairs))
    _put(run, player.sets / 3)
    _put(run, threes / 2)
    _put(run, twos / 3)
    _put(run, player.sizes[HONOURS] / 3)
    _put(run, 20 * _chance_of_any(outlook, run, DISCARDED, pairs >> EAST << EAST))
    _put(run, 20 * _chance_of_any(outlook, run, DRAWN, loose >> EAST << EAST))

    nearest, gain = distance(shapes, player, ANY), shapes.gain[profile_of(shapes, player, ANY)]
    # What the sets lack without a pair, and what the hand lacks if three wilds stay together.
    _put(run, min(4, 2 * player.sets - gain[2 * player.sets] - player.wilds) / 2)
    wild_set = player.sets > 0 and max(player.wild_kinds[0], player.wild_kinds[1]) == 3
    joiners = 2 * player.sets - 1
    _put(run, 2 / max(1, joiners - gain[joiners] - player.wilds + 3) if wild_set else 0.0)
    for plan in plans_of(shapes, player):
        away = _OUT_OF_REACH if plan == NONE else distance(shapes, player, plan)
        for steps in range(1, 6):
            _put(run, away <= steps)
        _put(run, away / 3)
        _put(run, _off_suit(player, plan) / 4)
        in_reach = plan != NONE and away <= nearest + MOST_EXTRA_STEPS
        useful = useful_tiles(shapes, player, plan) if in_reach else 0
        to_chow = useful & gaps & ~pairs if plan < PUNGS_ONLY else 0
        _put_chance(run, _chance_of_any(outlook, run, DRAWN, useful))
        _put_chance(run, _chance_of_any(outlook, run, DISCARDED, useful & pairs))
        _put_chance(run, _chance_of_any(outlook, run, BY_SEAT, to_chow))
        _put_chance(run, _chance_of_any(outlook, run, DISCARDED, useful))


@compiled
def _off_suit(player: Record, plan: int) -> int:
    """How many natural tiles are of suits that a plan does not keep."""
    count = 0
    for suit in range(4):
        count += player.sizes[suit] * (plan == NONE or not plan >> suit & 1)
    return count


@compiled
def _chance_of_any(outlook: Record, run: Record, source: int, tiles: int) -> float:
    """The chance that the next tile from a source is a natural one among these bits."""
    rates, rate = 0, outlook.rate[run.round, source]
    for tile in range(NATURALS if tiles else 0):
        rates += (tiles >> tile & 1) * run.left[tile] * rate[tile]
    return float(rates / max(1, run.supply[source]))


@compiled
def _put_waits(outlook: Record, run: Record) -> None:
    """The chances of any win, and of a big one, from each source."""
    big = _NEARLY_BEST * _best_gain(run, DRAWN)
    for source in (DRAWN, DISCARDED):
        for least in (0.0, big, _NEARLY_BEST * _best_gain(run, source)):
            _put_chance(run, chance_of_win(outlook, run, source, least)[0])


@compiled
def _best_gain(run: Record, source: int) -> float:
    best = 0.0
    for at in range(run.wait_count):
        best = max(best, run.gains[source, at])
    return best


@compiled
def _put_payoffs(rules: Record, outlook: Record, run: Record, base: int) -> None:
    """The scores with which the deal could end: lost, drawn, or won with more or fewer tai."""
    player, drawn, lucky = run.player, rules.self_draw, rules.kong_simple
    tai = base + rules.hard_hand * (player.wilds == 0)
    first, second, wild_tai = (
        player.wild_kinds[0],
        player.wild_kinds[1],
        rules.wild_tai[player.wind],
    )
    without_wilds = base - wild_tai[first, second] + drawn
    # A wild that does not exist gets a payoff too. The model is told that it cannot be drawn.
    more_first, more_second = min(3, first + 1), min(3, second + 1)
    _put(run, run.loss)
    _put(run, run.loss + outlook.per_base * 2 * lucky)
    _put(run, 0.0)
    for total in (
        tai,
        tai + drawn,
        tai + drawn + rules.value_pung,
        tai + drawn + lucky,
        tai + drawn + lucky + rules.kong_bloom,
        without_wilds + wild_tai[more_first, second] + rules.pig_tai[more_first, second],
        without_wilds + wild_tai[first, more_second] + rules.pig_tai[first, more_second],
        tai + rules.half_flush,
        tai + rules.half_flush + lucky,
        tai + rules.full_flush + drawn,
        tai + rules.all_pungs,
        tai + rules.all_pungs + lucky,
        tai + rules.all_pungs + rules.half_flush + drawn,
        tai + drawn + rules.plain_hand * (is_plain(player) and player.wilds == 0),
        tai + drawn + rules.wild_set * (max(first, second) == 3),
        tai + drawn + rules.lone_tile,
    ):
        may_win = total + _MOST_LATE_TAI >= rules.least_tai
        _put(run, may_win * outlook.per_total * total_of(rules, max(total, rules.least_tai)))
    for source in (DRAWN, DISCARDED):
        _put(run, _mean_gain(outlook, run, source, 0.0))
        _put(run, _best_gain(run, source))
    above_the_mean = _mean_gain(outlook, run, DRAWN, 0.0) + 1e-3
    _put(run, _mean_gain(outlook, run, DRAWN, above_the_mean))


@compiled
def _mean_gain(outlook: Record, run: Record, source: int, least: float) -> float:
    """Of the wins from a source that gain at least so much, or 0 if there is none."""
    chance, gain = chance_of_win(outlook, run, source, least)
    return gain / chance if chance else 0.0
