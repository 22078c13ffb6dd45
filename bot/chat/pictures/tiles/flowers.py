"""The faces of the seasons and plants: a name above a small picture, and a corner number."""

from bot.chat.pictures.canvas import Colour
from bot.chat.pictures.tiles.brush import (
    AMBER,
    BLUE,
    BROWN,
    JADE,
    TRANSPARENT,
    VERMILION,
    Brush,
    Point,
    towards,
)

_PINK: Colour = (226, 70, 120)
_PURPLE: Colour = (126, 56, 168)
_ICE: Colour = (40, 128, 200)


def _blossom(brush: Brush, centre: Point, radius: int, colour: Colour) -> None:
    for degrees in range(-90, 270, 72):
        brush.disc(towards(centre, degrees, radius * 0.6), radius * 0.42, colour)
    brush.disc(centre, radius * 0.26, TRANSPARENT)


def _spring(brush: Brush) -> None:
    brush.leaf((150, 350), (24, 290), 46, JADE)
    brush.leaf((150, 350), (276, 290), 46, JADE)
    _blossom(brush, (150, 304), 70, _PINK)


def _summer(brush: Brush) -> None:
    brush.leaf((24, 366), (276, 366), 40, JADE)
    for degrees in range(-160, 0, 35):
        tip = towards((150, 352), degrees, 122)
        brush.leaf((150, 352), tip, 54, TRANSPARENT)
        brush.leaf((150, 352), tip, 42, _PINK)


def _autumn(brush: Brush) -> None:
    brush.stroke([(150, 330), (160, 384)], 10, BROWN)
    for degrees, length in ((-90, 116), (-135, 112), (-45, 112), (175, 100), (5, 100)):
        brush.leaf((150, 340), towards((150, 340), degrees, length), 44, AMBER)


def _winter(brush: Brush) -> None:
    for degrees in range(30, 390, 60):
        brush.stroke([(150, 306), towards((150, 306), degrees, 76)], 13, _ICE)
        fork = towards((150, 306), degrees, 46)
        for turn in (-55, 55):
            brush.stroke([fork, towards(fork, degrees + turn, 24)], 10, _ICE)


def _plum(brush: Brush) -> None:
    brush.stroke([(26, 378), (110, 336), (180, 330), (274, 256)], 14, BROWN)
    _blossom(brush, (92, 298), 54, VERMILION)
    _blossom(brush, (212, 326), 54, VERMILION)


def _orchid(brush: Brush) -> None:
    for tip, bend in (((14, 310), 30), ((60, 236), 16), ((286, 316), -30), ((250, 240), -16)):
        brush.leaf((150, 388), tip, 22, JADE, bend)
    for degrees in range(-90, 270, 72):
        brush.leaf((150, 286), towards((150, 286), degrees, 62), 30, _PURPLE)


def _bamboo(brush: Brush) -> None:
    for top in (232, 286, 340):
        brush.pen.rounded_rectangle((84, top, 116, top + 46), 8, JADE)
    for tip in ((262, 240), (276, 312), (222, 380), (14, 350)):
        brush.leaf((120 if tip[0] > 100 else 80, 280), tip, 32, JADE)


def _chrysanthemum(brush: Brush) -> None:
    brush.leaf((150, 350), (16, 376), 40, JADE)
    brush.leaf((150, 350), (284, 376), 40, JADE)
    for degrees in range(0, 360, 24):
        brush.leaf((150, 304), towards((150, 304), degrees, 84), 22, AMBER)
    brush.disc((150, 304), 20, BROWN)


_PICTURES = (_spring, _summer, _autumn, _winter, _plum, _orchid, _bamboo, _chrysanthemum)


def flower(brush: Brush, rank: int) -> None:
    """Paints a flower tile (花). Seasons are lettered in red and plants in blue."""
    colour, other = (VERMILION, BLUE) if rank <= 4 else (BLUE, VERMILION)
    _PICTURES[rank - 1](brush)
    brush.glyph("春夏秋冬梅蘭竹菊"[rank - 1], (176, 116), (210, 204), colour)
    brush.glyph("1234"[(rank - 1) % 4], (46, 62), (90, 96), other)
