"""A player's own tiles, large, in two rows with the new tile set apart."""

from collections.abc import Sequence
from functools import lru_cache

from bot.chat.pictures.canvas import CHALK, Canvas
from bot.chat.pictures.strips import Strip, encode
from bot.chat.pictures.tiles.rows import NOTE_HEIGHT, Piece, Run, fit, lay, run_of, span
from bot.chat.pictures.tiles.sprites import height_of
from bot.chat.screens.mahjong.bands import DRAWN, LATEST, LEFT, RACK, RIGHT
from bot.chat.screens.mahjong.words import by_suit, spells_tiles, tile_name
from games.mahjong.tiles import Tiles, Wilds, is_suited, without
from games.mahjong.view import View
from locales import Say

_HEIGHT = 240
_NEW = 72
_LONGEST_ROW = 10
_ONE_ROW = 8


def hand_runs(tiles: Tiles, wilds: Wilds) -> list[Run]:
    """The wilds, then each suit."""
    held = [tile for tile in tiles if tile in wilds]
    suits = by_suit(tile for tile in tiles if tile not in wilds)
    return [run_of(run, wilds) for run in (held, *suits) if run]


def two_rows(runs: Sequence[Run]) -> list[Sequence[Run]]:
    """Breaks the hand between suits if it can, else where it parts no neighbours."""
    flat = [(number, piece) for number, run in enumerate(runs) for piece in run]
    if len(flat) <= _ONE_ROW:
        return [runs]

    def harm(cut: int) -> tuple[int, int]:
        (run, before), (next_run, after) = flat[cut - 1 : cut + 1]
        step = (after.tile or 0) - (before.tile or 0)
        if step and not is_suited(after.tile or 0):
            step = 3
        return 0 if run != next_run else 4 - min(step, 3), abs(2 * cut - len(flat) - 1)

    fewest = max(len(flat) - _LONGEST_ROW, 1)
    cut = min(range(fewest, min(len(flat) - 1, _LONGEST_ROW) + 1), key=harm)
    return [
        [tuple(piece for at, piece in part if at == number) for number in range(len(runs))]
        for part in (flat[:cut], flat[cut:])
    ]


def named(runs: Sequence[Run], say: Say) -> list[Run]:
    """With each tile's name under it, for those who need that."""
    if not spells_tiles(say):
        return list(runs)
    return [tuple(_named(piece, say) for piece in run) for run in runs]


def _named(piece: Piece, say: Say) -> Piece:
    if piece.tile is None:
        return piece
    return piece._replace(note=say("mahjong-wild") if piece.wild else tile_name(piece.tile, say))


def hand_strip(view: View, say: Say) -> Strip:
    if view.drawn is not None:
        new = Piece(view.drawn, view.drawn in view.wilds, DRAWN)
        return _rack(without(view.hand, view.drawn), view.wilds, new, say)
    if view.offer and (view.claiming or view.claimed):
        return _rack(view.hand, view.wilds, Piece(view.offer.tile, ring=LATEST), say)
    return _rack(view.hand, view.wilds, None, say)


@lru_cache(maxsize=256)
def _rack(tiles: Tiles, wilds: Wilds, new: Piece | None, say: Say) -> Strip:
    canvas = Canvas(_HEIGHT, say.language, RACK)
    rows = [named(row, say) for row in two_rows(hand_runs(tiles, wilds))]
    notes = NOTE_HEIGHT if spells_tiles(say) else 0
    room = RIGHT - LEFT - _NEW - 16
    width = min(fit(row, room, 60 if notes else 72) for row in rows)
    pitch = height_of(width) + (notes + 6 if notes else 12)
    middle = 2 + (_HEIGHT - notes) // 2
    left = LEFT + (room - max(span(row, width) for row in rows)) // 2
    for index, row in enumerate(rows):
        lay(canvas, row, left, middle + pitch * (2 * index + 1 - len(rows)) // 2, width)
    if new:
        lay(canvas, named([(new,)], say), RIGHT - _NEW, middle + 8, _NEW)
        title = say("mahjong-drawn" if new.ring == DRAWN else "mahjong-offered")
        canvas.write((RIGHT - _NEW // 2, middle - 66), title, 24, CHALK, bold=True, align="centre")
    return encode(canvas)
