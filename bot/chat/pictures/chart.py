"""Draws the chart of a session's running scores."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.chat.pictures.canvas import CHALK, DIM, FELT, GOLD, SHADE, WIDTH, Canvas, Colour, legible
from bot.wording.text import signed

_COLOURS: tuple[Colour, ...] = (
    GOLD,
    (130, 205, 255),
    (255, 145, 130),
    CHALK,
    (205, 170, 255),
    (150, 235, 150),
    (255, 170, 220),
    (100, 230, 220),
)
MOST_LINES = len(_COLOURS)

_HEIGHT = 560
_TOP, _BOTTOM, _RIGHT = 100, 460, 430
_MARGIN = 24
_LABEL_GAP = 44
_SMALL, _LARGE = 26, 28
_OVERSAMPLING = 2
"""Lines are drawn this much larger and scaled down, as Pillow does not smooth them."""


class Series(NamedTuple):
    """One player's line on the chart."""

    name: str
    rank: int
    """Shown in place of a name that the font cannot draw."""
    totals: tuple[int, ...]
    """Before the first hand, and after each."""


def draw_chart(title: str, axis: str, series: Sequence[Series], language: str) -> bytes:
    """Draws a line for each player, and returns the JPEG.

    Each line ends at its name and score, so that nobody must match colours to a legend.
    """
    canvas = Canvas(_HEIGHT, language)
    canvas.write((_MARGIN, 44), title, 32, bold=True, room=WIDTH - 2 * _MARGIN)
    values = [total for line in series for total in line.totals]
    marks = ticks(min(0, *values), max(0, *values))
    left = _MARGIN + 22 + max(canvas.measure(signed(mark), _SMALL) for mark in marks)
    hands = max(len(series[0].totals) - 1, 1)

    def x(hand: int) -> int:
        return left + (_RIGHT - left) * hand // hands

    def y(total: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * (total - marks[0]) // (marks[-1] - marks[0])

    canvas.plate((left - 12, _TOP - 16, _RIGHT + 12, _BOTTOM + 16), SHADE)
    for mark in marks:
        canvas.pen.line((left, y(mark), _RIGHT, y(mark)), FELT if mark else DIM, 2)
        canvas.write((left - 20, y(mark)), signed(mark), _SMALL, DIM, align="right")
    for hand in ticks(0, hands):
        if hand <= hands:
            canvas.write((x(hand), _BOTTOM + 38), str(hand), _SMALL, DIM, align="centre")
    canvas.write(((left + _RIGHT) // 2, _BOTTOM + 74), axis, _SMALL, DIM, align="centre")

    heights = spread([y(line.totals[-1]) for line in series], _LABEL_GAP, _TOP, _BOTTOM)
    widest = max(canvas.measure(signed(line.totals[-1]), _LARGE, bold=True) for line in series)
    room = WIDTH - _RIGHT - 60 - widest
    names = fitted_names(series, lambda name: canvas.measure(name, _LARGE) <= room)
    for line, name, colour, height in reversed(
        list(zip(series, names, _COLOURS, heights, strict=False))
    ):
        points = [(x(hand), y(total)) for hand, total in enumerate(line.totals)]
        _draw_line(canvas, points, (_RIGHT + 30, height), colour)
        score = signed(line.totals[-1])
        canvas.write((WIDTH - 16, height), score, _LARGE, colour, bold=True, align="right")
        canvas.write((_RIGHT + 36, height), name, _LARGE, colour, room=room)
    return canvas.jpeg()


def fitted_names(series: Sequence[Series], fits: Callable[[str], bool]) -> list[str]:
    """Each line's name, cut to fit. A namesake keeps their number; other equals get their rank."""

    def cut(name: str, ending: str) -> str:
        forms = (name, *(name[:end].rstrip() + "…" for end in range(len(name) - 1, 0, -1)))
        return next(
            (form + ending for form in forms if fits(form + ending)), ending.strip() or name
        )

    def fitted(line: Series) -> str:
        name, bracket, number = (legible(line.name) or f"#{line.rank}").partition(" (")
        return (
            cut(name, bracket + number)
            if number[:-1].isdigit()
            else cut(name + bracket + number, "")
        )

    names = [fitted(line) for line in series]
    return [
        name if names.count(name) == 1 else cut(legible(line.name), f" #{line.rank}")
        for line, name in zip(series, names, strict=True)
    ]


def ticks(low: int, high: int) -> range:
    """At most seven round numbers for an axis that covers `low` to `high`."""
    high = max(high, low + 1)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step: int = next(step for step in steps if -(-high // step) - low // step <= 6)
    return range(low // step * step, high + step, step)


def spread(heights: Sequence[int], gap: int, top: int, bottom: int) -> list[int]:
    """Moves labels, given from the top down, just enough that they do not overlap."""
    placed: list[int] = []
    for height in heights:
        placed.append(max(height, placed[-1] + gap if placed else top))
    return [min(at, bottom - gap * (len(placed) - 1 - index)) for index, at in enumerate(placed)]


def _draw_line(
    canvas: Canvas, points: Sequence[tuple[int, int]], label: tuple[int, int], colour: Colour
) -> None:
    """Draws one player's line, with a dot at its end and a thin line from there to its label."""
    mask = Image.new("L", (WIDTH * _OVERSAMPLING, _HEIGHT * _OVERSAMPLING))
    pen = ImageDraw.Draw(mask)
    scaled = [(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points]
    pen.line(
        (scaled[-1], (label[0] * _OVERSAMPLING, label[1] * _OVERSAMPLING)), 150, _OVERSAMPLING * 2
    )
    pen.line(scaled, 255, _OVERSAMPLING * 4, joint="curve")
    pen.circle(scaled[-1], _OVERSAMPLING * 7, 255)
    canvas.image.paste(colour, mask=mask.reduce(_OVERSAMPLING))
