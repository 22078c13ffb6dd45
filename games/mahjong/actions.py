"""What a player can do, and how the deal log writes it."""

from enum import Enum
from typing import NamedTuple

from games.mahjong.melds import Shape, spell
from games.mahjong.notation import write_tile, write_tiles
from games.mahjong.tiles import PLAYING, Tile, chows_with
from games.protocol import Illegal


class Verb(Enum):
    DISCARD = "discard"
    CHOW = "chow"
    PUNG = "pung"
    KONG = "kong"
    """Claimed if a tile is on offer; else added if one has its pung; else concealed."""
    WIN = "win"
    PASS = "pass"


class Action(NamedTuple):
    verb: Verb
    tile: Tile | None = None
    """The tile discarded, punged or konged, or the lowest of a chow. None for a win or a pass."""


WIN = Action(Verb.WIN)
PASS = Action(Verb.PASS)
DISCARDS = {tile: Action(Verb.DISCARD, tile) for tile in PLAYING}

ACTIONS = (
    WIN,
    PASS,
    *DISCARDS.values(),
    *(Action(Verb.CHOW, tile) for tile in PLAYING if tile in chows_with(tile)),
    *(Action(verb, tile) for verb in (Verb.PUNG, Verb.KONG) for tile in PLAYING),
)
"""Every action that some position allows."""


def write_action(action: Action) -> str:
    """`discard 3m`, `chow 345m`, `pung 7z`, `kong 7z`, `win` or `pass`."""
    verb, tile = action
    if tile is None:
        return verb.value
    tiles = write_tiles(spell(Shape.CHOW, tile)) if verb is Verb.CHOW else write_tile(tile)
    return f"{verb.value} {tiles}"


_WRITTEN = {write_action(action): action for action in ACTIONS}


def read_action(text: str) -> Action:
    if text not in _WRITTEN:
        raise Illegal("mahjong-illegal-action")
    return _WRITTEN[text]
