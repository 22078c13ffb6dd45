"""A seat and what lies before it, in words."""

from bot.chat.screens.mahjong.words import listed, meld_name, tile_name, tile_names
from bot.chat.screens.protocol import RenderContext
from games.mahjong.view import SeatTiles, View
from games.protocol import Seat
from locales import Say


def seat_title(view: View, seat: Seat, look: RenderContext) -> str:
    key = "mahjong-title-dealer" if seat == view.dealer else "mahjong-title"
    return look.say(key, name=look.names[seat], wind=tile_name(view.wind(seat), look.say))


def laid_line(place: SeatTiles, say: Say) -> str | None:
    """The melds and the bonus tiles."""
    parts = [meld_name(meld, say) for meld in place.melds]
    if bonus := sorted(sum(place.fours, place.bonus)):
        parts.append(say("mahjong-bonus", tiles=tile_names(bonus, say)))
    parts += [say("mahjong-hidden-four") for four in place.fours if not four]
    return listed(parts, say) or None
