"""One change to one table, inside one transaction."""

from dataclasses import dataclass, replace
from random import Random

from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import Content
from bot.chat.routing.request import Services
from storage.database import Transaction


@dataclass(slots=True)
class Change:
    services: Services
    tx: Transaction
    rng: Random
    table: Table
    """Replace it to change the table. Nothing is shown until the transaction is committed."""

    @property
    def now(self) -> float:
        return self.services.clock.now()

    def touch(self) -> None:
        """Notes that the table is in use, so not abandoned."""
        self.table = replace(self.table, active_at=self.now)

    async def announce(self, content: Content) -> None:
        await self.services.announcements.write(self.tx, self.table.chat, self.table.topic, content)
