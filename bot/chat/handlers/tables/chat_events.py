"""Handles what happens to a chat unasked: a block, a leaver, an upgrade, a change of settings."""

import logging
from collections.abc import Awaitable, Callable

from bot.chat.routing.request import Services
from bot.runtime.retry import retry_write
from storage import announcements, chats, people, supergroups, tables
from storage.chats import Chat
from storage.database import Transaction

log = logging.getLogger(__name__)


class ChatEvents:
    """Handles chat events that Telegram sends only once, and retries a failed write."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables = services.tables

    async def blocked(self, telegram_id: int) -> None:
        """A person has blocked the bot, or a group has removed it."""

        async def lose_person(tx: Transaction) -> None:
            if person := await people.find(tx, telegram_id):
                await people.set_reachable(tx, person.id, False)
                await self._tables.mark_unreachable(tx, person)

        async def lose_group(tx: Transaction) -> None:
            chat = await chats.find(tx, telegram_id)
            if chat and chat.telegram_id == telegram_id:
                await self._tables.close_all(tx, chat.id)

        await self._store(lose_person if telegram_id > 0 else lose_group)

    async def left(self, group: int, user: int) -> None:
        """A user has left a group."""

        async def write(tx: Transaction) -> None:
            chat, person = await chats.find(tx, group), await people.find(tx, user)
            if chat and person:
                await people.set_present(tx, chat.id, person.id, False)
                await self._tables.remove_member(tx, chat.id, person)

        await self._store(write)

    async def moved(self, old: int, new: int) -> None:
        """A group has become a supergroup, which has another id."""
        outbox = self._services.outbox

        async def write(tx: Transaction) -> None:
            chat = await supergroups.move(tx, old, new, self._services.clock.now())
            if chat is None:
                return
            if chat.settings.renumbered_at:
                # Sent after the merge, their buttons would look new and name the wrong entries.
                await announcements.remove_buttons(tx, chat.id)
                tx.after_commit(lambda: outbox.remove_buttons(new))
            for table_id in await tables.open_in(tx, chat.id):
                await self._tables.refresh(tx, table_id)
            tx.after_commit(lambda: log.info("Chat %d has become the supergroup %d", old, new))

        outbox.move(old, new)
        await self._store(write)

    async def changed(self, chat: Chat) -> None:
        """A group's settings or score book have changed, or a person's own settings."""

        async def write(tx: Transaction) -> None:
            if chat.private:
                person = await people.find(tx, chat.telegram_id)
                table_ids = await tables.of_person(tx, person.id) if person else []
            else:
                table_ids = await tables.open_in(tx, chat.id)
            for table_id in table_ids:
                await self._tables.refresh(tx, table_id)

        await self._store(write)

    async def _store(self, write: Callable[[Transaction], Awaitable[None]]) -> None:
        async def in_transaction() -> None:
            async with self._services.db.transaction() as tx:
                await write(tx)

        await retry_write(in_transaction, self._services.clock, self._services.jobs)
