"""Draws a finished deal: its result, and a step of its replay."""

from collections.abc import Sequence

from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import CHALK, DIM, GOLD, SHADE, WIDTH
from bot.chat.pictures.cards import SMALL
from bot.chat.pictures.strips import encode, stack
from bot.chat.screens.shengji.card_canvas import DARK_FELT, MARGIN, PLATE, TableCanvas
from bot.chat.screens.shengji.header import header_strip
from bot.chat.screens.shengji.lower_strips import calls_strip
from bot.chat.screens.shengji.seat_grid import draw_seats, grid_for
from bot.wording.context import RenderContext
from bot.wording.shengji.summaries import count_lines, shown_trick, verdict
from bot.wording.shengji.words import level_name
from bot.wording.text import signed
from games.protocol import Seat
from games.shengji.cards import without
from games.shengji.view import Phase, View
from locales import Say

_CENTRE = WIDTH // 2
_INSET = 40
_BANNER_HEIGHT = 112
_LABEL_HEIGHT = 40
_KITTY_HEIGHT = SMALL.height + 24
_LINE_HEIGHT = 44
_SIDE_HEIGHT = 52
_CHANGE_ROOM = 116
_SEAT_HEIGHT = 2 * SMALL.height + 26
_LOW_SEAT_HEIGHT = PLATE + SMALL.height + 14
_MOST_TALL_SEATS = 5
"""With more, a replay's plays go beside the hands, or a phone would shrink the picture."""


def written_count(view: View, say: Say) -> list[tuple[str, str]]:
    """The lines of the count, with a sign on each figure between the first and the total."""
    (first, taken), *added, (last, total) = count_lines(view, say)
    middle = [(label, signed(points)) for label, points in added]
    return [(first, str(taken)), *middle, (last, str(total).replace("-", "−"))]


