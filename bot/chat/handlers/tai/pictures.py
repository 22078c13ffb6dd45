"""The calculator's pictures: a hand being picked, and a hand counted."""

from bot.chat.handlers.tai.query import Query
from bot.chat.handlers.tai.verdict import Verdict, Wait
from bot.chat.messages.content import rows
from bot.chat.pictures.canvas import CHALK, DIM, GOLD, WIDTH, Canvas
from bot.chat.pictures.tiles.rows import NOTE_HEIGHT, Piece, draw_row, run_of
from bot.chat.pictures.tiles.sprites import height_of
from bot.chat.screens.mahjong.hand import hand_runs
from bot.chat.screens.mahjong.picture_parts import (
    GAP,
    HEADER,
    LEFT,
    RIGHT,
    ROW,
    draw_band,
    draw_headline,
    draw_row_right,
    draw_wilds,
)
from bot.chat.screens.mahjong.result_picture import (
    draw_reading,
    draw_verdict,
    named_melds,
    reading_height,
    reading_runs,
)
from bot.wording.mahjong.words import tile_name
from games.mahjong.holding import FULL_HAND
from games.mahjong.melds import Group
from locales import Say

_HAND_HEIGHT = ROW + reading_height()
_WAIT_TILE_WIDTH = 60
_WAITS_A_ROW = 9
_WAIT_ROW_HEIGHT = height_of(_WAIT_TILE_WIDTH) + NOTE_HEIGHT + 10
_TITLE_HEIGHT = 50


def draw_picker(query: Query, say: Say) -> bytes:
    """A JPEG of the flips and the tiles picked so far."""
    canvas = Canvas(HEADER + _HAND_HEIGHT + 2 * GAP, say.language)
    if query.has_flips:
        draw_wilds(canvas, query.holding.flips, say)
    else:
        flips = run_of((*query.flips, None, None)[:2], frozenset(query.flips))
        draw_row(canvas, [flips], LEFT, HEADER // 2, 50)
        canvas.write((LEFT + 112, HEADER // 2), say("tai-which-flips"), 28, GOLD, bold=True)
    draw_headline(canvas, f"{query.size} / {FULL_HAND}", "")
    _draw_hand(canvas, query, (), "", say, lit=False)
    if not query.size:
        canvas.write(
            (WIDTH // 2, HEADER + _HAND_HEIGHT // 2), say("tai-empty"), 26, DIM, align="centre"
        )
    return canvas.jpeg()


def draw_counted(query: Query, verdict: Verdict, say: Say) -> bytes:
    """A JPEG of a counted hand, with its waits if it is one tile short."""
    count, waits = verdict.count, rows(verdict.waits, _WAITS_A_ROW)
    below = _TITLE_HEIGHT + len(waits) * _WAIT_ROW_HEIGHT + GAP if waits else 0
    canvas = Canvas(HEADER + _HAND_HEIGHT + 2 * GAP + below, say.language)
    draw_wilds(canvas, verdict.holding.flips, say)
    if count.wins:
        draw_verdict(canvas, count, say)
    else:
        state = say("tai-ready") if waits else say("tai-no-win")
        draw_headline(canvas, state, say("mahjong-base", tai=count.tai), GOLD if waits else CHALK)
    _draw_hand(canvas, query, count.reading, seat_and_way(verdict, say), say, lit=count.wins)
    if waits:
        top = HEADER + _HAND_HEIGHT + GAP
        draw_band(canvas, top, below - GAP)
        canvas.write((LEFT, top + _TITLE_HEIGHT // 2), say("tai-waits-legend"), 24, DIM)
        for index, row in enumerate(waits):
            runs = [(_wait_piece(wait, query),) for wait in row]
            middle = (
                top + _TITLE_HEIGHT + index * _WAIT_ROW_HEIGHT + height_of(_WAIT_TILE_WIDTH) // 2
            )
            draw_row(canvas, runs, LEFT + 22, middle, _WAIT_TILE_WIDTH)
    return canvas.jpeg()


def _wait_piece(wait: Wait, query: Query) -> Piece:
    claimed = "–" if wait.claimed is None else wait.claimed
    return Piece(wait.tile, wait.tile in query.wilds, note=f"{claimed}/{wait.drawn}")


def seat_and_way(verdict: Verdict, say: Say) -> str:
    """The seat in words, and the way of winning if the hand wins."""
    seat = say("tai-seat", wind=tile_name(verdict.holding.wind, say))
    return f"{seat} · {say(f'mahjong-way-{verdict.way.value}')}" if verdict.way else seat


def _draw_hand(
    canvas: Canvas, query: Query, reading: tuple[Group, ...], title: str, say: Say, *, lit: bool
) -> None:
    draw_band(canvas, HEADER, _HAND_HEIGHT, lit=lit)
    middle = HEADER + ROW // 2 + 3
    used = canvas.write((LEFT + 4, middle), title, 26, bold=True)
    draw_row_right(canvas, [run_of(query.bonus)], RIGHT, middle, RIGHT - LEFT - used - 16)
    held = reading_runs(reading, query.wilds, say) or hand_runs(query.hand, query.wilds)
    if runs := [*named_melds(query.melds, say), *held]:
        draw_reading(canvas, runs, HEADER + ROW)
