"""Draws a deal in play, with the table as the reader sits at it."""

from typing import NamedTuple

from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH, Align, Colour, aligned
from bot.chat.pictures.card_shapes import figure
from bot.chat.pictures.cards import MEDIUM, SMALL
from bot.chat.pictures.strips import BLOCK, encode, stack
from bot.chat.screens.shengji.card_canvas import MARGIN, PLATE, TAG, Box, TableCanvas
from bot.chat.screens.shengji.header import header_strip
from bot.chat.screens.shengji.lower_strips import (
    calls_strip,
    fault_strip,
    hand_strip,
    previous_strip,
)
from bot.chat.screens.shengji.seat_grid import draw_seats, grid_for
from bot.wording.context import RenderContext
from bot.wording.shengji.summaries import recent_faults
from games.protocol import Seat
from games.seats import seats_from, steps_between
from games.shengji.cards import JOKERS, SUITS, Cards, points_in
from games.shengji.view import Phase, View

_CENTRE = WIDTH // 2
_UPPER = 8 + PLATE + 8
_MIDDLE = _UPPER + MEDIUM.height + 7
_LOWER = _MIDDLE + MEDIUM.height + 7
_TABLE_HEIGHT = _LOWER + MEDIUM.height + 8 + PLATE + 8
_KITTY_ROW = SMALL.height + 12
_SHORT_HAND = 10
"""The most cards whose buttons leave room on a phone for the round table."""
_PLAY_ROOM = 316
_WATERMARK: Colour = (36, 114, 80)


class _SeatLayout(NamedTuple):
    """Where a seat's name and cards go."""

    x: int
    align: Align
    plate: int
    cards: int


_LAYOUTS = (
    _SeatLayout(_CENTRE, "centre", _LOWER + MEDIUM.height + 8, _LOWER),
    _SeatLayout(WIDTH - MARGIN - 4, "right", _MIDDLE - PLATE - 10, _MIDDLE),
    _SeatLayout(_CENTRE, "centre", _UPPER - PLATE - 8, _UPPER),
    _SeatLayout(MARGIN + 4, "left", _MIDDLE - PLATE - 10, _MIDDLE),
)
"""By seat, counter-clockwise from the reader's own at the bottom."""


def draw_table(view: View, context: RenderContext) -> bytes:
    """Draws the header, the table, the previous trick and the reader's hand as one JPEG."""
    long_keyboard = view.phase is not Phase.DECLARING and len(view.hand) > _SHORT_HAND
    in_rows = long_keyboard or view.seats > len(_LAYOUTS) or view.standing.personal
    table = _table_in_rows(view, context) if in_rows else _round_table(view, context)
    strips = [header_strip(view, context.say), encode(table)]
    strips += [fault_strip(view, fault, context) for fault in recent_faults(view)[-1:]]
    if view.calls:
        strips.append(calls_strip(view, context))
    if view.phase is Phase.PLAYING:
        strips.append(previous_strip(view, context))
    if view.seat is not None:
        strips.append(hand_strip(view, context.say))
    return stack(strips)


def _round_table(view: View, context: RenderContext) -> TableCanvas:
    canvas = TableCanvas(_TABLE_HEIGHT, view, context)
    for seat in range(view.seats):
        layout = _layout_of(view, seat)
        canvas.name_plate(seat, (layout.x, layout.plate), layout.align, lit=seat == view.turn)
    _draw_kitty(canvas, _TABLE_HEIGHT, 2)
    if view.phase is Phase.PLAYING:
        _draw_trick(canvas)
    else:
        _draw_declarations(canvas)
    return canvas


