"""Measures and draws rows of tiles. A row is made of runs, with a gap between them."""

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
_NOTE_SIZES = (22, 19, 17, 15)
_NOTE_GAP = 8
"""The least space between two notes, at which they do not read as one word."""


class Piece(NamedTuple):
    """One tile to draw, and how to mark it."""

    tile: Tile | None
    """None for a tile that lies face down."""
    wild: bool = False
    ring: Colour | None = None
    note: str = ""
    """A word under the tile."""


Run: TypeAlias = tuple[Piece, ...]
"""Tiles that are drawn side by side with no gap, such as a meld."""


def run_of(tiles: Iterable[Tile | None], wilds: Wilds = frozenset()) -> Run:
    """A run of these tiles, with the wilds among them marked."""
    return tuple(Piece(tile, tile in wilds) for tile in tiles)


def row_length(runs: Sequence[Run], width: int) -> int:
    """How long the row is with tiles of this width."""
    sizes = [len(run) for run in runs if run]
    return sum(sizes) * width + max(len(sizes) - 1, 0) * _gap(width)


def fitting_width(runs: Sequence[Run], room: int, largest: int) -> int:
    """The greatest tile width, up to `largest`, at which the row fits in `room` pixels."""
    widest = min(largest, room // (sum(map(len, runs)) or 1))
    fitting = (width for width in _WIDTHS if width <= widest and row_length(runs, width) <= room)
    return next(fitting, _WIDTHS[-1])


def split_in_two(runs: Sequence[Run]) -> tuple[Sequence[Run], Sequence[Run]]:
    """Splits a row into two of about equal length, without breaking a run."""
    total = sum(map(len, runs))
    cut = min(range(len(runs), -1, -1), key=lambda at: abs(2 * sum(map(len, runs[:at])) - total))
    return runs[:cut], runs[cut:]


def draw_row(canvas: Canvas, runs: Sequence[Run], left: int, middle: int, width: int) -> None:
    """Draws a row of tiles, centred vertically on `middle`. The background must be one colour."""
    height = height_of(width)
    top = middle - height // 2
    background = cast("Colour", canvas.image.getpixel((min(left, WIDTH - 1), middle)))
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
        canvas.put(sprite(piece.tile, width, piece.wild, piece.ring or background), (x, top))


def _write_notes(canvas: Canvas, run: Run, left: int, middle: int, width: int) -> None:
    """Writes the notes under a run. Neighbours with the same note share one."""
    for note, alike in groupby(piece.note for piece in run):
        room = len(list(alike)) * width
        if note:
            fitting = (s for s in _NOTE_SIZES if canvas.measure(note, s) <= room - _NOTE_GAP)
            size = next(fitting, _NOTE_SIZES[-1])
            canvas.write((left + room // 2, middle), note, size, CHALK, align="centre")
        left += room


def _gap(width: int) -> int:
    return width // 5
