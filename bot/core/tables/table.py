"""A table at one moment. It is never changed, only replaced once the change is stored."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import rules_in_force
from bot.core.tables.commands import TableConfig
from games.protocol import AnyGame, Result, Seat, Sides, Values, Window
from storage.chats import Chat
from storage.deals import StoredDeal
from storage.matches import Match
from storage.people import Person
from storage.quiet_hours import QuietHours
from storage.tables import Chair, Invitation, StoredTable


class Turn(NamedTuple):
    """One decision that is due from one seat."""

    deal: int
    window: int
    seat: Seat


@dataclass(frozen=True, kw_only=True)
class PublicTable(StoredTable, ABC):
    """What the whole group may know of a table: who sits where, the rules and the scores."""

    chat: Chat
    people: Mapping[int, Person] = field(default_factory=dict)
    """By id: everyone whom the chairs, queue, invitations, match and scores name."""
    match: Match | None = None
    totals: Mapping[int, int] = field(default_factory=dict)
    """The running scores by person: the match's, or the table's if levels are not kept."""

    @property
    @abstractmethod
    def in_hand(self) -> bool:
        """Whether a hand has been dealt and is not over."""

    @property
    def engine(self) -> AnyGame:
        """The rules of the table's game."""
        return catalog.game(self.game)

    @property
    def next_rules(self) -> Values:
        """The rules that the next deal will be played by."""
        if self.preset:
            return self.engine.presets[self.preset]
        return rules_in_force(self.chat.settings, self.engine)

    @property
    def config(self) -> TableConfig:
        """What opens another table like this one."""
        seats = len(self.chairs) if self.fixed_seats else None
        return TableConfig(self.game, self.preset, seats, length=self.length, gentle=self.gentle)

    @property
    def seats(self) -> range:
        return range(len(self.chairs))

    @property
    def sides(self) -> Sides:
        """The sides of the next deal, as far as they are known before it."""
        return self.engine.sides_for(self.next_rules, len(self.chairs))

    @cached_property
    def users(self) -> Mapping[Seat, Chair]:
        """The chairs that hold a person, and not a computer."""
        return {
            seat: chair
            for seat, chair in enumerate(self.chairs)
            if chair and self.people[chair.person].kind != "computer"
        }

    @cached_property
    def active(self) -> Mapping[Seat, Chair]:
        """The chairs of the people who are not on autopilot."""
        return {seat: chair for seat, chair in self.users.items() if chair.presence == "here"}

    @property
    def free_seats(self) -> list[Seat]:
        """The seats that a newcomer may take: empty ones first, then the computers'."""
        seats = [seat for seat in self.seats if seat not in self.users]
        return sorted(seats, key=lambda seat: self.chairs[seat] is not None)

    @property
    def seat_counts(self) -> tuple[int, ...]:
        """The numbers of seats that the next deal's rules allow, the usual one first."""
        return self.engine.seat_counts(self.next_rules)

    @property
    def can_grow(self) -> bool:
        """Whether a seat would be added for a newcomer who finds none free."""
        seats = len(self.chairs) + 1
        if self.fixed_seats or seats > max(self.seat_counts):
            return False
        return not self.in_match or self.standing_for(seats) is not None

    @property
    def has_room(self) -> bool:
        """Whether a newcomer could sit down now."""
        return not self.in_hand and (bool(self.free_seats) or self.can_grow)

    @property
    def can_play_without_computers(self) -> bool:
        """Whether the free seats could be taken away, for those who are here to play alone."""
        return bool(self.free_seats) and not self.in_match and len(self.users) in self.seat_counts

    @property
    def freeable_seats(self) -> list[Seat]:
        """The seats that others may free, as their owners have missed a turn or are away."""
        return [
            seat
            for seat, chair in self.users.items()
            if chair.presence == "away" or (chair.presence == "here" and chair.misses)
        ]

    @property
    def progress(self) -> int:
        """How many of the hands or rounds that the table was opened for are complete."""
        if self.length and self.length.unit == "rounds":
            return self.dealer_changes // len(self.chairs)
        return self.hands_played

    @property
    def deserted(self) -> bool:
        """Whether everyone is away, so that play waits. It never keeps a leaver waiting."""
        return {chair.presence for chair in self.users.values()} == {"away"}

    @property
    def running(self) -> bool:
        """Whether a hand is in play and not held up by a pause."""
        return self.in_hand and not (self.paused or self.deserted)

    @cached_property
    def owners(self) -> Mapping[Seat, int]:
        """The ids of those who own a seat in the table's unfinished match, if it has one."""
        if not (self.engine.has_matches and self.match and not self.match.over):
            return {}
        return {seat: owner for seat, owner in enumerate(self.match.owners) if owner}

    @property
    def absent_owners(self) -> Mapping[Seat, int]:
        """The owners who are not at the table, by their seats."""
        return {seat: owner for seat, owner in self.owners.items() if self.seat_of(owner) is None}

    @property
    def continues_match(self) -> bool:
        """Whether the next deal goes on from the match's standing, rather than starting anew.

        The rules and seats must still suit it, and a match that has owners needs one of them.
        """
        if self.owners and self.absent_owners == self.owners:
            return False
        return self.standing_for(len(self.chairs)) is not None

    def standing_for(self, seats: int) -> Values | None:
        """The standing from which the match would go on with so many seats, if it can."""
        match, game, rules = self.match, self.engine, self.next_rules
        if match is None or match.over or seats < len(match.players):
            return None
        if seats > len(match.players):
            return game.add_seats(rules, seats, match.standing)
        return match.standing if game.can_continue(rules, seats, match.standing) else None

    @property
    def in_match(self) -> bool:
        """Whether an unfinished match fixes who sits where."""
        return self.engine.has_matches and self.continues_match

    @property
    def match_on_offer(self) -> bool:
        """Whether a new table's first deal would go on with an unfinished match."""
        return self.in_match and not self.deal_id

    @property
    def computers(self) -> str:
        """The name of the player that the computers are."""
        return "basic" if self.gentle else self.chat.settings.computers

    @property
    def hints(self) -> bool:
        """Whether players may ask for hints."""
        return self.chat.private or self.chat.settings.hints

    def seat_of(self, person_id: int) -> Seat | None:
        return next((seat for seat, chair in self.users.items() if chair.person == person_id), None)

    def invitation_of(self, person_id: int) -> Invitation | None:
        return next((each for each in self.invitations if each.guest == person_id), None)

    def own_seat(self, person: Person) -> Seat:
        """A person's seat. Refuses someone who has none."""
        seat = self.seat_of(person.id)
        if seat is None:
            raise Refusal("table-not-seated")
        return seat

    def check_staying(self, person: Person) -> None:
        """Refuses someone who has no seat, or is leaving it, and so has no say in the hand."""
        if self.users[self.own_seat(person)].presence not in ("here", "away"):
            raise Refusal("table-you-are-leaving")

    def person_at(self, seat: Seat) -> Person:
        return self.people[self.users[seat].person]

    def partner_seats(self, seat: Seat) -> list[Seat]:
        """The other seats on the same side."""
        return [other for side in self.sides if seat in side for other in side if other != seat]


