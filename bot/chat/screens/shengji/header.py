"""The top of a picture: the trump and the level, both sides' levels, and the points against 80."""

from functools import lru_cache

from bot.chat.pictures.canvas import DIM, GOLD, SHADE, WIDTH
from bot.chat.pictures.cards import Size
from bot.chat.pictures.strips import Strip, encode
from bot.chat.screens.shengji.felt import ATTACKERS, DEALERS, MARGIN, NIGHT, Felt
from games.shengji.cards import SUITS
from games.shengji.order import Order
from games.shengji.scoring import TARGET
from games.shengji.view import View
from locales import Say

_HEIGHT = 96
_EMBLEM = Size(52, 76, column=51, rank=27, pip=29, band=6)


def header_strip(view: View, say: Say) -> Strip:
    side = view.dealers
    levels = None if side is None else (view.levels[side], view.levels[1 - side])
    return _header(view.order, view.trump, levels, view.total, say)


@lru_cache(maxsize=128)
def _header(
    order: Order, trump: str | None, levels: tuple[str, str] | None, total: int, say: Say
) -> Strip:
    """`levels` are the dealers' and the attackers', once there are any."""
    felt, left = Felt(_HEIGHT, order, say, NIGHT), MARGIN + 4
    if trump in SUITS:
        felt.card(felt.sprite(f"{trump}{order.level}", _EMBLEM), _EMBLEM, (left, 10))
        left += _EMBLEM.width + 12
    title = say("shengji-picture-trump", suit=trump or "none", level=order.level)
    felt.write((left, 27), title, 30, bold=True, room=390)
    if levels:
        dealers = say("shengji-picture-dealers", level=levels[0])
        left += 8 + felt.tag((left, 55), dealers, DEALERS, "left")
        felt.tag((left, 55), say("shengji-picture-attackers", level=levels[1]), ATTACKERS, "left")
    else:
        felt.write((left, 69), say("shengji-picture-first-deal"), 22, DIM)
    _points(felt, total)
    return encode(felt)


def _points(felt: Felt, total: int) -> None:
    right, length = WIDTH - MARGIN - 4, 232
    right_of_points = right - felt.write((right, 42), f"/{TARGET}", 26, DIM, align="right")
    shown = str(total).replace("-", "−")
    width = felt.write((right_of_points - 2, 35), shown, 44, GOLD, bold=True, align="right")
    room = length - (right - right_of_points) - width - 4
    felt.write((right - length, 42), felt.say("shengji-picture-points"), 22, DIM, room=room)
    felt.pill((right - length, 68, length, 14), SHADE)
    if total > 0:
        felt.pill((right - length, 68, length * min(total, TARGET) // TARGET, 14), GOLD)
