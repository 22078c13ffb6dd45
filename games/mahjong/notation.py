"""Tiles and melds as text: `123m55z`, `pung 666z`. Each reader stands beside its writer."""

import re
from collections.abc import Iterable
from itertools import groupby

from games.mahjong.melds import Meld, Shape
from games.mahjong.tiles import FACES, Tile, Tiles, rank, suit
from games.protocol import Illegal
from games.text import clean

LONGEST = 200
"""Characters in one text. The longest hand takes about 50, with a space after every tile."""

_QUOTED = 20
_NAMES = tuple(f"{rank(tile)}{suit(tile)}" for tile in FACES)
TILE_NAMED = {name: tile for tile, name in enumerate(_NAMES)}

_SEPARATORS = re.compile(r"[ ,;]+")
_RUN = re.compile(r"([0-9]+)([a-z])")
_SHAPES = [shape.value for shape in Shape if shape is not Shape.PAIR]
_MELD = re.compile(f"({'|'.join(_SHAPES)})(.*)")


def write_tile(tile: Tile) -> str:
    return _NAMES[tile]


def write_tiles(tiles: Iterable[Tile]) -> str:
    """In the order given, neighbours of one suit sharing their letter."""
    return "".join(
        "".join(str(rank(tile)) for tile in run) + letter for letter, run in groupby(tiles, suit)
    )


def read_tiles(text: str) -> Tiles:
    """In the order typed, whatever the case, width, spaces and commas."""
    typed = _without_separators(text)
    tiles: list[Tile] = []
    at = 0
    while at < len(typed):
        run = _RUN.match(typed, at)
        if run is None:
            raise Illegal("mahjong-illegal-notation", text=typed[at : at + _QUOTED])
        for name in (digit + run[2] for digit in run[1]):
            if name not in TILE_NAMED:
                raise Illegal("mahjong-illegal-no-such-tile", tile=name)
            tiles.append(TILE_NAMED[name])
        at = run.end()
    return tuple(tiles)


def write_meld(meld: Meld) -> str:
    return f"{meld.shape.value} {write_tiles(meld.tiles)}"


def read_meld(text: str) -> Meld:
    """The meld as typed. `holding.validate` says whether its tiles have that shape."""
    typed = _MELD.fullmatch(_without_separators(text))
    if typed is None:
        quoted, shapes = text[:_QUOTED], ", ".join(_SHAPES)
        raise Illegal(
            "mahjong-illegal-meld-notation", text=quoted, shapes=shapes, example="pung 666z"
        )
    return Meld(Shape(typed[1]), tuple(sorted(read_tiles(typed[2]))))


def _without_separators(text: str) -> str:
    if len(text) > LONGEST:
        raise Illegal("mahjong-illegal-too-long", limit=LONGEST)
    return _SEPARATORS.sub("", clean(text))
