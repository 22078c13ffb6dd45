"""Draws a player's own tiles, large, in two rows with the new tile set apart."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.pictures.canvas import CHALK, Canvas
from bot.chat.pictures.strips import Strip, encode
from bot.chat.pictures.tiles.rows import (
    NOTE_HEIGHT,
    Piece,
    Run,
    draw_row,
    fitting_width,
    row_length,
    run_of,
)
from bot.chat.pictures.tiles.sprites import height_of
from bot.chat.screens.mahjong.picture_parts import DRAWN_RING, HAND_COLOUR, LATEST_RING, LEFT, RIGHT
from bot.wording.mahjong.words import by_suit, needs_tile_names, tile_name
from games.mahjong.tiles import Tiles, Wilds, is_suited, without
from games.mahjong.view import View
from locales import Say

_HEIGHT = 240
_NEW_TILE_WIDTH = 72
_LONGEST_ROW = 10
_ONE_ROW = 8


def hand_runs(tiles: Tiles, wilds: Wilds) -> list[Run]:
    """Splits a hand into runs to draw: the wilds, then each suit."""
    held = [tile for tile in tiles if tile in wilds]
    suits = by_suit(tile for tile in tiles if tile not in wilds)
    return [run_of(run, wilds) for run in (held, *suits) if run]


def two_rows(runs: Sequence[Run]) -> list[Sequence[Run]]:
    """Breaks a long hand into two rows: between suits if it can, else between unrelated tiles."""
    flat = [(number, piece) for number, run in enumerate(runs) for piece in run]
    if len(flat) <= _ONE_ROW:
        return [runs]

    def break_cost(cut: int) -> tuple[int, int]:
        (run, before), (next_run, after) = flat[cut - 1 : cut + 1]
        step = (after.tile or 0) - (before.tile or 0)
        if step and not is_suited(after.tile or 0):
            step = 3
        return 0 if run != next_run else 4 - min(step, 3), abs(2 * cut - len(flat) - 1)

    fewest = max(len(flat) - _LONGEST_ROW, 1)
    cut = min(range(fewest, min(len(flat) - 1, _LONGEST_ROW) + 1), key=break_cost)
    return [
        [tuple(piece for at, piece in part if at == number) for number in range(len(runs))]
        for part in (flat[:cut], flat[cut:])
    ]


def with_tile_names(runs: Sequence[Run], say: Say) -> list[Run]:
    """Adds each tile's name under it, in the languages that need that."""
    if not needs_tile_names(say):
        return list(runs)
    return [tuple(_with_name(piece, say) for piece in run) for run in runs]


def _with_name(piece: Piece, say: Say) -> Piece:
    if piece.tile is None:
        return piece
    return piece._replace(note=say("mahjong-wild") if piece.wild else tile_name(piece.tile, say))


def hand_strip(view: View, say: Say) -> Strip:
    """The strip with a seat's hand, beside the tile that it has drawn or may claim."""
    if view.drawn is not None:
        new = Piece(view.drawn, view.drawn in view.wilds, DRAWN_RING)
        return _draw_hand(without(view.hand, view.drawn), view.wilds, new, say)
    if view.offer and (view.claiming or view.claimed):
        return _draw_hand(view.hand, view.wilds, Piece(view.offer.tile, ring=LATEST_RING), say)
    return _draw_hand(view.hand, view.wilds, None, say)


@lru_cache(maxsize=256)
def _draw_hand(tiles: Tiles, wilds: Wilds, new: Piece | None, say: Say) -> Strip:
    canvas = Canvas(_HEIGHT, say.language, HAND_COLOUR)
    rows = [with_tile_names(row, say) for row in two_rows(hand_runs(tiles, wilds))]
    notes = NOTE_HEIGHT if needs_tile_names(say) else 0
    room = RIGHT - LEFT - _NEW_TILE_WIDTH - 16
    width = min(fitting_width(row, room, 60 if notes else 72) for row in rows)
    pitch = height_of(width) + (notes + 6 if notes else 12)
    middle = 2 + (_HEIGHT - notes) // 2
    left = LEFT + (room - max(row_length(row, width) for row in rows)) // 2
    for index, row in enumerate(rows):
        draw_row(canvas, row, left, middle + pitch * (2 * index + 1 - len(rows)) // 2, width)
    if new:
        draw_row(
            canvas,
            with_tile_names([(new,)], say),
            RIGHT - _NEW_TILE_WIDTH,
            middle + 8,
            _NEW_TILE_WIDTH,
        )
        title = say("mahjong-drawn" if new.ring == DRAWN_RING else "mahjong-offered")
        canvas.write(
            (RIGHT - _NEW_TILE_WIDTH // 2, middle - 66), title, 24, CHALK, bold=True, align="centre"
        )
    return encode(canvas)
