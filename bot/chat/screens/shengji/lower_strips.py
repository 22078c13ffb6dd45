"""Draws the lower parts of a picture in play: the previous trick, a fault, the reader's hand."""

from functools import lru_cache

from bot.chat.messages.content import signed
from bot.chat.pictures.canvas import CHALK, DIM, GOLD, RED, SHADE, WIDTH, Align, aligned
from bot.chat.pictures.cards import LARGE, SMALL
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.protocol import RenderContext
from bot.chat.screens.shengji.card_canvas import (
    DARK_FELT,
    MARGIN,
    CardCanvas,
    legible_names,
)
from bot.chat.screens.shengji.words import card_names
from bot.chat.screens.shengji.wrapping import wrap_suits
from games.shengji.cards import Cards, without
from games.shengji.order import Order
from games.shengji.view import FailedThrow, Phase, Revoke, Trick, View
from locales import Say

MOST_SMALL_CARDS = 5
"""How many cards of each play the strip for the previous trick has room for."""

_ROW_HEIGHT = LARGE.height + 6
_ROW_CARDS = 14
_SMALL_CARDS_ROOM = 148
_FAULT_HEIGHT = 48
_PREVIOUS_HEIGHT = 96
_HAND_HEIGHT = 2 * _ROW_HEIGHT + 16


def _draw_small_cards(
    canvas: CardCanvas, cards: Cards, at: tuple[int, int], align: Align, *, framed: bool = False
) -> None:
    """Draws small cards in a small space. If some do not fit, the caption lists them all."""
    if len(cards) <= MOST_SMALL_CARDS:
        canvas.fan(cards, SMALL, at, _SMALL_CARDS_ROOM, align, framed=framed)
        return
    left, room = aligned(at[0], _SMALL_CARDS_ROOM, align), _SMALL_CARDS_ROOM - SMALL.column
    canvas.fan(cards[: MOST_SMALL_CARDS - 1], SMALL, (left, at[1]), room, framed=framed)
    canvas.write((left + room + 4, at[1] + SMALL.height // 2), "…", 22, CHALK)


def fault_strip(view: View, fault: FailedThrow | Revoke, context: RenderContext) -> Strip:
    """The strip that says who revoked, or whose throw failed and which cards they took back."""
    say = context.say
    canvas = CardCanvas(_FAULT_HEIGHT, view.order, say, RED)
    name = legible_names(context)[fault.seat]
    if isinstance(fault, FailedThrow):
        cards = card_names(without(fault.shown, fault.led), say)
        text = say("shengji-picture-throw", name=name, fine=fault.fine, cards=cards)
    else:
        text = say("shengji-picture-revoke", name=name, fine=fault.fine)
    middle = (WIDTH // 2, _FAULT_HEIGHT // 2)
    canvas.write(middle, text, 26, bold=True, align="centre", room=WIDTH - 2 * MARGIN)
    return encode(canvas)


def previous_strip(view: View, context: RenderContext) -> Strip:
    """The strip with the previous trick and its points."""
    trick = view.tricks[-1] if view.tricks else None
    return _draw_previous(trick, view.order, legible_names(context), context.say)


@lru_cache(maxsize=128)
def _draw_previous(trick: Trick | None, order: Order, names: tuple[str, ...], say: Say) -> Strip:
    canvas, middle = CardCanvas(_PREVIOUS_HEIGHT, order, say, SHADE), _PREVIOUS_HEIGHT // 2
    if trick is None:
        first = say("shengji-picture-first-trick")
        canvas.write((WIDTH // 2, middle), first, 22, DIM, align="centre")
        return encode(canvas)
    canvas.write((MARGIN, 14), say("shengji-picture-previous"), 22, DIM, room=76)
    if trick.points:
        canvas.write((MARGIN, middle + 12), signed(trick.points), 26, GOLD, bold=True)
    for turn, (seat, cards) in enumerate(trick.by_seat.items()):
        centre, won = 166 + 157 * turn, seat == trick.winner
        colour = GOLD if won else DIM
        canvas.write(
            (centre, 14), names[seat], 22, colour, bold=won, align="centre", room=_SMALL_CARDS_ROOM
        )
        _draw_small_cards(canvas, cards, (centre, 32), "centre", framed=won)
    return encode(canvas)


def hand_strip(view: View, say: Say) -> Strip:
    """The strip with the reader's hand. Before play it has a third row, as no trick is shown."""
    height = _HAND_HEIGHT if view.phase is Phase.PLAYING else _HAND_HEIGHT + _ROW_HEIGHT
    return _draw_hand(view.hand, view.order, height, say)


@lru_cache(maxsize=256)
def _draw_hand(hand: Cards, order: Order, height: int, say: Say) -> Strip:
    canvas = CardCanvas(height, order, say, DARK_FELT)
    suits = list(order.by_suit(hand).values())
    # A long hand takes a spare row, which keeps more suits whole.
    rows = wrap_suits(suits, _ROW_CARDS, min(height // _ROW_HEIGHT, 1 + len(hand) // 10))
    top = (height - _ROW_HEIGHT * len(rows) + 6) // 2
    for index, row in enumerate(rows):
        canvas.fan(
            row, LARGE, (WIDTH // 2, top + _ROW_HEIGHT * index), WIDTH - 2 * MARGIN, "centre"
        )
    return encode(canvas)
