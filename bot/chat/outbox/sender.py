"""Brings one message up to date, with the cheapest call to Telegram that does it."""

import html
import logging
import re
from contextlib import suppress
from dataclasses import replace

from bot.chat.messages.content import CAPTION_LIMIT, ChatAddress, Content, units
from bot.chat.outbox.messenger import Messenger, Rejected
from bot.chat.outbox.pending import PendingMessage, TrackedMessage
from bot.runtime.workers import Workers
from storage import live
from storage.database import Database
from storage.errors import Unavailable
from storage.live import Address

log = logging.getLogger(__name__)

_TAG = re.compile(r"<[^>]*>")


class BadPicture(Rejected):
    """A call with a new picture was refused, perhaps because of the picture."""


def _fits_caption(content: Content) -> bool:
    return units(html.unescape(_TAG.sub("", str(content.text)))) <= CAPTION_LIMIT


class MessageSender:
    """Renders a message's picture, sends or edits the message, and stores its address."""

    def __init__(self, messenger: Messenger, db: Database, render_pool: Workers) -> None:
        self._messenger = messenger
        self._db = db
        self._render_pool = render_pool

    async def deliver(self, chat: int, message: PendingMessage, *, pictures: bool) -> bool:
        """Sends, edits or deletes a message. Returns whether that made a rate-limited call.

        Without `pictures`, the text goes in place of a picture. Raises the call's `Failure`.
        """
        tracked = message.tracked
        await self.load_address(tracked)
        if tracked.address and tracked.address.chat != chat:
            tracked.address = tracked.content = None
        called = False
        if message.draw is None:
            await self._replace(tracked, None)
        else:
            content = message.draw()
            if content.picture and (message.text_only or not (pictures and _fits_caption(content))):
                content = content.as_text()
            if called := message.fresh or content != tracked.content:
                place = ChatAddress(chat, 0 if message.outside_topic else message.topic)
                await self._show(place, tracked, content, message.fresh)
        if message.last:
            tracked.address = tracked.content = None
        await self._store_address(tracked)
        return called

    async def load_address(self, tracked: TrackedMessage) -> None:
        """Reads a live message's address from the database, the first time it is needed."""
        if tracked.key and not tracked.loaded:
            stored = await live.get(self._db.reader, tracked.key)
            if not tracked.loaded:
                tracked.address = tracked.stored = stored
                tracked.loaded = True

    async def _show(
        self, place: ChatAddress, tracked: TrackedMessage, content: Content, fresh: bool
    ) -> None:
        """Renders the picture if it is new, and makes the call."""
        shown, address = tracked.content, tracked.address
        # A picture can never be edited back into text.
        fresh = fresh or address is None or (address.is_picture and not content.picture)
        jpeg = None
        if content.picture and (fresh or shown is None or shown.picture != content.picture):
            try:
                jpeg = await self._render_pool.run(content.picture.render)
            except Exception:
                log.exception("A picture could not be drawn, so its text goes instead")
                return await self._show(place, tracked, content.as_text(), fresh)
        try:
            return await self._call(place, tracked, content, jpeg, fresh)
        except Rejected as refusal:
            tracked.address = address
            raise (BadPicture(refusal) if jpeg else refusal) from None

    async def _call(
        self,
        place: ChatAddress,
        tracked: TrackedMessage,
        content: Content,
        jpeg: bytes | None,
        fresh: bool,
    ) -> None:
        """Sends a new message, or edits the old one's keyboard or whole content."""
        shown, address = tracked.content, tracked.address
        # Until the response comes, the message may show either version.
        tracked.content = None
        is_picture = content.picture is not None
        if fresh or address is None:
            message_id = await self._messenger.send(place, content, jpeg)
            await self._replace(tracked, Address(place.chat, message_id, is_picture))
        elif shown == replace(content, keyboard=shown.keyboard if shown else ()):
            await self._messenger.edit_keyboard(place.chat, address.message_id, content.keyboard)
        else:
            tracked.address = address._replace(is_picture=is_picture)
            await self._messenger.edit(place.chat, address.message_id, content, jpeg)
        tracked.content = content

    async def _replace(self, tracked: TrackedMessage, address: Address | None) -> None:
        """Gives a message a new address, or none, and deletes what was at the old one."""
        old, tracked.address, tracked.content = tracked.address, address, None
        if old:
            await self._store_address(tracked)
            await self._messenger.delete(old.chat, old.message_id)

    async def _store_address(self, tracked: TrackedMessage) -> None:
        """Stores a live message's address if it has changed.

        If the write fails, the next delivery tries again. At worst a restart leaves a duplicate.
        """
        if tracked.key and tracked.address != tracked.stored:
            with suppress(Unavailable):
                async with self._db.transaction() as tx:
                    await live.put(tx, tracked.key, tracked.address)
                tracked.stored = tracked.address
