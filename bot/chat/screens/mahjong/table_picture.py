"""Draws a deal in play: the board, a panel, or a replay with every hand open."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from PIL import Image

from bot.chat.pictures.canvas import CHALK, GOLD, SHADE, Canvas
from bot.chat.pictures.strips import Strip, encode, stack
from bot.chat.pictures.tiles.rows import Run, draw_row, fitting_width, row_length, run_of
from bot.chat.screens.mahjong import hand
from bot.chat.screens.mahjong.picture_parts import (
    DISCARDS_COLOUR,
    DRAWN_RING,
    GAP,
    HAND_COLOUR,
    HEADER,
    LATEST_RING,
    LEFT,
    RIGHT,
    ROW,
    TILE,
    Player,
    band_height,
    bonus_runs,
    draw_band,
    draw_headline,
    draw_player,
    draw_row_right,
    draw_wilds,
    meld_runs,
    player_at,
)
from bot.wording.context import RenderContext
from bot.wording.mahjong.position import latest_discarder, seats_in_order, tiles_left
from bot.wording.mahjong.words import past_move_labels
from games.mahjong.tiles import SEATS, Flips, without
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat
from games.seats import seats_from
from locales import Say

_MELD_ROOM = 484
"""The room for melds, beside the name."""
_TOP = GAP // 2
_SMALLEST_CLEAR_TILE = 38
_FEW_TILES_LEFT = 8
_DISCARDS_PER_ROW = 18
"""At a smaller table, where each player discards more. At a table of four they keep to one row."""
_EXTRA_ROW = 64
"""The height of each further row of discards: a whole number of a strip's blocks."""
_HEIGHTS = {2: band_height(2), 3: band_height(3) + 6}


class _Band(NamedTuple):
    """All that a seat's band shows."""

    player: Player
    laid: SeatTiles
    lit: bool
    marked: bool
    """Whether the last discard is ringed."""
    extra_rows: int
    """How many full rows of older discards lie above the last row."""


def draw_table(view: View, context: RenderContext) -> bytes:
    """Draws the public table as a JPEG, with the hand below it if the view has one.

    On a panel the wilds and the wall come just above the hand, as a short screen cuts off the top.
    """
    lit, marked = None if view.claiming else view.turn, latest_discarder(view)
    bands = [
        _band_strip(_band(view, seat, context, lit=seat == lit, marked=seat == marked), context.say)
        for seat in seats_in_order(view)
    ]
    if view.seat is None:
        return stack([_header(view, context.say), *bands])
    return stack([*bands, _header(view, context.say), hand.hand_strip(view, context.say)])


def draw_open_table(views: Sequence[View], mover: Seat | None, context: RenderContext) -> bytes:
    """Draws a step of a replay as a JPEG, with each seat's tiles from its own view."""
    bands = []
    for seat in seats_from(views[0].dealer, len(views)):
        view, lit = views[seat], seat == mover
        band = _band(view, seat, context, lit=lit, marked=lit and seat == latest_discarder(view))
        canvas, runs = _draw_band(band, 3, context.say), _open_hand(view)
        middle = _TOP + (band_height(2) + _HEIGHTS[3] - 3) // 2 + band.extra_rows * _EXTRA_ROW
        draw_row(canvas, runs, LEFT, middle, fitting_width(runs, RIGHT - LEFT, 38))
        bands.append(canvas.image)
    *tops, height = accumulate((image.height for image in bands), initial=0)
    table = Canvas(height + _TOP, context.say.language)
    for image, top in zip(bands, tops, strict=True):
        table.put(image, (0, top))
    return stack([_header(min(views, key=tiles_left), context.say), encode(table)])


def _band(view: View, seat: Seat, context: RenderContext, *, lit: bool, marked: bool) -> _Band:
    """Collects what a seat's band shows, which is the key of its cached strip.

    The hand's size is left out: it is not drawn, and its owner sees it change before the others do.
    """
    laid, small_table = view.places[seat]._replace(size=0), len(view.places) < len(SEATS)
    extra_rows = max(len(laid.discards) - 1, 0) // _DISCARDS_PER_ROW if small_table else 0
    return _Band(player_at(view, seat, context), laid, lit, marked, extra_rows)


@lru_cache(maxsize=512)
def _band_strip(band: _Band, say: Say) -> Strip:
    return encode(_draw_band(band, 2, say))


