"""One player's tiles, and whether they could have come about."""

from collections import Counter
from typing import NamedTuple

from games.mahjong.count import Way
from games.mahjong.melds import KONGS, Meld, Shape, spell
from games.mahjong.notation import write_tile, write_tiles
from games.mahjong.rules import Rules
from games.mahjong.tiles import (
    BONUS,
    BONUS_GROUPS,
    EAST,
    Flips,
    Tile,
    Tiles,
    chows_with,
    copies,
    kind,
    wilds_of,
)
from games.protocol import Illegal

FULL_HAND = 17
MOST_MELDS = 5


class Holding(NamedTuple):
    """All that a count looks at, apart from the rules and the way of winning."""

    flips: Flips
    wind: Tile
    """The player's own wind."""
    hand: Tiles
    """The concealed tiles, wilds as their own faces; for a winner, with the winning tile."""
    melds: tuple[Meld, ...] = ()
    bonus: Tiles = ()
    """Every natural bonus tile laid aside, those of `dealt_fours` too."""
    dealt_fours: tuple[str, ...] = ()
    """The `BONUS_GROUPS` that were dealt whole."""

    @property
    def wilds(self) -> Tiles:
        """The wilds in the hand."""
        return tuple(filter(wilds_of(self.flips).__contains__, self.hand))

    @property
    def size(self) -> int:
        """The tiles of the hand, and three for each meld."""
        return len(self.hand) + 3 * len(self.melds)

    @property
    def tiles(self) -> Tiles:
        """Those of the hand, the melds and the bonus."""
        return (*self.hand, *(tile for meld in self.melds for tile in meld.tiles), *self.bonus)

    def plus(self, tile: Tile) -> "Holding":
        return self._replace(hand=tuple(sorted((*self.hand, tile))))


def validate(rules: Rules, holding: Holding, way: Way | None = None) -> None:
    """Raises `Illegal` unless a player could hold this, and have taken its last tile that way."""
    if len(holding.melds) > MOST_MELDS:
        raise Illegal("mahjong-illegal-many-melds", count=len(holding.melds))
    for meld in holding.melds:
        _validate_meld(meld, holding.flips)
        if meld.shape is Shape.CHOW and not rules.chows:
            raise Illegal("mahjong-illegal-no-chows")
    validate_tiles(holding)
    if way is None and holding.size not in (FULL_HAND - 1, FULL_HAND):
        raise Illegal("mahjong-illegal-size", count=holding.size)
    if way is not None:
        if holding.size != FULL_HAND:
            raise Illegal("mahjong-illegal-winning-size", count=holding.size)
        _validate_way(rules, holding, way)


def validate_tiles(holding: Holding) -> None:
    """The part of `validate` that holds for any number of tiles: each exists and is in place."""
    wilds = wilds_of(holding.flips)
    for tile, count in Counter((*holding.flips, *holding.tiles)).items():
        if count > copies(tile):
            flipped = tile in holding.flips
            key = "mahjong-illegal-flipped-copies" if flipped else "mahjong-illegal-copies"
            raise Illegal(key, tile=write_tile(tile), count=count, limit=copies(tile))
    for tile in holding.hand:
        if tile in BONUS and tile not in wilds:
            raise Illegal("mahjong-illegal-bonus-in-hand", tile=write_tile(tile))
    for tile in holding.bonus:
        if tile in wilds:
            raise Illegal("mahjong-illegal-wild-as-bonus", tile=write_tile(tile))
        if tile not in BONUS:
            raise Illegal("mahjong-illegal-not-bonus", tile=write_tile(tile))
    for name in holding.dealt_fours:
        group = BONUS_GROUPS[name]
        if sum(kind(tile) == group[0] for tile in holding.bonus) < len(group):
            raise Illegal("mahjong-illegal-dealt-four", tiles=write_tiles(group))


def _validate_meld(meld: Meld, flips: Flips) -> None:
    shape, tiles = meld
    written = write_tiles(tiles)
    if wilds_of(flips).intersection(tiles):
        raise Illegal("mahjong-illegal-wild-in-meld", tiles=written)
    if BONUS.intersection(tiles):
        raise Illegal("mahjong-illegal-bonus-in-meld", tiles=written)
    if (
        not tiles
        or shape is Shape.PAIR
        or tiles != spell(shape, tiles[0])
        or (shape is Shape.CHOW and tiles[0] not in chows_with(tiles[0]))
    ):
        raise Illegal("mahjong-illegal-meld", shape=shape.value, tiles=written)


def _validate_way(rules: Rules, holding: Holding, way: Way) -> None:
    naturals = set(holding.hand) - wilds_of(holding.flips)
    if way is Way.HEAVENLY and (holding.wind != EAST or holding.melds):
        raise Illegal("mahjong-illegal-heavenly")
    if way is Way.EARTHLY and (holding.wind == EAST or holding.melds):
        raise Illegal("mahjong-illegal-earthly")
    if way is Way.KONG and not (holding.melds and holding.melds[-1].shape in KONGS):
        raise Illegal("mahjong-illegal-kong-bloom")
    if way is Way.FLOWER and not holding.bonus:
        raise Illegal("mahjong-illegal-flower-bloom")
    if way is Way.SHARE_OUT and not rules.share_out:
        raise Illegal("mahjong-illegal-share-out")
    if not way.from_wall and not naturals:
        raise Illegal("mahjong-illegal-claimed-wild")
    if way is Way.ROB and all(holding.tiles.count(tile) > 1 for tile in naturals):
        raise Illegal("mahjong-illegal-rob")
