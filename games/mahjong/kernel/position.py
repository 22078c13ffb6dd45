"""Values holdings in the position that a view shows. This is the way into the kernel."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.compiled import Record
from games.mahjong.holding import Holding
from games.mahjong.kernel.encoding import player_record, repeated, rules_record
from games.mahjong.kernel.model import trained_model
from games.mahjong.kernel.outlook import outlook_of
from games.mahjong.kernel.records import NONE
from games.mahjong.kernel.runs import RUN
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.kernel.solitaire import play_alone
from games.mahjong.tiles import Tile
from games.mahjong.view import View


class Start(NamedTuple):
    """Where a move leaves the player who made it."""

    holding: Holding
    """Of 16 tiles."""
    to_come: int
    """How many others discard before the player's next draw."""
    offered: Tile | None = None
    """The tile on which the move lets another win."""
    bloom: int | None = None
    """After a kong, the tai for winning on its replacement."""


class Position:
    """The outlook from one view, and the runs that can be played against it."""

    def __init__(self, view: View, holding: Holding, deals: int, seed: int) -> None:
        """`holding` is the 16 tiles with which the viewer watches so many imagined deals."""
        self._view, self.rules = view, rules_record(view.rules, view.flips)
        rng = Random(seed)
        self._luck = rng.getrandbits(62)
        self.outlook = outlook_of(view, holding, deals, rng.getrandbits(62))

    def estimate(self, start: Start) -> float:
        """The score to expect from a start, by the model alone."""
        return float(self.values(start, range(1), 0)[0])

    def values(self, start: Start, numbers: range, turns: int) -> Record:
        """The score to expect from a start in each of the runs with these numbers.

        Each is played for so many turns, and the model values the rest.
        """
        runs = repeated(self.run_from(start), len(numbers))[:, 0]
        runs["number"], offered = numbers, NONE if start.offered is None else start.offered
        play_alone(shape_tables(), self.rules, self.outlook, trained_model(), runs, offered, turns)
        return runs["value"]

    def run_from(self, start: Start) -> Record:
        """A run that stands at a start, in an array of one."""
        run, left = np.zeros(1, RUN), self.outlook["unseen"]
        run["player"], run["luck"] = player_record(self._view.rules, start.holding), self._luck
        run["left"], run["supply"] = left, self.outlook["rate"][0] @ left
        run["to_come"], run["bloom"] = start.to_come, NONE if start.bloom is None else start.bloom
        run["open"] = run["lasted"] = 1
        return run
