"""Describes in numbers what a view shows of each opponent.

The network must be trained again after any change to these numbers or to their order.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

import numpy as np

from games.compiled import Record
from games.mahjong.base import laid_lines, tai_of, value_lines, value_tiles, wild_lines
from games.mahjong.holding import Holding
from games.mahjong.melds import KONGS, Shape
from games.mahjong.payment import doubles, total_of
from games.mahjong.tiles import BONUS, PLAYING, Tile, is_twin
from games.mahjong.unseen import unseen
from games.mahjong.view import View
from games.protocol import Seat
from games.seats import seat_after, seats_from, steps_between

SUITS, RANKS = 4, 9
"""Tiles are laid out in a row for each suit, and one for the honours."""
SLOTS = SUITS * RANKS
PER_TILE, OVERALL = 12, 48
SIGNS = np.dtype(
    [
        ("tiles", "f2", (SLOTS, PER_TILE)),
        ("overall", "f2", OVERALL),
        ("usual_payment", "f4"),  # by the viewer, with no base, if this opponent wins
    ]
)
"""What a view shows of one opponent."""

_FADING = 0.6
"""What a discard counts beside its neighbour in time."""
_USUAL_SHARE_OF_WILDS = 0.2
"""How many of the unseen wilds a hand tends to hold."""


def opponents_of(view: View) -> tuple[Seat, ...]:
    """The other seats, in the order in which they may claim the viewer's discard."""
    assert view.seat is not None
    return seats_from(view.seat, len(view.places))[1:]


def stake(view: View, seat: Seat) -> int:
    """By what a payment between the viewer and a seat is multiplied."""
    return 2 if view.dealer in (view.seat, seat) else 1


def signs_of(view: View) -> Record:
    """The signs of each of `opponents_of`."""
    left, seats = unseen(view), opponents_of(view)
    hidden_wilds = [tile for tile in sorted(view.wilds) for _ in range(left[tile])]
    shown = {seat: _shown_tai(view, seat) for seat in seats}
    hidden = {seat: _tai_of_wilds(view, seat, hidden_wilds) for seat in seats}
    bases = {
        seat: stake(view, seat) * (shown[seat] + _USUAL_SHARE_OF_WILDS * hidden[seat][-1])
        for seat in seats
    }
    signs = np.zeros(len(seats), SIGNS)
    for row, seat in zip(signs, seats, strict=True):
        tais = [shown[seat] + extra for extra in _likely_extras(view, hidden[seat])]
        to_others = sum(bases.values()) - bases[seat]
        payments = [
            1 + to_others + stake(view, seat) * total_of(view.rules, max(tai, view.rules.least_tai))
            for tai in tais
        ]
        row["usual_payment"] = usual = fmean(payments[:4])
        row["tiles"] = _of_tiles(view, seat, left)
        row["overall"] = (
            *_of_table(view, seat),
            *_of_melds(view, seat),
            *(len(hidden_wilds) / 3, sum(left[tile] for tile in BONUS - view.wilds) / 4),
            *(log(payment / usual) for payment in payments),
            *(doubles(view.rules, tai + lacking) for tai in tais[:4] for lacking in (0, 2)),
            *(tai < view.rules.least_tai for tai in tais[:4]),
            to_others / usual,
            min(2, shown[seat] / 5),
        )
    return signs


def _shown_tai(view: View, seat: Seat) -> int:
    """The base that a seat has laid on the table."""
    laid, rules = view.places[seat], view.rules
    melds = tuple(meld for meld in laid.melds if meld.tiles)
    holding = Holding(view.flips, view.wind(seat), (), melds, laid.bonus)
    face_down = (len(laid.melds) - len(melds)) * rules.concealed_simple
    face_down += len(laid.fours) * max(rules.dealt_four, rules.bonus_4)
    return face_down + tai_of((*laid_lines(rules, holding), *value_lines(rules, holding, ())))


