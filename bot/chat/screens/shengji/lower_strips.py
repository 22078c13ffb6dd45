"""Draws the strips below the table: a fault, the calls, the previous trick, the reader's hand."""

from functools import lru_cache

from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import CHALK, DIM, GOLD, RED, SHADE, WIDTH, Align, aligned
from bot.chat.pictures.cards import LARGE, SMALL
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.shengji.card_canvas import (
    DARK_FELT,
    MARGIN,
    CardCanvas,
    legible_names,
)
from bot.chat.screens.shengji.wrapping import wrap_suits
from bot.wording.context import RenderContext
from bot.wording.shengji.words import card_names
from bot.wording.text import signed
from games.shengji.cards import Cards, without
from games.shengji.friends import FriendCall
from games.shengji.order import Order
from games.shengji.view import FailedThrow, Phase, Revoke, Trick, View
from locales import Say

MOST_SMALL_CARDS = 5
"""How many cards of each play the strip for the previous trick has room for."""

_ROW_HEIGHT = LARGE.height + 6
_ROW_CARDS = 14
_SMALL_CARDS_ROOM = 148
_FAULT_HEIGHT = 48
_CALLS_HEIGHT = 64
_PREVIOUS_LEFT = 88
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


def calls_strip(view: View, context: RenderContext) -> Strip:
    """The strip with each called card, and its friend or how many copies have been played."""
    return _draw_calls(view.calls, view.order, legible_names(context), context.say)


@lru_cache(maxsize=128)
def _draw_calls(
    calls: tuple[FriendCall, ...], order: Order, names: tuple[str, ...], say: Say
) -> Strip:
    canvas, column = CardCanvas(_CALLS_HEIGHT, order, say, DARK_FELT), WIDTH // len(calls)
    for index, (card, ordinal, played, friend) in enumerate(calls):
        left, room = MARGIN + column * index, column - SMALL.width - 2 * MARGIN
        canvas.fan((card,), SMALL, (left, 3), column)
        left += SMALL.width + 8
        which = say("shengji-ordinal", ordinal=ordinal)
        title = say("shengji-picture-call", ordinal=which, rank=card[1:])
        canvas.write((left, 17), title, 22, bold=True, room=room)
        if friend is None:
            canvas.write(
                (left, 45), say("shengji-picture-played", count=played), 22, DIM, room=room
            )
        else:
            canvas.write((left, 45), names[friend], 22, GOLD, bold=True, room=room)
    return encode(canvas)


def previous_strip(view: View, context: RenderContext) -> Strip:
    """The strip with the previous trick and its points."""
    trick = view.tricks[-1] if view.tricks else None
    return _draw_previous(trick, view.order, legible_names(context), context.say)


@lru_cache(maxsize=128)
def _draw_previous(trick: Trick | None, order: Order, names: tuple[str, ...], say: Say) -> Strip:
    middle = _PREVIOUS_HEIGHT // 2
    if trick is None:
        canvas = CardCanvas(_PREVIOUS_HEIGHT, order, say, SHADE)
        first = say("shengji-picture-first-trick")
        canvas.write((WIDTH // 2, middle), first, 22, DIM, align="centre")
        return encode(canvas)
    lines = rows(tuple(trick.by_seat.items()), _columns_for(trick))
    column = (WIDTH - _PREVIOUS_LEFT) // len(lines[0])
    canvas = CardCanvas(_PREVIOUS_HEIGHT * len(lines), order, say, SHADE)
    canvas.write((MARGIN, 14), say("shengji-picture-previous"), 22, DIM, room=76)
    if trick.points:
        canvas.write((MARGIN, middle + 12), signed(trick.points), 26, GOLD, bold=True)
    for row, plays in enumerate(lines):
        for turn, (seat, cards) in enumerate(plays):
            x, y = _PREVIOUS_LEFT + column * turn + column // 2, _PREVIOUS_HEIGHT * row
            won, room = seat == trick.winner, column - MARGIN
            colour = GOLD if won else DIM
            canvas.write((x, y + 14), names[seat], 22, colour, bold=won, align="centre", room=room)
            _draw_small_cards(canvas, cards, (x, y + 32), "centre", framed=won)
    return encode(canvas)


def _columns_for(trick: Trick) -> int:
    """How many plays of the previous trick go in a row: all if they fit, or else half."""
    width = SMALL.width + SMALL.column * (min(len(trick.plays[0]), MOST_SMALL_CARDS) - 1)
    fits = trick.seats * (width + 8) <= WIDTH - _PREVIOUS_LEFT
    return trick.seats if fits else -(-trick.seats // 2)


def hand_strip(view: View, say: Say) -> Strip:
    """The strip with the reader's hand. It has a third row until the kitty is buried."""
    tall = view.phase in (Phase.DECLARING, Phase.BURYING)
    height = _HAND_HEIGHT + _ROW_HEIGHT * tall
    return _draw_hand(view.hand, view.order, height, say)


@lru_cache(maxsize=256)
def _draw_hand(hand: Cards, order: Order, height: int, say: Say) -> Strip:
    canvas = CardCanvas(height, order, say, DARK_FELT)
    suits = list(order.by_suit(hand).values())
    # A long hand takes a spare row, which keeps more suits whole.
    lines = wrap_suits(suits, _ROW_CARDS, min(height // _ROW_HEIGHT, 1 + len(hand) // 10))
    top = (height - _ROW_HEIGHT * len(lines) + 6) // 2
    for index, row in enumerate(lines):
        canvas.fan(
            row, LARGE, (WIDTH // 2, top + _ROW_HEIGHT * index), WIDTH - 2 * MARGIN, "centre"
        )
    return encode(canvas)
