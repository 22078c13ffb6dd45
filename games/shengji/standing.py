"""What one deal hands to the next: the levels, and who deals."""

from typing import NamedTuple

from games.protocol import Seat, Sides, Values, each_alone
from games.seats import seat_after
from games.shengji.rules import Rules, rules_of
from games.shengji.sizes import SIZES, USUAL_SEATS, TableSize


def side_of(seat: Seat) -> int:
    """Which of two fixed sides a seat is on: 0 or 1, as they sit alternately."""
    return seat % 2


def fixed_sides(seats: int) -> Sides:
    """The two sides of a table with fixed partners."""
    return tuple(range(0, seats, 2)), tuple(range(1, seats, 2))


SIDES = fixed_sides(USUAL_SEATS)
"""The sides of four players with fixed partners."""


def calls_friends(rules: Rules, seats: int) -> bool:
    """Whether the dealer calls friends (找朋友). An odd number of players always does."""
    return rules.partners == "called" or seats % 2 == 1


class Standing(NamedTuple):
    """The stored `Values` with their types."""

    levels: tuple[str, ...]
    """By side where partners are fixed, and by seat where they are called."""
    last_dealer: Seat
    """Before the first deal, the first seat. The cards are dealt starting here."""
    dealers_won: bool
    first_deal: bool
    seats: int = USUAL_SEATS
    next_dealer: Seat = 0
    """Only where partners are called: the first winner after the last dealer."""

    @property
    def size(self) -> TableSize:
        return SIZES[self.seats]

    @property
    def personal(self) -> bool:
        """Whether each player has a level of their own, which is when partners are called."""
        return len(self.levels) == self.seats

    @property
    def level_groups(self) -> Sides:
        """The seats that share each of `levels`."""
        return each_alone(self.seats) if self.personal else fixed_sides(self.seats)

    def group_of(self, seat: Seat) -> tuple[Seat, ...]:
        """The seats that share a level with this one, itself included."""
        return self.level_groups[seat % len(self.levels)]

    def level_of(self, seat: Seat) -> str:
        return self.levels[seat % len(self.levels)]

    @property
    def in_rotation(self) -> Seat:
        """Who deals unless a declaration decides it. After the first deal, always a winner."""
        if self.first_deal:
            return self.last_dealer
        if self.personal:
            return self.next_dealer
        return seat_after(self.last_dealer, self.seats, steps=2 if self.dealers_won else 1)

    @property
    def level(self) -> str:
        """The level that the coming deal is played at."""
        return self.level_of(self.in_rotation)

    def with_dealer(self, dealer: Seat) -> "Standing":
        """The same levels in a match that is under way, with this seat next in rotation."""
        before = seat_after(dealer, self.seats, steps=-2 if self.dealers_won else -1)
        chosen = dealer if self.personal else 0
        return self._replace(last_dealer=before, first_deal=False, next_dealer=chosen)

    def values(self) -> Values:
        """The standing as it is stored. That of four with fixed partners has the fewest keys."""
        return {
            **{f"level_{index}": level for index, level in enumerate(self.levels)},
            "last_dealer": self.last_dealer,
            "dealers_won": self.dealers_won,
            "first_deal": self.first_deal,
            **({"seats": self.seats} if self.seats != USUAL_SEATS else {}),
            **({"next_dealer": self.next_dealer} if self.personal else {}),
        }


def standing_of(values: Values) -> Standing:
    """The inverse of `Standing.values`."""
    seats = int(values.get("seats", USUAL_SEATS))
    levels = seats if "next_dealer" in values else 2
    return Standing(
        levels=tuple([str(values[f"level_{index}"]) for index in range(levels)]),
        last_dealer=int(values["last_dealer"]),
        dealers_won=bool(values["dealers_won"]),
        first_deal=bool(values["first_deal"]),
        seats=seats,
        next_dealer=int(values.get("next_dealer", 0)),
    )


def new_match(rules: Rules, seats: int, first_seat: Seat) -> Standing:
    """The standing before a match's first deal, with everyone at the starting level."""
    levels = (rules.start_level,) * (seats if calls_friends(rules, seats) else 2)
    return Standing(levels, first_seat, dealers_won=False, first_deal=True, seats=seats)


def first_standing(rules: Values, seats: int, first_seat: Seat) -> Values:
    """`new_match` as stored values."""
    return new_match(rules_of(rules), seats, first_seat).values()


def can_continue(rules: Values, seats: int, standing: Values) -> bool:
    """Whether a match can go on: not with other seats, nor between fixed and called partners."""
    now = standing_of(standing)
    return now.seats == seats and now.personal == calls_friends(rules_of(rules), seats)


def standing_for(rules: Values, seats: int, standing: Values) -> Standing:
    """The standing that a deal starts from: the given one, or a new match if that cannot go on."""
    now = standing_of(standing)
    if can_continue(rules, seats, standing):
        return now
    return new_match(rules_of(rules), seats, now.in_rotation % seats)


def seat_newcomer(rules: Values, standing: Values, seat: Seat) -> Values:
    """Puts a new player at the first level, where levels are personal."""
    if not standing_of(standing).personal:
        return standing
    return {**standing, f"level_{seat}": rules_of(rules).start_level}


def add_seats(rules: Values, seats: int, standing: Values) -> Values | None:
    """Puts further players at the first level, where levels are personal and will stay so."""
    now, house = standing_of(standing), rules_of(rules)
    if not (now.personal and calls_friends(house, seats)):
        return None
    levels = now.levels + (house.start_level,) * (seats - now.seats)
    return now._replace(levels=levels, seats=seats).values()
