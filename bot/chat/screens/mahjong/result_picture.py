"""Draws the end of a deal: the winning hand in its best reading, and the others face up."""

from collections.abc import Sequence

from bot.chat.pictures.canvas import CHALK, GOLD, Canvas, Colour
from bot.chat.pictures.tiles.rows import (
    NOTE_HEIGHT,
    Piece,
    Run,
    draw_row,
    fitting_width,
    row_length,
    split_in_two,
)
from bot.chat.pictures.tiles.sprites import height_of
from bot.chat.screens.mahjong.hand import hand_runs
from bot.chat.screens.mahjong.picture_parts import (
    DRAWN_RING,
    GAP,
    HEADER,
    LATEST_RING,
    LEFT,
    RIGHT,
    ROW,
    TILE,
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
from bot.wording.mahjong.words import meld_name, tile_name
from bot.wording.text import signed
from games.mahjong.count import Count
from games.mahjong.melds import Group, Meld
from games.mahjong.tiles import Tile, Wilds
from games.mahjong.view import Ending, View
from games.protocol import Seat
from games.seats import seat_after, seats_from
from locales import Say

_LARGE_TILE = 60
_WINNERS_TILE = 48
"""Smaller than in a hand that is shown alone, so that a whole result fits a short screen."""

_LOSS: Colour = (255, 164, 148)
_BONUS_ROOM = 270


def reading_runs(reading: Sequence[Group], wilds: Wilds, say: Say) -> list[Run]:
    """A run for each set of a winning hand. Under each wild is what it stands for."""
    return [
        tuple(
            Piece(held, wild=True, note=tile_name(meant, say)) if held in wilds else Piece(held)
            for held, meant in zip(group.tiles, group.means, strict=True)
        )
        for group in reading
    ]


def named_melds(melds: Sequence[Meld], say: Say) -> list[Run]:
    """A run for each meld, with its call under it to tell it from a set in the hand."""
    calls = (meld_name(meld._replace(tiles=()), say) for meld in melds)
    return [
        tuple(piece._replace(note=call) for piece in run)
        for run, call in zip(meld_runs(melds), calls, strict=True)
    ]


def reading_height(tile: int = _LARGE_TILE) -> int:
    """The height that `draw_reading` takes for tiles of this width."""
    return 2 * (height_of(tile) + NOTE_HEIGHT + 4) + 8


def draw_reading(canvas: Canvas, runs: Sequence[Run], top: int, tile: int = _LARGE_TILE) -> None:
    """Draws a whole hand in two rows, in tiles up to `tile` wide."""
    if max(map(len, runs)) > 10:
        runs = [part for run in runs for part in (run[:9], run[9:]) if part]
    rows = split_in_two(runs)
    width = min(fitting_width(row, RIGHT - LEFT, tile) for row in rows)
    pitch = (reading_height(tile) - 8) // 2
    for index, row in enumerate(rows):
        middle = top + 8 + index * pitch + height_of(tile) // 2
        draw_row(canvas, row, (LEFT + RIGHT - row_length(row, width)) // 2, middle, width)


def draw_verdict(canvas: Canvas, count: Count, say: Say) -> None:
    """Writes a win's tai in the header, and below it the total if that differs."""
    doubling = ""
    if count.total != count.tai:
        key = "mahjong-capped-at" if count.capped else "mahjong-doubled-to"
        doubling = say(key, total=count.total)
    draw_headline(canvas, say("mahjong-tai", tai=count.tai), doubling, GOLD)


def draw_showdown(view: View, context: RenderContext) -> bytes:
    """Draws the result as a JPEG, with the winner's band last, as a short screen cuts the top."""
    ending, say = view.ending, context.say
    assert ending is not None
    first = view.dealer if ending.winner is None else seat_after(ending.winner, len(view.places))
    seats = seats_from(first, len(view.places))
    winners = ROW + reading_height(_WINNERS_TILE)
    heights = [winners if s == ending.winner else band_height(2) for s in seats]
    canvas = Canvas(HEADER + sum(heights) + (len(seats) + 1) * GAP, say.language)
    draw_wilds(canvas, view.flips, say)
    if ending.winner is None:
        draw_headline(canvas, say("mahjong-no-winner"), say("mahjong-no-payment"))
    else:
        draw_verdict(canvas, ending.counts[ending.winner], say)
    top = HEADER
    for seat, height in zip(seats, heights, strict=True):
        draw_band(canvas, top, height, lit=seat == ending.winner)
        _draw_seat(canvas, view, ending, seat, context, top)
        top += height + GAP
    return canvas.jpeg()


def _draw_seat(
    canvas: Canvas, view: View, ending: Ending, seat: Seat, context: RenderContext, top: int
) -> None:
    say, count, net = context.say, ending.counts[seat], ending.net[seat]
    middle, edge = top + ROW // 2 + 3, RIGHT
    if ending.winner is not None:
        colour = GOLD if net > 0 else _LOSS if net else CHALK
        written = canvas.write((RIGHT, middle), signed(net), 40, colour, bold=True, align="right")
        edge -= max(written + 12, 110)
    edge = draw_row_right(canvas, bonus_runs(view.places[seat]), edge, middle, _BONUS_ROOM)

    melds, held = view.places[seat].melds, hand_runs(ending.hands[seat], view.wilds)
    if seat == ending.winner and ending.way:
        held = reading_runs(count.reading, view.wilds, say) or held
        draw_reading(
            canvas,
            [*named_melds(melds, say), *_with_ring(held, ending.tile, LATEST_RING)],
            top + ROW,
            _WINNERS_TILE,
        )
        note = say(f"mahjong-way-{ending.way.value}")
    else:
        shared = ending.shared[seat] if ending.shared else None
        runs = [*meld_runs(melds), *_with_ring([sum(held, ())], shared, DRAWN_RING)]
        width = fitting_width(runs, RIGHT - LEFT, TILE)
        draw_row(canvas, runs, LEFT, middle + ROW, width)
        note = say("mahjong-base", tai=count.tai)
        if seat == ending.giver:
            note += f" · {say('mahjong-giver')}"
        elif shared is not None:
            note += f" · {say('mahjong-took', tile=tile_name(shared, say))}"
    draw_player(canvas, player_at(view, seat, context), say, middle, [note], edge)


def _with_ring(runs: Sequence[Run], tile: Tile | None, ring: Colour) -> list[Run]:
    """The same runs, with a ring round the last copy of `tile`."""
    copies = [piece for run in runs for piece in run if piece.tile == tile]
    last = copies[-1] if copies else None
    return [tuple(p._replace(ring=ring) if p is last else p for p in run) for run in runs]
