"""Reads facts from a view that both the text and the picture show."""

from games.mahjong.actions import Verb
from games.mahjong.count import Count
from games.mahjong.distance import is_complete
from games.mahjong.scoring import score
from games.mahjong.tiles import Tile, Tiles, Wilds
from games.mahjong.unseen import own_holding
from games.mahjong.view import View
from games.protocol import Seat
from games.seats import seat_after, seats_from


def seats_in_order(view: View) -> tuple[Seat, ...]:
    """The seats in the order of play: from the dealer, or on a panel ending with its owner."""
    seats = len(view.places)
    return seats_from(view.dealer if view.seat is None else seat_after(view.seat, seats), seats)


def tiles_left(view: View) -> int:
    """How many tiles can still be drawn before the wall is down to its line."""
    return max(view.wall - view.line, 0)


def latest_discarder(view: View) -> Seat | None:
    """The seat whose discard was the latest public move. None after any other move."""
    if view.offer:
        return None if view.offer.robbing else view.offer.seat
    if view.seat is None or view.drawn is None:
        return None
    before = seat_after(view.seat, len(view.places), steps=-1)
    own, theirs = view.places[view.seat].latest, view.places[before].latest
    konged = own is not None and own.verb is Verb.KONG
    return before if theirs and theirs.verb is Verb.DISCARD and not konged else None


def is_short_of_tai(view: View) -> bool:
    """Whether this seat could win now, if the rules did not ask for more tai."""
    if view.seat is None or view.way or not (view.moves and view.rules.least_tai):
        return False
    if view.offer:
        return is_complete((*view.hand, view.offer.tile), view.wilds)
    has_drawn = view.drawn is not None or view.places[view.seat].latest is None
    return has_drawn and is_complete(view.hand, view.wilds)


def winning_count(view: View) -> Count:
    """The count of the win that this seat can take now."""
    holding = own_holding(view)
    return score(view.rules, holding.plus(view.offer.tile) if view.offer else holding, view.way)


def wilds_first(hand: Tiles, wilds: Wilds) -> list[Tile]:
    """A sorted hand in the order in which it is shown."""
    return sorted(hand, key=lambda tile: tile not in wilds)
