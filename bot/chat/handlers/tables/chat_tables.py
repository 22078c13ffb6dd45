"""Joins the chat to the table service: sends it commands, and listens to it."""

from collections.abc import Iterable
from functools import partial

from bot.chat.handlers.tables.message_keys import message_prefix, panel_owner
from bot.chat.handlers.tables.notices import notices_of
from bot.chat.handlers.tables.presenter import LOOKED_AWAY, Presenter
from bot.chat.handlers.tables.subscriptions import tell_subscribers
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request, Services
from bot.core.actor import Actor
from bot.core.tables.commands import Command
from bot.core.tables.events import (
    Event,
    Reminder,
    SnapshotChanged,
    TableOpened,
    TableResumed,
    TableUnloaded,
)
from bot.core.tables.snapshot import Snapshot
from bot.runtime.workers import Workers
from storage import live, people
from storage.database import Transaction
from storage.people import Person


class ChatTables:
    """The table service as the chat's handlers use it, and the chat's `Listener` to it."""

    def __init__(self, services: Services, ai_pool: Workers, *, paced: bool) -> None:
        self.service = services.tables
        self.ai_pool = ai_pool
        self.paced = paced
        """Whether people's taps are held to a human pace."""
        self._services = services
        self._presenters: dict[int, Presenter] = {}

    # For handlers

    async def execute(
        self, table_id: int, request: Request, command: Command, actor: Actor | None = None
    ) -> list[Event]:
        """Sends the one command that a request stands for."""
        with request.keyed() as key:
            return await self.service.execute(
                table_id, actor or Actor(request.person), command, key=key
            )

    async def seen_by(self, table_id: int, request: Request) -> Snapshot:
        """An open table as the sender of a request may know it."""
        return await self.service.snapshot(table_id, request.person.id)

    async def repost_board(self, table_id: int) -> None:
        """Sends the board as a new message, since the old one may have scrolled out of sight."""
        table = await self.service.snapshot(table_id, None)
        self.presenter(table_id).board.show(table, Urgency.REPLY, fresh=True)

    def presenter(self, table_id: int) -> Presenter:
        if table_id not in self._presenters:
            delivered = partial(self.service.delivered, table_id)
            self._presenters[table_id] = Presenter(self._services, table_id, delivered)
        return self._presenters[table_id]

    # For the service

    async def record(self, tx: Transaction, event: Event) -> None:
        table, services = event.table, self._services
        if not self._is_practice_in_app(table):
            for notice in notices_of(event, services.messenger):
                await services.announcements.write(tx, table.chat, table.topic, notice)
        if isinstance(event, TableOpened):
            await tell_subscribers(services, tx, event)
        elif isinstance(event, TableResumed):
            keys = await live.keys(tx, message_prefix(table.id))
            owners = await people.by_id(tx, filter(None, map(panel_owner, keys)))
            tx.after_commit(lambda: services.jobs.start(self._redraw(event, owners.values())))
        elif isinstance(event, TableUnloaded) and table.closed:
            await live.forget(tx, message_prefix(table.id))

    def show(self, update: SnapshotChanged) -> None:
        self.presenter(update.after.id).show(update)

    def remind(self, reminder: Reminder) -> None:
        self.presenter(reminder.table.id).remind(reminder)

    def note_watching(self, table_id: int, person_id: int, watching: bool) -> None:
        if presenter := self._presenters.get(table_id):
            presenter.note_watching(person_id, watching)

    def release(self, table_id: int) -> bool:
        if not self.presenter(table_id).release():
            return False
        del self._presenters[table_id]
        return True

    def _is_practice_in_app(self, table: Snapshot) -> bool:
        """Whether the table's chat is the DM of a player who is watching it in the app."""
        players = (chair.person for chair in table.users.values())
        return table.chat.private and any(self.service.is_watching(table.id, p) for p in players)

    async def _redraw(self, resumed: TableResumed, with_panels: Iterable[Person]) -> None:
        """Shows a table's board and panels again after a restart."""
        snapshot = partial(self.service.snapshot, resumed.table.id, even_closed=True)
        table, presenter = await snapshot(None), self.presenter(resumed.table.id)
        presenter.board.show(table, Urgency.REPLY if table.closed else Urgency.REFRESH)
        seated = () if table.closed else map(table.person_at, table.users)
        notify = resumed.idle_seconds > LOOKED_AWAY
        for person in dict.fromkeys((*seated, *with_panels)):
            presenter.redraw_panel(await snapshot(person.id), person, notify=notify)
