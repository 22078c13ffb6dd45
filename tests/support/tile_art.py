"""Writes the Mini App's `tiles.svg` from the strokes that paint the chat's tiles.

Run it after changing a face: `uv run --group dev python -m tests.support.tile_art`.
"""

from functools import cache
from math import hypot

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

from bot.chat.pictures.canvas import font
from bot.chat.pictures.tiles.brush import FACE, TRANSPARENT
from bot.chat.pictures.tiles.sprites import paint_face
from bot.web.page_files import PAGE
from games.mahjong.notation import write_tile
from games.mahjong.tiles import FACES

FILE = PAGE / "mahjong" / "tiles.svg"

_EM, _BASELINE = 1000, 880


class SvgBrush:
    """Takes the calls of a `Brush` and of its pen, and keeps each as an SVG element."""

    def __init__(self):
        self.pen = self
        self.shapes = []

    def disc(self, centre, radius, paint):
        self._add("circle", cx=centre[0], cy=centre[1], r=radius, fill=_colour(paint))

    def stroke(self, points, width, paint):
        self.line(points, paint, width, stroke_linecap="round", stroke_linejoin="round")

    def line(self, points, paint, width, **ends):
        path = f"M{_points(*points)}"
        self._add("path", d=path, fill="none", stroke=_colour(paint), stroke_width=width, **ends)

    def leaf(self, root, tip, width, paint, bend=0):
        across, down = tip[0] - root[0], tip[1] - root[1]

        def control(side):
            out = (2 * bend + side * width) / hypot(across, down)
            return root[0] + across / 2 - down * out, root[1] + down / 2 + across * out

        path = f"M{_points(root)}Q{_points(control(1), tip, control(-1), root)}"
        self._add("path", d=path, fill=_colour(paint))

    def polygon(self, points, paint):
        self._add("path", d=f"M{_points(*points)}", fill=_colour(paint))

    def rounded_rectangle(self, box, radius, fill=None, outline=None, width=0):
        left, top, right, bottom = box
        self._add(
            "rect",
            x=left + width / 2,
            y=top + width / 2,
            width=right - left - width,
            height=bottom - top - width,
            rx=radius - width / 2,
            fill=_colour(fill),
            stroke=_colour(outline),
            stroke_width=width,
        )

    def glyph(self, char, centre, size, colour):
        across, down = size[0] / _EM, size[1] / _EM
        origin = (centre[0] - size[0] / 2, centre[1] - size[1] / 2 + _BASELINE * down)
        placed = f"matrix({across} 0 0 {-down} {_points(origin)})"
        self._add("path", d=_outline(char), transform=placed, fill=_colour(colour))

    def _add(self, tag, **attributes):
        written = " ".join(
            f'{name.replace("_", "-")}="{value if isinstance(value, str) else round(value)}"'
            for name, value in attributes.items()
        )
        self.shapes.append(f"<{tag} {written}/>")


def _colour(paint):
    """The page sets `currentColor` to that of the tile, so that it seems to show through."""
    if paint is None:
        return "none"
    return "currentColor" if paint == TRANSPARENT else f"#{bytes(paint).hex()}"


def _points(*points):
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


@cache
def _bold_glyphs():
    face = font(_EM, bold=True, traditional=True)
    outlines = TTFont(face.path, fontNumber=face.index, lazy=True)
    return outlines.getBestCmap(), outlines.getGlyphSet(location={"wght": 700})


def _outline(char):
    names, glyphs = _bold_glyphs()
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{number:.0f}")
    glyphs[names[ord(char)]].draw(pen)
    return pen.getCommands()


def tiles_svg():
    """A symbol for each face, named as in `tile-3m`."""
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg">',
        "<!-- Made by tests/support/tile_art.py. The characters are Noto Sans CJK (OFL 1.1). -->",
    ]
    for tile in FACES:
        paint_face(brush := SvgBrush(), tile)
        start = f'<symbol id="tile-{write_tile(tile)}" viewBox="0 0 {_points(FACE)}">'
        lines.append(f"{start}{''.join(brush.shapes)}</symbol>")
    return "\n".join([*lines, "</svg>", ""])


if __name__ == "__main__":
    FILE.write_text(tiles_svg(), "utf-8")
