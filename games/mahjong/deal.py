"""From a shuffled deck to the dealer's first turn."""

from collections.abc import Sequence

from games.mahjong.count import Way
from games.mahjong.moves import with_turn_moves
from games.mahjong.notation import TILE_NAMED, write_tile
from games.mahjong.rules import rules_of
from games.mahjong.state import State
from games.mahjong.tiles import (
    BONUS,
    BONUS_GROUPS,
    FULL_SET,
    SEAT_COUNTS,
    Tiles,
    Wilds,
    wilds_of,
    without,
)
from games.mahjong.view import SeatTiles
from games.protocol import Seat, Setup, Sides, Values, each_alone
from games.seats import check_seat_count, seats_from

DEALT = 16


def seat_counts(rules: Values) -> tuple[int, ...]:
    return SEAT_COUNTS


def deck_for(rules: Values, seats: int) -> tuple[str, ...]:
    return tuple(map(write_tile, FULL_SET))


def sides_for(rules: Values, seats: int) -> Sides:
    return each_alone(seats)


def first_standing(rules: Values, seats: int, lot: Seat) -> Values:
    return {"dealer": lot}


def dealer_in(standing: Values, seats: int) -> Seat:
    """Who deals. If the table has shrunk and lost that seat, the count goes on round it."""
    return int(standing["dealer"]) % seats


def start(setup: Setup, deck: Sequence[str]) -> State:
    """The deck is the two flips, the dealer's 17, 16 for each in turn after, and the wall."""
    check_seat_count(setup.seats, seat_counts(setup.rules))
    rules, dealer = rules_of(setup.rules), dealer_in(setup.standing, setup.seats)
    first, second, *wall = map(TILE_NAMED.__getitem__, deck)
    wilds = wilds_of((first, second))
    dealt: dict[Seat, Tiles] = {}
    for seat in seats_from(dealer, setup.seats):
        size = DEALT + (seat == dealer)
        dealt[seat], wall = tuple(sorted(wall[:size])), wall[size:]
    seated = {seat: _replace_bonus(tiles, wilds, wall) for seat, tiles in dealt.items()}
    hands, places = zip(*(seated[seat] for seat in range(setup.seats)), strict=True)
    state = State(
        *(rules, dealer, (first, second), wilds, tuple(wall), rules.line, hands, places, dealer),
        moves=((),) * setup.seats,
        claims=(None,) * setup.seats,
    )
    return with_turn_moves(state, Way.HEAVENLY)


def _replace_bonus(dealt: Tiles, wilds: Wilds, wall: list[int]) -> tuple[Tiles, SeatTiles]:
    """补花. The replacements are taken off the far end of `wall`."""
    natural_bonus = BONUS - wilds
    hand = [tile for tile in dealt if tile not in natural_bonus]
    bonus = [tile for tile in dealt if tile in natural_bonus]
    fours = tuple(
        group for group in BONUS_GROUPS.values() if sum(tile in group for tile in bonus) == 4
    )
    while len(hand) < len(dealt):
        tile = wall.pop()
        (bonus if tile in natural_bonus else hand).append(tile)
    face_up = without(tuple(bonus), *(tile for group in fours for tile in group))
    return tuple(sorted(hand)), SeatTiles(len(hand), bonus=face_up, fours=fours)
