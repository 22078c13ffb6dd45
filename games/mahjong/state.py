"""A deal in progress, hidden tiles and all."""

from typing import NamedTuple, TypeVar

from games.mahjong.actions import Action
from games.mahjong.count import Way
from games.mahjong.holding import Holding
from games.mahjong.melds import Shape
from games.mahjong.rules import Rules
from games.mahjong.tiles import BONUS_GROUPS, Flips, Tile, Tiles, Wilds, wind_of
from games.mahjong.view import Ending, Offer, SeatTiles
from games.protocol import Seat

T = TypeVar("T")


class State(NamedTuple):
    """The whole position. `hands`, `places`, `moves` and `claims` are by seat.

    It is a named tuple for speed, as one is copied several times in every move.
    """

    rules: Rules
    dealer: Seat
    flips: Flips
    wilds: Wilds
    wall: Tiles
    """Drawn from the front, and for replacements from the back."""
    line: int
    hands: tuple[Tiles, ...]
    """Sorted."""
    places: tuple[SeatTiles, ...]
    """As of the last public move, without what is in `taken`, but with nothing face down."""
    turn: Seat
    """Who is on turn, or will be unless the offer is claimed."""
    moves: tuple[tuple[Action, ...], ...]
    """The legal moves of those who have yet to decide."""
    claims: tuple[Action | None, ...]
    """The sealed answers so far, other than passes."""
    step: int = 0
    """How many public moves have been made."""
    offer: Offer | None = None
    """The last public move's tile. It stays here until the next one, though its window closes."""
    claiming: bool = False
    taken: Tiles = ()
    """What the player on turn took from the wall unseen: any bonus tiles, then the drawn tile."""
    way: Way | None = None
    """How a win in this window would be made. None after a chow or a pung."""
    ending: Ending | None = None


def put(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    """A copy of a tuple by seat, with one seat's value replaced."""
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def with_tile(hand: Tiles, tile: Tile) -> Tiles:
    return tuple(sorted((*hand, tile)))


def tiles_on_turn(state: State) -> SeatTiles:
    """The `SeatTiles` of the player on turn, with the draws that only they have seen."""
    _, melds, bonus, fours, discards, latest = state.places[state.turn]
    size = len(state.hands[state.turn])
    return SeatTiles(size, melds, bonus + state.taken[:-1], fours, discards, latest)


def line_of(rules: Rules, places: tuple[SeatTiles, ...]) -> int:
    """The size of the wall at which play stops, with these kongs on the table."""
    shapes = [meld.shape for laid in places for meld in laid.melds]
    exposed, concealed = shapes.count(Shape.KONG), shapes.count(Shape.CONCEALED)
    steps = exposed + concealed if rules.line_kongs == "each" else exposed // 2 + concealed // 2
    return rules.line + rules.line_step * steps


def holding_of(flips: Flips, wind: Tile, hand: Tiles, laid: SeatTiles) -> Holding:
    """What a seat's count looks at. Nothing in `laid` may be face down."""
    fours = tuple(name for name, group in BONUS_GROUPS.items() if group in laid.fours)
    bonus = sum(laid.fours, laid.bonus)
    return Holding(flips, wind, hand, laid.melds, bonus, fours)


def holding_at(state: State, seat: Seat) -> Holding:
    """What a seat holds now, with any bonus tiles that only it has seen."""
    laid = tiles_on_turn(state) if seat == state.turn else state.places[seat]
    wind = wind_of(seat, state.dealer, len(state.hands))
    return holding_of(state.flips, wind, state.hands[seat], laid)
