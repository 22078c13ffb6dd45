"""The picture of a deal in play: the table as the reader sits at it, between the other strips."""

from typing import NamedTuple

from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH, Align, Colour, aligned
from bot.chat.pictures.cards import MEDIUM, SMALL
from bot.chat.pictures.cards_shapes import figure
from bot.chat.pictures.strips import encode, stack
from bot.chat.screens.protocol import RenderContext
from bot.chat.screens.shengji.bands import draw_fault, hand_strip, previous_strip
from bot.chat.screens.shengji.felt import MARGIN, PLATE, TAG, Box, SeatedFelt
from bot.chat.screens.shengji.header import header_strip
from games.protocol import Seat
from games.seats import seats_from, steps_between
from games.shengji.cards import HAND_SIZE, KITTY_SIZE, SUITS, Cards, points_in
from games.shengji.view import Phase, View

_CENTRE = WIDTH // 2
_UPPER = 8 + PLATE + 8
_MIDDLE = _UPPER + MEDIUM.height + 7
_LOWER = _MIDDLE + MEDIUM.height + 7
_TABLE_END = _LOWER + MEDIUM.height + 8 + PLATE + 8
_CLEARED_END = 12 + PLATE + 14 + SMALL.height + 8
_PLAY_ROOM = 316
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


def draw_table(view: View, look: RenderContext) -> bytes:
    # To bury or to lead takes the most keys, and then no card lies on the table: so it shrinks.
    cleared = view.pick is not None and not view.lead
    felt = SeatedFelt(_CLEARED_END if cleared else _TABLE_END, view, look)
    if cleared:
        _cleared_table(felt)
    else:
        _whole_table(felt)
    strips = [header_strip(view, look.say), encode(felt)]
    if view.phase is Phase.PLAYING:
        strips.append(previous_strip(view, look))
    if view.seat is not None:
        strips.append(hand_strip(view, look.say))
    return stack(strips)


def _whole_table(felt: SeatedFelt) -> None:
    view = felt.view
    for seat in range(len(view.hand_sizes)):
        place = _place_of(view, seat)
        felt.name_plate(seat, (place.x, place.plate), place.align, lit=seat == view.turn)
    _kitty(felt, _TABLE_END, 2)
    if view.phase is Phase.PLAYING:
        _trick(felt)
        draw_fault(felt, 4, (MARGIN, 38))
    else:
        _declarations(felt)


def _cleared_table(felt: SeatedFelt) -> None:
    """The seats in one row, in the order that they will play."""
    view, seats = felt.view, len(felt.view.hand_sizes)
    column = (WIDTH - MARGIN) // seats
    assert view.seat is not None
    for turn, seat in enumerate(seats_from(view.seat, seats)):
        at = (MARGIN // 2 + column * turn + column // 2, 12)
        felt.name_plate(seat, at, "centre", lit=turn == 0, most=column - 10)
    _kitty(felt, _CLEARED_END, 1)
    top = _CLEARED_END - 8 - SMALL.height
    if view.phase is Phase.PLAYING:
        draw_fault(felt, top + 14, (MARGIN + 224, top))
        return
    if view.declaration:
        cards = view.declaration.cards
        text = felt.say("shengji-picture-declarer", name=felt.names[view.declaration.seat])
    else:
        assert view.turned
        cards, text = (view.turned,), felt.say("shengji-picture-turned")
    _, _, width, _ = felt.fan(cards, SMALL, (MARGIN, top), WIDTH)
    felt.write((MARGIN + width + 10, top + SMALL.height // 2), text, 22, DIM, room=330 - width)


def _place_of(view: View, seat: Seat) -> _Place:
    return _PLACES[steps_between(view.seat or 0, seat, len(_PLACES))]


def _lay(felt: SeatedFelt, seat: Seat, cards: Cards, *, best: bool) -> Box:
    """A seat's cards in front of it. A long throw goes in two rows of small cards."""
    x, align, _, top = _place_of(felt.view, seat)
    if MEDIUM.width + MEDIUM.column * (len(cards) - 1) <= _PLAY_ROOM:
        return felt.fan(cards, MEDIUM, (x, top), _PLAY_ROOM, align, framed=best)
    half = (len(cards) + 1) // 2
    felt.fan(cards[:half], SMALL, (x, top - 8), _PLAY_ROOM, align, framed=best)
    left, _, width, _ = felt.fan(cards[half:], SMALL, (x, top + 46), _PLAY_ROOM, align, framed=best)
    return left, top, width, 46 + SMALL.height


def _flag(felt: SeatedFelt, seat: Seat, box: Box, text: str) -> None:
    """A tag beside a seat's cards, where it covers none."""
    left, top, width, height = box
    place = _place_of(felt.view, seat)
    match place.align:
        case "centre" if top == _LOWER:
            felt.tag((left - 10, top + 2), text, align="right")
        case "centre":
            felt.tag((left + width + 10, top + 2), text, align="left")
        case "left":
            felt.tag((left - 4, top + height + 8), text, align="left")
        case "right":  # Above the name, as the kitty lies below these cards.
            felt.tag((place.x, place.plate - TAG - 8), text, align="right")


def _trick(felt: SeatedFelt) -> None:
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


def _declarations(felt: SeatedFelt) -> None:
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


def _kitty(felt: SeatedFelt, end: int, height: int) -> None:
    """In the table's corner, `height` rows high, and face up for the dealer alone."""
    view, right, top = felt.view, WIDTH - MARGIN, end - 8 - SMALL.height
    picked_up = view.phase is Phase.BURYING
    label = felt.say("shengji-picture-picked-up" if picked_up else "shengji-picture-kitty")
    if view.kitty:
        kitty, length = view.order.sort(view.kitty), KITTY_SIZE // height
        room = SMALL.width + SMALL.column * (length - 1)
        for index, row in enumerate(rows(kitty, length), start=1 - height):
            felt.fan(row, SMALL, (right, top + (SMALL.height - 2) * index), room, "right")
        felt.write((right - room - 8, top + 16), label, 22, DIM, align="right")
        points = felt.say("shengji-picture-worth", points=points_in(kitty))
        felt.write((right - room - 8, top + 44), points, 22, GOLD, bold=True, align="right")
    elif not picked_up:
        left = right - SMALL.width - 8 * (KITTY_SIZE - 1)
        felt.backs(KITTY_SIZE, (left, top), 8)
        felt.write((left - 8, top + 44), label, 22, DIM, align="right")
