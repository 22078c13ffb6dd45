"""The lower parts of a picture in play: the previous trick, and the reader's hand."""

from functools import lru_cache

from bot.chat.messages.content import signed
from bot.chat.pictures.canvas import CHALK, DIM, GOLD, RED, SHADE, WIDTH, Align, aligned
from bot.chat.pictures.cards import LARGE, SMALL
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.protocol import RenderContext
from bot.chat.screens.shengji.felt import MARGIN, NIGHT, Felt, SeatedFelt, legible_names
from bot.chat.screens.shengji.folding import fold
from bot.chat.screens.shengji.news import recent_faults
from games.shengji.cards import Cards, without
from games.shengji.order import Order
from games.shengji.view import FailedThrow, Phase, Trick, View
from locales import Say

FEW = 5
"""How many cards of each play the strip for the previous trick has room for."""

_ROW = LARGE.height + 6
_ROW_CARDS = 14
_FEW_ROOM = 148
_PREVIOUS = 96
_HAND = 2 * _ROW + 16


def _few(
    felt: Felt, cards: Cards, at: tuple[int, int], align: Align, *, framed: bool = False
) -> None:
    """Small cards in a small space. If some do not fit, the caption lists them all."""
    if len(cards) <= FEW:
        felt.fan(cards, SMALL, at, _FEW_ROOM, align, framed=framed)
        return
    left, room = aligned(at[0], _FEW_ROOM, align), _FEW_ROOM - SMALL.column
    felt.fan(cards[: FEW - 1], SMALL, (left, at[1]), room, framed=framed)
    felt.write((left + room + 4, at[1] + SMALL.height // 2), "…", 22, CHALK)


def draw_fault(felt: SeatedFelt, tag_top: int, detail_at: tuple[int, int]) -> None:
    """The latest failed throw, with the cards that went back to the hand, or revoke."""
    for fault in recent_faults(felt.view)[-1:]:
        if isinstance(fault, FailedThrow):
            text = felt.say("shengji-picture-throw", fine=fault.fine)
            _few(felt, without(fault.shown, fault.led), detail_at, "left")
        else:
            text = felt.say("shengji-picture-revoke", fine=fault.fine)
            at = (detail_at[0] + 6, detail_at[1] + SMALL.height // 2)
            felt.write(at, felt.names[fault.seat], 22, room=_FEW_ROOM)
        felt.tag((MARGIN, tag_top), text, RED, "left")


def previous_strip(view: View, look: RenderContext) -> Strip:
    trick = view.tricks[-1] if view.tricks else None
    return _previous(trick, view.order, legible_names(look), look.say)


@lru_cache(maxsize=128)
def _previous(trick: Trick | None, order: Order, names: tuple[str, ...], say: Say) -> Strip:
    felt, middle = Felt(_PREVIOUS, order, say, SHADE), _PREVIOUS // 2
    if trick is None:
        first = say("shengji-picture-first-trick")
        felt.write((WIDTH // 2, middle), first, 22, DIM, align="centre")
        return encode(felt)
    felt.write((MARGIN, 14), say("shengji-picture-previous"), 22, DIM, room=76)
    if trick.points:
        felt.write((MARGIN, middle + 12), signed(trick.points), 26, GOLD, bold=True)
    for turn, (seat, cards) in enumerate(trick.by_seat.items()):
        centre, won = 166 + 157 * turn, seat == trick.winner
        colour = GOLD if won else DIM
        felt.write((centre, 14), names[seat], 22, colour, bold=won, align="centre", room=_FEW_ROOM)
        _few(felt, cards, (centre, 32), "centre", framed=won)
    return encode(felt)


def hand_strip(view: View, say: Say) -> Strip:
    """Before the play there is no previous trick, and so room for a third row."""
    height = _HAND if view.phase is Phase.PLAYING else _HAND + _ROW
    return _hand(view.hand, view.order, height, say)


@lru_cache(maxsize=256)
def _hand(hand: Cards, order: Order, height: int, say: Say) -> Strip:
    felt = Felt(height, order, say, NIGHT)
    suits = list(order.by_suit(hand).values())
    # A long hand takes a spare row, which keeps more suits whole.
    rows = fold(suits, _ROW_CARDS, min(height // _ROW, 1 + len(hand) // 10))
    top = (height - _ROW * len(rows) + 6) // 2
    for index, row in enumerate(rows):
        felt.fan(row, LARGE, (WIDTH // 2, top + _ROW * index), WIDTH - 2 * MARGIN, "centre")
    return encode(felt)