def _table_in_rows(view: View, context: RenderContext) -> TableCanvas:
    """The seats in the order that they play, which takes less height than the round table."""
    trick = view.trick
    first = trick.leader if trick else view.dealer or 0
    seats = seats_from(first, view.seats)
    grid = grid_for(seats, len(view.lead), notes=view.standing.personal)
    has_footer = bool(view.kitty) or not trick
    height = -(-(grid.height + _KITTY_ROW * has_footer) // BLOCK) * BLOCK
    canvas = TableCanvas(height, view, context)
    if trick:
        tag = context.say("shengji-picture-winning", points=trick.points)
        draw_seats(canvas, grid, 0, trick.by_seat, trick.winner, tag)
    else:
        draw_seats(canvas, grid, 0, {})
        _draw_source_of_trump(canvas, height - 8 - SMALL.height)
    if has_footer:
        _draw_kitty(canvas, height, 1)
    return canvas


def _draw_source_of_trump(canvas: TableCanvas, top: int) -> None:
    """Draws the declaration that stands, the card that was turned, or why there is neither."""
    view, middle = canvas.view, top + SMALL.height // 2
    if view.phase is Phase.DECLARING and not view.declaration:
        canvas.write((MARGIN, middle), _dealt(canvas), 22, DIM)
        return
    if view.declaration:
        cards = view.declaration.cards
        text = canvas.say("shengji-picture-declarer", name=canvas.names[view.declaration.seat])
    elif view.turned:
        cards, text = (view.turned,), canvas.say("shengji-picture-turned")
    else:
        cards, text = JOKERS, canvas.say("shengji-picture-jokers-only")
    _, _, width, _ = canvas.fan(cards, SMALL, (MARGIN, top), WIDTH)
    canvas.write((MARGIN + width + 10, middle), text, 22, DIM, room=330 - width)


def _dealt(canvas: TableCanvas) -> str:
    view = canvas.view
    return canvas.say("shengji-picture-dealt", count=view.hand_sizes[0], total=view.size.hand)


def _layout_of(view: View, seat: Seat) -> _SeatLayout:
    return _LAYOUTS[steps_between(view.seat or 0, seat, len(_LAYOUTS))]


def _draw_play(canvas: TableCanvas, seat: Seat, cards: Cards, *, best: bool) -> Box:
    """Draws a seat's cards in front of it. A long throw goes in two rows of small cards."""
    x, align, _, top = _layout_of(canvas.view, seat)
    if MEDIUM.width + MEDIUM.column * (len(cards) - 1) <= _PLAY_ROOM:
        return canvas.fan(cards, MEDIUM, (x, top), _PLAY_ROOM, align, framed=best)
    half = (len(cards) + 1) // 2
    canvas.fan(cards[:half], SMALL, (x, top - 8), _PLAY_ROOM, align, framed=best)
    left, _, width, _ = canvas.fan(
        cards[half:], SMALL, (x, top + 46), _PLAY_ROOM, align, framed=best
    )
    return left, top, width, 46 + SMALL.height


def _draw_tag_beside(canvas: TableCanvas, seat: Seat, box: Box, text: str) -> None:
    """Draws a tag beside a seat's cards, where it covers none of them."""
    left, top, width, height = box
    layout = _layout_of(canvas.view, seat)
    match layout.align:
        case "centre" if top == _LOWER:
            canvas.tag((left - 10, top + 2), text, align="right")
        case "centre":
            canvas.tag((left + width + 10, top + 2), text, align="left")
        case "left":
            canvas.tag((left - 4, top + height + 8), text, align="left")
        case "right":  # Above the name, as the kitty lies below these cards.
            canvas.tag((layout.x, layout.plate - TAG - 8), text, align="right")


def _draw_trick(canvas: TableCanvas) -> None:
    view = canvas.view
    assert view.trick is not None
    if view.trump in SUITS:
        mark = figure(view.trump, MEDIUM.height - 8)
        canvas.image.paste(_WATERMARK, (_CENTRE - mark.width // 2, _MIDDLE + 4), mark)
    if view.turn is not None:
        x, align, _, top = _layout_of(view, view.turn)
        left = aligned(x, MEDIUM.width, align)
        canvas.pill((left, top, MEDIUM.width, MEDIUM.height), SHADE, MEDIUM.radius)
        middle = (left + MEDIUM.width // 2, top + MEDIUM.height // 2)
        canvas.write(middle, "?", 44, GOLD, bold=True, align="centre")
    for seat, cards in view.trick.by_seat.items():
        box = _draw_play(canvas, seat, cards, best=seat == view.trick.winner)
        if seat == view.trick.winner:
            _draw_tag_beside(
                canvas, seat, box, canvas.say("shengji-picture-winning", points=view.trick.points)
            )


def _draw_declarations(canvas: TableCanvas) -> None:
    view, say = canvas.view, canvas.say
    for seat, cards in dict(view.declarations).items():
        stands = (seat, cards) == view.declaration
        box = _draw_play(canvas, seat, cards, best=stands)
        if stands:
            _draw_tag_beside(canvas, seat, box, say("shengji-picture-declared"))
    title = say("shengji-picture-phase", phase=view.phase.value)
    detail = _dealt(canvas) if view.phase is Phase.DECLARING else ""
    middle = _MIDDLE + MEDIUM.height // 2
    above, below = middle - 16 * bool(detail), middle + 22
    if view.turned:
        canvas.fan((view.turned,), MEDIUM, (_CENTRE, _MIDDLE), WIDTH, "centre")
        detail, above, below = say("shengji-picture-turned"), _MIDDLE - 30, _LOWER + 12
    canvas.write((_CENTRE, above), title, 30, bold=True, align="centre")
    canvas.write((_CENTRE, below), detail, 22, DIM, align="centre")


def _draw_kitty(canvas: TableCanvas, end: int, height: int) -> None:
    """Draws the kitty in the table's corner, `height` rows high, face up for whoever took it."""
    view, right, top = canvas.view, WIDTH - MARGIN, end - 8 - SMALL.height
    picked_up = view.phase is Phase.BURYING
    label = canvas.say("shengji-picture-picked-up" if picked_up else "shengji-picture-kitty")
    if view.kitty:
        kitty, length = view.order.sort(view.kitty), view.size.kitty // height
        room = SMALL.width + SMALL.column * (length - 1)
        for index, row in enumerate(rows(kitty, length), start=1 - height):
            canvas.fan(row, SMALL, (right, top + (SMALL.height - 2) * index), room, "right")
        canvas.write((right - room - 8, top + 16), label, 22, DIM, align="right")
        points = canvas.say("shengji-picture-worth", points=points_in(kitty))
        canvas.write((right - room - 8, top + 44), points, 22, GOLD, bold=True, align="right")
    elif not picked_up:
        left = right - SMALL.width - 8 * (view.size.kitty - 1)
        canvas.backs(view.size.kitty, (left, top), 8)
        canvas.write((left - 8, top + 44), label, 22, DIM, align="right")
