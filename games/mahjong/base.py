"""The base (底台): what every player counts."""

from collections.abc import Iterable, Iterator
from itertools import product

from games.mahjong.count import ScoreItem
from games.mahjong.holding import Holding
from games.mahjong.melds import KONGS, Meld, Shape, spell
from games.mahjong.rules import Rules
from games.mahjong.tiles import (
    BONUS_GROUPS,
    GREEN,
    RED,
    WINDS,
    Tile,
    is_suited,
    is_twin,
    kind,
    rank,
    wilds_of,
)


def value_tiles(wind: Tile) -> tuple[Tile, Tile, Tile]:
    return (wind, GREEN, RED)


def base_lines(rules: Rules, holding: Holding) -> list[ScoreItem]:
    """The base of a hand that is not read as complete: its wilds go where they give the most."""
    return [
        *wild_lines(rules, holding),
        *laid_lines(rules, holding),
        *_loose_value_lines(rules, holding),
    ]


def wild_lines(rules: Rules, holding: Holding) -> Iterator[ScoreItem]:
    wilds = holding.wilds
    if wilds and rules.twin_values and is_twin(holding.flips):
        yield ScoreItem("twin", (rules.twin_1, rules.twin_2)[len(wilds) - 1], wilds)
        return
    for wild_kind in dict.fromkeys(map(kind, wilds)):
        held = tuple(tile for tile in wilds if kind(tile) == wild_kind)
        if is_suited(wild_kind):
            tai = (rules.wild_suit_1, rules.wild_suit_2, rules.wild_suit_3)
        elif wild_kind in WINDS and wild_kind != holding.wind:
            tai = (rules.wild_wind_1, rules.wild_wind_2, rules.wild_wind_3)
        else:
            tai = (rules.wild_value_1, rules.wild_value_2, rules.wild_value_3)
        yield ScoreItem("wilds", tai[len(held) - 1], held)


def laid_lines(rules: Rules, holding: Holding) -> Iterator[ScoreItem]:
    """The bonus groups and the kongs, which no reading changes."""
    for name, group in BONUS_GROUPS.items():
        if held := tuple(sorted(tile for tile in holding.bonus if tile in group)):
            tai = (rules.bonus_1, rules.bonus_2, rules.bonus_3, rules.bonus_4)[len(held) - 1]
            if name in holding.dealt_fours and rules.dealt_four > tai:
                yield ScoreItem("dealt-four", rules.dealt_four, held)
            else:
                yield ScoreItem(name, tai, held)
    for meld in holding.melds:
        if meld.shape in KONGS:
            yield kong_line(rules, meld, holding.wind)


def kong_line(rules: Rules, kong: Meld, wind: Tile) -> ScoreItem:
    tile = kong.tiles[0]
    if tile in value_tiles(wind):
        exposed, concealed = rules.kong_value, rules.concealed_value
    elif is_suited(tile) and 2 <= rank(tile) <= 8:
        exposed, concealed = rules.kong_simple, rules.concealed_simple
    else:
        exposed, concealed = rules.kong_terminal, rules.concealed_terminal
    if kong.shape is Shape.CONCEALED:
        return ScoreItem("concealed-kong", concealed, kong.tiles)
    return ScoreItem("kong", exposed, kong.tiles)


def value_lines(
    rules: Rules, holding: Holding, sets: Iterable[tuple[Shape, Tile]]
) -> list[ScoreItem]:
    """The value pungs and the own wind's pair, among the melds and `sets`. A tile scores once."""
    values = value_tiles(holding.wind)
    best: dict[Tile, ScoreItem] = {}
    for shape, tile in (*((meld.shape, meld.tiles[0]) for meld in holding.melds), *sets):
        if shape is Shape.PUNG and tile in values:
            line = ScoreItem("value-pung", rules.value_pung, spell(shape, tile))
        elif shape is Shape.PAIR and tile == holding.wind:
            line = ScoreItem("wind-pair", rules.wind_pair, spell(shape, tile))
        else:
            continue
        if tile not in best or line.tai > best[tile].tai:
            best[tile] = line
    return [best[tile] for tile in sorted(best)]


def _loose_value_lines(rules: Rules, holding: Holding) -> list[ScoreItem]:
    wilds, spare = wilds_of(holding.flips), len(holding.wilds)
    choices = [
        [(None, tile), (Shape.PUNG, tile), *[(Shape.PAIR, tile)] * (tile == holding.wind)]
        for tile in value_tiles(holding.wind)
        if tile in holding.hand and tile not in wilds
    ]
    ways = ([(shape, tile) for shape, tile in chosen if shape] for chosen in product(*choices))
    affordable = (
        value_lines(rules, holding, sets)
        for sets in ways
        if sum(max(0, len(spell(shape, tile)) - holding.hand.count(tile)) for shape, tile in sets)
        <= spare
    )
    return max(affordable, key=tai_of)


def tai_of(lines: Iterable[ScoreItem]) -> int:
    return sum(line.tai for line in lines)
