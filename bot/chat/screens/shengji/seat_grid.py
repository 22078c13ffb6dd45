"""Draws the seats in rows, each name with that seat's cards below it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH
from bot.chat.pictures.cards import MEDIUM, SMALL, Size
from bot.chat.screens.shengji.card_canvas import MARGIN, PLATE, TableCanvas
from bot.wording.shengji.words import level_name
from games.protocol import Seat
from games.shengji.cards import Cards

_MOST_COLUMNS = 4
_GAP = 8
_NOTE = 24


class SeatGrid(NamedTuple):
    """The rows of seats, and the size of their cards. With no size, only names are drawn."""

    rows: Sequence[Sequence[Seat]]
    size: Size | None
    notes: bool
    """Whether each player's own level and points go below their name."""

    @property
    def row_height(self) -> int:
        # The winner's tag hangs below its cards, and must keep clear of the next row's names.
        gaps = 2 if len(self.rows) == 1 else 3
        cards = self.size.height + gaps * _GAP if self.size else 0
        return PLATE + 2 * _GAP + _NOTE * self.notes + cards

    @property
    def height(self) -> int:
        return self.row_height * len(self.rows)


def _room(columns: int) -> int:
    """The width that a seat's name or cards may take."""
    return (WIDTH - MARGIN) // columns - 10


def grid_for(seats: Sequence[Seat], cards: int, *, notes: bool = False) -> SeatGrid:
    """Lays out these seats, in this order, for plays of up to that many cards."""

    def fits(size: Size, columns: int) -> bool:
        return size.width + size.column * (cards - 1) <= _room(columns)

    row_count = -(-len(seats) // _MOST_COLUMNS)
    columns = -(-len(seats) // row_count)
    if not fits(SMALL, columns):
        columns = 2
    size = MEDIUM if columns == len(seats) and fits(MEDIUM, columns) else SMALL
    return SeatGrid(rows(seats, columns), size if cards else None, notes)


def draw_seats(
    canvas: TableCanvas,
    grid: SeatGrid,
    top: int,
    plays: Mapping[Seat, Cards],
    best: Seat | None = None,
    tag: str = "",
) -> None:
    """Draws the grid. The cards of `best` get a frame, and the tag if there is one."""
    room, size = _room(len(grid.rows[0])), grid.size
    for row, seats in enumerate(grid.rows):
        y = top + grid.row_height * row + _GAP
        below = y + PLATE + _NOTE * grid.notes + _GAP
        for column, seat in enumerate(seats):
            x = WIDTH // 2 + (room + 10) * (2 * column + 1 - len(seats)) // 2
            due = seat == canvas.view.turn
            canvas.name_plate(seat, (x, y), "centre", lit=due, widest=room)
            if grid.notes:
                at = (x, y + PLATE + _NOTE // 2 + 3)
                canvas.write(at, _note(canvas, seat), 22, DIM, align="centre", room=room)
            if size and seat in plays:
                canvas.fan(plays[seat], size, (x, below), room, "centre", framed=seat == best)
                if seat == best and tag:
                    canvas.tag((x, below + size.height - size.band), tag)
            elif size and due:
                canvas.pill((x - size.width // 2, below, *size[:2]), SHADE, size.radius)
                canvas.write(
                    (x, below + size.height // 2), "?", 36, GOLD, bold=True, align="centre"
                )


def _note(canvas: TableCanvas, seat: Seat) -> str:
    view, say = canvas.view, canvas.say
    level = level_name(view.standing.level_of(seat), say)
    return say("shengji-picture-seat-note", level=level, points=view.points_of(seat))
