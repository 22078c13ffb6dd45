"""Turns the plain engine's values into the kernel's records."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from games.compiled import Record
from games.mahjong.base import kong_line, laid_lines, tai_of, wild_lines
from games.mahjong.extras import GREENS, is_pig, is_wild_win, pig_lines, wild_set_face
from games.mahjong.holding import MOST_MELDS, Holding
from games.mahjong.kernel.records import DEAL, FURTHEST, MOST_TAI, NONE, NUMBERS, PLAYER, RULES
from games.mahjong.kernel.shapes import PLACE_VALUES
from games.mahjong.melds import Shape, meld_of
from games.mahjong.payment import total_of
from games.mahjong.rules import Rules
from games.mahjong.tiles import (
    BONUS_GROUPS,
    EAST,
    PLAYING,
    WINDS,
    Flips,
    Tile,
    Tiles,
    is_twin,
    kind,
    wilds_of,
)
from games.mahjong.view import SeatTiles
from games.protocol import Seat

_LUCK_PER_STEP, _MOST_LUCK, _SELF_DRAWN = 0.2, 0.6, 0.35
"""The chances that a hand draws a wild or bonus tile on its way, and that it wins on a draw."""


@lru_cache(maxsize=64)
def rules_record(rules: Rules, flips: Flips) -> Record:
    record = np.zeros(1, RULES)[0]
    for name in NUMBERS:
        record[name] = getattr(rules, name)
    record["flat_wild_win"] = rules.wild_win == "flat"
    record["line_by_pairs"] = rules.line_kongs == "pairs"
    record["bonus_tai"] = (0, rules.bonus_1, rules.bonus_2, rules.bonus_3, rules.bonus_4)
    record["bonus_group"] = NONE
    for number, group in enumerate(BONUS_GROUPS.values()):
        record["bonus_group"][list(set(group) - wilds_of(flips))] = number
    for wind, tile in product(WINDS, PLAYING):
        kongs = (meld_of(shape, tile) for shape in (Shape.KONG, Shape.CONCEALED))
        record["kong_tai"][wind - EAST, tile] = [kong_line(rules, k, wind).tai for k in kongs]
    record["likely_total"] = _likely_totals(rules)
    _fill_wilds(record, rules, flips)
    return record


def player_record(rules: Rules, holding: Holding) -> Record:
    record, wilds = np.zeros(1, PLAYER)[0], wilds_of(holding.flips)
    record["wind"], record["sets"] = holding.wind - EAST, MOST_MELDS - len(holding.melds)
    record["laid_tai"] = tai_of(laid_lines(rules, holding))
    record["bonus"] = [sum(t in group for t in holding.bonus) for group in BONUS_GROUPS.values()]
    for tile in holding.hand:
        if tile in wilds:
            record["wilds"] += 1
            record["wild_kinds"][_wild_kind(holding.flips, tile)] += 1
        else:
            record["hand"][tile] += 1
            record["keys"][tile // 9] += PLACE_VALUES[tile]
            record["sizes"][tile // 9] += 1
    for shape, tiles in holding.melds:
        record["meld_suits"][tiles[0] // 9] += 1
        record["melds_not_green"] += not GREENS.issuperset(tiles)
        if shape is Shape.CHOW:
            record["chows"] += 1
        else:
            record["melded"][tiles[0]] = len(tiles)
    return record


def deal_record(places: tuple[SeatTiles, ...], dealer: Seat, wall: Tiles, held: Tiles) -> Record:
    """A deal with this wall, and with `held` in the hands. It is the dealer's turn."""
    record = np.zeros(1, DEAL)[0]
    record["seats"], record["dealer"], record["turn"] = len(places), dealer, dealer
    record["watcher"] = record["winner"] = record["giver"] = NONE
    record["wall"][: len(wall)], record["back"] = wall, len(wall)
    shapes = [meld.shape for laid in places for meld in laid.melds]
    record["kongs"] = shapes.count(Shape.KONG), shapes.count(Shape.CONCEALED)
    np.add.at(record["live"], [*wall, *held], 1)
    return record


def bits(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile for tile in set(tiles))


def repeated(records: Record, count: int) -> Record:
    """So many rows of these records. They are copied as bytes, which NumPy does far faster."""
    return np.frombuffer(bytearray(records.tobytes()) * count, records.dtype).reshape(count, -1)


def _wild_kind(flips: Flips, wild: Tile) -> int:
    return int(kind(wild) != kind(flips[0]))


def _fill_wilds(record: Record, rules: Rules, flips: Flips) -> None:
    record["twin"], record["wild_kind"] = is_twin(flips), NONE
    faces = list(flips)
    for wild in wilds_of(flips):
        record["wild_kind"][wild] = _wild_kind(flips, wild)
        faces[_wild_kind(flips, wild)] = wild
    record["wild_set_face"] = [wild_set_face(face) for face in faces]
    for counts in product(range(3), [0]) if is_twin(flips) else product(range(4), range(4)):
        held = (faces[0],) * counts[0] + (faces[1],) * counts[1]
        record["is_pig"][counts] = is_pig(rules, held)
        record["pig_tai"][counts] = tai_of(pig_lines(rules, held))
        record["is_wild_win"][counts] = is_wild_win(rules, flips, held)
        for wind in WINDS:
            lines = wild_lines(rules, Holding(flips, wind, held))
            record["wild_tai"][wind - EAST][counts] = tai_of(lines)


def _likely_totals(rules: Rules) -> Record:
    """By distance and tai so far, the total to expect with the tai that luck may add."""
    tai = np.arange(MOST_TAI + 1)
    most = MOST_TAI + rules.self_draw + rules.wild_suit_1
    totals = np.array(
        [total_of(rules, each) * (each >= rules.least_tai) for each in range(most + 1)]
    )

    def at_the_win(tai: Record) -> Record:
        return (1 - _SELF_DRAWN) * totals[tai] + _SELF_DRAWN * totals[tai + rules.self_draw]

    luck = np.minimum(_MOST_LUCK, _LUCK_PER_STEP * np.arange(FURTHEST + 1))[:, None]
    return (1 - luck) * at_the_win(tai) + luck * at_the_win(tai + rules.wild_suit_1)
