"""How soon another message may go, to one chat and overall, without meeting flood control."""

from collections import deque
from enum import IntEnum


class Urgency(IntEnum):
    TURN = 0
    """Someone is waited for, or a result is in."""
    REPLY = 1
    """The answer to what someone just did."""
    REFRESH = 2
    """Keeps an onlooker up to date."""


CHAT_GAP = 1.0
"""Telegram allows about one message a second in any chat."""

MINUTE = 61.0
PER_MINUTE = {Urgency.TURN: 20, Urgency.REPLY: 18, Urgency.REFRESH: 18}
"""Telegram allows a group about 20 a minute, and by some reports a DM too."""

BURST = 6.0
REFILL = 0.27
"""A bucket spreads the minute's allowance, which spent at once would leave a long silence."""

NEEDED_IN_GROUP = {Urgency.TURN: 1.0, Urgency.REFRESH: 2.0, Urgency.REPLY: 2.1}
NEEDED_IN_DM = {Urgency.TURN: 1.0, Urgency.REPLY: 2.0, Urgency.REFRESH: 2.1}
"""One is kept for a turn. Of the others, the one that needs less cannot be starved: in a group
the board, which is everyone's, and in a DM the answers to its one person."""

PER_SECOND = {Urgency.TURN: 29, Urgency.REPLY: 27, Urgency.REFRESH: 24}
"""Telegram allows about 30 a second overall. Onlookers give way first."""

NEVER = float("-inf")


class ChatBudget:
    """Calls to one chat go one at a time, and each is counted from when it ended."""

    def __init__(self, chat: int) -> None:
        self._needed = NEEDED_IN_DM if chat > 0 else NEEDED_IN_GROUP
        self._calls: deque[float] = deque(maxlen=max(PER_MINUTE.values()))
        self._tokens = BURST
        self._free_at = dict.fromkeys(Urgency, NEVER)

    @property
    def last(self) -> float:
        return self._calls[-1] if self._calls else NEVER

    def free_at(self, urgency: Urgency) -> float:
        return self._free_at[urgency]

    def _earliest(self, urgency: Urgency) -> float:
        refilled = self.last + (self._needed[urgency] - self._tokens) / REFILL
        limit = PER_MINUTE[urgency]
        minute_over = self._calls[-limit] + MINUTE if len(self._calls) >= limit else NEVER
        return max(self.last + CHAT_GAP, refilled, minute_over)

    def spend(self, now: float) -> None:
        self._tokens = min(BURST, self._tokens + (now - self.last) * REFILL) - 1
        self._calls.append(now)
        # It is asked of every waiting chat many times a second, and changes only here.
        self._free_at = {urgency: self._earliest(urgency) for urgency in Urgency}


class OverallBudget:
    """A call counts from when it starts until a second after it ends."""

    def __init__(self) -> None:
        self._calls: deque[float] = deque(maxlen=max(PER_SECOND.values()))
        self._under_way = 0

    def free_at(self, urgency: Urgency) -> float:
        room = PER_SECOND[urgency] - self._under_way
        if room <= 0:
            return float("inf")
        return self._calls[-room] + 1 if len(self._calls) >= room else NEVER

    def begin(self) -> None:
        self._under_way += 1

    def end(self, now: float, *, spent: bool) -> None:
        self._under_way -= 1
        if spent:
            self._calls.append(now)
