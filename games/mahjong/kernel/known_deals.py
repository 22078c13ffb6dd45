"""Plays real deals in the kernel, so that it can be compared with the plain engine."""

from collections.abc import Sequence

import numpy as np

from games.compiled import Record
from games.mahjong.kernel.encoding import deal_record, player_record, rules_record
from games.mahjong.kernel.forecast import TALLY, play_deals
from games.mahjong.kernel.imagining import CLUES
from games.mahjong.kernel.records import DICE
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.state import State, holding_at


class KnownDeals:
    """Deals that have just been dealt, all with the same rules, flips and number of seats."""

    def __init__(self, states: Sequence[State]) -> None:
        rules, seats = states[0].rules, range(len(states[0].hands))
        self._rules = rules_record(rules, states[0].flips)
        self._players = np.array(
            [[player_record(rules, holding_at(state, seat)) for seat in seats] for state in states]
        )
        self._deals = np.array(
            [deal_record(s.places, s.dealer, s.wall, sum(s.hands, ())) for s in states]
        )
        self._deals["opening"] = True

    def play(self) -> Record:
        """Plays each deal, once only, and returns them as they ended."""
        clues, dice, tally = (np.zeros(1, layout)[0] for layout in (CLUES, DICE, TALLY))
        play_deals(shape_tables(), self._rules, clues, self._deals, self._players, dice, tally)
        return self._deals
