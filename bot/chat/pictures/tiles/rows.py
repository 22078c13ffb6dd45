"""Rows of tiles, in runs with a gap between them, as large as their room allows."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeAlias, cast

from bot.chat.pictures.canvas import CHALK, WIDTH, Canvas, Colour
from bot.chat.pictures.tiles.sprites import height_of, sprite
from games.mahjong.tiles import Tile, Wilds

NOTE_HEIGHT = 26

_WIDTHS = (72, 66, 60, 56, 50, 44, 42, 40, 38, 36, 34, 30, 26, 22, 18)
"""Few sizes, so that few sprites are kept."""
_RING = 5


class Piece(NamedTuple):
    tile: Tile | None
    """None lies face down."""
    wild: bool = False
    ring: Colour | None = None
    note: str = ""
    """A word under the tile."""


Run: TypeAlias = tuple[Piece, ...]


def run_of(tiles: Iterable[Tile | None], wilds: Wilds = frozenset()) -> Run:
    return tuple(Piece(tile, tile in wilds) for tile in tiles)


def span(runs: Sequence[Run], width: int) -> int:
    """How long the row is with tiles of this width."""
    sizes = [len(run) for run in runs if run]
    return sum(sizes) * width + max(len(sizes) - 1, 0) * _gap(width)


def fit(runs: Sequence[Run], room: int, largest: int) -> int:
    """The widest tile with which the row fits."""
    widest = min(largest, room // (sum(map(len, runs)) or 1))
    fitting = (width for width in _WIDTHS if width <= widest and span(runs, width) <= room)
    return next(fitting, _WIDTHS[-1])


def halves(runs: Sequence[Run]) -> tuple[Sequence[Run], Sequence[Run]]:
    """Two rows of about one length, with no run broken."""
    total = sum(map(len, runs))
    cut = min(range(len(runs), -1, -1), key=lambda at: abs(2 * sum(map(len, runs[:at])) - total))
    return runs[:cut], runs[cut:]


def lay(canvas: Canvas, runs: Sequence[Run], left: int, middle: int, width: int) -> None:
    """Draws a row whose tiles have their middle at that height, on a ground of one colour."""
    height = height_of(width)
    top = middle - height // 2
    ground = cast("Colour", canvas.image.getpixel((min(left, WIDTH - 1), middle)))
    placed = []
    for run in filter(None, runs):
        _write_notes(canvas, run, left, top + height + NOTE_HEIGHT // 2 + 1, width)
        placed += [(left + index * width, piece) for index, piece in enumerate(run)]
        left += len(run) * width + _gap(width)
    # A ring overlaps its neighbours, so ringed tiles go on last.
    for x, piece in sorted(placed, key=lambda item: item[1].ring is not None):
        if piece.ring:
            box = (x - _RING + 1, top - _RING, x + width + _RING - 1, top + height + _RING)
            canvas.plate(box, piece.ring, 10)
        canvas.put(sprite(piece.tile, width, piece.wild, piece.ring or ground), (x, top))


def _write_notes(canvas: Canvas, run: Run, left: int, middle: int, width: int) -> None:
    """Neighbours with one note share it."""
    for note, alike in groupby(piece.note for piece in run):
        room = len(list(alike)) * width
        if note:
            size = 22 if canvas.measure(note, 22) <= room - 4 else 19
            canvas.write((left + room // 2, middle), note, size, CHALK, align="centre")
        left += room


def _gap(width: int) -> int:
    return width // 5
