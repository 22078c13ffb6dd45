"""From the attackers' points to the winners, their new level and the next deal."""

from collections.abc import Collection
from typing import NamedTuple

from games.protocol import Result, Seat, Values
from games.seats import seats_from
from games.shengji.cards import JOKER_LEVEL, LEVELS, RANKS
from games.shengji.rules import Rules, rules_of
from games.shengji.sizes import target_for
from games.shengji.standing import Standing, new_match, standing_for, standing_of

JACK = "J"
"""The level, and the rank, of the house rule J 到底."""

_DEALER_GAINS = {"5-3-1": (5, 3, 1), "3-2-1": (3, 2, 1)}
_STOPS = {"none": (), "ace": ("A", JOKER_LEVEL), "points": ("5", "10", "K", "A", JOKER_LEVEL)}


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
    winners: tuple[Seat, ...]
    gain: int
    """By the table of results, with a short side's extra level. A stop may cut a climb short."""
    short_side: bool
    """Whether the dealer's side won with fewer friends than were called."""
    old_levels: tuple[str, ...]
    """As in `Standing.levels`."""
    new_levels: tuple[str, ...]
    """The last level at most."""
    sent_back: tuple[Seat, ...]
    """Those who lost to a J at level J, and start again from 2."""
    champions: tuple[Seat, ...]
    """The winners who have gone past the last level."""
    standing: Standing
    """What the next deal starts from: once the match is over, a new match."""

    @property
    def match_over(self) -> bool:
        return bool(self.champions)

    @property
    def losers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.standing.seats) if seat not in self.winners)

    def levels_of(self, seat: Seat) -> tuple[str, str]:
        """A seat's level before this deal, and after it."""
        index = seat % len(self.old_levels)
        return self.old_levels[index], self.new_levels[index]

    def result(self) -> Result:
        """The outcome for the table.

        Called sides may be uneven, so there each winner takes the gain from each loser.
        """
        winners, losers = self.winners, self.losers
        before, after = zip(*map(self.levels_of, range(self.standing.seats)), strict=True)
        won, lost = self.gain, -self.gain
        if self.standing.personal:
            won, lost = won * len(losers), lost * len(winners)
        return Result(
            winners=winners,
            score=self.gain,
            net=tuple(won if seat in winners else lost for seat in range(self.standing.seats)),
            payments=(),
            standing=self.standing.values(),
            match_over=self.match_over,
            sides=tuple(sorted((winners, losers))),
            facts={
                "dealer": self.dealer,
                "points": self.points,
                "levels_before": " ".join(before),
                "levels_after": " ".join(after),
            },
        )


def attacker_step(rules: Rules, decks: int) -> int:
    """The points above the target for each level that the attackers gain."""
    return rules.attacker_step * decks // 2


def gain_for(rules: Rules, points: int, decks: int) -> int:
    """The levels that the winners gain by the table of results."""
    target = target_for(decks)
    if points >= target:
        return (points - target) // attacker_step(rules, decks)
    shut_out, under_half, under_target = _DEALER_GAINS[rules.dealer_gains]
    if points <= 0:
        return shut_out
    return under_half if points < target // 2 else under_target


def last_level(rules: Rules) -> str:
    """The level past which a match is won."""
    return JOKER_LEVEL if rules.joker_level else RANKS[-1]


def climb(rules: Rules, level: str, gain: int, *, as_dealers: bool) -> str | None:
    """A winner's new level, or None if they have gone past the last.

    `as_dealers` says that they won on the dealer's side, in a deal played at their level.
    """
    stops = _STOPS[rules.stops]
    if level in stops and not as_dealers:
        return level
    above = LEVELS[LEVELS.index(level) + 1 : LEVELS.index(last_level(rules)) + 1]
    for reached in above[:gain]:
        level = reached
        if level in stops:
            return level
    return level if gain <= len(above) else None


def outcome_of(
    rules: Rules,
    before: Standing,
    dealer: Seat,
    points: int,
    friends: Collection[Seat] = (),
    *,
    jack: bool = False,
) -> Outcome:
    """The winners and their levels. `friends` count only where partners are called.

    `jack` says that the attackers took the last trick with a play that has a J.
    """
    size, played_at = before.size, before.level_of(dealer)
    dealers = {dealer, *friends} if before.personal else set(before.group_of(dealer))
    dealers_won = points < size.target
    winners = tuple(seat for seat in range(before.seats) if (seat in dealers) == dealers_won)
    short_side = dealers_won and len(dealers) <= size.friends
    gain = gain_for(rules, points, size.decks) + short_side
    drops = rules.jack_drop and jack and played_at == JACK and not dealers_won
    sent_back = tuple(seat for seat in sorted(dealers) if drops and before.level_of(seat) == JACK)

    def reached(seat: Seat) -> str | None:
        level = before.level_of(seat)
        if seat in winners:
            return climb(rules, level, gain, as_dealers=dealers_won and level == played_at)
        return RANKS[0] if seat in sent_back else level

    champions = tuple(seat for seat in winners if reached(seat) is None)
    levels = tuple(reached(seat) or last_level(rules) for seat, *_ in before.level_groups)
    following = next(seat for seat in seats_from(dealer + 1, before.seats) if seat in winners)
    if champions:
        after = new_match(rules, before.seats, following)
    else:
        chosen = following if before.personal else 0
        after = Standing(levels, dealer, dealers_won, False, before.seats, next_dealer=chosen)
    return Outcome(
        points=points,
        dealer=dealer,
        dealers_won=dealers_won,
        winners=winners,
        gain=gain,
        short_side=short_side,
        old_levels=before.levels,
        new_levels=levels,
        sent_back=sent_back,
        champions=champions,
        standing=after,
    )


def score_deal(
    rules: Values,
    standing: Values,
    dealer: Seat,
    points: int,
    friends: Collection[Seat] = (),
    *,
    jack: bool = False,
) -> Outcome:
    """`outcome_of` for a deal played with real cards, from the stored rules and standing."""
    before = standing_for(rules, standing_of(standing).seats, standing)
    return outcome_of(rules_of(rules), before, dealer, points, friends, jack=jack)


def next_dealers(rules: Values, standing: Values) -> tuple[Seat, ...]:
    """Who may deal next at a real table, the one in rotation first.

    There are several where the declaration decides: anyone in a first deal, else any fixed partner.
    """
    now = standing_of(standing)
    everyone = seats_from(now.in_rotation, now.seats)
    if now.first_deal:
        return everyone
    declares = rules_of(rules).next_dealer == "declarer" and now.level != JOKER_LEVEL
    return everyone[::2] if declares and not now.personal else everyone[:1]
