"""What one deal hands to the next: the levels, and who deals."""

from typing import NamedTuple

from games.protocol import Seat, Values
from games.shengji.rules import rules_of

SEATS = (0, 1, 2, 3)
SIDES = ((0, 2), (1, 3))


def side_of(seat: Seat) -> int:
    """An index into `SIDES`."""
    return seat % 2


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def after(seat: Seat) -> Seat:
    return (seat + 1) % 4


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
        return partner_of(self.last_dealer) if self.dealers_won else after(self.last_dealer)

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


def opening(rules: Values, first_seat: Seat) -> Values:
    level = rules_of(rules).start_level
    return Standing((level, level), first_seat, dealers_won=False, first_deal=True).values()
