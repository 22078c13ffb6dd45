"""The canvas for Shengji's pictures, which draws fans of cards, name plates and tags."""

from itertools import accumulate, pairwise
from typing import TypeAlias

from PIL import Image

from bot.chat.pictures import cards as sprites
from bot.chat.pictures.canvas import (
    CHALK,
    FELT,
    GOLD,
    INK,
    SHADE,
    WIDTH,
    Align,
    Canvas,
    Colour,
    aligned,
    legible,
)
from bot.chat.pictures.card_shapes import rounded
from bot.chat.pictures.cards import SMALL, Size
from bot.wording.context import RenderContext
from games.protocol import Seat
from games.shengji.cards import BIG_JOKER, JOKERS, Card, Cards
from games.shengji.order import TRUMPS, Order
from games.shengji.view import View
from locales import Say

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, width and height."""

MARGIN = 12
PLATE = 36
TAG = 30
"""The heights of a name plate and of a tag."""

DEALERS: Colour = (150, 62, 40)
ATTACKERS: Colour = (36, 92, 160)
DARK_FELT: Colour = (10, 50, 35)

_PLATE_ROOM = 186


class CardCanvas(Canvas):
    """A canvas that draws cards, and marks those that `order` makes trumps."""

    def __init__(self, height: int, order: Order, say: Say, background: Colour = FELT) -> None:
        super().__init__(height, say.language, background)
        self.order = order
        self.say = say

    def band(self, top: int, height: int, colour: Colour = SHADE) -> None:
        """Fills a stripe across the whole picture."""
        self.image.paste(colour, (0, top, WIDTH, top + height))

    def pill(self, box: Box, colour: Colour, radius: int = 0) -> None:
        """Fills a box with round ends, or with round corners of this radius."""
        left, top, width, height = box
        self.image.paste(colour, (left, top), rounded(width, height, radius or height // 2))

    def frame(self, box: Box, colour: Colour = GOLD) -> None:
        """Draws a border round `box`. The cards that fill it must be drawn afterwards."""
        left, top, width, height = box
        self.pill((left - 4, top - 4, width + 8, height + 8), colour, 11)

    def tag(
        self, at: tuple[int, int], text: str, colour: Colour = GOLD, align: Align = "centre"
    ) -> int:
        """Draws a few words on a pill whose top is at `at`. Returns its width."""
        width = self.measure(text, 22, bold=True) + 20
        left = aligned(at[0], width, align)
        self.pill((left, at[1], width, TAG), colour)
        middle = (left + width // 2, at[1] + TAG // 2 - 1)
        self.write(middle, text, 22, INK if colour == GOLD else CHALK, bold=True, align="centre")
        return width

    def sprite(self, card: Card, size: Size) -> Image.Image:
        """The image of a card."""
        if card in JOKERS:
            big = card == BIG_JOKER
            word = self.say("shengji-picture-joker", which="big" if big else "little")
            return sprites.joker(word, size, big=big)
        return sprites.face(card[0], card[1:], size, trump=self.order.suit[card] == TRUMPS)

    def card(self, sprite: Image.Image, size: Size, at: tuple[int, int]) -> None:
        """Pastes a card's sprite by its top left corner."""
        self.image.paste(sprite, at, sprites.outline(size))

    def fan(
        self,
        cards: Cards,
        size: Size,
        at: tuple[int, int],
        room: int,
        align: Align = "left",
        *,
        framed: bool = False,
    ) -> Box:
        """Draws a row of overlapping cards, with suits apart if there is room. Returns its box."""
        suit = self.order.suit
        breaks = [suit[one] != suit[other] for one, other in pairwise(cards)]
        apart = size.width + size.margin
        if size.width + sum(apart if new else size.column for new in breaks) > room:
            breaks = [False] * len(breaks)
        spare = room - size.width - apart * sum(breaks)
        step = min(size.column + 2, spare // (breaks.count(False) or 1))
        offsets = list(accumulate((apart if new else step for new in breaks), initial=0))
        width = offsets[-1] + size.width
        box = (aligned(at[0], width, align), at[1], width, size.height)
        if framed:
            self.frame(box)
        uncovered = size.uncovered
        for card, offset, on_top in zip(cards, offsets, [*breaks, True], strict=False):
            self.card(
                self.sprite(card, uncovered if on_top else size), size, (box[0] + offset, at[1])
            )
        return box

    def backs(self, count: int, at: tuple[int, int], step: int) -> None:
        """Draws small cards face down, `step` pixels apart."""
        for index in range(count):
            self.card(sprites.back(SMALL), SMALL, (at[0] + index * step, at[1]))


class TableCanvas(CardCanvas):
    """A card canvas that also knows a view and its players' names."""

    def __init__(self, height: int, view: View, context: RenderContext) -> None:
        super().__init__(height, view.order, context.say)
        self.view = view
        self.names = legible_names(context)

    def colour_of(self, seat: Seat) -> Colour:
        """The colour of a seat's side, or a neutral one until that is known to all."""
        if seat in self.view.dealers:
            return DEALERS
        return ATTACKERS if seat in self.view.attackers else DARK_FELT

    def name_plate(
        self,
        seat: Seat,
        at: tuple[int, int],
        align: Align,
        *,
        lit: bool = False,
        widest: int = _PLATE_ROOM,
    ) -> None:
        """Draws a name on its side's colour, with a badge for the dealer."""
        badge = PLATE - 10 if seat == self.view.dealer else 0
        name, room = self.names[seat], widest - badge - 24
        size = 26 if self.measure(name, 26, bold=True) <= room else 22
        width = self.measure(name, size, bold=True, room=room) + badge + 24
        left, top = aligned(at[0], width, align), at[1]
        if lit:
            self.pill((left - 4, top - 4, width + 8, PLATE + 8), GOLD)
        self.pill((left, top, width, PLATE), self.colour_of(seat))
        middle = top + PLATE // 2 - 1
        if badge:
            self.pill((left + 3, top + 3, PLATE - 6, PLATE - 6), GOLD)
            mark = self.say("shengji-picture-dealer")
            self.write((left + PLATE // 2, middle), mark, 22, INK, bold=True, align="centre")
        centre = left + badge + (width - badge) // 2
        self.write((centre, middle), name, size, bold=True, align="centre", room=room)


def legible_names(context: RenderContext) -> tuple[str, ...]:
    """The names, or a seat's number where the font would spoil one or make two the same."""
    drawn = [legible(name) for name in context.names]
    return tuple(
        name
        if name and drawn.count(name) == 1
        else context.say("shengji-picture-seat", number=seat)
        for seat, name in enumerate(drawn, start=1)
    )
