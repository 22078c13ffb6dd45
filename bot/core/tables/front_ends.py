"""What the table service needs of a front end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from bot.core.tables.events import Event, Reminder, SnapshotChanged
from storage.database import Transaction
from storage.people import Person


class Listener(Protocol):
    """Shows the tables to people."""

    async def record(self, tx: Transaction, event: Event) -> None:
        """Takes an event inside its transaction, to store what a crash must not lose."""

    def show(self, update: SnapshotChanged) -> None:
        """Takes a viewer's new snapshot, once the change is committed."""

    def remind(self, reminder: Reminder) -> None:
        """Reminds a player that it is their turn."""

    def note_watching(self, table_id: int, person_id: int, watching: bool) -> None:
        """Hears that a person has begun or ceased to watch a table on a live screen."""

    def release(self, table_id: int) -> bool:
        """Frees what it holds for an idle table. Returns False to keep the table in memory."""


class UpdateSource(Protocol):
    """A connection to players that can be slow or down. Their deadlines allow for that."""

    @property
    def reconnected_at(self) -> float:
        """When the connection last came up, on the steady clock."""

    def reaches(self, person: Person) -> bool:
        """Whether this person's turns go this way, and are then reported as delivered."""

    def when_caught_up(self, table_id: int, call: Callable[[], object]) -> None:
        """Calls back once every command that has been sent to this table so far is handled."""


def when_all_caught_up(
    sources: Sequence[UpdateSource], table_id: int, call: Callable[[], object]
) -> None:
    """Calls back once each of the sources has caught up, or at once if there are none."""
    for source in sources:
        call = partial(source.when_caught_up, table_id, call)
    call()
