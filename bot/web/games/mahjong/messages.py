"""What the mahjong page is sent. A tile is written as in `3m`, and is empty if it is face down."""

from collections.abc import Iterable
from typing import Literal

from bot.web.wire import Message, Record
from games.mahjong.notation import write_tile
from games.mahjong.tiles import FACES, Tile

FACE_DOWN = ""
CODES = tuple(map(write_tile, FACES))


def codes(tiles: Iterable[Tile]) -> list[str]:
    return [CODES[tile] for tile in tiles]


class MahjongMeld(Record):
    call: Literal["chow", "pung", "kong"]
    tiles: list[str]
    concealed: bool


class MahjongSeat(Record):
    """The tiles in front of one seat."""

    wind: str
    size: int
    """How many tiles are in its hand."""
    shown: list[str]
    """Its hand, after the deal and in a replay. Otherwise empty."""
    drawn: str | None
    """Which of `shown` it has just drawn."""
    melds: list[MahjongMeld]
    bonus: list[str]
    discards: list[str]
    did: str
    """Its latest move in words, to follow its name."""


class MahjongLatest(Record):
    """The latest discard, or the tile just added to a pung."""

    seat: int
    tile: str
    robbing: bool


class MahjongCall(Record):
    """A legal move other than a discard."""

    action: str
    verb: str
    label: str
    tiles: list[str]
    """The set that it makes, or the tile that it wins on."""
    total: int | None
    """What a win is worth."""


class MahjongWaits(Record):
    """The tiles that would win with the same tai."""

    tiles: list[str]
    tai: int
    drawn_only: bool


class MahjongReady(Record):
    """What a ready hand (听牌) waits for, the best first."""

    discard: str | None
    """The discard that makes it so. None for the hand as it is."""
    waits: list[MahjongWaits]
    words: str
    """Why it has no waits, if so."""


class MahjongHand(Record):
    """What only the viewer knows, and what they may do."""

    tiles: list[str]
    """Wilds first, and with the drawn tile among them."""
    drawn: str | None
    discards: list[str]
    """The tiles that may be discarded now."""
    calls: list[MahjongCall]
    warning: str
    """What to ask before any move but the win."""
    note: str
    """Why a complete hand cannot win, if so."""
    ready: list[MahjongReady]
    """Empty with hints off."""
    unseen: dict[str, int]
    """The copies not yet seen of each tile that is held or waited for."""


class MahjongCountLine(Record):
    name: str
    tiles: list[str]
    tai: int


class MahjongGroup(Record):
    """A set or the pair of a winning hand, and what each of its tiles stands for."""

    tiles: list[str]
    means: list[str]


class MahjongOutcome(Record):
    """How the deal ended for one seat."""

    net: int
    lines: list[MahjongCountLine]
    sum: str
    """The winner's tai and total, or another's base."""
    note: str
    """How it won, that it gave the tile, or what it took in the share-out."""


class MahjongResult(Record):
    headline: str
    winner: int | None
    tile: str | None
    reading: list[MahjongGroup]
    """Empty for a win on wilds."""
    outcomes: list[MahjongOutcome]
    payments: list[str]
    """The rules that applied, and then each payment with its arithmetic."""


class MahjongScene(Message):
    dealer: int
    flips: list[str]
    twin: bool
    wilds: list[str]
    left: int
    """How many tiles can still be drawn."""
    share_out: bool
    turn: int | None
    seats: list[MahjongSeat]
    latest: MahjongLatest | None
    status: str
    hand: MahjongHand | None
    result: MahjongResult | None
