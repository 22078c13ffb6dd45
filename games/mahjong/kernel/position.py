"""Values holdings in the position that a view shows. This is the way into the kernel."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.compiled import Record
from games.mahjong.holding import Holding
from games.mahjong.kernel.encoding import bits, deal_record, player_record, rules_record
from games.mahjong.kernel.forecast import TALLY, play_deals
from games.mahjong.kernel.imagining import CLUES, MOST_ROUNDS
from games.mahjong.kernel.model import trained_model
from games.mahjong.kernel.records import DICE, NONE, PLAYER
from games.mahjong.kernel.runs import DISCARDED, DRAWN, OUTLOOK, RUN, TOP_RATE
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.kernel.solitaire import first_rolls, play_alone
from games.mahjong.state import holding_of
from games.mahjong.tiles import BONUS_GROUPS, FACES, Tile, Tiles
from games.mahjong.unseen import unseen
from games.mahjong.view import SeatTiles, View
from games.seats import seat_after

_TURNS_PER_DISCARD, _TURNS_PER_MELD = 1.35, 0.9
"""The turns that an imagined hand plays, fitted so that it is as near as that of `strong` is."""
_USUAL_HAZARD = 0.1
"""The chance of a win after each discard, in a future that no imagined deal has reached."""
_WINS_TAKEN = 0.86
"""Scales the imagined wins to those of `strong`, which passes up small ones."""
_SMOOTHING = (1, 2, 3, 2, 1)
"""Weights that spread counts over the discards just before and after."""
_DEALS_PER_RUN = 4
"""In how many imagined deals each run tries whether its first discard lets another win."""
_USUAL_DISCARDS = 200
"""How many discards of each tile at the average rate are mixed with those that were counted."""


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
    """The outlook from one view, worked out from imagined deals."""

    def __init__(self, view: View, holding: Holding, deals: int, seed: int) -> None:
        """`holding` is the 16 tiles with which the viewer watches those deals."""
        self._view, self.rules = view, rules_record(view.rules, view.flips)
        self._seed = Random(seed).getrandbits(62)
        dice = np.array([(self._seed - (1 << 40),)], DICE)[0]
        self._unseen = np.array(unseen(view))
        ended, tally = _play_imagined(view, holding, deals, dice)
        self._waits = ended["waits"][:, 0].copy()
        self.outlook = self._outlook_from(tally)

    def estimate(self, start: Start) -> float:
        """The score to expect from a start, by the model alone."""
        return float(self._values(start, range(1), 0, self._waits[None, :])[0])

    def values(self, start: Start, numbers: range, turns: int) -> Record:
        """The score to expect from a start in each of the runs with these numbers.

        Each is played for so many turns, and the model values the rest.
        """
        deals = range(numbers.start * _DEALS_PER_RUN, numbers.stop * _DEALS_PER_RUN)
        waits = self._waits.take(deals, mode="wrap").reshape(len(numbers), -1)
        return self._values(start, numbers, turns, waits)

    def run_from(self, start: Start) -> Record:
        """A run that stands at a start, in an array of one."""
        run = np.zeros(1, RUN)
        run["player"] = player_record(self._view.rules, start.holding)
        run["left"], run["supply"] = self._unseen, self.outlook["rate"] @ self._unseen
        run["to_come"], run["bloom"] = start.to_come, NONE if start.bloom is None else start.bloom
        run["open"] = run["lasted"] = 1
        return run

    def _values(self, start: Start, numbers: range, turns: int, waits: Record) -> Record:
        """`waits` has a row for each run: the tiles that win for another in some imagined deals."""
        runs = _copies(self.run_from(start), len(numbers))[:, 0]
        runs["first_roll"] = first_rolls(self._seed, numbers)
        play_alone(shape_tables(), self.rules, self.outlook, trained_model(), runs, turns)
        risk = 0 if start.offered is None else (waits >> start.offered & 1).mean(axis=1)
        return runs["value"] + risk * (runs["first_loss"] - runs["value"])

    def _outlook_from(self, tally: Record) -> Record:
        view, left, outlook = self._view, self._unseen, np.zeros(1, OUTLOOK)[0]
        opponents, wins = len(view.places) - 1, max(1, tally["losses"])
        outlook["opponents"], outlook["wall"] = opponents, view.wall - view.line
        outlook["per_total"] = 2 * opponents if view.seat == view.dealer else opponents + 1
        outlook["paid"], outlook["per_base"] = tally["paid"] / wins, tally["per_base"] / wins
        playing = np.cumsum(tally["ended"][::-1])[::-1]
        goes_on = 1 - (_WINS_TAKEN * tally["won"] + _USUAL_HAZARD) / (playing + 1)
        outlook["lasts"] = np.cumprod([1, *goes_on[:-1]])
        waits, offers = (
            np.convolve(tally[name], _SMOOTHING, "same") for name in ("waits", "offers")
        )
        outlook["waits"] = waits / np.maximum(1, offers)
        outlook["share_of_waits"] = tally["waited_for"] / max(1, tally["waits"].sum())
        outlook["unseen"] = count = left.sum()
        outlook["faces"][:count] = np.repeat(FACES, left)
        outlook["copies"][:count] = [copy for copies in left for copy in range(copies)]
        natural = (self.rules["wild_kind"] == NONE) & (self.rules["bonus_group"] == NONE)
        chances = np.maximum(0, left * tally["discarded"].sum() - tally["gone_for"])
        discarded = (tally["discarded"] + _USUAL_DISCARDS / count) / (chances + _USUAL_DISCARDS)
        for source, rate in (
            (DRAWN, tally["in_wall"] / np.maximum(1, left)),
            (DISCARDED, discarded * natural * (left > 0)),
        ):
            outlook["rate"][source] = np.ceil(rate / rate.max() * TOP_RATE)
        return outlook


def _play_imagined(view: View, holding: Holding, count: int, dice: Record) -> tuple[Record, Record]:
    """Imagines deals and plays them from the next seat's draw: their ends and tally."""
    assert view.seat is not None
    left, seated = unseen(view), []
    clues = np.zeros(1, CLUES)[0]
    for seat, laid in enumerate(view.places):
        melds = tuple(meld for meld in laid.melds if meld.tiles)
        shown = laid._replace(melds=melds, fours=_fours(view, laid, left))
        seated.append(holding_of(view.flips, view.wind(seat), (), shown))
        if seat != view.seat:
            turns = _TURNS_PER_DISCARD * len(laid.discards) + _TURNS_PER_MELD * len(laid.melds)
            clues["turns"][seat] = min(MOST_ROUNDS, round(turns))
            clues["face_down_kongs"][seat] = len(laid.melds) - len(melds)
            clues["discarded"] += len(laid.discards)
    for ago in range(MOST_ROUNDS):
        clues["passed"][ago] = bits(
            laid.discards[-1 - ago] for laid in view.places if ago < len(laid.discards)
        )
    seated[view.seat] = holding
    wall = tuple(tile for tile in FACES for _ in range(left[tile]))
    deal = deal_record(view.places, view.dealer, wall, holding.hand)
    deal["watcher"], deal["turn"] = view.seat, seat_after(view.seat, len(seated))
    deals, tally = _copies(deal, count)[:, 0], np.zeros(1, TALLY)[0]
    players = _copies(np.array([player_record(view.rules, each) for each in seated], PLAYER), count)
    rules = rules_record(view.rules, view.flips)
    play_deals(shape_tables(), rules, clues, deals, players, dice, tally)
    return deals, tally


def _fours(view: View, laid: SeatTiles, left: list[int]) -> tuple[Tiles, ...]:
    """A seat's dealt fours. For one that is face down, takes a whole group out of `left`."""
    fours = [group for group in laid.fours if group]
    for group in BONUS_GROUPS.values():
        whole = sum(left[tile] for tile in set(group) - view.wilds) == len(group)
        if whole and len(fours) < len(laid.fours):
            fours.append(group)
            for tile in group:
                left[tile] -= 1
    return tuple(fours)


def _copies(records: Record, count: int) -> Record:
    """So many rows of these records. They are copied as bytes, which NumPy does far faster."""
    return np.frombuffer(bytearray(records.tobytes()) * count, records.dtype).reshape(count, -1)
