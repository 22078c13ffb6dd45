"""Our own `getUpdates` loop: an update is confirmed only once it is stored or handled."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.chat.lanes import Lanes
from bot.chat.router import Router
from bot.clock import Clock
from bot.outbox.messenger import BadToken, Failure, Flooded
from bot.telegram.client import Client
from bot.telegram.updates import event_of
from storage import inbox
from storage.database import Database
from storage.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

POLL_SECONDS = 25
FULL_BATCH = 100
"""The most that Telegram hands over at once, so more may be waiting."""

FIRST_RETRY, LAST_RETRY = 0.25, 15.0
OUTAGE = 5.0
"""Being out of reach for less than this is a hiccup, and gives nobody more time."""


class Intake:
    def __init__(
        self, client: Client, db: Database, router: Router, lanes: Lanes, clock: Clock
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
        self._unfinished: set[int] = set()

    @property
    def polling(self) -> bool:
        """Whether it has nothing to do but wait for an update."""
        return self._poll is not None and not (self._waiting or self._poll.done())

    def when_caught_up(self, call: Callable[[], object]) -> None:
        """Calls back once Telegram has been asked afresh, and all that it had is handled.

        A silent poll proves nothing, since its connection may be dead. So it is cut short.
        """
        self._waiting.append(call)
        if self._poll:
            self._poll.cancel()

    async def persist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeats a call until Telegram answers it. Only a bad token ends that."""
        since, delay, reported = self._clock.steady(), FIRST_RETRY, ""
        while True:
            try:
                answer = await call()
            except BadToken:
                raise
            except Failure as failure:
                if str(failure) != reported:
                    log.warning("No answer from Telegram, and trying on: %s", failure)
                reported = str(failure)
                await self._rest(failure.seconds if isinstance(failure, Flooded) else delay)
                delay = min(delay * 2, LAST_RETRY)
            else:
                if reported and self._clock.steady() - since >= OUTAGE:
                    log.info("Telegram answers again")
                    self.back_at = self._clock.steady()
                return answer

    async def run(self) -> None:
        for update_id, body in (await inbox.unhandled(self._db.reader)).items():
            self._dispatch(update_id, json.loads(body))
        offset = None
        while True:
            batch, answered = await self.persist(partial(self._fetch, offset))
            # Forgotten when nothing is left to confirm: after a quiet week ids start anywhere.
            offset = max(body["update_id"] for body in batch) + 1 if batch else None
            if batch:
                await self._take({body["update_id"]: body for body in batch})
            for call in self._waiting[:answered]:
                self._lanes.after_all(call)
            del self._waiting[:answered]

    async def _fetch(self, offset: int | None) -> tuple[list[dict[str, Any]], int]:
        """A batch, and how many of those waiting to catch up it satisfies."""
        while True:
            waiting = len(self._waiting)
            poll = asyncio.create_task(self._client.updates(offset, 0 if waiting else POLL_SECONDS))
            self._poll = None if waiting else poll
            try:
                await asyncio.wait([poll])
            finally:
                self._poll = None
                poll.cancel()
            if not poll.cancelled():
                batch = poll.result()
                return batch, 0 if len(batch) >= FULL_BATCH else waiting

    async def _rest(self, seconds: float) -> None:
        over = asyncio.Event()

        def rise() -> None:
            self.resting = False
            over.set()

        self.resting = True
        self._clock.after(seconds, rise)
        await over.wait()

    async def _take(self, batch: dict[int, dict[str, Any]]) -> None:
        now, stored = self._clock.now(), False
        seen = set(self._unfinished)
        with suppress(Unavailable):
            seen |= await inbox.known(self._db.reader, batch, now)
        new = {update_id: body for update_id, body in batch.items() if update_id not in seen}
        with suppress(Unavailable):
            async with self._db.transaction() as tx:
                await inbox.add(tx, {key: json.dumps(body) for key, body in new.items()}, now)
                finished = set(self._unfinished)
                for update_id in finished:
                    await inbox.finish(tx, update_id, now)
            self._unfinished -= finished
            stored = True
        for update_id, body in new.items():
            self._dispatch(update_id, body)
        if not stored:
            # Each will be refused with a message, and only then may it be confirmed.
            handled = asyncio.Event()
            self._lanes.after_all(handled.set)
            await handled.wait()

    def _dispatch(self, update_id: int, body: dict[str, Any]) -> None:
        try:
            event = event_of(body, self._client.identity)
        except Exception as error:
            log.error("Update %d cannot be read (%s)", update_id, type(error).__name__)
            event = None

        async def handle() -> None:
            if not (event and await self._router.handle(event)):
                await self._finish(update_id)

        self._lanes.run(self._router.lanes_of(event) if event else (), handle)

    async def _finish(self, update_id: int) -> None:
        try:
            async with self._db.transaction() as tx:
                await inbox.finish(tx, update_id, self._clock.now())
        except Unavailable:
            self._unfinished.add(update_id)
