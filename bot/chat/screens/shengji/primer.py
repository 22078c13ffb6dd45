"""The first pages of the rules, which show a beginner the cards and what can be led."""

from bot.chat.messages.content import Picture
from bot.chat.pictures.canvas import GOLD, WIDTH
from bot.chat.pictures.cards import LARGE
from bot.chat.screens.protocol import Scene
from bot.chat.screens.shengji.card_canvas import CardCanvas
from bot.chat.screens.shengji.rulebook import details_of
from bot.wording.shengji.words import card_names
from bot.wording.text import lines
from games.protocol import Values
from games.shengji.order import order_of
from locales import Say

TRUMP, LEVEL = "H", "2"
"""The trump suit and the level of the examples."""

PAGES = {
    "start": (
        {"points": "S5 S10 SK"},
        {"trumps": "BJ LJ H2 S2 C2 D2 HA HK HQ HJ H10 H9 H8"},
        {"plain": "CA CK CQ CJ C10 C9 C8 C7 C6 C5 C4 C3"},
    ),
    "leads": (
        {"pair": "S9 S9", "no-pair": "S9 C9"},
        {"tractor": "D8 D8 D7 D7", "no-tractor": "DJ DJ D7 D7"},
        {"throw": "SA SA SK"},
    ),
}
"""By page, its rows, each with its examples' cards by name."""

_MARGIN = 18
_HEADING = 48
_ROW = _HEADING + LARGE.height + 6


def pages(values: Values, seats: int, say: Say) -> list[Scene]:
    """The pages with pictures, with the numbers for this many players."""
    scenes = []
    for page, rows in PAGES.items():
        words = say.html(f"shengji-primer-{page}", **details_of(values, seats, say))
        examples = (
            say("menu-pair", name=_heading(name, say), value=card_names(tuple(cards.split()), say))
            for row in rows
            for name, cards in row.items()
        )
        scenes.append(Scene(Picture(draw, (page, say)), words, lines(words, "", *examples)))
    return scenes


def _heading(name: str, say: Say) -> str:
    return say(f"shengji-example-{name}")


def draw(page: str, say: Say) -> bytes:
    """A JPEG of a page's examples."""
    canvas = CardCanvas(_ROW * len(PAGES[page]) + _MARGIN, order_of(TRUMP, LEVEL), say)
    for number, row in enumerate(PAGES[page]):
        top, room = number * _ROW + 4, (WIDTH - 2 * _MARGIN) // len(row)
        for index, (name, cards) in enumerate(row.items()):
            left, heading = _MARGIN + index * room, _heading(name, say)
            canvas.write((left, top + _HEADING // 2), heading, 26, GOLD, bold=True, room=room)
            canvas.fan(tuple(cards.split()), LARGE, (left, top + _HEADING), room)
    return canvas.jpeg()
