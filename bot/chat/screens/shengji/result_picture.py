"""The pictures of a finished deal: its result, and a step of its replay."""

from collections.abc import Sequence

from bot.chat.pictures.canvas import CHALK, DIM, GOLD, SHADE, WIDTH
from bot.chat.pictures.cards import LARGE, SMALL
from bot.chat.pictures.strips import encode, stack
from bot.chat.screens.protocol import RenderContext
from bot.chat.screens.shengji.felt import MARGIN, NIGHT, PLATE, SeatedFelt
from bot.chat.screens.shengji.header import header_strip
from bot.chat.screens.shengji.news import count_lines, shown_trick, verdict
from games.shengji.cards import KITTY_SIZE, without
from games.shengji.standing import SIDES
from games.shengji.view import Phase, View

_CENTRE = WIDTH // 2
_INSET = 40
_BANNER = 112
_KITTY = LARGE.height + 66
_LINE = 44
_SIDE = 58
_SEAT = 2 * SMALL.height + 26


def draw_result(view: View, look: RenderContext) -> bytes:
    assert view.outcome is not None
    count = count_lines(view, look.say)
    levels = _BANNER + _KITTY + _LINE * len(count) + 28
    felt = SeatedFelt(levels + 2 * _SIDE + 20, view, look)
    felt.band(0, _BANNER, NIGHT)
    title, detail = verdict(view.outcome, look.say)
    felt.write((_CENTRE, 38), title, 44, GOLD, bold=True, align="centre")
    felt.write((_CENTRE, 86), detail, 26, align="centre")
    felt.write((_CENTRE, _BANNER + 24), look.say("shengji-picture-kitty"), 26, DIM, align="centre")
    felt.fan(view.order.sort(view.kitty), LARGE, (_CENTRE, _BANNER + 50), WIDTH, "centre")
    _count(felt, count, _BANNER + _KITTY)
    _levels(felt, levels)
    return felt.jpeg()


def _count(felt: SeatedFelt, count: Sequence[tuple[str, str]], top: int) -> None:
    for index, (label, points) in enumerate(count):
        total = index == len(count) - 1
        middle = top + _LINE * index + _LINE // 2 + 12 * total
        if total:
            felt.image.paste(DIM, (_INSET, middle - 28, WIDTH - _INSET, middle - 26))
        colour = GOLD if total else CHALK
        felt.write((_INSET, middle), label, 30, colour, bold=total, room=540)
        felt.write((WIDTH - _INSET, middle), points, 30, colour, bold=True, align="right")


def _levels(felt: SeatedFelt, top: int) -> None:
    outcome = felt.view.outcome
    assert outcome is not None
    felt.band(top, felt.image.height - top, NIGHT)
    for row, side in enumerate((outcome.winners, 1 - outcome.winners)):
        y = top + 20 + _SIDE * row
        for index, seat in enumerate(SIDES[side]):
            felt.name_plate(seat, (_INSET + 196 * index, y), "left")
        old, new = outcome.old_levels[side], outcome.new_levels[side]
        won = side == outcome.winners
        if won and outcome.match_over:
            new = "★"
        change = old if old == new else f"{old} → {new}"
        at = (WIDTH - _INSET, y + PLATE // 2 - 2)
        width = felt.write(at, change, 44, GOLD if won else CHALK, bold=True, align="right")
        label = felt.say("shengji-picture-level")
        felt.write((at[0] - width - 10, at[1] + 6), label, 22, DIM, align="right")


def draw_replay(views: tuple[View, ...], look: RenderContext) -> bytes:
    """Each seat's hand face up, under its name and its cards in the trick."""
    view = next((view for view in views if view.kitty), views[0])
    kitty_top = _SEAT * len(views)
    felt = SeatedFelt(kitty_top + SMALL.height + 20, view, look)
    trick = shown_trick(view)
    played = trick.by_seat if trick else dict(view.declarations)
    best = trick.winner if trick else view.declaration and view.declaration.seat
    for seat, own in enumerate(views):
        top = _SEAT * seat
        if seat % 2:
            felt.band(top, _SEAT, SHADE)
        felt.name_plate(seat, (MARGIN, top + 19), "left", lit=seat == view.turn)
        if seat in played:
            felt.fan(
                played[seat], SMALL, (WIDTH - MARGIN, top + 8), 490, "right", framed=seat == best
            )
        # The cards that the dealer has picked up are in the last row.
        hand = without(own.hand, own.kitty) if view.phase is Phase.BURYING else own.hand
        felt.fan(hand, SMALL, (MARGIN // 2, top + SMALL.height + 18), WIDTH - MARGIN)
    felt.band(kitty_top, SMALL.height + 20, NIGHT)
    label = look.say("shengji-picture-kitty")
    felt.write((MARGIN, kitty_top + 10 + SMALL.height // 2), label, 26, DIM)
    if view.kitty:
        felt.fan(view.order.sort(view.kitty), SMALL, (100, kitty_top + 10), WIDTH)
    else:
        felt.backs(KITTY_SIZE, (100, kitty_top + 10), SMALL.column)
    return stack([header_strip(view, look.say), encode(felt)])
