"""A query: a hand as someone has described it to the calculator, perhaps only in part."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from games.mahjong.count import Way
from games.mahjong.holding import FULL_HAND, Holding
from games.mahjong.melds import KONGS, Meld, Shape, meld_of
from games.mahjong.notation import write_tile, write_tiles
from games.mahjong.tiles import (
    BONUS,
    BONUS_GROUPS,
    EAST,
    SOUTH,
    Tile,
    Tiles,
    Wilds,
    chows_with,
    copies,
    is_suited,
    wilds_of,
)
from games.protocol import Illegal

MOST_STATED = 9
"""A packed query has one digit for each stated number."""


class Role(Enum):
    """What a tile in a query is used as. The value is its sign in a packed query."""

    TILE = ""
    """In the hand, or laid aside if it is a natural bonus tile."""
    FLIP = "*"
    CHOW = "<"
    PUNG = "="
    KONG = "+"
    CONCEALED = "#"


CALLS = {
    Role.CHOW: Shape.CHOW,
    Role.PUNG: Shape.PUNG,
    Role.KONG: Shape.KONG,
    Role.CONCEALED: Shape.CONCEALED,
}


class Pick(NamedTuple):
    """One entry of a query: a loose tile, a flip or a meld."""

    role: Role
    tile: Tile
    """For a chow, its lowest."""

    @property
    def meld(self) -> Meld | None:
        return meld_of(CALLS[self.role], self.tile) if self.role in CALLS else None

    @property
    def tiles(self) -> Tiles:
        return self.meld.tiles if self.meld else (self.tile,)

    @property
    def is_kong(self) -> bool:
        return CALLS.get(self.role) in KONGS


@dataclass(frozen=True, slots=True)
class Query:
    """The tiles given so far, and the seat and way of winning if they were given."""

    picks: tuple[Pick, ...] = ()
    """In the order given."""
    wind: Tile | None = None
    way: Way | None = None
    """None if it was not said, or if the hand `lost`."""
    lost: bool = False
    dealt_fours: frozenset[str] = frozenset()
    """The bonus groups that were dealt whole."""
    stated: tuple[int, int] = (0, 0)
    """How many wilds and how many bonus tiles the hand is said to hold, named or not."""

    @property
    def unnamed(self) -> tuple[int, int]:
        """How many of the stated wilds and bonus tiles have not been given as their faces."""
        named = sum(tile in self.wilds for tile in self.hand), len(self.bonus)
        return max(self.stated[0] - named[0], 0), max(self.stated[1] - named[1], 0)

    @property
    def is_partial(self) -> bool:
        """Whether it gives only what counts towards a base, and so is no mistyped whole hand."""
        naturals = [tile for tile in self.hand if tile not in self.wilds]
        only_values = any(p.role is not Role.FLIP for p in self.picks) and not any(
            map(is_suited, naturals)
        )
        return self.size < FULL_HAND - 1 and (self.lost or (self.way is None and only_values))

    @property
    def flips(self) -> Tiles:
        return tuple(tile for role, tile in self.picks if role is Role.FLIP)

    @property
    def has_flips(self) -> bool:
        return len(self.flips) == 2

    @property
    def wilds(self) -> Wilds:
        return wilds_of((self.flips[0], self.flips[1])) if self.has_flips else frozenset()

    @property
    def hand(self) -> Tiles:
        aside = BONUS - self.wilds
        return tuple(tile for tile in self._loose if tile not in aside)

    @property
    def bonus(self) -> Tiles:
        aside = BONUS - self.wilds
        return tuple(tile for tile in self._loose if tile in aside)

    @property
    def melds(self) -> tuple[Meld, ...]:
        """The melds, with the kongs last, since a kong bloom is counted on the last meld."""
        kongs_last = sorted(self.picks, key=lambda pick: pick.is_kong)
        return tuple(pick.meld for pick in kongs_last if pick.meld)

    @property
    def size(self) -> int:
        """The number of tiles towards a full hand. A meld counts as three."""
        return len(self.hand) + 3 * len(self.melds)

    @property
    def full_bonus_groups(self) -> tuple[str, ...]:
        """The names of the bonus groups of which all four tiles are held."""
        held = Counter(self.bonus)
        return tuple(name for name, group in BONUS_GROUPS.items() if Counter(group) <= held)

    @property
    def holding(self) -> Holding:
        """The hand as the rules take it. The query must have its flips.

        A seat that was not given is East, or South for an earthly win, which East cannot have.
        """
        first, second = self.flips
        wind = self.wind or (SOUTH if self.way is Way.EARTHLY else EAST)
        fours = tuple(name for name in self.full_bonus_groups if name in self.dealt_fours)
        return Holding((first, second), wind, self.hand, self.melds, self.bonus, fours)

    @property
    def _loose(self) -> list[Tile]:
        return sorted(tile for role, tile in self.picks if role is Role.TILE)


def check_so_far(query: Query) -> None:
    """Raises `Illegal` if no further tiles could make this a hand."""
    if len(query.flips) > 2:
        raise Illegal("mahjong-illegal-flips", count=len(query.flips))
    for pick in query.picks:
        if pick.role is Role.CHOW and pick.tile not in chows_with(pick.tile):
            raise Illegal("tai-chow-start", tile=write_tile(pick.tile))
        if pick.meld and pick.tile in BONUS:
            raise Illegal("mahjong-illegal-bonus-in-meld", tiles=write_tiles(pick.tiles))
        if pick.meld and query.wilds.intersection(pick.tiles):
            raise Illegal("mahjong-illegal-wild-in-meld", tiles=write_tiles(pick.tiles))
    for tile, count in Counter(tile for pick in query.picks for tile in pick.tiles).items():
        if count > copies(tile):
            flipped = tile in query.flips
            key = "mahjong-illegal-flipped-copies" if flipped else "mahjong-illegal-copies"
            raise Illegal(key, tile=write_tile(tile), count=count, limit=copies(tile))
    if query.size > FULL_HAND:
        raise Illegal("mahjong-illegal-size", count=query.size)
