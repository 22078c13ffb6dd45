"""A deal set up by hand, so that a test reads like a position at the table."""

from collections import Counter

import pytest

from games.mahjong import GAME
from games.mahjong.notation import read_tiles, write_meld, write_tile, write_tiles
from games.mahjong.tiles import BONUS, FULL_SET, suit, wilds_of
from games.protocol import Illegal, Setup
from tests.support.mahjong import check

E, S, W, N = range(4)
SEAT_NAMES = "ESWN"

SETS = "123456p123456s"
"""Four sets, which neither claim nor spoil anything in characters or honours."""


class Table:
    """East deals. Hands are filled up with scattered dots and bamboo, so tests play with the rest.

    `wall` is drawn in turn and `far` for replacements. `left` shortens the wall to that many tiles.
    """

    def __init__(
        self,
        east="",
        south="",
        west="",
        north="",
        *,
        flips="9m9p",
        wall="",
        far="",
        left=None,
        preset="classic",
        seats=4,
        **house_rules,
    ):
        flips, wall, far = read_tiles(flips), read_tiles(wall), read_tiles(far)
        hands = [list(read_tiles(hand)) for hand in (east, south, west, north)[:seats]]
        pool = Counter(FULL_SET)
        pool.subtract((*flips, *wall, *far, *(tile for hand in hands for tile in hand)))
        assert min(pool.values()) >= 0, "the position uses a tile too often"
        filling = [tile for tile in pool if suit(tile) in "ps" and tile not in wilds_of(flips)]
        for seat, hand in enumerate(hands):
            while len(hand) < 16 + (seat == E):
                tile = max(filling, key=lambda tile: (pool[tile] > 0, -_crowding(hand, tile)))
                pool[tile] -= 1
                hand.append(tile)
        rest = sorted(pool.elements(), key=lambda tile: tile in BONUS | wilds_of(flips))
        middle = rest[:-20:2] + rest[-20:] + rest[1:-20:2]
        deck = [*flips, *(tile for hand in hands for tile in hand), *wall, *middle, *far[::-1]]
        assert sorted(deck) == list(FULL_SET)
        rules = {**GAME.presets[preset], **house_rules}
        self.state = GAME.start(
            Setup(rules, {"dealer": E}, seats), [write_tile(tile) for tile in deck]
        )
        if left is not None:
            whole = self.state.wall
            self.state = self.state._replace(wall=whole[: left - 10] + whole[-10:])

    def play(self, *moves):
        """Each move is a seat and an action: `E discard 3m`."""
        for move in moves:
            self.state = GAME.act(self.state, SEAT_NAMES.index(move[0]), GAME.read(move[2:]))
            check(self.state)
        return self

    def refusal(self, move):
        with pytest.raises(Illegal) as refused:
            self.play(move)
        return refused.value.key.removeprefix("mahjong-illegal-")

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    def options(self, seat):
        """A seat's moves, other than discards."""
        moves = map(GAME.write, self.view(seat).moves)
        return [move for move in moves if not move.startswith("discard")]

    def melds(self, seat):
        return [write_meld(meld) for meld in self.view(seat).places[seat].melds]

    def drawn(self, seat):
        return write_tiles([self.view(seat).drawn])

    @property
    def window(self):
        return GAME.window(self.state)

    @property
    def ending(self):
        return self.view().ending

    @property
    def result(self):
        return GAME.result(self.state)

    @property
    def lines(self):
        """The winner's count."""
        return {line.name: line.tai for line in self.ending.counts[self.ending.winner].lines}


def _crowding(hand, tile):
    return sum(max(0, 3 - abs(tile - held)) for held in hand)
