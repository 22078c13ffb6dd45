"""The first pages of the rules, which show a beginner the sets and the tiles."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.messages.content import Picture
from bot.chat.pictures.canvas import GOLD, WIDTH, Canvas
from bot.chat.pictures.tiles.rows import Run, draw_row, fitting_width, run_of
from bot.chat.pictures.tiles.sprites import height_of
from bot.chat.screens.mahjong.hand import with_tile_names
from bot.chat.screens.mahjong.picture_parts import LEFT
from bot.chat.screens.protocol import Scene
from bot.wording.mahjong.words import tile_names
from bot.wording.text import lines
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import wilds_of
from games.protocol import Values
from locales import Say


class Example(NamedTuple):
    """Tiles under a heading, in groups that are drawn apart."""

    name: str
    groups: str
    """In notation, with spaces between the groups."""


FLIPS = "8s3z"
"""What was flipped, in the example of wilds."""

PAGES = {
    "start": (
        (Example("chow", "345m"), Example("pung", "777p")),
        (Example("kong", "2222s"), Example("pair", "77z")),
        (Example("hand", "123m 678m 456p"),),
        (Example("", "999p 789s 11z"),),
    ),
    "tiles": (
        (Example("suits", "159m 159p 159s"),),
        (Example("winds", "1234z"), Example("dragons", "76z")),
        (Example("bonus", "1234f 5678f 5z"),),
        (Example("flips", FLIPS), Example("wilds", "4p8s6p")),
    ),
}
"""By page, its rows. An example with no name goes on with the one before."""

_TILE_WIDTH = 66
_HEADING = 44
_NOTES = 30


def pages(values: Values, seats: int, say: Say) -> list[Scene]:
    """The pages with pictures. They hold under any house rules."""
    scenes = []
    for page, rows in PAGES.items():
        words = say.html(f"mahjong-primer-{page}")
        text = lines(words, "", *(_in_words(example, say) for row in rows for example in row))
        scenes.append(Scene(Picture(draw, (page, say)), words, text))
    return scenes


def _in_words(example: Example, say: Say) -> str:
    tiles = " | ".join(tile_names(read_tiles(group), say) for group in example.groups.split())
    return say("menu-pair", name=_heading(example, say), value=tiles) if example.name else tiles


def _heading(example: Example, say: Say) -> str:
    return say(f"mahjong-example-{example.name}")


def draw(page: str, say: Say) -> bytes:
    """A JPEG of a page's examples."""
    tile_height = height_of(_TILE_WIDTH)
    heights = [tile_height + _NOTES + (_HEADING if row[0].name else 4) for row in PAGES[page]]
    canvas, bottom = Canvas(sum(heights) + 16, say.language), 4
    for row, height in zip(PAGES[page], heights, strict=True):
        top, bottom, room = bottom, bottom + height, (WIDTH - 2 * LEFT) // len(row)
        for index, example in enumerate(row):
            left, runs = LEFT + index * room, _runs(example, say)
            if example.name:
                heading = _heading(example, say)
                canvas.write((left, top + _HEADING // 2), heading, 26, GOLD, bold=True, room=room)
            middle = bottom - _NOTES - tile_height // 2
            draw_row(canvas, runs, left, middle, fitting_width(runs, room, _TILE_WIDTH))
    return canvas.jpeg()


def _runs(example: Example, say: Say) -> Sequence[Run]:
    first, second = read_tiles(FLIPS)
    wilds = wilds_of((first, second)) if example.name in ("flips", "wilds") else frozenset()
    runs = [run_of(read_tiles(group), wilds) for group in example.groups.split()]
    return runs if example.name in ("flips", "bonus") else with_tile_names(runs, say)
