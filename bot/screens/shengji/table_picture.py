"""The picture of a deal in play: the table, the previous trick and, on a panel, the hand."""

from typing import NamedTuple

from bot.pictures.canvas import CHALK, DIM, GOLD, RED, SHADE, WIDTH, Colour
from bot.pictures.cards import LARGE, MEDIUM, SMALL
from bot.pictures.cards_shapes import figure
from bot.screens.protocol import Look
from bot.screens.shengji.felt import HEADER, MARGIN, NIGHT, PLATE, Align, Box, Felt, aligned
from bot.screens.shengji.folding import fold
from bot.screens.shengji.news import recent_faults
from bot.screens.shengji.words import signed
from games.protocol import Seat
from games.shengji.cards import HAND_SIZE, KITTY_SIZE, SUITS, Cards, points_in, without
from games.shengji.standing import SEATS
from games.shengji.view import FailedThrow, Phase, View

FEW = 5
"""How many cards of each play the strip for the previous trick has room for."""

_CENTRE = WIDTH // 2
_UPPER = HEADER + 14 + PLATE + 8
_MIDDLE = _UPPER + MEDIUM.height + 8
_LOWER = _MIDDLE + MEDIUM.height + 8
_TABLE_END = _LOWER + MEDIUM.height + 8 + PLATE + 12
_STRIP = 100
_ROW = LARGE.height + 6
_PANEL = _TABLE_END + _STRIP + 2 * _ROW + 32
_ROW_CARDS = 14
_PLAY_ROOM = 316
_FEW_ROOM = 148
_WATERMARK: Colour = (36, 114, 80)


class _Place(NamedTuple):
    """Where a seat's name and cards go."""

    x: int
    align: Align
    plate: int
    cards: int


_PLACES = (
    _Place(_CENTRE, "centre", _LOWER + MEDIUM.height + 8, _LOWER),
    _Place(WIDTH - MARGIN - 4, "right", _MIDDLE - PLATE - 10, _MIDDLE),
    _Place(_CENTRE, "centre", _UPPER - PLATE - 8, _UPPER),
    _Place(MARGIN + 4, "left", _MIDDLE - PLATE - 10, _MIDDLE),
)
"""From the reader's own, counter-clockwise."""


def draw_table(view: View, look: Look) -> bytes:
    playing = view.phase is Phase.PLAYING
    board = _TABLE_END + _STRIP * playing
    felt = Felt(board if view.seat is None else _PANEL, view, look)
    felt.header()
    for seat in SEATS:
        place = _place_of(view, seat)
        felt.name_plate(seat, (place.x, place.plate), place.align, lit=seat == view.turn)
    _kitty(felt)
    if playing:
        _trick(felt)
        _fault(felt)
        _previous(felt)
    else:
        _declarations(felt)
    if view.seat is not None:
        _hand(felt, board)
    return felt.jpeg()


def _place_of(view: View, seat: Seat) -> _Place:
    return _PLACES[(seat - (view.seat or 0)) % 4]


def _lay(felt: Felt, seat: Seat, cards: Cards, *, best: bool) -> Box:
    """A seat's cards in front of it. A long throw goes in two rows of small cards."""
    x, align, _, top = _place_of(felt.view, seat)
    if MEDIUM.width + MEDIUM.column * (len(cards) - 1) <= _PLAY_ROOM:
        return felt.fan(cards, MEDIUM, (x, top), _PLAY_ROOM, align, framed=best)
    half = (len(cards) + 1) // 2
    felt.fan(cards[:half], SMALL, (x, top - 8), _PLAY_ROOM, align, framed=best)
    left, _, width, _ = felt.fan(cards[half:], SMALL, (x, top + 46), _PLAY_ROOM, align, framed=best)
    return left, top, width, 46 + SMALL.height


def _flag(felt: Felt, seat: Seat, box: Box, text: str) -> None:
    """A tag beside a seat's cards, where it covers none."""
    left, top, width, height = box
    match _place_of(felt.view, seat).align:
        case "centre" if top == _LOWER:
            felt.tag((left - 10, top + 2), text, align="right")
        case "centre":
            felt.tag((left + width + 10, top + 2), text, align="left")
        case "left":
            felt.tag((left - 4, top + height + 8), text, align="left")
        case "right":
            felt.tag((left + width + 4, top + height + 8), text, align="right")


