"""What happens at a table, as plain data for the front ends.

An `Event` is public, and carries the public snapshot of its moment. There is none for a move,
since a count of moves would tell who could claim. A move is seen as a `SnapshotChanged`.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.tables.snapshot import Snapshot
from games.protocol import Seat
from storage.people import Person

CloseReason: TypeAlias = Literal["ended", "finished", "empty", "replaced", "chat_lost"]


@dataclass(frozen=True, slots=True)
class Event:
    """Something that everyone in the table's group may be told."""

    table: Snapshot


@dataclass(frozen=True, slots=True)
class TableOpened(Event):
    """A table has been opened, and its opener is seated."""

    by: Person


@dataclass(frozen=True, slots=True)
class DealStarted(Event):
    """A hand has been dealt."""


@dataclass(frozen=True, slots=True)
class DealEnded(Event):
    """A hand has been played to its end and scored."""


@dataclass(frozen=True, slots=True)
class DealDiscarded(Event):
    """A corrected rule refuses a stored move, so the hand will be dealt again."""


@dataclass(frozen=True, slots=True)
class PlayerUnreachable(Event):
    """A player can no longer be sent their hand, so autopilot has their seat."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PlayerReplaced(Event):
    """A player is still away at the next deal, and is about to lose their seat."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class PlayerMoved(Event):
    """A player has been moved to this seat, as another person has taken theirs."""

    seat: Seat
    by: Person


@dataclass(frozen=True, slots=True)
class PlayerBenched(Event):
    """A player is about to give their seat to another person, and wait in the queue."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class SeatGiven(Event):
    """Someone who was waiting has been seated."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class FreeingProposed(Event):
    """A player has cast the first vote to free a seat."""

    seat: Seat
    by: Person


@dataclass(frozen=True, slots=True)
class SeatFreed(Event):
    """An admin or the other players are taking a seat from someone who missed a turn."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class GuestInvited(Event):
    """A player has invited a guest by a link, and speaks for them in the score book."""

    guest: Person
    by: Person


@dataclass(frozen=True, slots=True)
class InvitationWithdrawn(Event):
    """A guest's link no longer works."""

    guest: Person
    by: Person


@dataclass(frozen=True, slots=True)
class MatchSetAside(Event):
    """The match cannot go on with these players or rules, so it is kept and a new one begins."""


@dataclass(frozen=True, slots=True)
class EndProposed(Event):
    """A player has cast the first vote to end the table in mid-hand."""

    by: Person


@dataclass(frozen=True, slots=True)
class TableClosed(Event):
    """The table has ended. `table` is as it was just before, with any unfinished hand."""

    reason: CloseReason
    by: Person | None


@dataclass(frozen=True, slots=True)
class TableResumed(Event):
    """The bot has started again, and taken up a table that was in use when it stopped."""

    idle_seconds: float


@dataclass(frozen=True, slots=True)
class TableUnloaded(Event):
    """The table is leaving memory, as nothing is due at it."""


@dataclass(frozen=True, slots=True)
class SnapshotChanged:
    """What one viewer may know has changed. Nothing is sent to a viewer for whom nothing has."""

    viewer: int | None
    """A person who has a seat or has just lost one, or None for the public."""
    before: Snapshot
    after: Snapshot
    by_viewer: bool
    """Whether the viewer's own command caused it."""


@dataclass(frozen=True, slots=True)
class Reminder:
    """A player should be reminded of their open turn. It is for that player alone."""

    table: Snapshot
    """The player's own snapshot."""
    by: Person | None
    """Who nudged them. None if the reminder is the bot's own."""
