"""Which parcel goes next, and when.

At Telegram's ceiling hundreds wait and one leaves every few hundredths of a second. So they stand
in heaps, and only a line that has changed is looked at again.
"""

from collections.abc import Hashable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from bot.chat.outbox.budget import OverallBudget, Urgency
from bot.chat.outbox.pending import ChatQueue, PendingMessage

REFRESH_GAP = 8.0
"""An onlooker's message is redrawn this often at most. It sets the calls that a move costs."""

UNPACED_AT_ONCE = {Urgency.TURN: 32, Urgency.REPLY: 2, Urgency.REFRESH: 1}
"""With no budget the processor is the limit. Each urgency has places of its own, so that a turn
queues behind few others and an onlooker is never starved."""

AT_WORK = 0.25
"""A call that takes longer than this is waiting on the network, and holds no other back."""


class _Ticket(NamedTuple):
    time: float
    serial: int
    line: ChatQueue
    name: Hashable
    edition: int

    @property
    def stale(self) -> bool:
        return self.edition != self.line.edition


def _first(heap: list[_Ticket]) -> _Ticket | None:
    """Throws away those whose line has changed since."""
    while heap and heap[0].stale:
        heappop(heap)
    return heap[0] if heap else None


class Schedule:
    def __init__(self, *, paced: bool) -> None:
        self._paced = paced
        self._overall = OverallBudget()
        self._serial = count()
        self._early: list[_Ticket] = []
        """By when their own chat will take them."""
        self._ready: dict[Urgency, list[_Ticket]] = {urgency: [] for urgency in Urgency}
        """By how long they have waited."""
        self._under_way: dict[Urgency, dict[ChatQueue, float]] = {
            urgency: {} for urgency in Urgency
        }

    def review(self, line: ChatQueue) -> None:
        """To be called after any change to a line."""
        line.edition += 1
        for name, parcel in () if line.sending else line.parcels.items():
            free_at = self._chat_free_at(line, parcel)
            heappush(self._early, _Ticket(free_at, next(self._serial), line, name, line.edition))

    def start(self, now: float) -> Iterator[tuple[ChatQueue, Hashable, PendingMessage]]:
        """Takes every parcel that may go now off its line, the most urgent first."""
        while (ticket := _first(self._early)) and ticket.time <= now:
            heappop(self._early)
            parcel = ticket.line.parcels[ticket.name]
            heappush(self._ready[parcel.urgency], ticket._replace(time=parcel.since))
        for urgency, ready in self._ready.items():
            while (ticket := _first(ready)) and self._free_at(urgency) <= now:
                line = ticket.line
                parcel = line.sending = line.parcels.pop(ticket.name)
                self.review(line)
                self._overall.begin()
                self._under_way[urgency][line] = now
                yield line, ticket.name, parcel

    def end(self, line: ChatQueue, now: float, *, spent: bool) -> None:
        """The line's parcel has gone, or failed. `spent` if that took a call which counts."""
        line.sending, line.used_at = None, now
        for lines in self._under_way.values():
            lines.pop(line, None)
        self._overall.end(now, spent=spent)
        if spent:
            line.budget.spend(now)
        self.review(line)

    def next_at(self) -> float:
        """When `start` will have more to give, unless something changes before."""
        early = _first(self._early)
        held = (self._free_at(urgency) for urgency, ready in self._ready.items() if _first(ready))
        return min((early.time if early else inf, *held))

    def sweep(self) -> None:
        """Stale tickets would gather behind one that is held for long."""
        for heap in (self._early, *self._ready.values()):
            heap[:] = [ticket for ticket in heap if not ticket.stale]
            heapify(heap)

    def _chat_free_at(self, line: ChatQueue, parcel: PendingMessage) -> float:
        free_at = line.held_until
        if parcel.keeps:
            free_at = max(free_at, line.silenced_until.get(parcel.topic, free_at))
        if not self._paced:
            return free_at
        free_at = max(free_at, line.budget.free_at(parcel.urgency))
        if parcel.urgency is Urgency.REFRESH:
            return max(free_at, parcel.slot.shown_at + REFRESH_GAP)
        return free_at

    def _free_at(self, urgency: Urgency) -> float:
        if self._paced:
            return self._overall.free_at(urgency)
        began, places = list(self._under_way[urgency].values()), UNPACED_AT_ONCE[urgency]
        return began[-places] + AT_WORK if len(began) >= places else -inf