def draw_result(view: View, context: RenderContext) -> bytes:
    """Draws the result as a JPEG: the winners, the last trick, the kitty, points and levels."""
    assert view.outcome is not None
    count, last = written_count(view, context.say), view.tricks[-1]
    grid = grid_for(tuple(last.by_seat), len(last.plays[0]))
    kitty = _BANNER_HEIGHT + _LABEL_HEIGHT + grid.height
    levels = kitty + _KITTY_HEIGHT + _LINE_HEIGHT * len(count) + 28
    level_rows = _level_rows(view)
    canvas = TableCanvas(levels + _SIDE_HEIGHT * len(level_rows) + 20, view, context)
    canvas.band(0, _BANNER_HEIGHT, DARK_FELT)
    title, detail = verdict(view, context.say)
    canvas.write((_CENTRE, 38), title, 44, GOLD, bold=True, align="centre")
    canvas.write((_CENTRE, 86), detail, 26, align="centre", room=WIDTH - 2 * MARGIN)
    label = context.say("shengji-picture-last-trick")
    canvas.write((_CENTRE, _BANNER_HEIGHT + 22), label, 26, DIM, align="centre")
    draw_seats(canvas, grid, _BANNER_HEIGHT + _LABEL_HEIGHT, last.by_seat, last.winner)
    canvas.band(kitty, _KITTY_HEIGHT - 8)
    label = context.say("shengji-picture-kitty")
    canvas.write((_INSET, kitty + 8 + SMALL.height // 2), label, 30, DIM)
    canvas.fan(view.order.sort(view.kitty), SMALL, (WIDTH - _INSET, kitty + 8), 520, "right")
    _draw_count(canvas, count, kitty + _KITTY_HEIGHT)
    _draw_levels(canvas, level_rows, levels)
    return canvas.jpeg()


def _draw_count(canvas: TableCanvas, count: Sequence[tuple[str, str]], top: int) -> None:
    for index, (label, points) in enumerate(count):
        total = index == len(count) - 1
        middle = top + _LINE_HEIGHT * index + _LINE_HEIGHT // 2 + 12 * total
        if total:
            canvas.image.paste(DIM, (_INSET, middle - 28, WIDTH - _INSET, middle - 26))
        colour = GOLD if total else CHALK
        canvas.write((_INSET, middle), label, 30, colour, bold=total, room=540)
        canvas.write((WIDTH - _INSET, middle), points, 30, colour, bold=True, align="right")


def _level_rows(view: View) -> Sequence[Sequence[tuple[Seat, ...]]]:
    """Those who share a level, winners first: a side to a row, or two single players."""
    assert view.outcome is not None
    winners, standing = view.outcome.winners, view.standing
    groups = sorted(standing.level_groups, key=lambda group: group[0] not in winners)
    return rows(groups, 2 if standing.personal else 1)


def _draw_levels(
    canvas: TableCanvas, level_rows: Sequence[Sequence[tuple[Seat, ...]]], top: int
) -> None:
    canvas.band(top, canvas.image.height - top, DARK_FELT)
    column = (WIDTH - MARGIN) // len(level_rows[0])
    for row, groups in enumerate(level_rows):
        for index, group in enumerate(groups):
            at = (2 * MARGIN + column * index, top + 20 + _SIDE_HEIGHT * row)
            _draw_level(canvas, group, at, column - 3 * MARGIN)


def _draw_level(canvas: TableCanvas, seats: Sequence[Seat], at: tuple[int, int], room: int) -> None:
    """Draws the names of those who share a level, and how it changed."""
    outcome, (left, top) = canvas.view.outcome, at
    assert outcome is not None
    old, new = (level_name(level, canvas.say) for level in outcome.levels_of(seats[0]))
    if seats[0] in outcome.champions:
        new = "★"
    change = old if old == new else f"{old} → {new}"
    colour = GOLD if seats[0] in outcome.winners else CHALK
    right = (left + room, top + PLATE // 2 - 2)
    canvas.write(right, change, 30, colour, bold=True, align="right")
    pitch = min((room - _CHANGE_ROOM) // len(seats), 196)
    for index, seat in enumerate(seats):
        canvas.name_plate(seat, (left + pitch * index, top), "left", widest=pitch - 8)


def draw_replay(views: tuple[View, ...], context: RenderContext) -> bytes:
    """Draws a step of a replay as a JPEG: each seat's name, its play, and its hand face up."""
    view = next((view for view in views if view.kitty), views[0])
    tall = len(views) <= _MOST_TALL_SEATS
    height = _SEAT_HEIGHT if tall else _LOW_SEAT_HEIGHT
    kitty_top = height * len(views)
    canvas = TableCanvas(kitty_top + SMALL.height + 20, view, context)
    trick = shown_trick(view)
    played = trick.by_seat if trick else dict(view.declarations)
    best = trick.winner if trick else view.declaration and view.declaration.seat
    for seat, own in enumerate(views):
        top, room = height * seat, WIDTH - MARGIN
        if seat % 2:
            canvas.band(top, height, SHADE)
        canvas.name_plate(seat, (MARGIN, top + (19 if tall else 3)), "left", lit=seat == view.turn)
        if seat in played:
            at = (WIDTH - MARGIN, top + 8)
            _, _, width, _ = canvas.fan(played[seat], SMALL, at, 490, "right", framed=seat == best)
            room -= 0 if tall else width + MARGIN
        # The cards that the dealer has picked up are in the last row.
        hand = without(own.hand, own.kitty) if view.phase is Phase.BURYING else own.hand
        canvas.fan(hand, SMALL, (MARGIN // 2, top + height - SMALL.height - 8), room)
    canvas.band(kitty_top, SMALL.height + 20, DARK_FELT)
    label = context.say("shengji-picture-kitty")
    canvas.write((MARGIN, kitty_top + 10 + SMALL.height // 2), label, 26, DIM)
    if view.kitty:
        canvas.fan(view.order.sort(view.kitty), SMALL, (100, kitty_top + 10), WIDTH)
    else:
        canvas.backs(view.size.kitty, (100, kitty_top + 10), SMALL.column)
    calls = [calls_strip(view, context)] if view.calls else []
    return stack([header_strip(view, context.say), *calls, encode(canvas)])
