"""The picture of a deal in play: the board, a panel, or a replay with every hand open."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.pictures.canvas import CHALK, GOLD, SHADE, Canvas
from bot.pictures.tiles.rows import Run, fit, lay, run_of, span
from bot.screens.mahjong import hand
from bot.screens.mahjong.bands import (
    DRAWN,
    GAP,
    HEADER,
    LATEST,
    LEFT,
    RACK,
    RIGHT,
    ROW,
    TILE,
    TRAY,
    band_height,
    bonus_runs,
    draw_band,
    draw_headline,
    draw_player,
    draw_wilds,
    lay_right,
    meld_runs,
)
from bot.screens.mahjong.position import latest_discarder, seats_in_order, tiles_left
from bot.screens.mahjong.words import deed_names
from bot.screens.protocol import Look
from games.mahjong.tiles import without
from games.mahjong.view import View
from games.protocol import Seat

_SHELF = 484
"""The room for melds, beside the name."""
_CRAMPED = 38
_LAST_ROUNDS = 8
_HEIGHTS = {2: band_height(2), 3: band_height(3) - 8}


def draw_table(view: View, look: Look) -> bytes:
    """The public table, with the hand below it if the view has one.

    On a panel the wilds and the wall come just above the hand, as a short screen cuts off the top.
    """
    pitch, public = _HEIGHTS[2] + GAP, view.seat is None
    table = HEADER + 4 * pitch
    canvas = Canvas(table + (GAP if public else hand.HEIGHT), look.say.language)
    _draw_header(canvas, view, look, 0 if public else 4 * pitch + 2)
    for index, seat in enumerate(seats_in_order(view)):
        top = (HEADER if public else GAP) + index * pitch
        canvas.put(_bare_band(2, lit=seat == view.turn and not view.claiming), (0, top - GAP // 2))
        _draw_place(canvas, view, seat, look, top, marked=seat == latest_discarder(view))
    if not public:
        hand.draw_hand(canvas, view, look.say, table)
    return canvas.jpeg()


def draw_open_table(views: Sequence[View], mover: Seat | None, look: Look) -> bytes:
    """Each seat as it sees itself."""
    height = _HEIGHTS[3]
    canvas = Canvas(HEADER + 4 * (height + GAP) + GAP, look.say.language)
    _draw_header(canvas, min(views, key=tiles_left), look)
    for index in range(4):
        seat = (views[0].dealer + index) % 4
        view, top = views[seat], HEADER + index * (height + GAP)
        canvas.put(_bare_band(3, lit=seat == mover), (0, top - GAP // 2))
        _draw_place(canvas, view, seat, look, top, marked=seat == mover == latest_discarder(view))
        runs = _open_hand(view)
        middle = top + (band_height(2) + height - 3) // 2
        lay(canvas, runs, LEFT, middle, fit(runs, RIGHT - LEFT, 38))
    return canvas.jpeg()


@cache
def _bare_band(rows: int, *, lit: bool) -> Image.Image:
    """A seat's band with the tray for its discards, and in a third row the rack for its hand."""
    top, height = GAP // 2, _HEIGHTS[rows]
    canvas = Canvas(height + GAP, "")
    draw_band(canvas, top, height, lit=lit)
    canvas.plate((LEFT - 6, top + ROW + 1, RIGHT + 6, top + 2 * ROW + 3), TRAY, 10)
    if rows == 3:
        canvas.plate((LEFT - 6, top + band_height(2), RIGHT + 6, top + height - 3), RACK, 10)
    return canvas.image


def _open_hand(view: View) -> list[Run]:
    tiles = view.hand if view.drawn is None else without(view.hand, view.drawn)
    held = sum(hand.hand_runs(tiles, view.wilds), ())
    new = run_of([] if view.drawn is None else [view.drawn], view.wilds)
    return [held, tuple(piece._replace(ring=DRAWN) for piece in new)]


def _draw_header(canvas: Canvas, view: View, look: Look, top: int = 0) -> None:
    say, left = look.say, tiles_left(view)
    draw_wilds(canvas, view.flips, say, top)
    then = say("mahjong-then-share-out" if view.rules.share_out else "mahjong-then-drawn")
    colour = GOLD if left <= _LAST_ROUNDS else CHALK
    draw_headline(canvas, say("mahjong-left", count=left), then, colour, top)


def _draw_place(
    canvas: Canvas, view: View, seat: Seat, look: Look, top: int, *, marked: bool
) -> None:
    """The name and what is laid, above the discards."""
    place = view.places[seat]
    river = run_of(place.discards)
    if marked and river:
        river = (*river[:-1], river[-1]._replace(ring=LATEST))
    shelf, spilt = _shelved(
        [run for run in (*meld_runs(place.melds), *bonus_runs(place)) if run], river
    )

    upper, lower = top + ROW // 2 + 1, top + ROW + ROW // 2 + 2
    edge = lay_right(canvas, shelf, RIGHT, upper, _SHELF)
    notes = deed_names(place.latest, look.say) if place.latest else ()
    draw_player(canvas, view, seat, look, upper, notes, edge)
    width = _river_width(river, spilt)
    if spilt:
        start = RIGHT - span(spilt, width)
        canvas.pen.rectangle((start - 10, top + ROW + 1, RIGHT + 5, top + 2 * ROW + 2), SHADE)
        lay(canvas, spilt, start, lower, width)
    lay(canvas, [river], LEFT, lower, width)


def _shelved(laid: Sequence[Run], river: Run) -> tuple[Sequence[Run], Sequence[Run]]:
    """What fits beside the name, and what goes after the discards so that no tile is tiny."""

    def smallest(cut: int) -> int:
        return min(fit(laid[:cut], _SHELF, TILE), _river_width(river, laid[cut:]), _CRAMPED)

    if smallest(len(laid)) == _CRAMPED:
        return laid, ()
    cut = max(range(len(laid), -1, -1), key=smallest)
    return laid[:cut], laid[cut:]


def _river_width(river: Run, spilt: Sequence[Run]) -> int:
    if spilt:
        return fit([river, *spilt], RIGHT - LEFT - 24, TILE)
    return fit([river], RIGHT - LEFT, 44)
