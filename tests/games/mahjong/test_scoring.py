from collections import Counter
from random import Random

import pytest

from games.mahjong import GAME
from games.mahjong.count import Way
from games.mahjong.holding import Holding
from games.mahjong.notation import read_meld, read_tiles, write_tile, write_tiles
from games.mahjong.rules import CLASSIC, FOLK, rules_of
from games.mahjong.scoring import score, winning_tiles
from games.mahjong.tiles import SOUTH, wilds_of
from tests.games.mahjong.hands import complete_holding
from tests.games.mahjong.twins import PAIRS, SETS, every_reading, plain_reading_tai

HANDS = 40
OF_THE_READING = (
    *("value_pung", "wind_pair", "all_green", "full_flush", "half_flush", "all_pungs"),
    *("four_winds", "wild_set", "spare_twin"),
)


def south(hand, *melds, flips="9m9p"):
    tiles = tuple(sorted(read_tiles(hand)))
    return Holding(read_tiles(flips), SOUTH, tiles, tuple(map(read_meld, melds)))


def lines(count):
    return {line.name: line.tai for line in count.lines}


@pytest.mark.parametrize("rules", ["classic", "folk", "any values"])
def test_the_best_reading_is_the_best_of_every_reading(rules):
    rng = Random(rules)
    for _ in range(HANDS):
        holding = complete_holding(rng, most_wilds=rng.choice((3, 3, 3, 4, 4, 4, 4, 4, 5, 6)))
        values = GAME.presets.get(rules) or {key: rng.randint(0, 20) for key in OF_THE_READING}
        chosen = rules_of({**values, "twin_values": True, "twin_2": 10})
        naturals = tuple(tile for tile in holding.hand if tile not in wilds_of(holding.flips))
        every = every_reading(naturals, len(holding.hand) // 3, 1)
        best = max(plain_reading_tai(chosen, holding, reading) for reading in every)
        unread = chosen._replace(**dict.fromkeys(OF_THE_READING, 0))
        tai = score(chosen, holding, Way.DISCARD).tai - score(unread, holding, Way.DISCARD).tai
        assert tai == best, (write_tiles(holding.hand), holding)


def test_a_reading_is_made_of_the_hand_and_only_wilds_stand_for_other_tiles():
    rng = Random(4)
    for _ in range(200):
        holding = complete_holding(rng)
        *sets, pair = reading = score(CLASSIC, holding, Way.DISCARD).reading
        assert all(group.means in SETS for group in sets)
        assert pair.means in PAIRS
        assert Counter(tile for group in reading for tile in group.tiles) == Counter(holding.hand)
        stand_ins = {a for g in reading for a, b in zip(g.tiles, g.means, strict=True) if a != b}
        assert stand_ins <= wilds_of(holding.flips)


def test_a_wild_takes_the_green_end_of_a_chow():
    count = score(CLASSIC, south("9m34666888s66z", "chow 234s", "pung 222s"), Way.DISCARD)
    assert lines(count)["all-green"] == 26
    assert [write_tiles(tiles) for tiles in count.reading[0][1:]] == ["9m34s", "234s"]


def test_a_wild_set_is_given_up_for_a_flush_that_is_worth_more():
    holding = south("999m123456789s11s", "chow 234s")
    assert lines(score(CLASSIC, holding, Way.DISCARD)) == {"wilds": 8, "full-flush": 13}


def test_a_wild_set_of_a_wind_is_not_one_of_the_four_winds():
    holding = south("111333444z555m11m", "pung 222z", flips="1z9p")
    assert "four-winds" not in lines(score(CLASSIC, holding, Way.DISCARD))


def test_the_own_wind_scores_once_as_a_pung_and_a_pair():
    holding = south("123456p123456s2z9m", "pung 222z")
    assert lines(score(CLASSIC, holding, Way.DISCARD)) == {"wilds": 2, "value-pung": 1}


def test_a_complete_pig_counts_as_a_wild_win_when_that_is_more():
    holding = south("999m9p123456p1234s", "chow 123s")
    rules = FOLK._replace(wild_win_flat=30)
    assert lines(score(rules, holding, Way.SELF)) == {"wild-win": 30}
    claimed = score(rules, holding, Way.DISCARD)
    assert [line[:2] for line in claimed.lines] == [("wilds", 5), ("wilds", 1), ("pig-floor", 4)]


def test_a_classic_table_may_play_twins_of_7_and_15_that_win_outright():
    rules = CLASSIC._replace(twin_values=True, twin_wins=True)
    count = score(rules, south("99m147m258p369s1346z25m", flips="99m"), Way.SELF)
    assert (lines(count), count.total) == ({"twin": 15, "value-pung": 1}, 32)


@pytest.mark.parametrize(
    ("house", "total", "doubled", "capped"),
    [
        ({}, 40, True, False),
        ({"doubles_at": 20}, 40, True, False),
        ({"doubles_at": 21}, 20, False, False),
        ({"doubles_at": 0}, 20, False, False),
        ({"cap": 30}, 30, True, True),
        ({"cap": 40}, 40, True, False),
    ],
)
def test_the_total_is_doubled_and_then_capped(house, total, doubled, capped):
    count = score(CLASSIC._replace(**house), south("123456m123456p12355s"), Way.DISCARD)
    assert (count.tai, count.total, count.doubled, count.capped) == (20, total, doubled, capped)


def test_winning_tiles_come_with_their_counts():
    holding = south("123456p123s55m77z", "chow 123s")

    def tai(way):
        wins = winning_tiles(CLASSIC, holding, way)
        return {write_tile(tile): count.tai for tile, count in wins.items()}

    assert tai(Way.DISCARD) == {"5m": 7, "7z": 8}
    assert tai(Way.SELF) == {"5m": 8, "9m": 4, "9p": 4, "7z": 9}


def test_a_fifth_copy_is_not_a_winning_tile():
    assert winning_tiles(CLASSIC, south("123456m1111p123456s")) == {}
