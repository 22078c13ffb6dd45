"""Changes one player's tiles. A change is undone by making it again with a count of -1."""

from games.compiled import Record, compiled
from games.mahjong.extras import GREENS
from games.mahjong.kernel.records import NONE
from games.mahjong.kernel.shapes import PLACE_VALUES
from games.mahjong.tiles import EAST

DISCARD, CHOW, PUNG, CLAIMED_KONG, ADDED_KONG, CONCEALED_KONG, WIN = range(7)
"""The kinds of move."""

GREEN_TILES = sum(1 << tile for tile in GREENS)


@compiled
def add_natural(player: Record, tile: int, count: int) -> None:
    player.hand[tile] += count
    player.keys[tile // 9] += count * PLACE_VALUES[tile]
    player.sizes[tile // 9] += count


@compiled
def add_tile(rules: Record, player: Record, tile: int, count: int) -> None:
    """Adds a tile from the wall: a natural one, a wild, or a bonus tile, which is laid aside."""
    kind, group = rules.wild_kind[tile], rules.bonus_group[tile]
    if kind != NONE:
        player.wilds += count
        player.wild_kinds[kind] += count
    elif group != NONE:
        before = player.bonus[group]
        player.bonus[group] += count
        player.laid_tai += rules.bonus_tai[before + count] - rules.bonus_tai[before]
    else:
        add_natural(player, tile, count)


@compiled
def meld(rules: Record, player: Record, kind: int, tile: int, count: int) -> None:
    """Lays a set from the hand on the table. A claimed tile must have been added first."""
    if kind == CHOW:
        for each in range(tile, tile + 3):
            add_natural(player, each, -count)
        player.chows += count
    else:
        copies = copies_laid(kind)
        add_natural(player, tile, -count * copies)
        player.melded[tile] += count * copies
    if kind >= CLAIMED_KONG:
        player.laid_tai += count * rules.kong_tai[player.wind, tile, int(kind == CONCEALED_KONG)]
    if kind != ADDED_KONG:
        tiles = (0b111 if kind == CHOW else 1) << tile
        player.sets -= count
        player.meld_suits[tile // 9] += count
        player.melds_not_green += count * (tiles & ~GREEN_TILES != 0)


@compiled
def holds_chow(player: Record, low: int) -> bool:
    if not 0 <= low < EAST or low % 9 > 6:
        return False
    return bool(player.hand[low] * player.hand[low + 1] * player.hand[low + 2] > 0)


@compiled
def copies_laid(kind: int) -> int:
    """How many copies of its tile a pung or a kong takes from the hand."""
    return 3 if kind == PUNG else 1 if kind == ADDED_KONG else 4


@compiled
def show_meld(live: Record, kind: int, tile: int) -> None:
    """Takes the tiles of a meld out of the count of those that are not on the table."""
    if kind == CHOW:
        for each in range(tile, tile + 3):
            live[each] -= 1
    else:
        live[tile] -= copies_laid(kind)


@compiled
def natural_count(player: Record) -> int:
    return int(player.sizes[0] + player.sizes[1] + player.sizes[2] + player.sizes[3])
