"""Knows which sockets watch which table, and sends each of them its own state of it."""

from collections import defaultdict
from contextlib import suppress

from bot.core.errors import Refusal
from bot.core.tables.events import Event, Reminder, SnapshotChanged
from bot.core.tables.snapshot import Snapshot
from bot.web.connection import Connection
from bot.web.responses import Reminded, ServerFrame, TableShown
from bot.web.services import Services
from bot.web.table_state import after_move, table_state
from bot.wording.tables import reminder_text
from storage.database import Transaction
from storage.errors import Unavailable


class Audience:
    """The Mini App's `Listener` to the table service."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._by_table: defaultdict[int, set[Connection]] = defaultdict(set)
        self._being_checked: set[Connection] = set()

    # For the sockets

    async def watch(self, connection: Connection, table_id: int | None) -> None:
        """Has a socket sent a table from now on, if its visitor may see it."""
        connection.wanted_table = table_id
        if table_id != connection.table_id:
            self.leave(connection)
        if table_id is None:
            return
        visitor = connection.visitor
        table = await visitor.table(table_id, even_closed=True)
        if table.invitations:  # An admin is offered buttons that withdraw them.
            await visitor.actor_in(table.chat)
            table = await visitor.table(table_id, even_closed=True)
        if connection.wanted_table == table_id and not connection.ended.is_set():
            self._by_table[table_id].add(connection)
            connection.look(table_id, connection.visible)
            connection.shown = None
            self._send(connection, table)

    def leave(self, connection: Connection) -> None:
        """Stops sending a socket its table."""
        if (table_id := connection.table_id) is not None:
            self._by_table[table_id].discard(connection)
            if not self._by_table[table_id]:
                del self._by_table[table_id]
        connection.look(None, connection.visible)

    def note_ping(self, connection: Connection, visible: bool) -> None:
        """Notes whether a page is in sight. One that comes back to its turn is sent its clock."""
        is_back = visible and not connection.visible
        connection.look(connection.table_id, visible)
        deal = connection.shown and connection.shown.deal
        if is_back and connection.table_id and deal and deal.window is not None:
            self._services.jobs.start(self._send_again(connection, connection.table_id))

    def check_onlooker(self, connection: Connection) -> None:
        """Has a socket dismissed if it watches without a seat, and may no longer."""
        table_id, shown = connection.table_id, connection.shown
        if table_id and shown and shown.seat is None and connection not in self._being_checked:
            self._being_checked.add(connection)
            self._services.jobs.start(self._check_onlooker(connection, table_id))

    def tell(self, table_id: int, frame: ServerFrame) -> None:
        """Sends the same frame to all who watch a table."""
        for connection in self._by_table.get(table_id, ()):
            connection.send(frame)

    # For the service

    async def record(self, tx: Transaction, event: Event) -> None:
        """Stores nothing, since a page that reconnects is sent the whole state."""

    def show(self, update: SnapshotChanged) -> None:
        tables = (update.before, update.after)
        players = {chair.person for table in tables for chair in table.users.values()}
        for connection in list(self._by_table.get(update.after.id, ())):
            person_id = connection.visitor.person.id
            if update.viewer == (person_id if person_id in players else None):
                only_moved = update.after.differs_only_in_play(update.before)
                self._send(connection, update.after, only_moved)

    def remind(self, reminder: Reminder) -> None:
        table = reminder.table
        for connection in self._by_table.get(table.id, ()):
            if table.seat_of(connection.visitor.person.id) == table.seat:
                connection.send(Reminded(reminder_text(reminder, connection.visitor.say)))

    def note_watching(self, table_id: int, person_id: int, watching: bool) -> None:
        """Does nothing, since the app's own sockets are the only live screens."""

    def release(self, table_id: int) -> bool:
        return True

    def _send(self, connection: Connection, table: Snapshot, only_moved: bool = False) -> None:
        try:
            connection.visitor.check_invited(table)
        except Refusal as refusal:
            self._dismiss(connection, refusal)
            return
        if only_moved and connection.shown:
            state = after_move(connection.shown, table, connection.visitor)
        else:
            state = table_state(table, connection.visitor)
        if state != connection.shown:
            connection.shown = state
            left = (
                self._services.tables.seconds_left(table.id, table.asked) if table.asked else None
            )
            connection.send(TableShown(state, table.seconds if table.asked else 0, left))

    async def _send_again(self, connection: Connection, table_id: int) -> None:
        """Sends an unchanged state, since a turn's time may have started after it was sent."""
        viewer = connection.visitor.person.id
        table = await self._services.tables.snapshot(table_id, viewer, even_closed=True)
        if connection.table_id == table_id:
            connection.shown = None
            self._send(connection, table)

    async def _check_onlooker(self, connection: Connection, table_id: int) -> None:
        try:
            with suppress(Unavailable):
                await connection.visitor.table(table_id, even_closed=True)
        except Refusal as refusal:
            if connection.table_id == table_id:
                self._dismiss(connection, refusal)
        finally:
            self._being_checked.remove(connection)

    def _dismiss(self, connection: Connection, refusal: Refusal) -> None:
        self.leave(connection)
        connection.dismiss(refusal)