@cache
def _empty_band(rows: int, extra: int, *, lit: bool) -> Image.Image:
    """A band with an empty area for discards and, if it has three rows, one for the hand.

    The area for discards is `extra` pixels higher than one row.
    """
    top, height = _TOP, _HEIGHTS[rows] + extra
    canvas = Canvas(height + GAP, "")
    draw_band(canvas, top, height, lit=lit)
    canvas.plate(
        (LEFT - 6, top + ROW + 1, RIGHT + 6, top + 2 * ROW + 3 + extra), DISCARDS_COLOUR, 10
    )
    if rows == 3:
        canvas.plate(
            (LEFT - 6, top + band_height(2) + extra, RIGHT + 6, top + height - 3), HAND_COLOUR, 10
        )
    return canvas.image


def _open_hand(view: View) -> list[Run]:
    tiles = view.hand if view.drawn is None else without(view.hand, view.drawn)
    held = sum(hand.hand_runs(tiles, view.wilds), ())
    new = run_of([] if view.drawn is None else [view.drawn], view.wilds)
    return [held, tuple(piece._replace(ring=DRAWN_RING) for piece in new)]


def _header(view: View, say: Say) -> Strip:
    return _header_strip(view.flips, tiles_left(view), view.rules.share_out, say)


@lru_cache(maxsize=128)
def _header_strip(flips: Flips, left: int, share_out: bool, say: Say) -> Strip:
    canvas = Canvas(HEADER, say.language)
    draw_wilds(canvas, flips, say)
    then = say("mahjong-then-share-out" if share_out else "mahjong-then-drawn")
    colour = GOLD if left <= _FEW_TILES_LEFT else CHALK
    draw_headline(canvas, say("mahjong-left", count=left), then, colour)
    return encode(canvas)


def _draw_band(band: _Band, rows: int, say: Say) -> Canvas:
    """Draws a seat's band: its name, melds and bonus tiles, above its discards."""
    laid, extra = band.laid, band.extra_rows * _EXTRA_ROW
    canvas = Canvas(_HEIGHTS[rows] + extra + GAP, say.language)
    canvas.put(_empty_band(rows, extra, lit=band.lit), (0, 0))
    upper, lower = _TOP + ROW // 2 + 1, _TOP + ROW + ROW // 2 + 2
    discards = run_of(laid.discards)
    for _ in range(band.extra_rows):
        older, discards = discards[:_DISCARDS_PER_ROW], discards[_DISCARDS_PER_ROW:]
        draw_row(canvas, [older], LEFT, lower, _SMALLEST_CLEAR_TILE)
        lower += _EXTRA_ROW
    if band.marked and discards:
        discards = (*discards[:-1], discards[-1]._replace(ring=LATEST_RING))
    beside_name, overflow = _split_overflow(
        [run for run in (*meld_runs(laid.melds), *bonus_runs(laid)) if run], discards
    )

    edge = draw_row_right(canvas, beside_name, RIGHT, upper, _MELD_ROOM)
    notes = past_move_labels(laid.latest, say) if laid.latest else ()
    draw_player(canvas, band.player, say, upper, notes, edge)
    width = _discard_width(discards, overflow)
    if band.extra_rows:
        width = min(width, _SMALLEST_CLEAR_TILE)
    if overflow:
        start = RIGHT - row_length(overflow, width)
        canvas.pen.rectangle((start - 10, lower - ROW // 2 - 1, RIGHT + 5, lower + ROW // 2), SHADE)
        draw_row(canvas, overflow, start, lower, width)
    draw_row(canvas, [discards], LEFT, lower, width)
    return canvas


def _split_overflow(runs: Sequence[Run], discards: Run) -> tuple[Sequence[Run], Sequence[Run]]:
    """Splits runs into those beside the name, and those moved down so that no tile is tiny."""

    def smallest(cut: int) -> int:
        return min(
            fitting_width(runs[:cut], _MELD_ROOM, TILE),
            _discard_width(discards, runs[cut:]),
            _SMALLEST_CLEAR_TILE,
        )

    if smallest(len(runs)) == _SMALLEST_CLEAR_TILE:
        return runs, ()
    cut = max(range(len(runs), -1, -1), key=smallest)
    return runs[:cut], runs[cut:]


def _discard_width(discards: Run, overflow: Sequence[Run]) -> int:
    if overflow:
        return fitting_width([discards, *overflow], RIGHT - LEFT - 24, TILE)
    return fitting_width([discards], RIGHT - LEFT, TILE)
