"""Whole tiles, ready to paste: ivory, gold for a wild, or face down."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.chat.pictures.canvas import Colour
from bot.chat.pictures.tiles.brush import BLACK, BLUE, JADE, MIDDLE, TRANSPARENT, VERMILION, Brush
from bot.chat.pictures.tiles.flowers import flower
from bot.chat.pictures.tiles.suits import bamboo, characters, dots
from games.mahjong.tiles import GREEN, RED, WHITE, Tile, rank, suit

_IVORY: tuple[Colour, Colour] = ((253, 251, 243), (196, 190, 168))
_GOLD: tuple[Colour, Colour] = ((255, 216, 92), (196, 140, 24))
_BACK: tuple[Colour, Colour] = ((58, 132, 190), (226, 222, 204))

_BODY = (160, 220)
_LIP = 14
"""The side of the tile that shows below its face."""
_ART = (141, 188)


def height_of(width: int) -> int:
    """The height of a tile of this width."""
    return width * _BODY[1] // _BODY[0]


@lru_cache(maxsize=1024)
def sprite(tile: Tile | None, width: int, wild: bool, background: Colour) -> Image.Image:
    """The image of a tile, or of a tile's back for None.

    It is drawn on its background colour, as copying is faster than blending.
    """
    whole = Image.new("RGB", _BODY, background)
    body = _body(_BACK if tile is None else _GOLD if wild else _IVORY)
    whole.paste(body, mask=body)
    if tile is not None:
        whole.paste(_art(tile), (10, 9), _art(tile))
    return whole.resize((width, height_of(width)), Image.Resampling.LANCZOS)


@cache
def _body(colours: tuple[Colour, Colour]) -> Image.Image:
    """A blank tile, from the colours of its face and its side."""
    face, side = colours
    width, height = _BODY[0] * 2, _BODY[1] * 2
    body = Image.new("RGBA", (width, height), TRANSPARENT)
    pen = ImageDraw.Draw(body)
    pen.rounded_rectangle((5, 20, width - 6, height - 1), 36, side)
    pen.rounded_rectangle((5, 0, width - 6, height - 1 - 2 * _LIP), 36, face)
    return body.reduce(2)


@cache
def _art(tile: Tile) -> Image.Image:
    """The design on a tile's face."""
    brush = Brush()
    paint_face(brush, tile)
    return brush.image.resize(_ART, Image.Resampling.LANCZOS)


def paint_face(brush: Brush, tile: Tile) -> None:
    """Paints a tile's design. The Mini App's `tiles.svg` is made from the same strokes."""
    painter = {"m": characters, "p": dots, "s": bamboo, "f": flower}.get(suit(tile))
    if painter:
        painter(brush, rank(tile))
    else:
        _honour(brush, tile)


def _honour(brush: Brush, tile: Tile) -> None:
    if tile == WHITE:
        brush.pen.rounded_rectangle((36, 40, 264, 360), 20, outline=BLUE, width=24)
        brush.pen.rounded_rectangle((76, 80, 224, 320), 8, outline=BLUE, width=10)
    else:
        colour = {GREEN: JADE, RED: VERMILION}.get(tile, BLACK)
        brush.glyph("東南西北白發中"[rank(tile) - 1], MIDDLE, (280, 330), colour)
