"""What one deal hands to the next: the levels, and who deals."""

from typing import NamedTuple

from games.protocol import Seat, Values
from games.seats import seat_after
from games.shengji.rules import rules_of

SEAT_COUNT = 4
"""The only size of table that these rules are written for: two sides of two."""
SEATS = tuple(range(SEAT_COUNT))
SIDES = ((0, 2), (1, 3))


def side_of(seat: Seat) -> int:
    """An index into `SIDES`."""
    return seat % 2


def partner_of(seat: Seat) -> Seat:
    return seat_after(seat, SEAT_COUNT, steps=2)


class Standing(NamedTuple):
    """The stored `Values` with their types."""

    levels: tuple[str, str]
    """By side."""
    last_dealer: Seat
    """Before the first deal, the first seat. The cards are dealt starting here."""
    dealers_won: bool
    first_deal: bool

    @property
    def in_rotation(self) -> Seat:
        """Who deals unless a declaration decides it. After the first deal, always a winner."""
        if self.first_deal:
            return self.last_dealer
        if self.dealers_won:
            return partner_of(self.last_dealer)
        return seat_after(self.last_dealer, SEAT_COUNT)

    @property
    def level(self) -> str:
        """The level that the coming deal is played at."""
        return self.levels[side_of(self.in_rotation)]

    def values(self) -> Values:
        return {
            "level_0": self.levels[0],
            "level_1": self.levels[1],
            "last_dealer": self.last_dealer,
            "dealers_won": self.dealers_won,
            "first_deal": self.first_deal,
        }


def standing_of(values: Values) -> Standing:
    return Standing(
        levels=(str(values["level_0"]), str(values["level_1"])),
        last_dealer=int(values["last_dealer"]),
        dealers_won=bool(values["dealers_won"]),
        first_deal=bool(values["first_deal"]),
    )


def first_standing(rules: Values, seats: int, first_seat: Seat) -> Values:
    """The standing before a match's first deal, with both sides at the starting level."""
    level = rules_of(rules).start_level
    return Standing((level, level), first_seat, dealers_won=False, first_deal=True).values()
