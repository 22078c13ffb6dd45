"""What every game offers. The table, the referee and the simulator know nothing else."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from games.lookahead import EXPERT, Expert, Judging

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")

Seat: TypeAlias = int
"""A chair at the table, counted from 0 in the order of play. It does not turn with the dealer."""

Sides: TypeAlias = tuple[tuple[Seat, ...], ...]
"""The seats that win or lose together. Each seat is on exactly one side."""

Value: TypeAlias = bool | int | str
Values: TypeAlias = Mapping[str, Value]
"""Flat named values, stored as they are: a name and its meaning outlive every release."""

Question: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = dict[str, Any]


def each_alone(seats: int) -> Sides:
    """The sides of a deal in which nobody has a partner."""
    return tuple((seat,) for seat in range(seats))


class Illegal(Exception):
    """A move or a position that the rules do not allow. `key` names the text that says why."""

    def __init__(self, key: str, /, **details: int | str) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


class Setup(NamedTuple):
    """All that a deal starts from, apart from the deck."""

    rules: Values
    standing: Values
    """What one deal hands to the next, such as the dealer and the levels."""
    seats: int = 4
    """How many play this deal. The default is for outside code: the bot always says how many."""


class Decision(Enum):
    """What kind of choice is due. It sets how long a player has."""

    TURN = "turn"
    SEALED = "sealed"
    """Made in secret, maybe by several at once: nothing public may say who is waited for."""
    LONG = "long"
    """A turn that takes thought, such as burying."""


class Window(NamedTuple):
    """Who must decide now."""

    id: int
    """Grows with public events only, so one sealed answer does not void another."""
    seats: tuple[Seat, ...]
    """Those who have yet to answer. In a sealed window this is a secret."""
    decision: Decision


class Payment(NamedTuple):
    """One line of a result: `payer` owes `payee` a positive number of tai."""

    payer: Seat
    payee: Seat
    tai: int


@dataclass(frozen=True, slots=True)
class Result:
    """How a deal ended. The count in detail is in the last view."""

    winners: tuple[Seat, ...]
    """Empty for a drawn hand."""
    score: int
    """The size of the win: the winner's total in tai, or the levels gained."""
    net: tuple[int, ...]
    """What each seat gained or lost, in the unit of `score`. It sums to zero."""
    payments: tuple[Payment, ...]
    standing: Values
    """What the next deal starts from."""
    match_over: bool = False
    sides: Sides = field(kw_only=True)
    """Who played with whom in this deal."""
    facts: Values = field(default_factory=dict, kw_only=True, compare=False)
    """For the export, any of: the `dealer`'s seat, the `points`, and each seat's level in
    `levels_before` and `levels_after`, with spaces between."""


@dataclass(frozen=True, slots=True)
class HouseRule:
    """One of the rules' values that a group may change."""

    key: str
    section: str
    """Rules of one section share a page of the settings."""
    choices: Sequence[Value]
    """A tuple of named choices, or a `range` for a number."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Game(Generic[State, View, Action]):
    """A game, as pure functions over an immutable state."""

    name: str
    version: int
    """Raised when a change of the rules' code could alter the replay of a stored deal."""
    has_matches: bool
    """Whether the standing is worth keeping after a table has ended."""
    presets: Mapping[str, Values]
    """The first is the default. Each has a value for every house rule."""
    house_rules: tuple[HouseRule, ...]

    seat_counts: Callable[[Values], tuple[int, ...]]
    """The numbers of seats that can play by these rules, the usual one first."""
    deck_for: Callable[[Values, int], tuple[str, ...]]
    """Every tile or card in notation, for these rules and seats. The caller shuffles them."""
    sides_for: Callable[[Values, int], Sides]
    """The sides that are known before the deal. A seat whose side is not known yet is alone."""
    first_standing: Callable[[Values, int, Seat], Values]
    """The standing before a first deal, from the rules, the seats and a seat drawn by lot."""
    can_continue: Callable[[Values, int, Values], bool] = lambda rules, seats, standing: True
    """Whether a match's standing can go on under these rules, which may have been changed."""
    seat_newcomer: Callable[[Values, Values, Seat], Values] = lambda rules, standing, seat: standing
    """The standing once a new player has taken a computer's seat, where levels are personal."""
    add_seats: Callable[[Values, int, Values], Values | None] = lambda rules, seats, standing: None
    """A match's standing for a table that has grown to so many seats, or None if it cannot grow."""
    start: Callable[[Setup, Sequence[str]], State]
    """Deals a shuffled deck. Raises `ValueError` for seats that are not among `seat_counts`."""
    window: Callable[[State], Window | None]
    """None once the deal is over."""
    act: Callable[[State, Seat, Action], State]
    """Raises `Illegal`."""
    view: Callable[[State, Seat | None], View]
    """All that a seat, or the public, may know. Hashable, and equal when it knows the same."""
    result: Callable[[State], Result]

    write: Callable[[Action], str]
    read: Callable[[str], Action]
    """The inverse of `write`, for the deal log. Raises `Illegal` for any other text."""

    safe_move: Callable[[View], Action]
    """The move of an absent player."""
    players: Mapping[str, Callable[[View, Random], Action]]
    """The computer players: `random`, `basic` and `strong`."""
    load_expert: Callable[[], Expert[View, Action]] | None = None
    """Imports and compiles `expert`, the player that looks ahead, if the game has one.

    The first call can take half a minute, so the bot makes it only in a worker process.
    """
    judging: Judging[View, Action] | None = None
    """Lets players have their decisions reviewed by `expert`."""
    questions: Mapping[str, Callable[[Question], Answer]]
    """What the referee can be asked, by the part of `ask` after the dot. They raise `Illegal`."""

    @property
    def default_preset(self) -> str:
        return next(iter(self.presets))

    @property
    def player_names(self) -> tuple[str, ...]:
        """Every computer player, `expert` too if the game has one."""
        return (*self.players, EXPERT) if self.load_expert else tuple(self.players)

    def usual_seats(self, rules: Values) -> int:
        """How many play by these rules unless another number is asked for."""
        return self.seat_counts(rules)[0]

    # Shorthands for the usual table. They are promised to outside code, and the bot uses none.

    @property
    def seats(self) -> range:
        """The seats of the usual table, under the default preset."""
        return range(self.usual_seats(self.presets[self.default_preset]))

    @property
    def sides(self) -> Sides:
        """The sides of the usual table, under the default preset."""
        return self.sides_for(self.presets[self.default_preset], len(self.seats))

    @property
    def pieces(self) -> tuple[str, ...]:
        """The unshuffled deck of the usual table, under the default preset."""
        return self.deck_for(self.presets[self.default_preset], len(self.seats))

    def opening(self, rules: Values, lot: Seat) -> Values:
        """The standing before a first deal at the usual table."""
        return self.first_standing(rules, len(self.seats), lot)


AnyGame: TypeAlias = Game[Any, Any, Any]
