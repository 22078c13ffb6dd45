"""Announcements that outlive a crash: stored with what they announce, removed once delivered."""

from dataclasses import dataclass
from functools import partial

import msgspec
from markupsafe import Markup

from bot.chat.messages.content import ChatAddress, Content, Keyboard
from bot.chat.outbox.budget import Urgency
from bot.chat.outbox.outbox import Outbox
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from storage import announcements
from storage.chats import Chat
from storage.database import Database, Transaction
from storage.errors import Unavailable
from storage.values import dump

DISK_RETRY = 5.0


@dataclass(frozen=True, slots=True)
class _Body:
    """A picture is not stored: after a crash, the text that says the same goes instead."""

    html: str
    keyboard: Keyboard


class AnnouncementQueue:
    def __init__(self, db: Database, outbox: Outbox, clock: Clock, jobs: Jobs) -> None:
        self._db = db
        self._outbox = outbox
        self._clock = clock
        self._jobs = jobs

    async def write(self, tx: Transaction, chat: Chat, topic: int, content: Content) -> None:
        body = dump(_Body(str(content.as_text().text), content.keyboard))
        letter_id = await announcements.add(tx, chat.id, topic, body)
        tx.after_commit(
            partial(self._post, letter_id, ChatAddress(chat.telegram_id, topic), content)
        )

    async def resume(self) -> None:
        for letter in await announcements.waiting(self._db.reader):
            body = msgspec.json.decode(letter.body, type=_Body)
            content = Content(Markup(body.html), body.keyboard)
            self._post(letter.id, ChatAddress(letter.telegram_id, letter.topic), content)

    def _post(self, letter_id: int, place: ChatAddress, content: Content) -> None:
        self._outbox.post(place, content, Urgency.TURN, done=partial(self._delivered, letter_id))

    def _delivered(self, letter_id: int) -> None:
        self._jobs.start(self._remove(letter_id))

    async def _remove(self, letter_id: int) -> None:
        try:
            async with self._db.transaction() as tx:
                await announcements.remove(tx, letter_id)
        except Unavailable:
            self._clock.after(DISK_RETRY, partial(self._delivered, letter_id))
