"""A deal in play, in a picture and in words: the board, a panel, and a step of a replay."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.messages.content import Picture, lines
from bot.chat.screens.mahjong.advice import ready_line
from bot.chat.screens.mahjong.position import seats_in_order, tiles_left
from bot.chat.screens.mahjong.seats import laid_line, seat_title
from bot.chat.screens.mahjong.table import draw_open_table, draw_table
from bot.chat.screens.mahjong.words import (
    bold,
    deed_name,
    hand_name,
    move_name,
    tile_name,
    tile_names,
    wilds_line,
)
from bot.chat.screens.protocol import RenderContext, Scene
from games.mahjong.actions import Action
from games.mahjong.view import View
from games.protocol import Seat
from games.seats import seat_after, seats_from
from locales import Say


def scene(view: View, look: RenderContext) -> Scene:
    say, status = look.say, bold(_status(view, look))
    ready = ready_line(view, say) if look.hints and view.seat is not None else None
    # A panel's picture shows the latest moves, and its keys need the room.
    caption = lines(status, _latest_moves(view, look) if view.seat is None else ready)
    own = None if view.seat is None else _hand_line(view, say)
    places = (_place(view, seat, look) for seat in seats_in_order(view))
    # The hand comes last as well as the status first, to be next to the buttons.
    text = lines(status, _wall_line(view, say), "", *places, own and "", own, ready)
    return Scene(Picture(draw_table, (view, look)), caption, text)


def replay(
    views: Sequence[View], mover: Seat | None, action: Action | None, look: RenderContext
) -> Scene:
    say, dealer = look.say, views[0].dealer
    if mover is None or action is None:
        caption = bold(say("mahjong-as-dealt"))
    else:
        caption = bold(_deed(mover, action, look))
    seats = seats_from(dealer, len(views))
    places = (lines(_place(views[s], s, look), _hand_line(views[s], say)) for s in seats)
    text = lines(caption, _wall_line(min(views, key=tiles_left), say), "", *places)
    return Scene(Picture(draw_open_table, (tuple(views), mover, look)), caption, text)


def _status(view: View, look: RenderContext) -> str:
    say, offer = look.say, view.offer
    if offer and view.claiming:
        key = "mahjong-status-rob" if offer.robbing else "mahjong-status-claim"
        return say(key, name=look.names[offer.seat], tile=tile_name(offer.tile, say))
    if view.moves:
        if view.drawn is None:
            return say("mahjong-status-may-win" if view.way else "mahjong-status-discard")
        key = "mahjong-status-drew-win" if view.way else "mahjong-status-drew"
        return say(key, tile=tile_name(view.drawn, say))
    if view.claimed:
        return say("mahjong-status-claimed", move=move_name(view.claimed, say))
    if view.turn is None:
        return say("mahjong-status-over")
    if view.turn == view.seat:
        return say("mahjong-status-next")
    return say("mahjong-status-turn", name=look.names[view.turn])


def _latest_moves(view: View, look: RenderContext) -> str | None:
    """What each of the others did last, oldest first."""
    seats = len(view.places)
    first = seat_after(view.offer.seat, seats) if view.offer else view.turn or 0
    moves = ((seat, view.places[seat].latest) for seat in seats_from(first, seats))
    deeds = [_deed(seat, move, look) for seat, move in moves if move and seat != view.seat]
    return " · ".join(deeds[-(seats - 1) :]) or None


def _deed(seat: Seat, action: Action, look: RenderContext) -> str:
    return f"{look.names[seat]} {deed_name(action, look.say)}"


def _wall_line(view: View, say: Say) -> str:
    return f"{wilds_line(view.flips, say)} · {say('mahjong-left', count=tiles_left(view))}"


def _place(view: View, seat: Seat, look: RenderContext) -> Markup:
    say, place = look.say, view.places[seat]
    title = bold(seat_title(view, seat, look))
    if place.latest:
        title += f" {deed_name(place.latest, say)}"
    river = say("mahjong-river", tiles=tile_names(place.discards, say)) if place.discards else None
    return lines(title, laid_line(place, say), river)


def _hand_line(view: View, say: Say) -> Markup:
    return say.html("mahjong-hand", tiles=hand_name(view.hand, view.wilds, say))
