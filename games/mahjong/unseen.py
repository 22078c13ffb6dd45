"""What a player can work out from a view: their own holding, and the tiles not yet seen."""

from games.mahjong.holding import Holding
from games.mahjong.state import holding_of
from games.mahjong.tiles import FACES, copies
from games.mahjong.view import View

_COPIES = tuple(map(copies, FACES))


def own_holding(view: View) -> Holding:
    assert view.seat is not None
    return holding_of(view.flips, view.wind(view.seat), view.hand, view.places[view.seat])


def unseen(view: View) -> list[int]:
    """By face, the copies that may be in the wall or hidden before another player."""
    left = list(_COPIES)
    lots = [view.flips, view.hand]
    for laid in view.places:
        lots += (laid.bonus, laid.discards, *laid.fours, *(meld.tiles for meld in laid.melds))
    for tiles in lots:
        for tile in tiles:
            left[tile] -= 1
    return left
