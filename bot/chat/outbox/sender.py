"""Brings one message up to date, with the cheapest call to Telegram that does it."""

import logging
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace

from bot.chat.messages.content import CAPTION_LIMIT, ChatAddress, Content
from bot.chat.outbox.bottom import ChatBottom
from bot.chat.outbox.commands import with_username
from bot.chat.outbox.lengths import fits
from bot.chat.outbox.messenger import Flooded, Messenger, Rejected, Unreachable
from bot.chat.outbox.pending import PendingMessage, TrackedMessage
from bot.runtime.workers import Workers
from storage import bookmarks, live, reply_routes
from storage.database import Database
from storage.errors import Unavailable
from storage.live import Address

log = logging.getLogger(__name__)


class BadPicture(Rejected):
    """A call with a new picture was refused, perhaps because of the picture."""


class MessageSender:
    """Renders a message's picture, sends or edits the message, and stores its address."""

    def __init__(self, messenger: Messenger, db: Database, render_pool: Workers) -> None:
        self.commands: Container[str] = ()
        """The bot's commands, which get its username when they are printed in a group."""
        self._messenger = messenger
        self._db = db
        self._render_pool = render_pool

    async def deliver(
        self, chat: int, message: PendingMessage, bottom: ChatBottom, *, pictures: bool
    ) -> bool:
        """Sends, edits or deletes a message. Returns whether that made a rate-limited call.

        Without `pictures`, the text goes in place of a picture. Raises the call's `Failure`.
        """
        tracked, key = message.tracked, message.tracked.key
        await self.load_address(tracked)
        if tracked.address and tracked.address.chat != chat:
            tracked.address = tracked.content = None
        called = False
        if message.draw is None:
            await self._replace(tracked, None)
            if key:
                bottom.remove_live(key)
        else:
            content = message.draw()
            if content.picture and (
                message.text_only or not (pictures and fits(content.text, CAPTION_LIMIT))
            ):
                content = content.as_text()
            content = self._for_chat(chat, content)
            fresh = message.fresh or bool(key and message.keep_last and bottom.is_covered(key))
            if called := fresh or content != tracked.content:
                place = ChatAddress(chat, 0 if message.outside_topic else message.topic)
                await self._show(place, tracked, content, fresh, bottom)
                await self._store_bookmark(tracked, content)
            if key:
                bottom.set_keep_last(key, message.keep_last)
        if message.last:
            if tracked.address:
                bottom.add_other(tracked.address.message_id)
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

    def _for_chat(self, chat: int, content: Content) -> Content:
        """The content as this chat gets it. In a group, commands have the bot's username."""
        if chat > 0:
            return content
        return with_username(content, self.commands, self._messenger.username)

    async def _show(
        self,
        place: ChatAddress,
        tracked: TrackedMessage,
        content: Content,
        fresh: bool,
        bottom: ChatBottom,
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
                as_text = self._for_chat(place.chat, content.as_text())
                return await self._show(place, tracked, as_text, fresh, bottom)
        try:
            if address and not fresh:
                return await self._edit(address, tracked, content, jpeg)
            return await self._send(place, tracked, content, jpeg, bottom)
        except Rejected as refusal:
            tracked.address = address
            raise (BadPicture(refusal) if jpeg else refusal) from None

    async def _send(
        self,
        place: ChatAddress,
        tracked: TrackedMessage,
        content: Content,
        jpeg: bytes | None,
        bottom: ChatBottom,
    ) -> None:
        """Sends a new message, and deletes the old one."""
        tracked.content = None
        try:
            message_id = await self._messenger.send(place, content, jpeg)
        except Unreachable as failure:
            if not isinstance(failure, Flooded):
                bottom.add_unknown()
            raise
        if tracked.key:
            bottom.add_live(tracked.key, message_id)
        else:
            bottom.add_other(message_id)
        await self._replace(tracked, Address(place.chat, message_id, content.picture is not None))
        tracked.content = content
        await self._store_reply_route(place.chat, message_id, content)

    async def _edit(
        self, address: Address, tracked: TrackedMessage, content: Content, jpeg: bytes | None
    ) -> None:
        """Edits a message's keyboard, or its whole content."""
        # Until the response comes, the message may show either version.
        shown, tracked.content = tracked.content, None
        if shown and shown == replace(content, keyboard=shown.keyboard):
            await self._messenger.edit_keyboard(address.chat, address.message_id, content.keyboard)
        else:
            tracked.address = address._replace(is_picture=content.picture is not None)
            await self._messenger.edit(address.chat, address.message_id, content, jpeg)
        tracked.content = content
        await self._store_reply_route(address.chat, address.message_id, content)

    async def _store_reply_route(self, chat: int, message_id: int, content: Content) -> None:
        """Stores where a reply to a message goes. If the write fails, it goes nowhere."""
        if content.reply_route and not content.keyboard:
            with suppress(Unavailable):
                async with self._db.transaction() as tx:
                    await reply_routes.put(tx, chat, message_id, content.reply_route)

    async def _replace(self, tracked: TrackedMessage, address: Address | None) -> None:
        """Gives a message a new address, or none, and deletes what was at the old one."""
        old, tracked.address, tracked.content = tracked.address, address, None
        if old:
            await self._store_address(tracked)
            await self._messenger.delete(old.chat, old.message_id)

    async def _store_bookmark(self, tracked: TrackedMessage, content: Content) -> None:
        """Remembers where a bookmarked message is. If that fails, it is only not kept current."""
        if content.bookmark and (address := tracked.address):
            subject, page = content.bookmark
            with suppress(Unavailable):
                async with self._db.transaction() as tx:
                    marked = bookmarks.Marked(address.chat, address.message_id, page)
                    await bookmarks.put(tx, subject, marked)

    async def _store_address(self, tracked: TrackedMessage) -> None:
        """Stores a live message's address if it has changed.

        If the write fails, the next delivery tries again. At worst a restart leaves a duplicate.
        """
        if tracked.key and tracked.address != tracked.stored:
            with suppress(Unavailable):
                async with self._db.transaction() as tx:
                    await live.put(tx, tracked.key, tracked.address)
                tracked.stored = tracked.address
