"""The canvas that every picture is drawn on, with its colours, its font and cached text."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

Colour: TypeAlias = tuple[int, int, int]
Align: TypeAlias = Literal["left", "centre", "right"]

WIDTH = 720
"""Pixels. A phone shows a picture at half this width, so text must be 22 pixels or more."""

QUALITY = 85

FELT: Colour = (24, 96, 66)
SHADE: Colour = (16, 72, 50)
CHALK: Colour = (244, 242, 232)
DIM: Colour = (176, 208, 190)
GOLD: Colour = (250, 204, 84)
RED: Colour = (196, 36, 40)
INK: Colour = (28, 30, 36)

_FONT = files("manimgx_fonts_cjk") / "NotoSansCJK-VF.otf.ttc"
_SIMPLIFIED, _TRADITIONAL = 2, 3
_NO_GLYPH = "\U0010ffff"


@cache
def font(size: int, *, bold: bool = False, traditional: bool = False) -> ImageFont.FreeTypeFont:
    """The bundled font at this size, in its simplified or traditional Chinese forms."""
    face = ImageFont.truetype(
        str(_FONT),
        size,
        index=_TRADITIONAL if traditional else _SIMPLIFIED,
        layout_engine=ImageFont.Layout.BASIC,
    )
    face.set_variation_by_axes([700 if bold else 500])
    return face


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    """Whether the font has this character, and so does not draw its placeholder box."""
    return char == " " or _glyph_pixels(char) != _glyph_pixels(_NO_GLYPH)


def _glyph_pixels(char: str) -> bytes:
    sample = Image.new("L", (24, 24))
    ImageDraw.Draw(sample).text((0, 0), char, 255, font(16))
    return sample.tobytes()


def drawable(text: str) -> str:
    """The text without the characters that the font lacks, such as emoji. It may be empty."""
    return " ".join("".join(filter(_has_glyph, text)).split())


@lru_cache(maxsize=1024)
def legible(name: str) -> str:
    """A name as the font can draw it, or "" if too much is lost to recognise it."""
    plain = "".join(c if _has_glyph(c) else unicodedata.normalize("NFKD", c)[0] for c in name)
    if any(char.isalpha() and not _has_glyph(char) for char in plain):
        return ""
    drawn = drawable("".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Mn")))
    return drawn if drawn == name or any(map(str.isalpha, drawn)) else ""


@lru_cache(maxsize=32)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    """The quarters of a smooth disc, in reading order."""
    large = Image.new("L", (radius * 8, radius * 8))
    ImageDraw.Draw(large).ellipse((0, 0, radius * 8 - 1, radius * 8 - 1), 255)
    disc = large.reduce(4)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@lru_cache(maxsize=1024)
def text_mask(text: str, size: int, bold: bool, traditional: bool, room: int) -> Image.Image:
    """A mask of one line, cut with an ellipsis to fit `room` pixels."""
    face = font(size, bold=bold, traditional=traditional)
    text = drawable(text)
    while len(text) > 1 and face.getlength(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    mask = Image.new("L", (int(face.getlength(text)) + 1, size * 3 // 2))
    ImageDraw.Draw(mask).text((0, mask.height // 2), text, 255, face, anchor="lm")
    return mask


def aligned(x: int, width: int, align: Align) -> int:
    """The left edge of something that is aligned on `x`."""
    return x - {"left": 0, "centre": width // 2, "right": width}[align]


class Canvas:
    """A picture that is being drawn. It is always `WIDTH` pixels wide."""

    def __init__(self, height: int, language: str, background: Colour = FELT) -> None:
        self.image = Image.new("RGB", (WIDTH, height), background)
        self.pen = ImageDraw.Draw(self.image)
        self.traditional = language == "zh-Hant"

    def write(
        self,
        at: tuple[int, int],
        text: str,
        size: int,
        colour: Colour = CHALK,
        *,
        bold: bool = False,
        align: Align = "left",
        room: int = WIDTH,
    ) -> int:
        """Writes one line, centred vertically on `at` and cut to fit `room`. Returns its width."""
        mask = self._line(text, size, bold, room)
        corner = (aligned(at[0], mask.width, align), at[1] - mask.height // 2)
        self.image.paste(colour, corner, mask)
        return mask.width

    def measure(self, text: str, size: int, *, bold: bool = False, room: int = WIDTH) -> int:
        """The width that `write` would return."""
        return self._line(text, size, bold, room).width

    def _line(self, text: str, size: int, bold: bool, room: int) -> Image.Image:
        """The mask of a line. One that fits is cached only once, whatever its room."""
        whole = text_mask(text, size, bold, self.traditional, WIDTH)
        return whole if whole.width <= room else text_mask(text, size, bold, self.traditional, room)

    def plate(self, box: tuple[int, int, int, int], colour: Colour, radius: int = 12) -> None:
        """Fills a box (left, top, right, bottom) that has smoothly rounded corners."""
        left, top, right, bottom = box
        if bottom - top > 2 * radius:
            self.pen.rectangle((left, top + radius, right - 1, bottom - radius - 1), colour)
        corners = iter(_corners(radius))
        for y in (top, bottom - radius):
            if right - left > 2 * radius:
                self.pen.rectangle((left + radius, y, right - radius - 1, y + radius - 1), colour)
            for x in (left, right - radius):
                self.pen.bitmap((x, y), next(corners), colour)

    def put(self, sprite: Image.Image, at: tuple[int, int]) -> None:
        """Pastes a sprite by its top left corner. One without transparency is faster."""
        self.image.paste(sprite, at, sprite if sprite.mode == "RGBA" else None)

    def jpeg(self) -> bytes:
        """Encodes the finished picture."""
        encoded = BytesIO()
        self.image.save(encoded, "JPEG", quality=QUALITY)
        return encoded.getvalue()
