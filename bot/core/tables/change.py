"""One change to one table, inside one transaction."""

from dataclasses import dataclass, field, replace

from bot.core.tables import timeouts
from bot.core.tables.context import Context
from bot.core.tables.events import Event
from bot.core.tables.snapshot import Snapshot, snapshot_of
from bot.core.tables.table import Table
from storage.database import Transaction


@dataclass(slots=True)
class Change:
    context: Context
    tx: Transaction
    table: Table
    """Replace it to change the table. Nothing is shown until the transaction is committed."""
    events: list[Event] = field(default_factory=list)
    redraw: bool = False
    """Whether to send every viewer their snapshot, even one that looks unchanged."""

    @property
    def now(self) -> float:
        return self.context.clock.now()

    @property
    def public(self) -> Snapshot:
        """The table as its group may know it at this point of the change."""
        return snapshot_of(self.table, None)

    @property
    def abandoned_in(self) -> float:
        """The seconds until anyone may end the table. 0 if they may now."""
        return timeouts.abandoned_in(self.table, self.now, self.context.online_for)

    def mark_active(self) -> None:
        """Notes that the table is in use, and so not abandoned."""
        self.table = replace(self.table, active_at=self.now)

    async def publish(self, event: Event) -> None:
        """Hands an event to the listeners, inside the transaction."""
        self.events.append(event)
        for listener in self.context.listeners:
            await listener.record(self.tx, event)
