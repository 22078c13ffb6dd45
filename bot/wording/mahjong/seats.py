"""Describes a seat, and the tiles laid in front of it, in words."""

from bot.wording.context import RenderContext
from bot.wording.mahjong.words import listed, meld_name, tile_name, tile_names
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat
from locales import Say


def seat_title(view: View, seat: Seat, context: RenderContext) -> str:
    """A seat's name and wind, and whether it deals."""
    key = "mahjong-title-dealer" if seat == view.dealer else "mahjong-title"
    return context.say(key, name=context.names[seat], wind=tile_name(view.wind(seat), context.say))


def laid_line(laid: SeatTiles, say: Say) -> str | None:
    """Lists a seat's melds and bonus tiles. None if it has neither."""
    parts = [meld_name(meld, say) for meld in laid.melds]
    if bonus := sorted(sum(laid.fours, laid.bonus)):
        parts.append(say("mahjong-bonus", tiles=tile_names(bonus, say)))
    parts += [say("mahjong-hidden-four") for four in laid.fours if not four]
    return listed(parts, say) or None
