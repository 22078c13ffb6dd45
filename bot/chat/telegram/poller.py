"""Polls Telegram for updates, stores them in the inbox, and passes them to the router.

The library's own loop is not used, because an update may be confirmed to Telegram only once it is
stored or handled.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from itertools import cycle
from typing import Any, TypeVar

from bot.chat.messages.events import Event, Kind, update_key
from bot.chat.outbox.messenger import BadToken, Failure, Flooded, TimedOut
from bot.chat.routing.router import Router
from bot.chat.telegram.client import Client
from bot.chat.telegram.updates import event_of
from bot.runtime.clock import Clock
from bot.runtime.keyed_queue import KeyedQueue
from bot.runtime.retry import retry_write
from storage import inbox
from storage.database import Database, Queries
from storage.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

POLL_SECONDS = 25
FULL_BATCH = 100
"""The most updates that Telegram returns at once. After a full batch, more may be waiting."""

NEUTRAL_OFFSETS = (None, 1)
"""Two offsets that confirm nothing. Asked for the same offset twice within 3 seconds, Telegram
holds even a poll with no time-out for 3 seconds, so each such poll changes to the other one."""

FIRST_RETRY, LONGEST_RETRY = 0.25, 15.0
OUTAGE = 5.0
"""Seconds without Telegram that count as an outage, after which players get more time."""


def _without(batch: dict[int, T], seen: set[int]) -> dict[int, T]:
    return {update_id: body for update_id, body in batch.items() if update_id not in seen}


async def _unseen(queries: Queries, batch: dict[int, T], now: float) -> dict[int, T]:
    """The updates of a batch that the inbox has not had before."""
    known = await inbox.known(queries, map(update_key, batch), now)
    return {each: body for each, body in batch.items() if update_key(each) not in known}


class UpdatePoller:
    """The `getUpdates` loop. It also knows when Telegram was last out of reach."""

    def __init__(
        self, client: Client, db: Database, router: Router, queue: KeyedQueue, clock: Clock
    ) -> None:
        self.reconnected_at = clock.steady()
        """When the latest outage ended, or the bot started, on the steady clock."""
        self.on_message: Callable[[int, int], object] = lambda chat, message_id: None
        """Called for each message that arrives, even one that is no event, such as a sticker."""
        self.backing_off = False
        """Whether it is waiting to retry a failed call."""
        self._client = client
        self._db = db
        self._router = router
        self._queue = queue
        self._clock = clock
        self._catch_up_callbacks: list[Callable[[], object]] = []
        self._poll: asyncio.Task[list[dict[str, Any]]] | None = None
        self._last_poll_unanswered = False
        self._neutral_offsets = cycle(NEUTRAL_OFFSETS)
        self._neutral_offset = next(self._neutral_offsets)
        self._unmarked: set[int] = set()
        """Handled updates that the inbox does not yet mark so. A restart would repeat them."""
        self._last_finished: int | None = None

    @property
    def polling(self) -> bool:
        """Whether it is idle in a long poll."""
        return self._poll is not None and not (self._catch_up_callbacks or self._poll.done())

    def when_caught_up(self, key: Hashable, call: Callable[[], object]) -> None:
        """Polls afresh, and calls back once every update so far for `key` has been handled.

        The current long poll is cancelled, because its connection may be dead.
        """

        async def call_back() -> None:
            call()

        self._catch_up_callbacks.append(partial(self._queue.run, [key], call_back))
        if self._poll:
            self._poll.cancel()

    async def retry_until_answered(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeats a call, with growing pauses, until it succeeds. Raises only `BadToken`."""
        lost_at, delay, reported = None, FIRST_RETRY, ""
        while True:
            began = self._clock.steady()
            try:
                answer = await call()
            except BadToken:
                raise
            except Failure as failure:
                if lost_at is None:
                    # Only after a time-out can the connection have been dead all along.
                    lost_at = began if isinstance(failure, TimedOut) else self._clock.steady()
                if str(failure) != reported:
                    log.warning("No answer from Telegram, and trying on: %s", failure)
                reported = str(failure)
                await self._sleep(failure.seconds if isinstance(failure, Flooded) else delay)
                delay = min(delay * 2, LONGEST_RETRY)
            else:
                if lost_at is not None and self._clock.steady() - lost_at >= OUTAGE:
                    log.info("Telegram answers again")
                    self.reconnected_at = self._clock.steady()
                return answer

    async def run(self) -> None:
        """Handles the updates that the last run left unhandled, then polls until cancelled."""
        unhandled = map(json.loads, await inbox.unhandled(self._db.reader))
        self._dispatch({body["update_id"]: body for body in unhandled})
        offset = None
        while True:
            batch, caught_up = await self.retry_until_answered(partial(self._fetch, offset))
            # No offset once all is confirmed, because ids restart at random after a quiet week.
            offset = max(body["update_id"] for body in batch) + 1 if batch else None
            if batch:
                await self._store_and_dispatch({body["update_id"]: body for body in batch})
            for call in self._catch_up_callbacks[:caught_up]:
                call()
            del self._catch_up_callbacks[:caught_up]

    async def _fetch(self, offset: int | None) -> tuple[list[dict[str, Any]], int]:
        """Returns a batch of updates, and how many `when_caught_up` callbacks it satisfies."""
        began, interrupted = self._clock.steady(), False
        while True:
            waiting, repeated = len(self._catch_up_callbacks), self._last_poll_unanswered
            seconds = 0 if waiting or repeated else POLL_SECONDS
            self._last_poll_unanswered = True
            asked = offset or self._neutral_offset
            if not seconds and (repeated or offset is None):
                asked = self._neutral_offset = next(self._neutral_offsets)
            poll = asyncio.create_task(self._client.updates(asked, seconds))
            self._poll = poll if seconds else None
            try:
                await asyncio.wait([poll])
            finally:
                self._poll = None
                poll.cancel()
            if not poll.cancelled():
                batch, self._last_poll_unanswered = poll.result(), False
                if batch and interrupted and self._clock.steady() - began >= OUTAGE:
                    # A working poll would have brought these sooner, so this was an outage.
                    self.reconnected_at = self._clock.steady()
                # Asked for the same offset twice in a moment, Telegram returns only one update.
                complete = not batch or not (repeated or offset is None or len(batch) >= FULL_BATCH)
                return batch, waiting if complete else 0
            interrupted = True

    async def _sleep(self, seconds: float) -> None:
        over = asyncio.Event()

        def wake() -> None:
            self.backing_off = False
            over.set()

        self.backing_off = True
        self._clock.after(seconds, wake)
        await over.wait()

    async def _store_and_dispatch(self, batch: dict[int, dict[str, Any]]) -> None:
        """Adds a batch's new updates to the inbox, and queues them to be handled."""
        now, new = self._clock.now(), _without(batch, self._unmarked)
        try:
            async with self._db.transaction() as tx:
                new = await _unseen(tx, new, now)
                await inbox.add(tx, {update_key(each): json.dumps(new[each]) for each in new}, now)
        except Unavailable:
            with suppress(Unavailable):
                new = await _unseen(self._db.reader, new, now)
            self._dispatch(new)
            # They could not be stored, so they must be handled before they are confirmed.
            await self._queue.drain()
        else:
            self._dispatch(new)

    def _dispatch(self, bodies: dict[int, dict[str, Any]]) -> None:
        """Queues updates to be handled, in order within each chat and for each user."""
        events = {update_id: self._parse(update_id, body) for update_id, body in bodies.items()}
        upgraded = {event.place for event in events.values() if event and event.kind is Kind.MOVED}
        for update_id, event in events.items():
            # A new supergroup reports the bot as added, though it was in the group before.
            if event is None or (event.kind is Kind.ADDED and event.place in upgraded):
                self._queue.run((), partial(self._finish, update_id))
            else:
                self._queue.run(self._router.ordering_keys(event), partial(self._handle, event))

    def _parse(self, update_id: int, body: dict[str, Any]) -> Event | None:
        try:
            if message := body.get("message"):
                self.on_message(message["chat"]["id"], message["message_id"])
            return event_of(body, self._client.identity)
        except Exception as error:
            log.error("Update %d cannot be read (%s)", update_id, type(error).__name__)
            return None

    async def _handle(self, event: Event) -> None:
        if not await self._router.handle(event):
            await self._finish(event.update_id)

    async def _finish(self, update_id: int) -> None:
        """Marks an update as handled in the inbox, and retries while the disk refuses."""
        self._unmarked.add(update_id)
        self._last_finished = update_id

        async def mark() -> None:
            # One write marks them all, so only the latest update needs to go on retrying.
            if update_id == self._last_finished:
                await self._mark_finished()

        await retry_write(mark, self._clock, self._queue.jobs)

    async def flush_finished(self) -> None:
        """Makes one more attempt to mark the handled updates, for a bot that is stopping."""
        with suppress(Unavailable):
            await self._mark_finished()

    async def _mark_finished(self) -> None:
        if finished := set(self._unmarked):
            async with self._db.transaction() as tx:
                for update_id in finished:
                    await inbox.finish(tx, update_key(update_id), self._clock.now())
            self._unmarked -= finished
