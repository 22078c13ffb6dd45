"""Joins a JPEG from strips that were encoded separately, so that a strip can be cached.

A move changes little of a table, and the board and every panel show it. With a restart marker after
each row of blocks, no row of a JPEG depends on another, so the rows of several make one valid file.
"""

import re
from collections.abc import Sequence
from io import BytesIO
from itertools import chain, cycle
from typing import NamedTuple

from bot.chat.pictures.canvas import QUALITY, Canvas

BLOCK = 16
"""The height of a row of blocks. Every strip but the last must be a whole number of them."""

_FRAME, _SCAN = 0xC0, 0xDA
_RESTARTS = [bytes((0xFF, 0xD0 + number)) for number in range(8)]
_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_END = b"\xff\xd9"


class Strip(NamedTuple):
    """An encoded part of a picture, as wide as the whole."""

    height: int
    head: bytes
    """The file up to its first row."""
    rows: tuple[bytes, ...]


def encode(canvas: Canvas) -> Strip:
    """Encodes a canvas as a strip that `stack` can join to others."""
    encoded = BytesIO()
    canvas.image.save(encoded, "JPEG", quality=QUALITY, subsampling="4:2:0", restart_marker_rows=1)
    jpeg = encoded.getvalue()
    _, start = _segment(jpeg, _SCAN)
    rows = _RESTART.split(jpeg[start:].removesuffix(_END))
    return Strip(canvas.image.height, jpeg[:start], tuple(rows))


def stack(strips: Sequence[Strip]) -> bytes:
    """Joins strips, given from the top down, into one JPEG."""
    if any(strip.height % BLOCK for strip in strips[:-1]):
        raise ValueError(f"a strip above another must be a multiple of {BLOCK} pixels high")
    head = bytearray(strips[0].head)
    frame, _ = _segment(strips[0].head, _FRAME)
    head[frame + 5 : frame + 7] = sum(strip.height for strip in strips).to_bytes(2)
    *rows, last = (row for strip in strips for row in strip.rows)
    return b"".join((head, *chain.from_iterable(zip(rows, cycle(_RESTARTS))), last, _END))


def _segment(jpeg: bytes, kind: int) -> tuple[int, int]:
    """Where a segment starts and ends. Each is 0xFF, its kind, and the length of the rest."""
    end = 2
    while True:
        start, end = end, end + 2 + int.from_bytes(jpeg[end + 2 : end + 4])
        if jpeg[start + 1] == kind:
            return start, end
