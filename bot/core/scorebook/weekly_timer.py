"""Sends each group's weekly reminder when it is due, with one timer for all of them."""

from bot.core.scorebook import reminders
from bot.core.scorebook.book import Book, BookActor, ScoreBook
from bot.core.scorebook.events import Event
from bot.runtime.clock import Timer
from bot.runtime.jobs import Jobs
from storage import chats, people
from storage.book.reminders import next_weekly
from storage.database import Transaction

LONGEST_WAIT = 3600
"""Seconds. Timers stand still while a machine sleeps, and a failed round must be tried again."""


class WeeklyTimer:
    """Waits for the next weekly reminder. While no group has one, no timer is set."""

    def __init__(self, service: ScoreBook, jobs: Jobs) -> None:
        self._service = service
        self._jobs = jobs
        self._timer: Timer | None = None
        service.subscribe(self._on_event)

    def start(self) -> None:
        """Sends the reminders that are due, also those missed while the bot was down."""
        self._jobs.start(self._send_due())

    async def _on_event(self, _: Book, tx: Transaction, event: Event) -> None:
        if isinstance(event, reminders.WeeklySet):
            tx.after_commit(self.start)

    async def _send_due(self) -> None:
        reader, clock = self._service.db.reader, self._service.clock
        self._wake_after(LONGEST_WAIT)
        while (weekly := await next_weekly(reader)) and weekly.due_at <= clock.now():
            person = (await people.by_id(reader, [weekly.person_id]))[weekly.person_id]
            chat = await chats.get(reader, weekly.chat_id)
            async with self._service.open(chat, BookActor(person, _never), weekly.topic) as book:
                await reminders.send_weekly(book)
        self._wake_after(weekly and min(weekly.due_at - clock.now(), LONGEST_WAIT))

    def _wake_after(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if seconds is None else self._service.clock.after(seconds, self.start)


async def _never() -> bool:
    return False
