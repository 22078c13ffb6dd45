"""Draws the shapes on playing cards as smooth masks: suits, a jester's cap, a star, ranks."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import cos, pi, sin
from typing import TypeAlias

from PIL import Image, ImageDraw

from bot.chat.pictures.canvas import font

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = list[Point]
"""A closed figure inside the unit square."""

STAR, CAP = "star", "cap"

_DRAWN_SIZE = 240
"""Shapes are drawn this large and then shrunk, since Pillow does not smooth their edges."""
_FONT_SIZE = 96
_STEPS = 24


def _curve(a: Point, b: Point, c: Point, d: Point) -> Outline:
    """A cubic Bézier curve."""

    def along(axis: int, t: float) -> float:
        u = 1 - t
        return u**3 * a[axis] + 3 * u * t * (u * b[axis] + t * c[axis]) + t**3 * d[axis]

    return [(along(0, step / _STEPS), along(1, step / _STEPS)) for step in range(_STEPS + 1)]


def _mirrored(left: Outline) -> Outline:
    """A whole symmetric outline, from its left half."""
    return left + [(1 - x, y) for x, y in reversed(left)]


def _around(x: float, y: float, radii: Iterable[float]) -> Outline:
    """Points spread evenly round a centre, starting at the top."""
    reaches = list(radii)
    turn = 2 * pi / len(reaches)
    return [(x + r * sin(i * turn), y - r * cos(i * turn)) for i, r in enumerate(reaches)]


def _disc(x: float, y: float, radius: float) -> Outline:
    return _around(x, y, [radius] * 2 * _STEPS)


def _stem() -> Outline:
    return _mirrored(_curve((0.47, 0.4), (0.48, 0.75), (0.44, 0.9), (0.3, 1)))


def _spade() -> list[Outline]:
    flank = _curve((0.5, 0), (0.36, 0.22), (0.04, 0.36), (0.04, 0.6))
    return [_mirrored(flank + _curve((0.04, 0.6), (0.04, 0.86), (0.4, 0.9), (0.5, 0.62))), _stem()]


def _heart() -> list[Outline]:
    lobe = _curve((0.5, 0.26), (0.42, -0.06), (0.02, -0.04), (0.02, 0.31))
    return [_mirrored(lobe + _curve((0.02, 0.31), (0.02, 0.56), (0.36, 0.74), (0.5, 1)))]


def _club() -> list[Outline]:
    # The leaves stand well apart, so that a small club is never taken for a spade.
    leaves = [_disc(x, y, 0.21) for x, y in ((0.5, 0.21), (0.21, 0.6), (0.79, 0.6))]
    return [*leaves, _disc(0.5, 0.52, 0.13), _stem()]


def _diamond() -> list[Outline]:
    upper = _curve((0.5, 0), (0.38, 0.2), (0.26, 0.35), (0.1, 0.5))
    return [_mirrored(upper + [(x, 1 - y) for x, y in reversed(upper)])]


def _star() -> list[Outline]:
    return [_around(0.5, 0.54, [0.52, 0.23] * 5)]


def _cap() -> list[Outline]:
    half = [
        *_curve((0.5, 0.12), (0.42, 0.25), (0.39, 0.4), (0.39, 0.54)),
        *_curve((0.39, 0.54), (0.32, 0.36), (0.2, 0.3), (0.08, 0.36)),
        *_curve((0.08, 0.36), (0.2, 0.46), (0.22, 0.62), (0.22, 0.78)),
    ]
    bells = [_disc(x, y, 0.085) for x, y in ((0.5, 0.1), (0.09, 0.37), (0.91, 0.37))]
    return [_mirrored(half), _mirrored([(0.2, 0.83), (0.2, 0.95)]), *bells]


_FIGURES: dict[str, Callable[[], list[Outline]]] = {
    "S": _spade,
    "H": _heart,
    "C": _club,
    "D": _diamond,
    STAR: _star,
    CAP: _cap,
}


@cache
def figure(name: str, size: int) -> Image.Image:
    """A square mask of a suit, named by its letter, or of `STAR` or `CAP`."""
    mask = Image.new("L", (_DRAWN_SIZE, _DRAWN_SIZE))
    pen = ImageDraw.Draw(mask)
    for outline in _FIGURES[name]():
        pen.polygon([(x * _DRAWN_SIZE, y * _DRAWN_SIZE) for x, y in outline], 255)
    return mask.resize((size, size), Image.Resampling.LANCZOS)


@cache
def letters(text: str, height: int, room: int) -> Image.Image:
    """A mask of bold text, cropped and `height` high. It is narrowed to fit `room`."""
    face = font(_FONT_SIZE, bold=True)
    mask = Image.new("L", (_FONT_SIZE * (len(text) + 1), _FONT_SIZE * 2))
    ImageDraw.Draw(mask).text((_FONT_SIZE // 2, 0), text, 255, face, stroke_width=1)
    ink = mask.crop(mask.getbbox())
    width = min(room, round(ink.width * height / ink.height))
    return ink.resize((width, height), Image.Resampling.LANCZOS)


@lru_cache(maxsize=512)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    """A mask of a rectangle with round corners."""
    scale = 4
    mask = Image.new("L", (width * scale, height * scale))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * scale, 255)
    return mask.reduce(scale)