def _trick(felt: Felt) -> None:
    view = felt.view
    assert view.trick is not None
    if view.trump in SUITS:
        mark = figure(view.trump, MEDIUM.height - 8)
        felt.image.paste(_WATERMARK, (_CENTRE - mark.width // 2, _MIDDLE + 4), mark)
    if view.turn is not None:
        x, align, _, top = _place_of(view, view.turn)
        left = aligned(x, MEDIUM.width, align)
        felt.pill((left, top, MEDIUM.width, MEDIUM.height), SHADE, MEDIUM.radius)
        middle = (left + MEDIUM.width // 2, top + MEDIUM.height // 2)
        felt.write(middle, "?", 44, GOLD, bold=True, align="centre")
    for seat, cards in view.trick.by_seat.items():
        box = _lay(felt, seat, cards, best=seat == view.trick.winner)
        if seat == view.trick.winner:
            _flag(felt, seat, box, felt.say("shengji-picture-winning", points=view.trick.points))


def _declarations(felt: Felt) -> None:
    view, say = felt.view, felt.say
    for seat, cards in dict(view.declarations).items():
        stands = (seat, cards) == view.declaration
        box = _lay(felt, seat, cards, best=stands)
        if stands:
            _flag(felt, seat, box, say("shengji-picture-declared"))
    if view.phase is Phase.DECLARING:
        title = say("shengji-picture-declaring")
        detail = say("shengji-picture-dealt", count=view.hand_sizes[0], total=HAND_SIZE)
    else:
        title, detail = say("shengji-picture-burying"), ""
    middle = _MIDDLE + MEDIUM.height // 2
    above, below = middle - 16 * bool(detail), middle + 22
    if view.turned:
        felt.fan((view.turned,), MEDIUM, (_CENTRE, _MIDDLE), WIDTH, "centre")
        detail, above, below = say("shengji-picture-turned"), _MIDDLE - 30, _LOWER + 12
    felt.write((_CENTRE, above), title, 30, bold=True, align="centre")
    felt.write((_CENTRE, below), detail, 22, DIM, align="centre")


def _kitty(felt: Felt) -> None:
    """Face up for the dealer alone."""
    view, right, top = felt.view, WIDTH - MARGIN, _TABLE_END - 8 - SMALL.height
    picked_up = view.phase is Phase.BURYING
    label = felt.say("shengji-picture-picked-up" if picked_up else "shengji-picture-kitty")
    if view.kitty:
        kitty, half = view.order.sort(view.kitty), KITTY_SIZE // 2
        room = SMALL.width + SMALL.column * (half - 1)
        felt.fan(kitty[:half], SMALL, (right, top - SMALL.height + 2), room, "right")
        felt.fan(kitty[half:], SMALL, (right, top), room, "right")
        felt.write((right - room - 8, top + 16), label, 22, DIM, align="right")
        points = felt.say("shengji-picture-worth", points=points_in(kitty))
        felt.write((right - room - 8, top + 44), points, 22, GOLD, bold=True, align="right")
    elif not picked_up:
        left = right - SMALL.width - 8 * (KITTY_SIZE - 1)
        felt.backs(KITTY_SIZE, (left, top), 8)
        felt.write((left - 8, top + 44), label, 22, DIM, align="right")


def _fault(felt: Felt) -> None:
    """The latest failed throw, with the cards that went back to the hand, or revoke."""
    faults = recent_faults(felt.view)
    if not faults:
        return
    fault, top = faults[-1], HEADER + 8
    if isinstance(fault, FailedThrow):
        felt.tag((MARGIN, top), felt.say("shengji-picture-throw", fine=fault.fine), RED, "left")
        _few(felt, without(fault.shown, fault.led), (MARGIN, top + 34), "left")
    else:
        felt.tag((MARGIN, top), felt.say("shengji-picture-revoke", fine=fault.fine), RED, "left")
        felt.write((MARGIN + 6, top + 48), felt.names[fault.seat], 22, room=_FEW_ROOM)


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


def _previous(felt: Felt) -> None:
    view, say = felt.view, felt.say
    felt.band(_TABLE_END, _STRIP)
    middle = _TABLE_END + _STRIP // 2
    if not view.tricks:
        felt.write((_CENTRE, middle), say("shengji-picture-first-trick"), 22, DIM, align="centre")
        return
    trick = view.tricks[-1]
    felt.write((MARGIN, _TABLE_END + 17), say("shengji-picture-previous"), 22, DIM, room=76)
    if trick.points:
        felt.write((MARGIN, middle + 12), signed(trick.points), 26, GOLD, bold=True)
    for turn, (seat, cards) in enumerate(trick.by_seat.items()):
        centre, won = 166 + 157 * turn, seat == trick.winner
        name, colour = felt.names[seat], GOLD if won else DIM
        felt.write((centre, _TABLE_END + 17), name, 22, colour, bold=won, align="centre", room=148)
        _few(felt, cards, (centre, _TABLE_END + 36), "centre", framed=won)


def _hand(felt: Felt, top: int) -> None:
    view = felt.view
    felt.band(top, _PANEL - top, NIGHT)
    suits = list(view.order.by_suit(view.hand).values())
    # Spare rows are used where they keep suits whole.
    rows = fold(suits, _ROW_CARDS, min((_PANEL - top) // _ROW, 1 + len(view.hand) // 10))
    top += (_PANEL - top - _ROW * len(rows) + 6) // 2
    for index, row in enumerate(rows):
        felt.fan(row, LARGE, (_CENTRE, top + _ROW * index), WIDTH - 2 * MARGIN, "centre")
