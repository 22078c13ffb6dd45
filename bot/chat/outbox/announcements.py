"""Sends announcements, which are messages that must arrive even if the bot crashes."""

from dataclasses import dataclass
from functools import partial

import msgspec
from markupsafe import Markup

from bot.chat.messages.content import Bookmark, ChatAddress, Content, Keyboard
from bot.chat.outbox.budget import Urgency
from bot.chat.outbox.outbox import Outbox
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.runtime.retry import retry_write
from storage import announcements
from storage.chats import Chat
from storage.database import Database, Transaction
from storage.values import dump


@dataclass(frozen=True, slots=True)
class _Body:
    """An announcement as it is stored. After a crash, its text is sent in place of a picture."""

    html: str
    keyboard: Keyboard
    bookmark: Bookmark | None = None


class AnnouncementQueue:
    """Stores each announcement with the change that it reports, until it is delivered."""

    def __init__(self, db: Database, outbox: Outbox, clock: Clock, jobs: Jobs) -> None:
        self._db = db
        self._outbox = outbox
        self._clock = clock
        self._jobs = jobs

    async def write(self, tx: Transaction, chat: Chat, topic: int, content: Content) -> None:
        """Stores an announcement in `tx`, and sends it once `tx` is committed."""
        body = dump(_Body(str(content.as_text().text), content.keyboard, content.bookmark))
        announcement_id = await announcements.add(tx, chat.id, topic, body)
        tx.after_commit(
            partial(self._post, announcement_id, ChatAddress(chat.telegram_id, topic), content)
        )

    async def resume(self) -> None:
        """Sends the announcements that were still undelivered when the bot last stopped."""
        for stored in await announcements.waiting(self._db.reader):
            body = msgspec.json.decode(stored.body, type=_Body)
            content = Content(Markup(body.html), body.keyboard, bookmark=body.bookmark)
            self._post(stored.id, ChatAddress(stored.telegram_id, stored.topic), content)

    def _post(self, announcement_id: int, place: ChatAddress, content: Content) -> None:
        self._outbox.post(
            place, content, Urgency.TURN, done=partial(self._delivered, announcement_id)
        )

    def _delivered(self, announcement_id: int) -> None:
        remove = partial(self._remove, announcement_id)
        self._jobs.start(retry_write(remove, self._clock, self._jobs))

    async def _remove(self, announcement_id: int) -> None:
        async with self._db.transaction() as tx:
            await announcements.remove(tx, announcement_id)
