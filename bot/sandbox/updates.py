"""The updates that wait for the bot, and its long poll."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from bot.sandbox.changes import Changes
from bot.sandbox.errors import Json, conflict

UPDATE_LIFETIME = 24 * 3600
TAP_LIFETIME = 150
QUIET_WEEK = 7 * 24 * 3600


@dataclass
class _QueuedUpdate:
    update: Json
    expires: float
    repeats: bool


class Updates:
    """The queue of updates that `getUpdates` reads."""

    def __init__(self, now: Callable[[], float], first_id: int) -> None:
        self.allowed: list[str] = []
        self.webhook = ""
        self._now = now
        self._next_id = first_id
        self._last_posted: float | None = None
        self._queue: list[_QueuedUpdate] = []
        self._changes = Changes()
        self._poller: object = None
        self._random = random.Random(first_id)
        self._repeat_share = 0.0

    def __len__(self) -> int:
        """How many updates the bot has not confirmed, not counting expired ones."""
        now = self._now()
        self._queue = [each for each in self._queue if each.expires > now]
        return len(self._queue)

    @property
    def polling(self) -> bool:
        """Whether a `getUpdates` is waiting now."""
        return self._poller is not None

    def post(self, kind: str, content: Json) -> None:
        """Queues an update, if it is of a kind that the bot has asked for or gets by default."""
        if kind not in self.allowed and (self.allowed or kind == "chat_member"):
            return
        now = self._now()
        if self._last_posted is not None and now - self._last_posted > QUIET_WEEK:
            self.restart_ids()
        lifetime = TAP_LIFETIME if kind == "callback_query" else UPDATE_LIFETIME
        repeats = self._random.random() < self._repeat_share
        update = {"update_id": self._next_id, kind: content}
        self._queue.append(_QueuedUpdate(update, now + lifetime, repeats))
        self._next_id += 1
        self._last_posted = now
        self._changes.announce()

    def restart_ids(self, at: int | None = None) -> None:
        """Numbers later updates from `at`, as Telegram does after a week with none.

        By default the ids go down, which is the harder case for the bot.
        """
        self._next_id = self._random.randint(1, self._next_id // 2 + 1) if at is None else at

    def repeat(self, share: float = 1.0, seed: int = 0) -> None:
        """Makes this share of later updates arrive a second time after being confirmed."""
        self._repeat_share = share
        self._random.seed(seed)

    def set_webhook(self, url: str, *, drop_pending: bool = False) -> None:
        """Sets or clears the webhook. Nothing is posted to it: it only blocks `getUpdates`."""
        self.webhook = url
        if drop_pending:
            self._queue.clear()
        self._changes.announce()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        """Confirms the updates before `offset`, and returns the next, waiting up to `seconds`."""
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._confirm(offset)
        if len(self) or seconds <= 0:
            return [each.update for each in self._queue[:limit]]
        # Only a poll that waits displaces another, and it is the older one that is refused.
        self._poller = me = object()
        self._changes.announce()
        try:
            await self._changes.wait(
                lambda: self._poller is not me or self.webhook or len(self), seconds
            )
            if self.webhook:
                raise conflict("terminated by setWebhook request")
            if self._poller is not me:
                raise conflict(
                    "terminated by other getUpdates request; "
                    "make sure that only one bot instance is running"
                )
            return [each.update for each in self._queue[:limit]]
        finally:
            if self._poller is me:
                self._poller = None

    def _confirm(self, offset: int) -> None:
        if offset < 0:
            del self._queue[:offset]
        elif offset <= self._next_id:  # Telegram ignores an offset from before the ids restarted.
            kept = []
            for each in self._queue:
                if each.update["update_id"] >= offset:
                    kept.append(each)
                elif each.repeats:
                    each.repeats = False
                    kept.append(each)
            self._queue = kept
