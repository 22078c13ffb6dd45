"""Our own `getUpdates` loop: an update is confirmed only once it is stored or handled."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.chat.messages.events import Event, Kind, update_key
from bot.chat.outbox.messenger import BadToken, Failure, Flooded, TimedOut
from bot.chat.routing.router import Router
from bot.chat.telegram.client import Client
from bot.chat.telegram.updates import event_of
from bot.runtime.clock import Clock, Timer
from bot.runtime.keyed_queue import KeyedQueue
from storage import inbox
from storage.database import Database, Queries
from storage.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

POLL_SECONDS = 25
FULL_BATCH = 100
"""The most that Telegram hands over at once, so more may be waiting."""

FIRST_RETRY, LAST_RETRY = 0.25, 15.0
DISK_RETRY = 1.0
OUTAGE = 5.0
"""Being out of reach for less than this is a hiccup, and gives nobody more time."""


def _without(batch: dict[int, T], seen: set[int]) -> dict[int, T]:
    return {update_id: body for update_id, body in batch.items() if update_id not in seen}


async def _unseen(queries: Queries, batch: dict[int, T], now: float) -> dict[int, T]:
    """The updates of a batch that the inbox has not had before."""
    known = await inbox.known(queries, map(update_key, batch), now)
    return {each: body for each, body in batch.items() if update_key(each) not in known}


class UpdatePoller:
    def __init__(
        self, client: Client, db: Database, router: Router, lanes: KeyedQueue, clock: Clock
    ) -> None:
        self.back_at = clock.steady()
        """When Telegram last came within reach again."""
        self.resting = False
        """Whether it waits to try again."""
        self._client = client
        self._db = db
        self._router = router
        self._lanes = lanes
        self._clock = clock
        self._waiting: list[Callable[[], object]] = []
        self._poll: asyncio.Task[list[dict[str, Any]]] | None = None
        self._unanswered = False
        self._unfinished: set[int] = set()
        self._retry: Timer | None = None

    @property
    def polling(self) -> bool:
        """Whether it has nothing to do but wait for an update."""
        return self._poll is not None and not (self._waiting or self._poll.done())

    def when_caught_up(self, lane: Hashable, call: Callable[[], object]) -> None:
        """Calls back once Telegram has been asked afresh, and all it had for `lane` is handled.

        A silent poll proves nothing, since its connection may be dead. So it is cut short.
        """

        async def in_turn() -> None:
            call()

        self._waiting.append(partial(self._lanes.run, [lane], in_turn))
        if self._poll:
            self._poll.cancel()

    async def persist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeats a call until Telegram answers it. Only a bad token ends that."""
        lost_at, delay, reported = None, FIRST_RETRY, ""
        while True:
            began = self._clock.steady()
            try:
                answer = await call()
            except BadToken:
                raise
            except Failure as failure:
                if lost_at is None:
                    # A poll that fails in any other way was waiting well until then.
                    lost_at = began if isinstance(failure, TimedOut) else self._clock.steady()
                if str(failure) != reported:
                    log.warning("No answer from Telegram, and trying on: %s", failure)
                reported = str(failure)
                await self._rest(failure.seconds if isinstance(failure, Flooded) else delay)
                delay = min(delay * 2, LAST_RETRY)
            else:
                if lost_at is not None and self._clock.steady() - lost_at >= OUTAGE:
                    log.info("Telegram answers again")
                    self.back_at = self._clock.steady()
                return answer

    async def run(self) -> None:
        unhandled = map(json.loads, await inbox.unhandled(self._db.reader))
        self._dispatch({body["update_id"]: body for body in unhandled})
        offset = None
        while True:
            batch, answered = await self.persist(partial(self._fetch, offset))
            # Forgotten when nothing is left to confirm: after a quiet week ids start anywhere.
            offset = max(body["update_id"] for body in batch) + 1 if batch else None
            if batch:
                await self._take({body["update_id"]: body for body in batch})
            for call in self._waiting[:answered]:
                call()
            del self._waiting[:answered]

    async def _fetch(self, offset: int | None) -> tuple[list[dict[str, Any]], int]:
        """A batch, and how many of those waiting to catch up it satisfies."""
        began, cut_short = self._clock.steady(), False
        while True:
            waiting, again = len(self._waiting), self._unanswered
            seconds = 0 if waiting or again else POLL_SECONDS
            self._unanswered = True
            poll = asyncio.create_task(self._client.updates(offset, seconds))
            self._poll = poll if seconds else None
            try:
                await asyncio.wait([poll])
            finally:
                self._poll = None
                poll.cancel()
            if not poll.cancelled():
                batch, self._unanswered = poll.result(), False
                if batch and cut_short and self._clock.steady() - began >= OUTAGE:
                    # A live poll would have brought these, so people were tapping in vain.
                    self.back_at = self._clock.steady()
                # Asked for the same offset twice in a moment, Telegram hands over one update only.
                whole = not batch or not (again or offset is None or len(batch) >= FULL_BATCH)
                return batch, waiting if whole else 0
            cut_short = True

    async def _rest(self, seconds: float) -> None:
        over = asyncio.Event()

        def rise() -> None:
            self.resting = False
            over.set()

        self.resting = True
        self._clock.after(seconds, rise)
        await over.wait()

    async def _take(self, batch: dict[int, dict[str, Any]]) -> None:
        now, new = self._clock.now(), _without(batch, self._unfinished)
        try:
            async with self._db.transaction() as tx:
                new = await _unseen(tx, new, now)
                await inbox.add(tx, {update_key(each): json.dumps(new[each]) for each in new}, now)
        except Unavailable:
            with suppress(Unavailable):
                new = await _unseen(self._db.reader, new, now)
            self._dispatch(new)
            # Each will be refused with a message, and only then may it be confirmed.
            await self._lanes.drained()
        else:
            self._dispatch(new)

    def _dispatch(self, bodies: dict[int, dict[str, Any]]) -> None:
        events = {update_id: self._read(update_id, body) for update_id, body in bodies.items()}
        upgraded = {event.place for event in events.values() if event and event.kind is Kind.MOVED}
        for update_id, event in events.items():
            # A supergroup says that the bot was added to it, though it was there all along.
            if event is None or (event.kind is Kind.ADDED and event.place in upgraded):
                self._lanes.run((), partial(self._finish, update_id))
            else:
                self._lanes.run(self._router.lanes_of(event), partial(self._handle, event))

    def _read(self, update_id: int, body: dict[str, Any]) -> Event | None:
        try:
            return event_of(body, self._client.identity)
        except Exception as error:
            log.error("Update %d cannot be read (%s)", update_id, type(error).__name__)
            return None

    async def _handle(self, event: Event) -> None:
        if not await self._router.handle(event):
            await self._finish(event.update_id)

    async def _finish(self, update_id: int) -> None:
        self._unfinished.add(update_id)
        await self.note_finished()

    async def note_finished(self) -> None:
        """Until this succeeds, a restart would apply what was refused for want of a disk."""
        finished = set(self._unfinished)
        if not finished:
            return
        try:
            async with self._db.transaction() as tx:
                for update_id in finished:
                    await inbox.finish(tx, update_key(update_id), self._clock.now())
            self._unfinished -= finished
        except Unavailable:
            if self._retry:
                self._retry.cancel()
            self._retry = self._clock.after(
                DISK_RETRY, partial(self._lanes.run, (), self.note_finished)
            )
