"""Telegram's rate limits: how soon another message may be sent, to one chat and overall."""

from collections import deque
from enum import IntEnum
from typing import NamedTuple


class Urgency(IntEnum):
    """A message's priority. The lowest number is sent first."""

    TURN = 0
    """Tells a player that it is their turn, or gives a result."""
    REPLY = 1
    """The answer to what someone just did."""
    AFTER_MOVE = 2
    """Shows a player their own move. A toast has confirmed it, and they need not act on it."""
    REFRESH = 3
    """Keeps an onlooker up to date."""


CHAT_GAP = 1.0
"""Telegram allows about one message a second in any chat."""

MINUTE = 61.0
"""A minute, with a second to spare."""
PER_MINUTE = 20
"""Telegram allows a group about 20 a minute, and by some reports a DM too."""

BURST = 6.0
TOKENS_PER_SECOND = 0.27
"""A token bucket spreads out a minute's calls. Spent at once, they would leave a long silence."""


class Share(NamedTuple):
    """How much of a chat's budget the messages of one urgency may use."""

    tokens_needed: float
    """The tokens that the bucket must hold. All but one are left for other urgencies."""
    per_minute: int
    """The message waits while the chat has had this many calls in the last minute."""


IN_GROUP = {
    Urgency.TURN: Share(1.0, PER_MINUTE),
    Urgency.REPLY: Share(2.1, 18),
    Urgency.AFTER_MOVE: Share(2.1, 18),
    Urgency.REFRESH: Share(2.0, 18),
}
"""One token is kept for a result. The board needs fewer than a reply, so it cannot be starved."""

IN_DM = {
    Urgency.TURN: Share(1.0, PER_MINUTE),
    Urgency.REPLY: Share(2.0, 18),
    Urgency.AFTER_MOVE: Share(4.0, 15),
    Urgency.REFRESH: Share(5.5, 14),
}
"""One token is kept for a turn, and the next few for the hints, selections and confirmations that
the player then waits for. Other people's moves are shown only from a bucket that is nearly full."""

PER_SECOND = {Urgency.TURN: 29, Urgency.REPLY: 27, Urgency.AFTER_MOVE: 27, Urgency.REFRESH: 24}
"""Telegram allows about 30 a second overall. Onlookers give way first."""

NEVER = float("-inf")
"""The time of something that has not happened. It is earlier than any other."""


class ChatBudget:
    """The rate limit of one chat. Calls go one at a time, and each counts from when it ended."""

    def __init__(self, chat: int) -> None:
        self._shares = IN_DM if chat > 0 else IN_GROUP
        self._calls: deque[float] = deque(maxlen=PER_MINUTE)
        self._tokens = BURST
        self._free_at = dict.fromkeys(Urgency, NEVER)

    @property
    def last(self) -> float:
        """When the latest call ended."""
        return self._calls[-1] if self._calls else NEVER

    def free_at(self, urgency: Urgency) -> float:
        """The earliest time at which a message of this urgency may be sent."""
        return self._free_at[urgency]

    def _earliest(self, urgency: Urgency) -> float:
        needed, limit = self._shares[urgency]
        refilled = self.last + (needed - self._tokens) / TOKENS_PER_SECOND
        minute_over = self._calls[-limit] + MINUTE if len(self._calls) >= limit else NEVER
        return max(self.last + CHAT_GAP, refilled, minute_over)

    def spend(self, now: float) -> None:
        """Counts a call that has just ended."""
        self._tokens = min(BURST, self._tokens + (now - self.last) * TOKENS_PER_SECOND) - 1
        self._calls.append(now)
        # Cached, because it is read many times a second and changes only here.
        self._free_at = {urgency: self._earliest(urgency) for urgency in Urgency}


class OverallBudget:
    """The rate limit over all chats. A call counts from its start until a second after its end."""

    def __init__(self) -> None:
        self._calls: deque[float] = deque(maxlen=max(PER_SECOND.values()))
        self._in_flight = 0

    def free_at(self, urgency: Urgency) -> float:
        """The earliest time for a call of this urgency, or infinity until one in flight ends."""
        room = PER_SECOND[urgency] - self._in_flight
        if room <= 0:
            return float("inf")
        return self._calls[-room] + 1 if len(self._calls) >= room else NEVER

    def begin(self) -> None:
        """Counts a call as in flight."""
        self._in_flight += 1

    def end(self, now: float, *, spent: bool) -> None:
        """Ends a call in flight. Unless `spent`, it was never made and does not count."""
        self._in_flight -= 1
        if spent:
            self._calls.append(now)
