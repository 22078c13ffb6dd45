"""Makes one message show what it should, with the cheapest call that does it."""

import html
import logging
import re
from contextlib import suppress
from dataclasses import replace

from bot.chat.messages.content import CAPTION_LIMIT, ChatAddress, Content, units
from bot.chat.outbox.messenger import Messenger, Rejected
from bot.chat.outbox.pending import PendingMessage, Slot
from bot.runtime.workers import Workers
from storage import live
from storage.database import Database
from storage.errors import Unavailable
from storage.live import Address

log = logging.getLogger(__name__)

_TAG = re.compile(r"<[^>]*>")


class BadPicture(Rejected):
    """A call with a new picture was refused, and the picture may be why."""


def _fits_caption(content: Content) -> bool:
    return units(html.unescape(_TAG.sub("", str(content.text)))) <= CAPTION_LIMIT


class MessageSender:
    def __init__(self, messenger: Messenger, db: Database, render_pool: Workers) -> None:
        self._messenger = messenger
        self._db = db
        self._render_pool = render_pool

    async def deliver(self, chat: int, parcel: PendingMessage, *, pictures: bool) -> bool:
        """Says whether that took a call which Telegram counts. Raises the call's `Failure`."""
        slot = parcel.slot
        await self.recall(slot)
        if slot.address and slot.address.chat != chat:
            slot.address = slot.content = None
        called = False
        if parcel.draw is None:
            await self._replace(slot, None)
        else:
            content = parcel.draw()
            if content.picture and (parcel.plain or not (pictures and _fits_caption(content))):
                content = content.as_text()
            if called := parcel.fresh or content != slot.content:
                place = ChatAddress(chat, 0 if parcel.astray else parcel.topic)
                await self._show(place, slot, content, parcel.fresh)
        if parcel.last:
            slot.address = slot.content = None
        await self._remember(slot)
        return called

    async def recall(self, slot: Slot) -> None:
        """Looks up where a message was before a restart."""
        if slot.key and not slot.loaded:
            stored = await live.get(self._db.reader, slot.key)
            if not slot.loaded:
                slot.address = slot.stored = stored
                slot.loaded = True

    async def _show(self, place: ChatAddress, slot: Slot, content: Content, fresh: bool) -> None:
        shown, address = slot.content, slot.address
        # A picture can never be edited back into text.
        fresh = fresh or address is None or (address.is_picture and not content.picture)
        jpeg = None
        if content.picture and (fresh or shown is None or shown.picture != content.picture):
            try:
                jpeg = await self._render_pool.run(content.picture.render)
            except Exception:
                log.exception("A picture could not be drawn, so its text goes instead")
                return await self._show(place, slot, content.as_text(), fresh)
        try:
            return await self._call(place, slot, content, jpeg, fresh)
        except Rejected as refusal:
            slot.address = address
            raise (BadPicture(refusal) if jpeg else refusal) from None

    async def _call(
        self, place: ChatAddress, slot: Slot, content: Content, jpeg: bytes | None, fresh: bool
    ) -> None:
        shown, address = slot.content, slot.address
        # Until the answer comes, the message may show either version.
        slot.content = None
        is_picture = content.picture is not None
        if fresh or address is None:
            message_id = await self._messenger.send(place, content, jpeg)
            await self._replace(slot, Address(place.chat, message_id, is_picture))
        elif shown == replace(content, keyboard=shown.keyboard if shown else ()):
            await self._messenger.edit_keyboard(place.chat, address.message_id, content.keyboard)
        else:
            slot.address = address._replace(is_picture=is_picture)
            await self._messenger.edit(place.chat, address.message_id, content, jpeg)
        slot.content = content

    async def _replace(self, slot: Slot, address: Address | None) -> None:
        old, slot.address, slot.content = slot.address, address, None
        if old:
            await self._remember(slot)
            await self._messenger.delete(old.chat, old.message_id)

    async def _remember(self, slot: Slot) -> None:
        """If the disk refuses, the next delivery tries again; at worst a copy is left behind."""
        if slot.key and slot.address != slot.stored:
            with suppress(Unavailable):
                async with self._db.transaction() as tx:
                    await live.put(tx, slot.key, slot.address)
                slot.stored = slot.address
