"""The lower parts of a picture in play: the previous trick, and the reader's hand."""

from bot.chat.content import signed
from bot.pictures.canvas import CHALK, DIM, GOLD, RED, WIDTH, Align, aligned
from bot.pictures.cards import LARGE, SMALL
from bot.screens.shengji.felt import MARGIN, NIGHT, Felt
from bot.screens.shengji.folding import fold
from bot.screens.shengji.news import recent_faults
from games.shengji.cards import Cards, without
from games.shengji.view import FailedThrow

FEW = 5
"""How many cards of each play the strip for the previous trick has room for."""

_ROW = LARGE.height + 6
_ROW_CARDS = 14
_FEW_ROOM = 148

PREVIOUS = 100
HAND = 2 * _ROW + 32
"""The strips' heights. Before the play, the hand has both, for a third row."""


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


def draw_fault(felt: Felt, tag_top: int, detail_at: tuple[int, int]) -> None:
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


def draw_previous(felt: Felt, top: int) -> None:
    view, say = felt.view, felt.say
    felt.band(top, PREVIOUS)
    middle = top + PREVIOUS // 2
    if not view.tricks:
        felt.write(
            (WIDTH // 2, middle), say("shengji-picture-first-trick"), 22, DIM, align="centre"
        )
        return
    trick = view.tricks[-1]
    felt.write((MARGIN, top + 17), say("shengji-picture-previous"), 22, DIM, room=76)
    if trick.points:
        felt.write((MARGIN, middle + 12), signed(trick.points), 26, GOLD, bold=True)
    for turn, (seat, cards) in enumerate(trick.by_seat.items()):
        centre, won = 166 + 157 * turn, seat == trick.winner
        name, colour = felt.names[seat], GOLD if won else DIM
        felt.write((centre, top + 17), name, 22, colour, bold=won, align="centre", room=_FEW_ROOM)
        _few(felt, cards, (centre, top + 36), "centre", framed=won)


def draw_hand(felt: Felt, top: int) -> None:
    """From `top` to the foot of the picture."""
    view, height = felt.view, felt.image.height - top
    felt.band(top, height, NIGHT)
    suits = list(view.order.by_suit(view.hand).values())
    # A long hand takes a spare row, which keeps more suits whole.
    rows = fold(suits, _ROW_CARDS, min(height // _ROW, 1 + len(view.hand) // 10))
    top += (height - _ROW * len(rows) + 6) // 2
    for index, row in enumerate(rows):
        felt.fan(row, LARGE, (WIDTH // 2, top + _ROW * index), WIDTH - 2 * MARGIN, "centre")
