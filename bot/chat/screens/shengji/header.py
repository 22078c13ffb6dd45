"""Draws the top of a picture: the trump, both sides' levels, and the points against the target."""

from functools import lru_cache
from typing import NamedTuple

from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH, Colour
from bot.chat.pictures.cards import Size
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.shengji.card_canvas import ATTACKERS, DARK_FELT, DEALERS, MARGIN, CardCanvas
from bot.wording.shengji.words import level_name
from games.shengji.cards import SUITS
from games.shengji.order import Order
from games.shengji.view import View
from locales import Say

_HEIGHT = 96
_TRUMP_CARD = Size(52, 76, column=51, rank=27, pip=29, band=6)


class _Points(NamedTuple):
    label: str
    total: int
    target: int


def header_strip(view: View, say: Say) -> Strip:
    """The strip at the top of every picture of a deal in play."""
    undecided = view.standing.personal and not view.attackers
    label = say("shengji-picture-others" if undecided else "shengji-picture-points")
    points = _Points(label, view.total, view.size.target)
    return _draw_header(view.order, view.trump, _side_tags(view, say), points, say)


def _side_tags(view: View, say: Say) -> tuple[tuple[str, Colour], ...]:
    """A tag in its colour for each side that is known, with its level if it shares one."""
    if not view.dealers:
        return ()
    if view.standing.personal:
        tags = (say("shengji-picture-friends"), DEALERS), (say("shengji-picture-points"), ATTACKERS)
        return tags if view.attackers else tags[:1]
    dealers, attackers = (
        level_name(view.standing.level_of(side[0]), say) for side in (view.dealers, view.attackers)
    )
    return (
        (say("shengji-picture-dealers", level=dealers), DEALERS),
        (say("shengji-picture-attackers", level=attackers), ATTACKERS),
    )


@lru_cache(maxsize=128)
def _draw_header(
    order: Order, trump: str | None, tags: tuple[tuple[str, Colour], ...], points: _Points, say: Say
) -> Strip:
    canvas, left = CardCanvas(_HEIGHT, order, say, DARK_FELT), MARGIN + 4
    if trump in SUITS:
        canvas.card(canvas.sprite(f"{trump}{order.level}", _TRUMP_CARD), _TRUMP_CARD, (left, 10))
        left += _TRUMP_CARD.width + 12
    title = say("shengji-picture-trump", suit=trump or "none", level=level_name(order.level, say))
    canvas.write((left, 27), title, 30, bold=True, room=390)
    for text, colour in tags:
        left += 8 + canvas.tag((left, 55), text, colour, "left")
    if not tags:
        canvas.write((left, 69), say("shengji-picture-first-deal"), 22, DIM)
    _draw_points(canvas, *points)
    return encode(canvas)


def _draw_points(canvas: CardCanvas, label: str, total: int, target: int) -> None:
    """Draws the attackers' points, and a bar of their progress to the target."""
    right, length = WIDTH - MARGIN - 4, 232 if target < 100 else 256
    right_of_points = right - canvas.write((right, 42), f"/{target}", 26, DIM, align="right")
    shown = str(total).replace("-", "−")
    width = canvas.write((right_of_points - 2, 35), shown, 44, GOLD, bold=True, align="right")
    room = length - (right - right_of_points) - width - 4
    canvas.write((right - length, 42), label, 22, DIM, room=room)
    canvas.pill((right - length, 68, length, 14), SHADE)
    if total > 0:
        canvas.pill((right - length, 68, length * min(total, target) // target, 14), GOLD)
