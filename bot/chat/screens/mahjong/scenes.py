"""A deal in play, in a picture and in words: the board, a panel, and a step of a replay."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.messages.content import Picture
from bot.chat.screens.mahjong.table_picture import draw_open_table, draw_table
from bot.chat.screens.protocol import Scene
from bot.wording.context import RenderContext
from bot.wording.mahjong.hints import ready_line
from bot.wording.mahjong.moves import status_line, step_in_words, who_did_what
from bot.wording.mahjong.position import is_short_of_tai, seats_in_order, tiles_left
from bot.wording.mahjong.seats import laid_line, seat_title
from bot.wording.mahjong.words import (
    bold,
    hand_name,
    past_move_name,
    tile_names,
    wilds_line,
)
from bot.wording.text import lines
from games.mahjong.actions import Action
from games.mahjong.view import View
from games.protocol import Seat
from games.seats import seat_after, seats_from
from locales import Say


def scene(view: View, context: RenderContext) -> Scene:
    """The board for the public view, or the panel for a seat's."""
    say, status = context.say, bold(status_line(view, context))
    ready = ready_line(view, say) if context.hints and view.seat is not None else None
    if is_short_of_tai(view):
        ready = say("mahjong-illegal-too-few-tai", least=view.rules.least_tai)
    # A panel's picture shows the latest moves, and its buttons need the room.
    caption = lines(status, _latest_moves(view, context) if view.seat is None else ready)
    own = None if view.seat is None else _hand_line(view, say)
    seat_lines = (_seat_lines(view, seat, context) for seat in seats_in_order(view))
    # The hand comes last as well as the status first, to be next to the buttons.
    text = lines(status, _wall_line(view, say), "", *seat_lines, own and "", own, ready)
    return Scene(Picture(draw_table, (view, context)), caption, text)


def replay(
    views: Sequence[View],
    before: Sequence[View],
    moves: Sequence[tuple[Seat, Action]],
    context: RenderContext,
) -> Scene:
    """One step of a replay with every hand open, captioned with the moves that led to it."""
    say, dealer = context.say, views[0].dealer
    mover, told = step_in_words(views[0], before, moves, context)
    caption = lines(*map(bold, told))
    seats = seats_from(dealer, len(views))
    seat_lines = (
        lines(_seat_lines(views[s], s, context), _hand_line(views[s], say)) for s in seats
    )
    text = lines(caption, _wall_line(min(views, key=tiles_left), say), "", *seat_lines)
    return Scene(Picture(draw_open_table, (tuple(views), mover, context)), caption, text)


def _latest_moves(view: View, context: RenderContext) -> str | None:
    """What each of the others did last, oldest first."""
    seats = len(view.places)
    first = seat_after(view.offer.seat, seats) if view.offer else view.turn or 0
    moves = ((seat, view.places[seat].latest) for seat in seats_from(first, seats))
    told = [who_did_what(seat, move, context) for seat, move in moves if move and seat != view.seat]
    return " · ".join(told[-(seats - 1) :]) or None


def _wall_line(view: View, say: Say) -> str:
    return f"{wilds_line(view.flips, say)} · {say('mahjong-left', count=tiles_left(view))}"


def _seat_lines(view: View, seat: Seat, context: RenderContext) -> Markup:
    """A seat's title and latest move, its melds and bonus tiles, and its discards."""
    say, laid = context.say, view.places[seat]
    title = bold(seat_title(view, seat, context))
    if laid.latest:
        title += f" {past_move_name(laid.latest, say)}"
    discards = say("mahjong-river", tiles=tile_names(laid.discards, say)) if laid.discards else None
    return lines(title, laid_line(laid, say), discards)


def _hand_line(view: View, say: Say) -> Markup:
    return say.html("mahjong-hand", tiles=hand_name(view.hand, view.wilds, say))
