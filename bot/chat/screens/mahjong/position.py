"""What the words and the picture both need to read off a view."""

from games.mahjong.actions import Verb
from games.mahjong.count import Count
from games.mahjong.scoring import score
from games.mahjong.unseen import own_holding
from games.mahjong.view import View
from games.protocol import Seat


def seats_in_order(view: View) -> list[Seat]:
    """In the order of play: from the dealer, or on a panel ending with its owner."""
    first = view.dealer if view.seat is None else view.seat + 1
    return [(first + step) % 4 for step in range(4)]


def tiles_left(view: View) -> int:
    """Before the line."""
    return max(view.wall - view.line, 0)


def latest_discarder(view: View) -> Seat | None:
    """Whose last discard is the newest thing on the table, if a discard is."""
    if view.offer:
        return None if view.offer.robbing else view.offer.seat
    if view.seat is None or view.drawn is None:
        return None
    before = (view.seat - 1) % 4
    own, theirs = view.places[view.seat].latest, view.places[before].latest
    konged = own is not None and own.verb is Verb.KONG
    return before if theirs and theirs.verb is Verb.DISCARD and not konged else None


def winning_count(view: View) -> Count:
    """What the win among the view's moves would count."""
    holding = own_holding(view)
    return score(view.rules, holding.plus(view.offer.tile) if view.offer else holding, view.way)
