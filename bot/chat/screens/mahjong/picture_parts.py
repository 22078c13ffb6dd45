"""Draws the parts of every picture of a deal: a header, and a horizontal band for each seat."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.pictures.canvas import (
    CHALK,
    DIM,
    GOLD,
    INK,
    RED,
    SHADE,
    WIDTH,
    Canvas,
    Colour,
    legible,
)
from bot.chat.pictures.tiles.rows import Run, draw_row, fitting_width, row_length, run_of
from bot.wording.context import RenderContext
from bot.wording.mahjong.words import tile_name, wild_names, wilds_title
from games.mahjong.melds import Meld, Shape
from games.mahjong.tiles import Flips, Tile, rank
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat
from locales import Say

HEADER = 80
ROW = 58
"""The height of one row of a band. Any more, and four seats do not fit a short screen."""
GAP = 6
LEFT, RIGHT = 18, WIDTH - 18
TILE = 40
"""The width of a tile on the table, where there is room."""

LATEST_RING: Colour = (255, 92, 60)
DRAWN_RING: Colour = (96, 214, 255)

HAND_COLOUR: Colour = (92, 58, 36)
"""Under a player's own tiles."""
DISCARDS_COLOUR: Colour = (10, 52, 36)
"""Under the discards."""

_EDGE = 8
_BADGE = 46


class Player(NamedTuple):
    """What a band shows of its player."""

    name: str
    wind: Tile
    dealer: bool


def player_at(view: View, seat: Seat, context: RenderContext) -> Player:
    return Player(context.names[seat], view.wind(seat), seat == view.dealer)


def band_height(rows: int) -> int:
    return rows * ROW + 6


def draw_wilds(canvas: Canvas, flips: Flips, say: Say) -> None:
    """Draws the flipped tiles and names the wilds, in the left half of the header."""
    draw_row(canvas, [run_of(flips, frozenset(flips))], LEFT, HEADER // 2, 50)
    canvas.write((LEFT + 112, 24), wilds_title(flips, say), 28, GOLD, bold=True)
    canvas.write((LEFT + 112, 58), wild_names(flips, say), 24, DIM, room=280)


def draw_headline(canvas: Canvas, large: str, small: str, colour: Colour = CHALK) -> None:
    """Writes a large and a small line in the right half of the header."""
    canvas.write((RIGHT, 24), large, 32, colour, bold=True, align="right", room=400)
    canvas.write((RIGHT, 58), small, 24, DIM, align="right", room=290)


def draw_band(canvas: Canvas, top: int, height: int, *, lit: bool = False) -> None:
    """Draws a band's background, with a gold border if it is `lit`."""
    if lit:
        canvas.plate((_EDGE - 3, top - 3, WIDTH - _EDGE + 3, top + height + 3), GOLD, 15)
    canvas.plate((_EDGE, top, WIDTH - _EDGE, top + height), SHADE)


def draw_player(
    canvas: Canvas, player: Player, say: Say, middle: int, notes: Sequence[str], right: int
) -> None:
    """Draws a seat's wind and name, and below it the first of `notes` that ends before `right`."""
    wind, dealer = player.wind, player.dealer
    badge = (LEFT, middle - _BADGE // 2, LEFT + _BADGE, middle + _BADGE // 2)
    canvas.plate(badge, RED if dealer else DIM, _BADGE // 2)
    letter, colour = say(f"mahjong-badge-{rank(wind)}"), CHALK if dealer else INK
    canvas.write((LEFT + _BADGE // 2, middle - 1), letter, 28, colour, bold=True, align="centre")

    left, line = LEFT + _BADGE + 10, middle - (14 if notes else 1)
    room = (right - left) // 20 * 20  # Rounded, as drawn text is cached by its room.
    tag = say("mahjong-dealer") if dealer else ""
    tag_width = canvas.measure(tag, 22, bold=True) + 8 if dealer else 0
    name = legible(player.name) or say("mahjong-seat", wind=tile_name(wind, say))
    if canvas.measure(name, 26, bold=True) + tag_width > room and tag_width > 40:
        tag, tag_width = "", 0  # The red badge says it too, and the name matters more.
    used = canvas.write((left, line), name, 26, bold=True, room=room - tag_width)
    if tag:
        canvas.write((left + used + 8, line + 1), tag, 22, GOLD, bold=True)
    if notes:
        note = next((note for note in notes if canvas.measure(note, 23) <= room), notes[-1])
        canvas.write((left, middle + 13), note, 23, DIM, room=room)


def draw_row_right(canvas: Canvas, runs: Sequence[Run], right: int, middle: int, room: int) -> int:
    """Draws a row of tiles that ends at `right`. Returns where the free space on its left ends."""
    width = fitting_width(runs, room, TILE)
    left = right - row_length(runs, width)
    draw_row(canvas, runs, left, middle, width)
    return left - 8


def meld_runs(melds: Sequence[Meld]) -> list[Run]:
    """A run for each meld. A concealed kong shows its middle two tiles, if the view has them."""
    runs = []
    for shape, tiles in melds:
        shown = (None, *(tiles[:2] or (None, None)), None) if shape is Shape.CONCEALED else tiles
        runs.append(run_of(shown))
    return runs


def bonus_runs(laid: SeatTiles) -> list[Run]:
    """A run for each bonus group that was dealt whole, and one for the other bonus tiles."""
    return [*(run_of(four or (None,) * 4) for four in laid.fours), run_of(sorted(laid.bonus))]
