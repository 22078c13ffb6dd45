"""The picture of a deal in play: the board, a panel, or a replay with every hand open."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.chat.pictures.canvas import CHALK, GOLD, SHADE, Canvas
from bot.chat.pictures.strips import Strip, encode, stack
from bot.chat.pictures.tiles.rows import Run, fit, lay, run_of, span
from bot.chat.screens.mahjong import hand
from bot.chat.screens.mahjong.bands import (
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
    Player,
    band_height,
    bonus_runs,
    draw_band,
    draw_headline,
    draw_player,
    draw_wilds,
    lay_right,
    meld_runs,
    player_at,
)
from bot.chat.screens.mahjong.position import latest_discarder, seats_in_order, tiles_left
from bot.chat.screens.mahjong.words import deed_names
from bot.chat.screens.protocol import RenderContext
from games.mahjong.tiles import Flips, without
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat
from games.seats import seats_from
from locales import Say

_SHELF = 484
"""The room for melds, beside the name."""
_TOP = GAP // 2
_CRAMPED = 38
_LAST_ROUNDS = 8
_HEIGHTS = {2: band_height(2), 3: band_height(3) - 8}


class _Band(NamedTuple):
    """All that a seat's band shows."""

    player: Player
    place: SeatTiles
    lit: bool
    marked: bool
    """Whether the last discard is ringed."""


def draw_table(view: View, look: RenderContext) -> bytes:
    """The public table, with the hand below it if the view has one.

    On a panel the wilds and the wall come just above the hand, as a short screen cuts off the top.
    """
    lit, marked = None if view.claiming else view.turn, latest_discarder(view)
    bands = [
        _band_strip(_band(view, seat, look, lit=seat == lit, marked=seat == marked), look.say)
        for seat in seats_in_order(view)
    ]
    if view.seat is None:
        return stack([_header(view, look.say), *bands])
    return stack([*bands, _header(view, look.say), hand.hand_strip(view, look.say)])


def draw_open_table(views: Sequence[View], mover: Seat | None, look: RenderContext) -> bytes:
    """Each seat as it sees itself."""
    pitch = _HEIGHTS[3] + GAP
    table = Canvas(len(views) * pitch + _TOP, look.say.language)
    for index, seat in enumerate(seats_from(views[0].dealer, len(views))):
        view, lit = views[seat], seat == mover
        band = _band(view, seat, look, lit=lit, marked=lit and seat == latest_discarder(view))
        canvas, runs = _draw_band(band, 3, look.say), _open_hand(view)
        middle = _TOP + (band_height(2) + _HEIGHTS[3] - 3) // 2
        lay(canvas, runs, LEFT, middle, fit(runs, RIGHT - LEFT, 38))
        table.put(canvas.image, (0, index * pitch))
    return stack([_header(min(views, key=tiles_left), look.say), encode(table)])


def _band(view: View, seat: Seat, look: RenderContext, *, lit: bool, marked: bool) -> _Band:
    """Without the hand's size, which is not shown, and which its owner sees change first."""
    return _Band(player_at(view, seat, look), view.places[seat]._replace(size=0), lit, marked)


@lru_cache(maxsize=512)
def _band_strip(band: _Band, say: Say) -> Strip:
    return encode(_draw_band(band, 2, say))


@cache
def _bare_band(rows: int, *, lit: bool) -> Image.Image:
    """A seat's band with the tray for its discards, and in a third row the rack for its hand."""
    top, height = _TOP, _HEIGHTS[rows]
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


def _header(view: View, say: Say) -> Strip:
    return _header_strip(view.flips, tiles_left(view), view.rules.share_out, say)


@lru_cache(maxsize=128)
def _header_strip(flips: Flips, left: int, share_out: bool, say: Say) -> Strip:
    canvas = Canvas(HEADER, say.language)
    draw_wilds(canvas, flips, say)
    then = say("mahjong-then-share-out" if share_out else "mahjong-then-drawn")
    colour = GOLD if left <= _LAST_ROUNDS else CHALK
    draw_headline(canvas, say("mahjong-left", count=left), then, colour)
    return encode(canvas)


def _draw_band(band: _Band, rows: int, say: Say) -> Canvas:
    """The name and what is laid, above the discards."""
    canvas, place = Canvas(_HEIGHTS[rows] + GAP, say.language), band.place
    canvas.put(_bare_band(rows, lit=band.lit), (0, 0))
    river = run_of(place.discards)
    if band.marked and river:
        river = (*river[:-1], river[-1]._replace(ring=LATEST))
    shelf, spilt = _shelved(
        [run for run in (*meld_runs(place.melds), *bonus_runs(place)) if run], river
    )

    upper, lower = _TOP + ROW // 2 + 1, _TOP + ROW + ROW // 2 + 2
    edge = lay_right(canvas, shelf, RIGHT, upper, _SHELF)
    notes = deed_names(place.latest, say) if place.latest else ()
    draw_player(canvas, band.player, say, upper, notes, edge)
    width = _river_width(river, spilt)
    if spilt:
        start = RIGHT - span(spilt, width)
        canvas.pen.rectangle((start - 10, _TOP + ROW + 1, RIGHT + 5, _TOP + 2 * ROW + 2), SHADE)
        lay(canvas, spilt, start, lower, width)
    lay(canvas, [river], LEFT, lower, width)
    return canvas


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