@dataclass(frozen=True, slots=True)
class CurrentDeal:
    """A deal with the state that its moves have led to."""

    stored: StoredDeal
    state: Any
    moves: int
    """How many have been made."""
    result: Result | None = None


@dataclass(frozen=True, kw_only=True)
class Table(PublicTable):
    """A whole table, hidden pieces included. Front ends get a `Snapshot` of it instead."""

    active_at: float
    """When someone last moved or did something else at the table."""
    deal: CurrentDeal | None = None
    """The deal in play, or the one just scored."""
    quiet_hours: Mapping[int, QuietHours] = field(default_factory=dict)
    """By person."""

    @cached_property
    def window(self) -> Window | None:
        """Who must decide now, even if the table is paused."""
        return self.engine.window(self.deal.state) if self.deal else None

    @property
    def in_hand(self) -> bool:
        return self.window is not None

    @cached_property
    def turns(self) -> Mapping[Seat, Turn]:
        """The decisions that the deal needs next, by seat."""
        if not (self.deal and self.window):
            return {}
        return {seat: Turn(self.deal.stored.id, self.window.id, seat) for seat in self.window.seats}

    def view(self, seat: Seat | None) -> Any:
        """What a seat, or the public, may know of the deal."""
        assert self.deal
        return self.engine.view(self.deal.state, seat)

    def with_chair(self, seat: Seat, chair: Chair | None) -> "Table":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_chairs(self, changed: Callable[[Chair], Chair | None]) -> "Table":
        return replace(self, chairs=tuple(chair and changed(chair) for chair in self.chairs))
