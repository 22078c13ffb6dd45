"""What a hand is worth, line by line."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from games.mahjong.melds import Group
from games.mahjong.tiles import Tiles


class Way(Enum):
    """Where the winning tile came from."""

    DISCARD = "discard"
    EARTHLY = "earthly"
    """The dealer's first discard."""
    ROB = "rob"
    SELF = "self"
    HEAVENLY = "heavenly"
    FLOWER = "flower"
    """It replaced a bonus tile."""
    KONG = "kong"
    """It replaced the last of the melds, directly or by way of bonus tiles."""
    SHARE_OUT = "share-out"

    @property
    def from_wall(self) -> bool:
        return self not in (Way.DISCARD, Way.EARTHLY, Way.ROB)


class ScoreItem(NamedTuple):
    """One line of a count. A line worth nothing is left out."""

    name: str
    """One of `LINES`. Its text is `mahjong-line-<name>`, which takes no arguments."""
    tai: int
    tiles: Tiles = ()
    """The tiles that a line of the base is for. Empty for an extra."""


LINES = (
    *("wilds", "twin", "seasons", "plants", "whites", "dealt-four"),
    *("kong", "concealed-kong", "value-pung", "wind-pair"),
    *("self-draw", "heavenly-hand", "earthly-hand", "kong-bloom", "value-bloom"),
    *("flower-bloom", "robbed-kong", "share-out"),
    *("hard-hand", "plain-hand", "all-green", "full-flush", "half-flush", "all-pungs"),
    *("four-winds", "wild-set", "lone-tile", "pig", "pig-floor", "spare-twin", "wild-win"),
)


@dataclass(frozen=True, slots=True)
class Count:
    wins: bool
    lines: tuple[ScoreItem, ...]
    tai: int
    """The sum of the lines. For a hand that did not win, its base."""
    total: int
    """The tai after a winner's doubling and cap."""
    reading: tuple[Group, ...] = ()
    """The winner's concealed tiles as sets, then the pair. Empty for a wild win and for a loser."""
    doubled: bool = False
    capped: bool = False
