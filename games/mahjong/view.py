"""All that one seat, or the public, may know of a deal.

A view shows the table as the last public move left it. A draw, and any bonus tiles that came
with it, are shown to the drawer at once and to the others with the drawer's next move. So to
all who are not asked, "a claim is being waited for" and "the next player is thinking" are the
same view, and a board changes once a move.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.mahjong.actions import Action
from games.mahjong.count import Count, Way
from games.mahjong.melds import Meld
from games.mahjong.rules import Rules
from games.mahjong.tiles import Flips, Tile, Tiles, Wilds, wind_of
from games.protocol import Payment, Seat


class SeatTiles(NamedTuple):
    """The tiles on the table in front of one seat, and the size of its hand."""

    size: int
    """How many tiles are in the hand."""
    melds: tuple[Meld, ...] = ()
    """Oldest first. Another's concealed kong has no tiles until the deal is over."""
    bonus: Tiles = ()
    """The bonus tiles laid face up, oldest first."""
    fours: tuple[Tiles, ...] = ()
    """Bonus groups that were dealt whole, not in `bonus`. Another's is `()` until the end."""
    discards: Tiles = ()
    """Oldest first. The tile on offer is here until it is claimed."""
    latest: Action | None = None
    """The last public move, never a pass. Another's concealed kong has no tile."""


class Offer(NamedTuple):
    """The tile just discarded, or just added to a pung."""

    seat: Seat
    tile: Tile
    robbing: bool = False
    """It was added to a pung, which is shown as a kong unless it is robbed."""


@dataclass(frozen=True, slots=True)
class Ending:
    """How the deal ended, with everything face up. `hands`, `counts` and `net` are by seat."""

    hands: tuple[Tiles, ...]
    """Sorted. The winner's holds the winning tile."""
    counts: tuple[Count, ...]
    """The winner's has the best reading. The others are bases, also in a drawn hand."""
    net: tuple[int, ...]
    """What each seat gains or loses, in tai."""
    winner: Seat | None = None
    """None for a drawn hand (黄牌)."""
    way: Way | None = None
    tile: Tile | None = None
    """The winning tile. None for a heavenly or drawn hand."""
    giver: Seat | None = None
    """Who discarded the winning tile, or was robbed of it."""
    shared: tuple[Tile, ...] = ()
    """The tile that each seat took in the share-out, if there was one."""
    payments: tuple[Payment, ...] = ()
    """To the winner first, then among the others."""


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    """Whose view this is. None for the public."""
    rules: Rules
    window: int
    """The id of the window in which `moves` are due. Without moves, that of the coming turn."""
    dealer: Seat
    flips: Flips
    wilds: Wilds
    """Every face that is wild, so `tile in view.wilds` tells."""
    wall: int
    """Tiles left in the wall."""
    line: int
    """Nobody draws in turn once `wall` is down to this."""
    places: tuple[SeatTiles, ...]
    """By seat."""
    turn: Seat | None
    """Who plays next unless the offer is claimed. None once the deal is over.

    It can be one's own seat while `moves` is empty: then another's claim is being waited for.
    """
    offer: Offer | None
    """None after any other move, and for the player who has drawn since."""
    hand: Tiles
    """One's own tiles, sorted, with the drawn tile among them. Empty for the public."""
    drawn: Tile | None
    """The tile that one has just drawn. None on the dealer's first turn and after a claim."""
    way: Way | None
    """How the win among `moves` would be made, if there is one."""
    moves: tuple[Action, ...]
    """One's legal moves: a win, kongs, a pung, chows, then a pass or the discards in tile order."""
    claimed: Action | None
    """One's own sealed claim, not a pass, while it waits to be resolved."""
    ending: Ending | None

    @property
    def claiming(self) -> bool:
        """Whether `moves` answer the offer, rather than take a turn."""
        return self.offer is not None and bool(self.moves)

    def wind(self, seat: Seat) -> Tile:
        return wind_of(seat, self.dealer, len(self.places))
