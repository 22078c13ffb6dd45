"""What happens to tables unasked: a block, a leaver, a supergroup, a change of settings."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.chat.handlers.tables import dealing, notices, seating
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.loading import refreshed
from storage import announcements, chats, people, supergroups, tables
from storage.chats import Chat
from storage.errors import Unavailable

log = logging.getLogger(__name__)

DISK_RETRY = 5.0


class Upkeep:
    """Nobody would send these again, so each waits for a disk that refuses it."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._services = hall.services
        self._reader = hall.services.db.reader

    async def barred(self, telegram_id: int) -> None:
        step = self._lose_person if telegram_id > 0 else self._lose_group
        await self._insist(lambda: step(telegram_id))

    async def left(self, chat: int, user: int) -> None:
        await self._insist(lambda: self._unseat(chat, user))

    async def moved(self, old: int, new: int) -> None:
        await self._insist(lambda: self._move(old, new))

    async def changed(self, chat: Chat) -> None:
        await self._insist(lambda: self._refresh(chat))

    async def _insist(self, step: Callable[[], Awaitable[None]]) -> None:
        try:
            await step()
        except Unavailable:
            jobs = self._services.jobs
            self._services.clock.after(DISK_RETRY, lambda: jobs.start(self._insist(step)))

    async def _lose_person(self, telegram_id: int) -> None:
        async with self._services.db.transaction() as tx:
            person = await people.find(tx, telegram_id)
            if person is None:
                return
            await people.set_reachable(tx, person.id, False)
            for table_id in await tables.of_person(tx, person.id):
                async with self._hall.change_in(tx, table_id, None) as change:
                    table, seat = change.table, seating.own_seat(change.table, person)
                    if table.users[seat].blocked:
                        continue
                    change.table = seating.lose_touch(table, seat)
                    if table.in_hand and not table.chat.private:
                        await change.announce(notices.out_of_touch(table, seat, self._services))

    async def _lose_group(self, telegram_id: int) -> None:
        async with self._services.db.transaction() as tx:
            chat = await chats.find(tx, telegram_id)
            if chat is None or chat.telegram_id != telegram_id:
                return
            for table_id in await tables.open_in(tx, chat.id):
                log.info("Table %d is closed, as the bot is no longer in its group", table_id)
                async with self._hall.change_in(tx, table_id, None) as change:
                    await dealing.close(change, None)

    async def _unseat(self, telegram_chat: int, user: int) -> None:
        async with self._services.db.transaction() as tx:
            chat, person = await chats.find(tx, telegram_chat), await people.find(tx, user)
            if chat is None or person is None:
                return
            await people.set_present(tx, chat.id, person.id, False)
            for table_id in await tables.open_in(tx, chat.id):
                async with self._hall.change_in(tx, table_id, None) as change:
                    if (seat := change.table.seat_of(person.id)) is not None:
                        change.table = seating.stand_up(change.table, seat, for_good=True)
                        await dealing.close_if_empty(change)

    async def _move(self, old: int, new: int) -> None:
        self._services.outbox.move(old, new)
        async with self._services.db.transaction() as tx:
            chat = await supergroups.move(tx, old, new, self._services.clock.now())
            if chat is None:
                return
            if chat.settings.renumbered_at:
                # Sent after this, their buttons would pass for new and name other entries.
                await announcements.remove_buttons(tx, chat.id)
                tx.after_commit(lambda: self._services.outbox.remove_buttons(new))
            for table_id in await tables.open_in(tx, chat.id):
                async with self._hall.change_in(tx, table_id, None) as change:
                    stored = await tables.get(tx, table_id)
                    assert stored
                    table = replace(
                        change.table, chat_id=chat.id, topic=stored.topic, match_id=stored.match_id
                    )
                    change.table = await refreshed(tx, table)
        log.info("Chat %d has become the supergroup %d", old, new)

    async def _refresh(self, chat: Chat) -> None:
        async with self._services.db.transaction() as tx:
            if not chat.private:
                table_ids = await tables.open_in(tx, chat.id)
            elif person := await people.find(tx, chat.telegram_id):
                table_ids = await tables.of_person(tx, person.id)
            else:
                return
            for table_id in table_ids:
                async with self._hall.change_in(tx, table_id, None) as change:
                    change.table = await refreshed(tx, change.table)
