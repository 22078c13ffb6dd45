"""The table service: the one way in for every front end.

A front end authenticates the actor, sends a command and draws snapshots. Every rule of who may do
what is on this side of the service.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables import closing, execution, invitations, opening, seats, waiting
from bot.core.tables.commands import Command, Move, Place, TableConfig
from bot.core.tables.context import Context
from bot.core.tables.events import Event, PlayerUnreachable, TableResumed
from bot.core.tables.front_ends import Listener, UpdateSource
from bot.core.tables.loading import refreshed
from bot.core.tables.registry import TableRegistry
from bot.core.tables.snapshot import Snapshot
from bot.core.tables.table import Turn
from bot.runtime.retry import retry_write
from storage import guest_links, inbox, tables
from storage.database import Transaction
from storage.guest_links import GuestLink
from storage.people import Person

log = logging.getLogger(__name__)


class TableService:
    """Runs all the tables.

    A command's `key` is stored in its transaction, so a repeat from any front end does nothing.
    """

    def __init__(self, context: Context) -> None:
        self.registry = TableRegistry(context)
        self._context = context

    # Front ends

    def subscribe(self, listener: Listener) -> None:
        """Has a front end told of every event, and of every change to a viewer's snapshot."""
        self._context.listeners.append(listener)

    def add_source(self, source: UpdateSource) -> None:
        """Makes deadlines wait for a connection, for the players whom it reaches."""
        self._context.sources.append(source)

    def delivered(self, table_id: int, turn: Turn) -> None:
        """Notes that a player has been shown their turn. The first delivery starts the deadline."""
        if runner := self.registry.runners.get(table_id):
            runner.start_deadline(turn)

    @contextmanager
    def watching(self, table_id: int, person_id: int) -> Iterator[None]:
        """While it lasts, a person has the table in sight on a screen that shows moves at once.

        Their deadlines then wait for no delivery, and other front ends may leave them alone.
        """
        watchers, key = self._context.watchers, (table_id, person_id)
        watchers[key] += 1
        if watchers[key] == 1:
            self._note_watching(table_id, person_id, True)
        try:
            yield
        finally:
            watchers[key] -= 1
            if not watchers[key]:
                del watchers[key]
                self._note_watching(table_id, person_id, False)

    def is_watching(self, table_id: int, person_id: int) -> bool:
        """Whether a person has the table in sight on a live screen."""
        return (table_id, person_id) in self._context.watchers

    def _note_watching(self, table_id: int, person_id: int, watching: bool) -> None:
        if watching and (runner := self.registry.runners.get(table_id)):
            runner.start_undelayed_deadlines()
        for listener in self._context.listeners:
            listener.note_watching(table_id, person_id, watching)

    # Commands

    async def open(self, place: Place, actor: Actor, config: TableConfig, *, key: str) -> int:
        """Opens a table with the actor seated at it, and returns its id. Raises `PlaceTaken`."""
        opener, now = actor.person, self._context.clock.now()
        async with self._context.db.transaction() as tx:
            old = await tables.at(tx, *place)
            if not await inbox.finish(tx, key, now):
                if old is None:
                    raise Refusal("table-ended")
                return old
            if old:
                async with self.registry.change_in(tx, old, by=opener.id) as change:
                    await opening.close_old_table(change, opener, config)
            table = await opening.new_table(tx, place, opener, config)
            table_id = await tables.save(tx, table, now)
            async with self.registry.change_in(tx, table_id, by=opener.id) as change:
                await opening.seat_opener(change, actor)
        return table_id

    async def execute(
        self, table_id: int, actor: Actor, command: Command, *, key: str | None
    ) -> list[Event]:
        """Carries out a command and returns its events, or raises `Illegal` with nothing changed.

        Only a command that is harmless to repeat may go without a key.
        """
        async with self._context.db.transaction() as tx:
            if key and not await inbox.finish(tx, key, self._context.clock.now()):
                return []
            async with self.registry.change_in(tx, table_id, by=actor.person.id) as change:
                await execution.execute(change, actor, command)
        return change.events

    async def check_move(self, table_id: int, actor: Actor, move: Move) -> None:
        """Raises what `execute` would for this move, without making it."""
        table = (await self.registry.runner(table_id)).table
        seat = execution.check_may_move(table, actor, move)
        assert table.deal
        table.engine.act(table.deal.state, seat, move.action)

    async def admit_guest(self, secret: str, browser: str) -> GuestLink:
        """Checks a guest's link. Its first use binds it to that browser, and seats the guest."""
        db = self._context.db
        link = await guest_links.find(db.reader, secret, browser)
        if link and not link.is_bound:
            async with db.transaction() as tx:
                link = await guest_links.find(tx, secret, browser)
                if link and not link.is_bound:
                    async with self.registry.change_in(tx, link.table_id) as change:
                        await invitations.accept(change, link, browser)
                    return link
        if link is None:
            raise Refusal("invite-unknown")
        if not link.is_own:
            raise Refusal("invite-other-browser")
        await self.registry.runner(link.table_id)  # Refuses a table that has ended.
        return link

    # Queries

    async def snapshot(
        self, table_id: int, viewer: int | None, *, even_closed: bool = False
    ) -> Snapshot:
        """All that the person with this id, or the public, may know of a table."""
        return (await self.registry.runner(table_id, even_closed=even_closed)).snapshot(viewer)

    def seconds_left(self, table_id: int, turn: Turn) -> float | None:
        """How long a player still has for their own turn. None if their time is not running."""
        runner = self.registry.runners.get(table_id)
        return runner.seconds_left(turn) if runner else None

    async def tables_of(self, person_id: int) -> list[int]:
        """The ids of the open tables that a person sits at."""
        return await tables.of_person(self._context.db.reader, person_id)

    # Changes made elsewhere. Each joins the transaction that stores its cause.

    async def mark_unreachable(self, tx: Transaction, person: Person) -> None:
        """Puts a person who cannot be sent their hand on autopilot, unless they use the app.

        Someone who does is only timed from each commit on, as a guest is.
        """
        for table_id in await tables.of_person(tx, person.id):
            async with self.registry.change_in(tx, table_id) as change:
                table, seat = change.table, change.table.own_seat(person)
                if table.users[seat].blocked:
                    continue
                has_app = person.id in table.app_users or self.is_watching(table_id, person.id)
                change.table = seats.mark_unreachable(table, seat, has_app=has_app)
                if not has_app:
                    await change.publish(PlayerUnreachable(change.public, seat))

    async def remove_member(self, tx: Transaction, chat_id: int, person: Person) -> None:
        """Takes someone who has left a group away from its tables, with the guests they invited."""
        for table_id in await tables.open_in(tx, chat_id):
            async with self.registry.change_in(tx, table_id) as change:
                await invitations.end_all_from(change, person)
                if (seat := change.table.seat_of(person.id)) is not None:
                    change.table = seats.stand_up(change.table, seat, "gone")
                    await waiting.refill(change)
                elif person.id in change.table.waiting:
                    change.table = waiting.without(change.table, person.id)

    async def close_all(self, tx: Transaction, chat_id: int) -> None:
        """Closes the tables of a group that the bot is no longer in."""
        for table_id in await tables.open_in(tx, chat_id):
            log.info("Table %d is closed, as the bot is no longer in its group", table_id)
            async with self.registry.change_in(tx, table_id) as change:
                await closing.close(change, "chat_lost")

    async def refresh(self, tx: Transaction, table_id: int) -> None:
        """Reads again what others may change: a table's place, chat, people, match and scores."""
        async with self.registry.change_in(tx, table_id) as change:
            row = await tables.get(tx, table_id)
            assert row
            moved = replace(
                change.table, chat_id=row.chat_id, topic=row.topic, match_id=row.match_id
            )
            change.table = await refreshed(tx, moved)
            # A table that was not in memory is loaded with the change already in it.
            change.redraw = True
            await waiting.seat_waiting(change)

    # Starting and stopping

    async def resume(self) -> int:
        """Takes up the tables that were in use when the bot stopped, and returns how many."""
        context = self._context
        for table_id in await tables.awake(context.db.reader):
            try:
                await retry_write(partial(self._resume, table_id), context.clock, context.jobs)
            except Exception:
                log.exception("Table %d cannot be taken up again", table_id)
        return len(self.registry.runners)

    def stop(self) -> None:
        """Cancels every timer. All that matters is stored already."""
        self.registry.stop()

    async def _resume(self, table_id: int) -> None:
        async with self.registry.change(table_id, even_closed=True) as change:
            await change.publish(TableResumed(change.public, change.now - change.table.active_at))
