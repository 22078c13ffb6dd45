"""The decks, hands and kitty that each number of players uses."""

from typing import NamedTuple

from games.shengji.cards import FACES, POINTS_PER_DECK, Cards

_TARGET_PER_DECK = 40
_BATCHES = 3


class TableSize(NamedTuple):
    """What depends on the number of players."""

    decks: int
    hand: int
    kitty: int
    friends: int
    """How many the dealer calls, where partners are called."""

    @property
    def deck(self) -> Cards:
        """Every card, unshuffled."""
        return FACES * self.decks

    @property
    def points(self) -> int:
        """The points in all the cards."""
        return POINTS_PER_DECK * self.decks

    @property
    def target(self) -> int:
        """The points with which the attackers win."""
        return target_for(self.decks)

    def dealt_after(self, batches: int) -> int:
        """The size of a hand after so many batches. They are as equal as may be, larger last."""
        return self.hand * min(batches, _BATCHES) // _BATCHES


SIZES = {
    4: TableSize(decks=2, hand=25, kitty=8, friends=1),
    5: TableSize(decks=2, hand=20, kitty=8, friends=1),
    6: TableSize(decks=3, hand=26, kitty=6, friends=2),
    7: TableSize(decks=3, hand=22, kitty=8, friends=2),
    8: TableSize(decks=4, hand=26, kitty=8, friends=3),
}
"""By the number of seats."""
USUAL_SEATS = 4


def target_for(decks: int) -> int:
    """The points with which the attackers win."""
    return _TARGET_PER_DECK * decks
