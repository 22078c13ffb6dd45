"""From the attackers' points to the winners, their new level and the next deal."""

from typing import NamedTuple

from games.protocol import Result, Seat, Values
from games.seats import seats_from
from games.shengji.cards import RANKS
from games.shengji.rules import Rules, rules_of
from games.shengji.standing import (
    SEAT_COUNT,
    SEATS,
    SIDES,
    Standing,
    partner_of,
    side_of,
    standing_of,
)

TARGET = 80
"""The points with which the attackers win."""

_DEALER_GAINS = {"5-3-1": (5, 3, 1), "3-2-1": (3, 2, 1)}
_STOPS = {"none": (), "ace": ("A",), "points": ("5", "10", "K", "A")}


class Penalties(NamedTuple):
    """What each side has been fined."""

    dealers: int = 0
    attackers: int = 0


class Tally(NamedTuple):
    """Where the attackers' points came from."""

    tricks: int
    kitty: int
    """The points in the kitty, whoever won the last trick."""
    multiplier: int
    """0 if the dealers won the last trick."""
    penalties: Penalties

    @property
    def total(self) -> int:
        fines = self.penalties.dealers - self.penalties.attackers
        return self.tricks + self.kitty * self.multiplier + fines


class Outcome(NamedTuple):
    """What a deal's points mean for the match."""

    points: int
    """The attackers' total, which may be below zero."""
    dealer: Seat
    dealers_won: bool
    winners: int
    """An index into `SIDES` and into the levels."""
    gain: int
    """By the table of results. A level that cannot be skipped may cut the climb short."""
    old_levels: tuple[str, str]
    new_levels: tuple[str, str]
    """A at most."""
    match_over: bool
    standing: Standing
    """What the next deal starts from: once the match is over, a new match."""

    def result(self) -> Result:
        return Result(
            winners=SIDES[self.winners],
            score=self.gain,
            net=tuple(self.gain if side_of(s) == self.winners else -self.gain for s in SEATS),
            payments=(),
            standing=self.standing.values(),
            match_over=self.match_over,
            sides=SIDES,
        )


def gain_for(rules: Rules, points: int) -> int:
    """The levels that the winners gain by the table of results."""
    if points >= TARGET:
        return (points - TARGET) // rules.attacker_step
    shut_out, under_half, under_target = _DEALER_GAINS[rules.dealer_gains]
    if points <= 0:
        return shut_out
    return under_half if points < TARGET // 2 else under_target


def climb(rules: Rules, level: str, gain: int, *, as_dealers: bool) -> str | None:
    """The winners' new level, or None if they have gone past A."""
    stops = _STOPS[rules.stops]
    if level in stops and not as_dealers:
        return level
    above = RANKS[RANKS.index(level) + 1 :]
    for reached in above[:gain]:
        level = reached
        if level in stops:
            return level
    return level if gain <= len(above) else None


def outcome_of(rules: Rules, levels: tuple[str, str], dealer: Seat, points: int) -> Outcome:
    dealers_won = points < TARGET
    winners = side_of(dealer if dealers_won else dealer + 1)
    gain = gain_for(rules, points)
    level = climb(rules, levels[winners], gain, as_dealers=dealers_won)
    shown = level or RANKS[-1]
    new_levels = (levels[0], shown) if winners else (shown, levels[1])
    standing = Standing(new_levels, dealer, dealers_won, first_deal=False)
    if level is None:
        start = (rules.start_level, rules.start_level)
        standing = Standing(start, standing.in_rotation, dealers_won=False, first_deal=True)
    return Outcome(
        points, dealer, dealers_won, winners, gain, levels, new_levels, level is None, standing
    )


def score_deal(rules: Values, standing: Values, dealer: Seat, points: int) -> Outcome:
    """A deal played with real cards. Its `result()` holds the next standing as stored values."""
    return outcome_of(rules_of(rules), standing_of(standing).levels, dealer, points)


def next_dealers(rules: Values, standing: Values) -> tuple[Seat, ...]:
    """Who may deal next at a real table, the one in rotation first.

    There are several where the declaration decides: anyone in a first deal, else either winner.
    """
    now = standing_of(standing)
    if now.first_deal:
        return seats_from(now.in_rotation, SEAT_COUNT)
    if rules_of(rules).next_dealer == "declarer":
        return now.in_rotation, partner_of(now.in_rotation)
    return (now.in_rotation,)
