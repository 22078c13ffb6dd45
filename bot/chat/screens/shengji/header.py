"""Draws the top of a picture: the trump, both sides' levels, and the points against 80."""

from functools import lru_cache

from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH
from bot.chat.pictures.cards import Size
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.shengji.card_canvas import ATTACKERS, DARK_FELT, DEALERS, MARGIN, CardCanvas
from games.shengji.cards import SUITS
from games.shengji.order import Order
from games.shengji.scoring import TARGET
from games.shengji.view import View
from locales import Say

_HEIGHT = 96
_TRUMP_CARD = Size(52, 76, column=51, rank=27, pip=29, band=6)


def header_strip(view: View, say: Say) -> Strip:
    """The strip at the top of every picture of a deal in play."""
    side = view.dealers
    levels = None if side is None else (view.levels[side], view.levels[1 - side])
    return _draw_header(view.order, view.trump, levels, view.total, say)


@lru_cache(maxsize=128)
def _draw_header(
    order: Order, trump: str | None, levels: tuple[str, str] | None, total: int, say: Say
) -> Strip:
    """Draws the header. `levels` are the dealers' and the attackers', once those are known."""
    canvas, left = CardCanvas(_HEIGHT, order, say, DARK_FELT), MARGIN + 4
    if trump in SUITS:
        canvas.card(canvas.sprite(f"{trump}{order.level}", _TRUMP_CARD), _TRUMP_CARD, (left, 10))
        left += _TRUMP_CARD.width + 12
    title = say("shengji-picture-trump", suit=trump or "none", level=order.level)
    canvas.write((left, 27), title, 30, bold=True, room=390)
    if levels:
        dealers = say("shengji-picture-dealers", level=levels[0])
        left += 8 + canvas.tag((left, 55), dealers, DEALERS, "left")
        canvas.tag((left, 55), say("shengji-picture-attackers", level=levels[1]), ATTACKERS, "left")
    else:
        canvas.write((left, 69), say("shengji-picture-first-deal"), 22, DIM)
    _draw_points(canvas, total)
    return encode(canvas)


def _draw_points(canvas: CardCanvas, total: int) -> None:
    """Draws the attackers' points, and a bar of their progress to 80."""
    right, length = WIDTH - MARGIN - 4, 232
    right_of_points = right - canvas.write((right, 42), f"/{TARGET}", 26, DIM, align="right")
    shown = str(total).replace("-", "−")
    width = canvas.write((right_of_points - 2, 35), shown, 44, GOLD, bold=True, align="right")
    room = length - (right - right_of_points) - width - 4
    canvas.write((right - length, 42), canvas.say("shengji-picture-points"), 22, DIM, room=room)
    canvas.pill((right - length, 68, length, 14), SHADE)
    if total > 0:
        canvas.pill((right - length, 68, length * min(total, TARGET) // TARGET, 14), GOLD)
