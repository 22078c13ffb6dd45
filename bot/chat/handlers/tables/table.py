"""A table at one moment. It is never changed, only replaced once the change is stored."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from bot.chat.messages.content import ChatAddress
from bot.core import catalog
from bot.core.rules import rules_in_force
from games.protocol import AnyGame, Result, Seat, Values, Window
from storage.chats import Chat
from storage.deals import StoredDeal
from storage.matches import Match
from storage.people import Person
from storage.tables import Chair, StoredTable


class Turn(NamedTuple):
    """One decision that is due from one seat."""

    deal: int
    window: int
    seat: Seat


@dataclass(frozen=True, slots=True)
class Deal:
    stored: StoredDeal
    state: Any
    moves: int
    result: Result | None = None


@dataclass(frozen=True, kw_only=True)
class Table(StoredTable):
    chat: Chat
    people: Mapping[int, Person] = field(default_factory=dict)
    """Those in the chairs, and those of the match's last deal."""
    match: Match | None = None
    totals: Mapping[int, int] = field(default_factory=dict)
    """The match's running scores, by person."""
    deal: Deal | None = None
    """The one in play, or the one just scored."""

    @property
    def engine(self) -> AnyGame:
        return catalog.game(self.game)

    @property
    def next_rules(self) -> Values:
        if self.preset:
            return self.engine.presets[self.preset]
        return rules_in_force(self.chat.settings, self.engine)

    @property
    def place(self) -> ChatAddress:
        return ChatAddress(self.chat.telegram_id, self.topic)

    @cached_property
    def users(self) -> Mapping[Seat, Chair]:
        """The chairs with a person in them."""
        return {
            seat: chair
            for seat, chair in enumerate(self.chairs)
            if chair and self.people[chair.person].kind == "user"
        }

    @cached_property
    def active(self) -> Mapping[Seat, Chair]:
        """The people who are not on autopilot."""
        return {seat: chair for seat, chair in self.users.items() if chair.presence == "here"}

    @cached_property
    def window(self) -> Window | None:
        return self.engine.window(self.deal.state) if self.deal else None

    @property
    def in_hand(self) -> bool:
        return self.window is not None

    @property
    def deserted(self) -> bool:
        """Everyone is on autopilot and someone may come back, so play waits for them."""
        return not self.active and any(chair.presence == "away" for chair in self.users.values())

    @property
    def running(self) -> bool:
        return self.in_hand and not (self.paused or self.deserted)

    @cached_property
    def turns(self) -> Mapping[Seat, Turn]:
        """The decisions that are being waited for."""
        if not (self.running and self.deal and self.window):
            return {}
        return {seat: Turn(self.deal.stored.id, self.window.id, seat) for seat in self.window.seats}

    @property
    def in_match(self) -> bool:
        """Whether the sides are settled, by a match that is worth going on with."""
        return self.engine.has_matches and self.match is not None and not self.match.over

    @property
    def hints(self) -> bool:
        return self.chat.private or self.chat.settings.hints

    def view(self, seat: Seat | None) -> Any:
        assert self.deal
        return self.engine.view(self.deal.state, seat)

    def seat_of(self, person_id: int) -> Seat | None:
        return next((seat for seat, chair in self.users.items() if chair.person == person_id), None)

    def person_at(self, seat: Seat) -> Person:
        return self.people[self.users[seat].person]

    def with_chair(self, seat: Seat, chair: Chair | None) -> "Table":
        return replace(self, chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_chairs(self, changed: Callable[[Chair], Chair | None]) -> "Table":
        return replace(self, chairs=tuple(chair and changed(chair) for chair in self.chairs))
