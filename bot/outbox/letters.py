"""Announcements that outlive a crash: stored with what they announce, removed once delivered."""

from dataclasses import dataclass
from functools import partial

import msgspec
from markupsafe import Markup

from bot.chat.content import Content, Keyboard, Place
from bot.clock import Clock
from bot.jobs import Jobs
from bot.outbox.budget import Urgency
from bot.outbox.outbox import Outbox
from storage import letters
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


class Letters:
    def __init__(self, db: Database, outbox: Outbox, clock: Clock, jobs: Jobs) -> None:
        self._db = db
        self._outbox = outbox
        self._clock = clock
        self._jobs = jobs

    async def write(self, tx: Transaction, chat: Chat, topic: int, content: Content) -> None:
        body = dump(_Body(str(content.as_text().text), content.keyboard))
        letter_id = await letters.add(tx, chat.id, topic, body)
        tx.after_commit(partial(self._post, letter_id, Place(chat.telegram_id, topic), content))

    async def resume(self) -> None:
        for letter in await letters.waiting(self._db.reader):
            body = msgspec.json.decode(letter.body, type=_Body)
            content = Content(Markup(body.html), body.keyboard)
            self._post(letter.id, Place(letter.telegram_id, letter.topic), content)

    def _post(self, letter_id: int, place: Place, content: Content) -> None:
        self._outbox.post(place, content, Urgency.TURN, done=partial(self._delivered, letter_id))

    def _delivered(self, letter_id: int) -> None:
        self._jobs.start(self._remove(letter_id))

    async def _remove(self, letter_id: int) -> None:
        try:
            async with self._db.transaction() as tx:
                await letters.remove(tx, letter_id)
        except Unavailable:
            self._clock.after(DISK_RETRY, partial(self._delivered, letter_id))
