"""A player's own tiles, large, in two rows with the new tile set apart."""

from collections.abc import Sequence

from bot.pictures.canvas import CHALK, WIDTH, Canvas
from bot.pictures.tiles.rows import NOTE_HEIGHT, Piece, Run, fit, lay, run_of, span
from bot.pictures.tiles.sprites import height_of
from bot.screens.mahjong.bands import DRAWN, LATEST, LEFT, RACK, RIGHT
from bot.screens.mahjong.words import by_suit, spells_tiles, tile_name
from games.mahjong.tiles import Tiles, Wilds, is_suited, without
from games.mahjong.view import View
from locales import Say

HEIGHT = 240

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


def draw_hand(canvas: Canvas, view: View, say: Say, top: int) -> None:
    canvas.image.paste(RACK, (0, top + 2, WIDTH, top + HEIGHT))
    tiles = view.hand if view.drawn is None else without(view.hand, view.drawn)
    rows = [named(row, say) for row in two_rows(hand_runs(tiles, view.wilds))]
    notes = NOTE_HEIGHT if spells_tiles(say) else 0
    room = RIGHT - LEFT - _NEW - 16
    width = min(fit(row, room, 60 if notes else 72) for row in rows)
    pitch = height_of(width) + (notes + 6 if notes else 12)
    middle = top + 3 + (HEIGHT - notes) // 2
    left = LEFT + (room - max(span(row, width) for row in rows)) // 2
    for index, row in enumerate(rows):
        lay(canvas, row, left, middle + pitch * (2 * index + 1 - len(rows)) // 2, width)

    if view.drawn is not None:
        new, title = Piece(view.drawn, view.drawn in view.wilds, DRAWN), say("mahjong-drawn")
    elif view.offer and (view.claiming or view.claimed):
        new, title = Piece(view.offer.tile, ring=LATEST), say("mahjong-offered")
    else:
        return
    lay(canvas, named([(new,)], say), RIGHT - _NEW, middle + 8, _NEW)
    above = (RIGHT - _NEW // 2, middle - 66)
    canvas.write(above, title, 24, CHALK, bold=True, align="centre")
