"""Decides which pending message is sent next, and when.

At Telegram's overall limit, hundreds of messages wait and one is sent every few hundredths of a
second. They are therefore kept in heaps, and only a queue that has changed is examined again.
"""

from collections.abc import Hashable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from bot.chat.outbox.budget import OverallBudget, Urgency
from bot.chat.outbox.pending import ChatQueue, PendingMessage

REFRESH_GAP = 8.0
"""The least seconds between redraws of an onlooker's message. It sets the calls a move costs."""

UNPACED_CONCURRENCY = {
    Urgency.TURN: 32,
    Urgency.REPLY: 2,
    Urgency.AFTER_MOVE: 2,
    Urgency.REFRESH: 1,
}
"""Calls in flight when pacing is off, and the processor is the limit. Each urgency has its own
allowance, so that a turn waits behind few others and an onlooker is never starved."""

SLOW_CALL = 0.25
"""Seconds after which a call is taken to be waiting on the network, and frees its allowance."""


class _Entry(NamedTuple):
    """A pending message in a heap. It is stale once its queue has changed."""

    time: float
    serial: int
    queue: ChatQueue
    name: Hashable
    version: int

    @property
    def stale(self) -> bool:
        return self.version != self.queue.version


def _peek(heap: list[_Entry]) -> _Entry | None:
    """The first entry of a heap, after discarding any stale ones before it."""
    while heap and heap[0].stale:
        heappop(heap)
    return heap[0] if heap else None


class Schedule:
    """Orders the pending messages of all chats by urgency, within the rate limits."""

    def __init__(self, *, paced: bool) -> None:
        self._paced = paced
        self._overall = OverallBudget()
        self._serial = count()
        self._waiting: list[_Entry] = []
        """Messages that their chat's limits still hold back, by when those allow them."""
        self._ready: dict[Urgency, list[_Entry]] = {urgency: [] for urgency in Urgency}
        """Messages that only the overall limit holds back, the oldest first."""
        self._in_flight: dict[Urgency, dict[ChatQueue, float]] = {
            urgency: {} for urgency in Urgency
        }

    def update(self, queue: ChatQueue) -> None:
        """Schedules a queue's messages anew. Call it after any change to the queue."""
        queue.version += 1
        for name, message in () if queue.sending else queue.pending.items():
            free_at = self._chat_free_at(queue, message)
            heappush(self._waiting, _Entry(free_at, next(self._serial), queue, name, queue.version))

    def start(self, now: float) -> Iterator[tuple[ChatQueue, Hashable, PendingMessage]]:
        """Takes every message that may be sent now off its queue, the most urgent first."""
        while (entry := _peek(self._waiting)) and entry.time <= now:
            heappop(self._waiting)
            message = entry.queue.pending[entry.name]
            heappush(self._ready[message.urgency], entry._replace(time=message.queued_at))
        for urgency, ready in self._ready.items():
            while (entry := _peek(ready)) and self._free_at(urgency) <= now:
                queue = entry.queue
                message = queue.sending = queue.pending.pop(entry.name)
                self.update(queue)
                self._overall.begin()
                self._in_flight[urgency][queue] = now
                yield queue, entry.name, message

    def end(self, queue: ChatQueue, now: float, *, spent: bool) -> None:
        """Notes that a queue's delivery has ended. `spent` if it made a rate-limited call."""
        queue.sending, queue.used_at = None, now
        for queues in self._in_flight.values():
            queues.pop(queue, None)
        self._overall.end(now, spent=spent)
        if spent:
            queue.budget.spend(now)
        self.update(queue)

    def next_at(self) -> float:
        """When `start` will next yield a message, unless something changes before."""
        waiting = _peek(self._waiting)
        held = (self._free_at(urgency) for urgency, ready in self._ready.items() if _peek(ready))
        return min((waiting.time if waiting else inf, *held))

    def sweep(self) -> None:
        """Drops stale entries, which would pile up behind a message that is held for long."""
        for heap in (self._waiting, *self._ready.values()):
            heap[:] = [entry for entry in heap if not entry.stale]
            heapify(heap)

    def _chat_free_at(self, queue: ChatQueue, message: PendingMessage) -> float:
        """When the chat's own limits allow this message."""
        free_at = queue.held_until
        if message.outlasts_mute:
            free_at = max(free_at, queue.muted_until.get(message.topic, free_at))
        if not self._paced:
            return free_at
        free_at = max(free_at, queue.budget.free_at(message.urgency))
        if message.urgency is Urgency.REFRESH:
            return max(free_at, message.tracked.shown_at + REFRESH_GAP)
        return free_at

    def _free_at(self, urgency: Urgency) -> float:
        """When the overall limit allows a message of this urgency."""
        if self._paced:
            return self._overall.free_at(urgency)
        starts, limit = list(self._in_flight[urgency].values()), UNPACED_CONCURRENCY[urgency]
        return starts[-limit] + SLOW_CALL if len(starts) >= limit else -inf
