"""What the score book tells its listeners. Whoever caused it is the actor of the book."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from storage.book.claims import Claim
from storage.book.entry import Entry
from storage.book.plans import Plan
from storage.book.sessions import Session
from storage.book.settings import BookSettings
from storage.book.tables import RealTable

MatchEffect: TypeAlias = Literal["moved", "followed", "earlier", "in-play", "none"]
"""What undoing or replacing an entry did to the dealer and the levels.

They `moved` with the last hand or `followed` through later ones, or they stayed because it was an
`earlier` hand than the last or because a deal is `in-play`. A payment has `none`.
"""


@dataclass(frozen=True, slots=True)
class Event:
    """A change to a book."""


@dataclass(frozen=True, slots=True)
class HandRecorded(Event):
    """A hand was recorded at a real table. `table` is as it stands afterwards."""

    entry: Entry
    table: RealTable


@dataclass(frozen=True, slots=True)
class HandCorrected(Event):
    """The hand `old` of a real table was undone, and `entry` took its place."""

    old: Entry
    entry: Entry
    table: RealTable
    effect: MatchEffect


@dataclass(frozen=True, slots=True)
class EntriesRecorded(Event):
    """Entries that have no event of their own were recorded together."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class EntryCorrected(Event):
    """The entry `old`, which is not a hand, was undone, and `entry` took its place."""

    old: Entry
    entry: Entry


@dataclass(frozen=True, slots=True)
class HandsRecounted(Event):
    """Hands of a real table were corrected to follow from an earlier change."""

    entries: tuple[Entry, ...]
    table: RealTable


@dataclass(frozen=True, slots=True)
class EntryUndone(Event):
    """An entry was undone."""

    entry: Entry
    effect: MatchEffect


@dataclass(frozen=True, slots=True)
class BatchUndone(Event):
    """Entries that were recorded together were all undone."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class RecountTakenBack(Event):
    """Hands that were counted again are as they were before, as `entries`."""

    entries: tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class EntryPutBack(Event):
    """The undone entry `old` was recorded again, as `entry`."""

    old: Entry
    entry: Entry
    effect: MatchEffect


@dataclass(frozen=True, slots=True)
class MatchChanged(Event):
    """A hand of a match was undone or replaced, so its totals and perhaps its standing differ."""

    match_id: int


@dataclass(frozen=True, slots=True)
class PaymentClaimed(Event):
    """Someone says that a payment was made, and the receiver is to confirm it."""

    claim: Claim


@dataclass(frozen=True, slots=True)
class PaymentRecorded(Event):
    """A payment went into the ledger."""

    entry: Entry


@dataclass(frozen=True, slots=True)
class SessionEnded(Event):
    """A session was ended, and `plan` settles all that is owed."""

    session: Session
    plan: Plan


@dataclass(frozen=True, slots=True)
class SessionReopened(Event):
    """A session that was ended takes hands again."""

    session: Session


@dataclass(frozen=True, slots=True)
class GuestClaimed(Event):
    """A guest's record is now a member's, or another guest's."""

    guest: int
    claimer: int


@dataclass(frozen=True, slots=True)
class StakeSet(Event):
    """The stake was set."""

    settings: BookSettings


@dataclass(frozen=True, slots=True)
class ZoneSet(Event):
    """The time zone was set."""

    settings: BookSettings
