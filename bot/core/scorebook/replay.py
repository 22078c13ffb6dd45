"""Carries a change to one hand of a real table through the hands that were played after it.

A hand keeps the state that it was counted from. What it should have started from is its `due`
state. Where that is not what the hand before led to, people set the difference by hand or changed
seats, and that part is left as they set it.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.core.scorebook import seating
from bot.core.scorebook.counting.lookup import counting_of
from bot.core.scorebook.counting.protocol import DEALER, CountedHand, decode
from games.protocol import Setup, Value, Values
from storage.book import due_states, entries
from storage.book.entry import Entry, Hand, MatchState
from storage.database import Queries

MOST_HANDS = 200
"""How many later hands a change is carried through."""


class PlayedHand(NamedTuple):
    """A hand of a real table, with the state that it should have started from."""

    entry: Entry
    hand: Hand
    rules: Values
    due: MatchState

    def counted(self, dealer: int | None = None) -> CountedHand | None:
        """The hand counted from its due state, with the dealer that it had or with another."""
        entered = decode(self.hand.transition.entered)
        setup = Setup(self.rules, self.due.standing, len(self.hand.players))
        changed = {} if dealer is None else {DEALER: dealer}
        return counting_of(self.hand.game).count(setup, {**entered, **changed})

    def after(self, counted: CountedHand | None = None) -> MatchState:
        """The state that it leads to: as it was played, or as in `counted`."""
        if counted is None and self.due != self.hand.transition.before:
            counted = self.counted()
        if counted is None:
            return self.hand.transition.after
        return MatchState(dict(counted.result.standing), counted.result.match_over)

    @property
    def dealer(self) -> int:
        return decode(self.hand.transition.entered)[DEALER]

    @property
    def due_dealer(self) -> int:
        """Who should have dealt. A dealer stays who was named out of turn, or called friends."""
        if self.rules.get(seating.PARTNERS) == seating.CALLED:
            return self.dealer
        then, now = (
            counting_of(self.hand.game).dealers(
                Setup(self.rules, state.standing, len(self.hand.players))
            )
            for state in (self.hand.transition.before, self.due)
        )
        return now[0] if self.dealer in then and self.dealer not in now else self.dealer


class Position(NamedTuple):
    """A match between two hands, with the levels of those who sit out too."""

    seats: int
    state: MatchState
    levels: Mapping[int | str, Value]

    def then(self, players: Sequence[int], state: MatchState) -> "Position":
        """The next position. A new match forgets the levels of those who sit out."""
        levels = seating.levels_of(players, state.standing)
        return Position(len(players), state, levels if state.over else {**self.levels, **levels})


def position(players: Sequence[int], state: MatchState) -> Position:
    return Position(len(players), state, seating.levels_of(players, state.standing))


class Step(NamedTuple):
    """One later hand with its new due state, and where it led before the change and leads now."""

    played: PlayedHand
    recounted: CountedHand | None
    was: Position
    now: Position


async def hands_after(
    queries: Queries, match_id: int, place: int, rules: Values
) -> list[PlayedHand]:
    """The hands that stand after a place. `rules` count those that have none of their own."""
    due = await due_states.from_place(queries, match_id, place)
    later = await entries.played_after(queries, match_id, place, MOST_HANDS)
    return [played_hand(entry, rules, due) for entry in later]


def played_hand(entry: Entry, rules: Values, due: Mapping[int, MatchState]) -> PlayedHand:
    """An entry's hand. It is due from the state that it was counted from, unless `due` has one."""
    hand = entry.hand
    assert hand
    before = due.get(entry.place, hand.transition.before)
    return PlayedHand(entry, hand, hand.rules or rules, before)


def walk(
    later: Sequence[PlayedHand], was: Position, now: Position, *, redeal: bool = False
) -> Iterator[Step]:
    """Replays hands that followed `was` from `now`. With `redeal`, each gets its due dealer."""
    for old in later:
        players = old.hand.players
        new = old._replace(due=rebased(players, old.due, was, now))
        recounted = new.counted(new.due_dealer) if redeal else None
        was, now = was.then(players, old.after()), now.then(players, new.after(recounted))
        yield Step(new, recounted, was, now)


def rebased(players: Sequence[int], state: MatchState, was: Position, now: Position) -> MatchState:
    """A state that followed `was`, as it follows `now`. What differed from `was` is kept."""
    holders = seating.level_holders(players, state.standing)
    turn = [key for key in state.standing if key not in holders]
    standing, over = dict(state.standing), state.over
    same_shape = was.seats == len(players) and was.state.standing.keys() == standing.keys()
    if same_shape and all(standing[key] == was.state.standing[key] for key in turn):
        standing, over = standing | {key: now.state.standing[key] for key in turn}, now.state.over
    for key, holder in holders.items():
        if (same_shape or isinstance(holder, int)) and was.levels.get(holder) == standing[key]:
            standing[key] = now.levels.get(holder, standing[key])
    return MatchState(standing, over)
