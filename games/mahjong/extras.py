"""The extras: what only the winner counts."""

from collections import Counter
from collections.abc import Iterator

from games.mahjong.count import ScoreItem, Way
from games.mahjong.holding import MOST_MELDS, Holding
from games.mahjong.melds import Group, Shape
from games.mahjong.notation import read_tiles
from games.mahjong.rules import Rules
from games.mahjong.tiles import BONUS, RED, WINDS, Flips, Tile, Tiles, is_twin, kind, suit, wilds_of

GREENS = frozenset(read_tiles("23468s6z"))


def is_pig(rules: Rules, wilds: Tiles) -> bool:
    """杀猪: so many wilds that they win by themselves."""
    if len(wilds) < 4 or rules.pig == "none":
        return False
    return rules.pig == "any_four" or 3 in Counter(map(kind, wilds)).values()


def is_wild_win(rules: Rules, flips: Flips, wilds: Tiles) -> bool:
    """Whether holding these wilds wins after a draw, whatever the other tiles."""
    return is_pig(rules, wilds) or (len(wilds) == 2 and rules.twin_wins and is_twin(flips))


def pig_lines(rules: Rules, wilds: Tiles) -> Iterator[ScoreItem]:
    if is_pig(rules, wilds):
        yield ScoreItem("pig", (rules.pig_4, rules.pig_5, rules.pig_6)[len(wilds) - 4])


def wild_set_face(wild: Tile) -> Tile:
    """What three wilds of this kind are a pung of when they are a wild set (财神汇)."""
    return RED if wild in BONUS else wild


def way_lines(rules: Rules, holding: Holding, way: Way) -> Iterator[ScoreItem]:
    """The extras for where the winning tile came from."""
    if way.from_wall:
        yield ScoreItem("self-draw", rules.self_draw)
    match way:
        case Way.HEAVENLY:
            yield ScoreItem("heavenly-hand", rules.heavenly_hand)
        case Way.EARTHLY:
            yield ScoreItem("earthly-hand", rules.earthly_hand)
        case Way.FLOWER:
            yield ScoreItem("flower-bloom", rules.flower_bloom)
        case Way.ROB:
            yield ScoreItem("robbed-kong", rules.robbed_kong)
        case Way.SHARE_OUT:
            yield ScoreItem("share-out", rules.share_out_win)
        case Way.KONG:
            shape, tiles = holding.melds[-1]
            concealed = shape is Shape.CONCEALED
            yield ScoreItem("kong-bloom", rules.concealed_bloom if concealed else rules.kong_bloom)
            if tiles[0] in (RED, holding.wind):
                yield ScoreItem("value-bloom", rules.value_bloom)


def holding_lines(rules: Rules, holding: Holding) -> Iterator[ScoreItem]:
    """The extras of a complete hand that no reading changes."""
    wilds = holding.wilds
    if not wilds:
        yield ScoreItem("hard-hand", rules.hard_hand)
        if not holding.melds and not holding.bonus:
            yield ScoreItem("plain-hand", rules.plain_hand)
    if len(holding.melds) == MOST_MELDS:
        yield ScoreItem("lone-tile", rules.lone_tile)
    yield from pig_lines(rules, wilds)


def pattern_lines(
    rules: Rules, holding: Holding, reading: tuple[Group, ...]
) -> Iterator[ScoreItem]:
    """The extras of one reading, in which a wild counts as the tile it stands for."""
    wilds = wilds_of(holding.flips)
    groups = (*(Group(shape, tiles, tiles) for shape, tiles in holding.melds), *reading)
    faces = {tile for group in groups for tile in group.means}
    suits = set(map(suit, faces))
    if faces <= GREENS:
        yield ScoreItem("all-green", rules.all_green)
    if len(suits) == 1:
        yield ScoreItem("full-flush", rules.full_flush)
    elif len(suits) == 2 and "z" in suits:
        yield ScoreItem("half-flush", rules.half_flush)
    if all(group.shape is not Shape.CHOW for group in groups):
        yield ScoreItem("all-pungs", rules.all_pungs)
    sets = [group for group in groups if group.shape is not Shape.PAIR]
    if {group.means[0] for group in sets if not wilds.issuperset(group.tiles)} >= set(WINDS):
        yield ScoreItem("four-winds", rules.four_winds)
    if any(_is_wild_set(group) for group in sets if wilds.issuperset(group.tiles)):
        yield ScoreItem("wild-set", rules.wild_set)


def _is_wild_set(wilds: Group) -> bool:
    one_kind = len(set(map(kind, wilds.tiles))) == 1
    return one_kind and set(wilds.means) == {wild_set_face(wilds.tiles[0])}
