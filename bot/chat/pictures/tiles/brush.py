"""Paints shapes on a tile's face. The face is drawn large, and shrinking it smooths the edges."""

from collections.abc import Sequence
from math import cos, hypot, pi, radians, sin
from typing import TypeAlias

from PIL import Image, ImageDraw

from bot.chat.pictures.canvas import Colour, font

Point: TypeAlias = tuple[float, float]

FACE = (300, 400)
MIDDLE = (150, 200)

BLUE: Colour = (22, 52, 132)
JADE: Colour = (8, 112, 58)
VERMILION: Colour = (204, 24, 30)
BLACK: Colour = (18, 22, 40)
AMBER: Colour = (226, 128, 10)
BROWN: Colour = (104, 62, 30)
TRANSPARENT = (0, 0, 0, 0)
"""Lets the tile show through, be it ivory or gold."""

Paint: TypeAlias = Colour | tuple[int, int, int, int]

_GLYPH_SIZE = 240
_STEPS = 20


def towards(start: Point, degrees: float, distance: float) -> Point:
    """The point at this distance from `start`, at an angle clockwise from three o'clock."""
    angle = radians(degrees)
    return start[0] + distance * cos(angle), start[1] + distance * sin(angle)


class Brush:
    """Paints on one transparent tile face, which is `image`."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", FACE, TRANSPARENT)
        self.pen = ImageDraw.Draw(self.image)

    def disc(self, centre: Point, radius: float, paint: Paint) -> None:
        self.pen.circle(centre, radius, paint)

    def stroke(self, points: Sequence[Point], width: int, paint: Paint) -> None:
        """Paints a line with round ends."""
        self.pen.line(points, paint, width, "curve")
        for end in (points[0], points[-1]):
            self.disc(end, width / 2 - 0.5, paint)

    def leaf(self, root: Point, tip: Point, width: float, paint: Paint, bend: float = 0) -> None:
        """Paints a leaf, petal or feather: pointed at both ends, and bowed sideways by `bend`."""
        across, down = tip[0] - root[0], tip[1] - root[1]
        length = hypot(across, down)

        def edge(step: int, side: int) -> Point:
            along = step / _STEPS
            out = sin(pi * along) * (bend + side * width / 2) / length
            return root[0] + across * along - down * out, root[1] + down * along + across * out

        there = [edge(step, 1) for step in range(_STEPS)]
        back = [edge(step, -1) for step in range(_STEPS, 0, -1)]
        self.pen.polygon(there + back, paint)

    def glyph(self, char: str, centre: Point, size: tuple[int, int], colour: Colour) -> None:
        """Paints a character stretched to `size`, as carvers fill a tile."""
        side = _GLYPH_SIZE
        mask = Image.new("L", (side, side))
        face = font(side, bold=True, traditional=True)
        ImageDraw.Draw(mask).text((side / 2, side * 0.88), char, 255, face, anchor="ms")
        layer = Image.new("RGBA", size, colour)
        layer.putalpha(mask.resize(size, Image.Resampling.BICUBIC))
        corner = (round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2))
        self.image.alpha_composite(layer, corner)
