"""Draws playing cards as sprites.

Rank and suit are in a column at the left edge, so that overlapping cards can be read.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.chat.pictures.canvas import INK, RED, Colour
from bot.chat.pictures.card_shapes import CAP, STAR, figure, letters, rounded

_PAPER: Colour = (255, 255, 252)
_EDGE: Colour = (120, 126, 124)
_TRUMP_PAPER: Colour = (255, 241, 194)
_TRUMP_BAND: Colour = (232, 168, 32)
_JOKER_DARK: Colour = (48, 54, 72)
_BACK: Colour = (44, 84, 140)
_BACK_LINE: Colour = (132, 164, 210)


class Size(NamedTuple):
    """A card's measures in pixels."""

    width: int
    height: int
    column: int
    """What must stay uncovered for the card to be read."""
    rank: int
    pip: int
    band: int
    """The gold foot that marks a trump."""

    @property
    def margin(self) -> int:
        return self.height // 14

    @property
    def radius(self) -> int:
        return self.width // 8

    @property
    def uncovered(self) -> "Size":
        """The size for a card that nothing overlaps, whose rank and suit are centred."""
        return self._replace(column=self.width - 1)


LARGE = Size(68, 114, column=47, rank=36, pip=36, band=20)
MEDIUM = Size(64, 94, column=41, rank=29, pip=31, band=16)
SMALL = Size(38, 58, column=28, rank=21, pip=21, band=6)


@cache
def face(suit: str, rank: str, size: Size, *, trump: bool) -> Image.Image:
    """The face of a card of the suit `S`, `H`, `C` or `D`. A trump is tinted gold."""
    card = _blank(size, _TRUMP_PAPER if trump else _PAPER, trump)
    colour = RED if suit in "HD" else INK
    # The tail of a Q hangs below the line.
    height = size.rank * 9 // 8 if rank == "Q" else size.rank
    index = letters(rank, height, size.column - size.margin - 1)
    _draw_index(card, size, colour, index, figure(suit, size.pip))
    return card


@cache
def joker(word: str, size: Size, *, big: bool) -> Image.Image:
    """A joker, solid red or solid dark unlike any other card. `word` is 大王, say, or BIG."""
    card = _blank(size, RED if big else _JOKER_DARK, trump=True)
    room = size.column - size.margin - 1
    if word.isascii():
        marks = [letters(word, size.rank * 3 // 4, room), figure(CAP, size.pip)]
    else:
        marks = [letters(char, size.rank - 2, room) for char in word]
    _draw_index(card, size, _PAPER, *marks)
    return card


@cache
def back(size: Size) -> Image.Image:
    """A card face down."""
    card = _blank(size, _PAPER, trump=False)
    card.paste(_BACK, (3, 3), rounded(size.width - 6, size.height - 6, size.radius - 1))
    pip = figure("D", size.width // 2)
    card.paste(_BACK_LINE, ((size.width - pip.width) // 2, (size.height - pip.height) // 2), pip)
    return card


@cache
def outline(size: Size) -> Image.Image:
    """The mask to paste a card through. One bit deep, as blending would cost most of a hand."""
    return rounded(size.width, size.height, size.radius).convert("1", dither=Image.Dither.NONE)


def _blank(size: Size, paper: Colour, trump: bool) -> Image.Image:
    """A card with nothing printed on it but, for a trump, the gold band."""
    width, height = size.width, size.height
    inside = Image.new("RGB", (width - 2, height - 2), paper)
    if trump:
        top = inside.height - size.band
        inside.paste(_TRUMP_BAND, (0, top, *inside.size))
        if size.band > SMALL.band:
            star = figure(STAR, size.band - 3)
            inside.paste(_PAPER, ((size.column - star.width) // 2, top + 1), star)
    card = Image.new("RGB", (width, height), _EDGE)
    card.paste(inside, (1, 1), rounded(*inside.size, size.radius - 1))
    return card


def _draw_index(card: Image.Image, size: Size, colour: Colour, *marks: Image.Image) -> None:
    """Draws two marks at the left edge: the first as the rank, the second as the suit."""
    tops = (size.margin, size.margin * 7 // 4 + size.rank)
    for mark, top in zip(marks, tops, strict=True):
        card.paste(colour, ((size.column + 2 - mark.width) // 2, top), mark)