def _tai_of_wilds(view: View, seat: Seat, wilds: list[Tile]) -> list[int]:
    """What a seat would count for the first of these wilds, the last, two, three, and all."""
    first_and_last = [wilds[0], wilds[-1]] if len(wilds) > 1 else wilds
    lots = wilds[:1], wilds[-1:], first_and_last, wilds[:3], wilds
    held = (Holding(view.flips, view.wind(seat), tuple(lot)) for lot in lots)
    return [tai_of(wild_lines(view.rules, holding)) for holding in held]


def _likely_extras(view: View, of_wilds: Sequence[int]) -> list[int]:
    """The hidden tai of some kinds of winning hand, the four most common first."""
    rules, (first, last, two, three, _) = view.rules, of_wilds
    patterns = rules.half_flush, rules.all_pungs, rules.full_flush
    return [rules.hard_hand, first, last, two, three, *(first + tai for tai in patterns)]


def _of_tiles(view: View, seat: Seat, left: Sequence[int]) -> Record:
    """For each tile: how many are unseen, and who threw or melded it, and when."""
    seats, signs = len(view.places), np.zeros((PER_TILE, SLOTS))
    count, wild, value, melded, thrown, early, late, last, *by_others = signs
    passed, just_passed, not_chowed, by_viewer = by_others
    for tile in PLAYING:
        wild[tile] = tile in view.wilds
        count[tile] = 0 if tile in view.wilds else left[tile] / 2
    value[list(value_tiles(view.wind(seat)))] = 1
    melded[[tile for meld in view.places[seat].melds for tile in meld.tiles]] = 1
    for other, laid in enumerate(view.places):
        for number, tile in enumerate(laid.discards):
            ago = len(laid.discards) - 1 - number
            if other == seat:
                thrown[tile] += 1
                early[tile] += _FADING**number
                late[tile] += _FADING**ago
                last[tile] += ago == 0
            else:
                passed[tile] += _FADING**ago
                just_passed[tile] += ago == 0 and _played_since(view, other, seat)
                not_chowed[tile] += _FADING**ago * (seat_after(other, seats) == seat)
                by_viewer[tile] += other == view.seat
    return signs.T


def _played_since(view: View, other: Seat, seat: Seat) -> bool:
    """Whether `other` has had a turn since `seat` had one, unless a claim skipped either."""
    assert view.seat is not None
    seats = len(view.places)
    return steps_between(view.seat, other, seats) > steps_between(view.seat, seat, seats)


def _of_table(view: View, seat: Seat) -> tuple[float, ...]:
    """Where a seat sits, how far the deal has come, and the rules that change how one plays."""
    assert view.seat is not None
    seats, rules = len(view.places), view.rules
    steps = steps_between(view.seat, seat, seats)
    return (
        *(steps == 1, steps == seats - 1, seats == 3, seats == 2),
        *(seat == view.dealer, view.seat == view.dealer),
        sum(len(laid.discards) for laid in view.places) / seats / 4,
        sum(len(laid.melds) for laid in view.places) / seats,
        min(2, (view.wall - view.line) / seats / 6),
        *(rules.chows, is_twin(view.flips), rules.hard_hand > 0, rules.plain_hand > 0),
    )


def _of_melds(view: View, seat: Seat) -> tuple[float, ...]:
    """How many turns a seat has played, and which patterns its melds still allow."""
    laid = view.places[seat]
    shapes = [meld.shape for meld in laid.melds]
    suits = {meld.tiles[0] // RANKS for meld in laid.melds if meld.tiles}
    return (
        *(len(laid.discards) / 4, len(laid.discards) ** 0.5 / 2),
        *(len(shapes) > count for count in range(4)),
        shapes.count(Shape.CHOW) / 2,
        Shape.CHOW in shapes,
        sum(shape in KONGS for shape in shapes),
        len(suits - {SUITS - 1}) > 1,
        not (shapes or laid.bonus or laid.fours),
    )
