"""Sets: those laid on the table, and those that a winning hand is read as."""

from enum import Enum
from typing import NamedTuple

from games.mahjong.tiles import Tile, Tiles


class Shape(Enum):
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    """Exposed (明杠): claimed, or added to a pung."""
    CONCEALED = "concealed"
    """A concealed kong (暗杠)."""
    PAIR = "pair"
    """Only in a reading, never on the table."""


KONGS = (Shape.KONG, Shape.CONCEALED)
_COPIES = {Shape.PAIR: 2, Shape.PUNG: 3, Shape.KONG: 4, Shape.CONCEALED: 4}


class Meld(NamedTuple):
    """A set on the table. It never holds a wild."""

    shape: Shape
    tiles: Tiles
    """In order. Empty in a view in which the meld lies face down."""


class Group(NamedTuple):
    """A set or the pair, as read from the concealed tiles of a complete hand."""

    shape: Shape
    tiles: Tiles
    """The tiles as they are held, wilds with their own faces."""
    means: Tiles
    """What each of `tiles` stands for, in order. A natural tile stands for itself."""


def spell(shape: Shape, lowest: Tile) -> Tiles:
    """The tiles of the set that has this shape and this lowest tile."""
    if shape is Shape.CHOW:
        return (lowest, lowest + 1, lowest + 2)
    return (lowest,) * _COPIES[shape]


def meld_of(shape: Shape, lowest: Tile) -> Meld:
    return Meld(shape, spell(shape, lowest))
