"""The faces of the three suits, in their traditional arrangements and colours."""

from collections.abc import Sequence

from bot.chat.pictures.canvas import Colour
from bot.chat.pictures.tiles.brush import (
    AMBER,
    BLACK,
    BLUE,
    JADE,
    MIDDLE,
    TRANSPARENT,
    VERMILION,
    Brush,
    Point,
    towards,
)

_COLOURS = {"b": BLUE, "g": JADE, "r": VERMILION}


def _grid(columns: Sequence[int], rows: Sequence[int]) -> list[Point]:
    return [(x, y) for y in rows for x in columns]


# By rank: the radius, the centres, and the colour of each.
_DOTS: dict[int, tuple[int, list[Point], str]] = {
    2: (78, _grid([150], [110, 290]), "gb"),
    3: (60, [(76, 84), (150, 200), (224, 316)], "brg"),
    4: (60, _grid([82, 218], [112, 288]), "bggb"),
    5: (54, [*_grid([74, 226], [88, 312]), MIDDLE], "bggbr"),
    6: (52, _grid([90, 210], [72, 218, 330]), "ggrrrr"),
    7: (44, [(60, 58), (150, 94), (240, 130), *_grid([96, 204], [240, 338])], "gggrrrr"),
    8: (44, _grid([94, 206], [58, 153, 247, 342]), "bbbbbbbb"),
    9: (44, _grid([56, 150, 244], [78, 200, 322]), "bbbrrrggg"),
}

# By rank: the length of a stick, the centres, and the colour of each.
_STICKS: dict[int, tuple[int, list[Point], str]] = {
    2: (164, _grid([150], [106, 294]), "gg"),
    3: (164, [(150, 106), *_grid([80, 220], [294])], "ggg"),
    4: (164, _grid([86, 214], [106, 294]), "gggg"),
    5: (164, [*_grid([60, 240], [106, 294]), MIDDLE], "ggggr"),
    6: (164, _grid([60, 150, 240], [106, 294]), "gggggg"),
    7: (110, [(150, 72), *_grid([60, 150, 240], [200, 328])], "rgggggg"),
    9: (110, _grid([60, 150, 240], [72, 200, 328]), "grggrggrg"),
}


def characters(brush: Brush, rank: int) -> None:
    """Paints a characters tile (万). The numeral is the larger half, as only it differs."""
    brush.glyph("一二三四五六七八九"[rank - 1], (150, 110), (250, 200), BLACK)
    brush.glyph("萬", (150, 300), (220, 180), VERMILION)


def dots(brush: Brush, rank: int) -> None:
    """Paints a dots tile (筒)."""
    if rank == 1:
        _great_dot(brush)
        return
    radius, centres, colours = _DOTS[rank]
    for centre, colour in zip(centres, colours, strict=True):
        brush.disc(centre, radius, _COLOURS[colour])
        brush.disc(centre, radius * 0.60, TRANSPARENT)
        brush.disc(centre, radius * 0.42, _COLOURS[colour])


def _great_dot(brush: Brush) -> None:
    brush.disc(MIDDLE, 134, JADE)
    for degrees in range(0, 360, 30):
        brush.disc(towards(MIDDLE, degrees, 107), 13, TRANSPARENT)
    for radius, paint in ((82, TRANSPARENT), (70, VERMILION), (36, TRANSPARENT), (23, VERMILION)):
        brush.disc(MIDDLE, radius, paint)


def bamboo(brush: Brush, rank: int) -> None:
    """Paints a bamboo tile (条)."""
    if rank == 1:
        _bird(brush)
    elif rank == 8:
        _eight_sticks(brush)
    else:
        length, centres, colours = _STICKS[rank]
        for centre, colour in zip(centres, colours, strict=True):
            _stick(brush, centre, length, _COLOURS[colour])


def _eight_sticks(brush: Brush) -> None:
    """Paints the eight of bamboo, whose sticks form a W above an M."""
    for y, lean in ((106, 58), (294, -58)):
        for side in (-1, 1):
            foot, peak = (150 + side * 96, y + lean), (150, y - lean * 0.6)
            brush.stroke([foot, peak], 36, JADE)
            _stick(brush, (150 + side * 104, y), 164, JADE)


def _stick(brush: Brush, centre: Point, length: int, colour: Colour) -> None:
    x, y = centre
    reach = length / 2 - 12
    brush.pen.line([(x, y - reach), (x, y + reach)], colour, 43)
    for joint in (y - reach, y, y + reach):
        brush.stroke([(x - 19, joint), (x + 19, joint)], 23, colour)
    for side in (-1, 1):
        brush.stroke([(x, y + side * 17), (x, y + side * (reach - 15))], 7, TRANSPARENT)


def _bird(brush: Brush) -> None:
    """幺鸡: a crested bird on a twig, with its tail swept down."""
    for tip, bend, colour in (
        ((150, 392), -26, JADE),
        ((222, 388), -20, VERMILION),
        ((280, 352), -16, BLUE),
        ((292, 278), -12, JADE),
    ):
        brush.leaf((168, 214), tip, 34, colour, bend)
    brush.stroke([(20, 322), (136, 304)], 16, JADE)
    brush.leaf((56, 318), (28, 384), 28, JADE)
    for hip, foot in (((104, 240), (80, 306)), ((132, 246), (116, 300))):
        brush.stroke([hip, foot], 11, VERMILION)
    for tip in ((112, 6), (156, 14), (180, 50)):
        brush.leaf((104, 66), tip, 22, VERMILION)
    brush.pen.polygon([(66, 72), (10, 98), (68, 112)], AMBER)
    brush.stroke([(100, 100), (108, 170)], 62, JADE)
    brush.disc((98, 90), 43, JADE)
    brush.disc((120, 190), 66, JADE)
    brush.leaf((80, 140), (214, 262), 96, JADE)
    brush.leaf((66, 134), (124, 256), 30, VERMILION, 22)
    brush.leaf((104, 158), (262, 196), 78, TRANSPARENT, -10)
    brush.leaf((114, 160), (270, 196), 60, BLUE, -10)
    brush.disc((90, 84), 15, TRANSPARENT)
    brush.disc((88, 84), 8, BLACK)
