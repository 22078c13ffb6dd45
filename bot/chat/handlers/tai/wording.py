"""Puts a query's tiles and its errors into words."""

from markupsafe import Markup

from bot.chat.handlers.tai.query import Query
from bot.wording.mahjong.seats import laid_line
from bot.wording.mahjong.words import hand_name, set_name, tile_names, wilds_line
from bot.wording.text import lines
from games.mahjong.notation import read_tiles
from games.mahjong.view import SeatTiles
from games.protocol import Illegal
from locales import Say


def tiles_in_words(query: Query, say: Say, reading: str = "") -> Markup:
    """The tiles of a query as text, for those who get no picture."""
    if query.has_flips:
        wilds = wilds_line(query.holding.flips, say)
    else:
        wilds = say("tai-flipped", tiles=tile_names(query.flips, say)) if query.flips else ""
    hand = reading or hand_name(query.hand, query.wilds, say)
    return lines(
        wilds or None,
        say.html("mahjong-hand", tiles=hand) if hand else None,
        laid_line(SeatTiles(len(query.hand), query.melds, query.bonus), say),
    )


def how_to_type(say: Say) -> Markup:
    """An example of a typed hand, and a line on the notation."""
    return lines(say.html("tai-example"), say.html("tai-notation"))


def error_text(refusal: Illegal, say: Say) -> str:
    """Why a hand was refused, with its tiles named in words and not in notation."""
    details = dict(refusal.details)
    if refusal.key != "mahjong-illegal-no-such-tile":
        for name in details.keys() & {"tile", "tiles"}:
            details[name] = set_name(read_tiles(str(details[name])), say)
    return say(refusal.key, **details)
