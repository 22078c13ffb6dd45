"""Limits how fast each person may send, so that nobody uses up a chat's rate limit alone."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.messages.events import Event, Kind


class Rate(NamedTuple):
    """A token bucket: `burst` events at once, and then one every `seconds`."""

    burst: int
    seconds: float


IN_GROUP = Rate(6, 5.0)
IN_PRIVATE = Rate(10, 2.0)
TAPS = Rate(40, 0.25)
FORGET_AFTER = 60.0
"""Seconds after which any unused allowance is full again, and need not be kept."""


class Verdict(Enum):
    """What to do with an event: handle it, tell its sender to slow down, or drop it."""

    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Allowance:
    left: float
    at: float
    warned: bool = False


class FloodGuard:
    """Keeps an allowance of messages and one of taps for each person in each chat."""

    def __init__(self) -> None:
        self._allowances: dict[tuple[int, int, Rate], _Allowance] = {}

    def check(self, event: Event, now: float) -> Verdict:
        """Counts an event against its sender's allowance.

        A message counts at the time it was sent, so a backlog after downtime is not a flood.
        """
        in_chat = IN_PRIVATE if event.place.chat > 0 else IN_GROUP
        rate = TAPS if event.kind is Kind.TAP else in_chat
        at = event.sent_at or now
        key = (event.place.chat, event.user.id, rate)
        allowance = self._allowances.pop(key, None) or _Allowance(rate.burst, at)
        self._forget_unused(at - FORGET_AFTER)
        self._allowances[key] = allowance
        allowance.left = min(rate.burst, allowance.left + max(at - allowance.at, 0) / rate.seconds)
        allowance.at = at
        if allowance.left >= 1:
            allowance.left -= 1
            allowance.warned = False
            return Verdict.ALLOW
        # Reset, so that only a full pause earns another event.
        allowance.left = 0
        if allowance.warned and event.kind is not Kind.TAP:
            return Verdict.IGNORE
        allowance.warned = True
        return Verdict.WARN

    def _forget_unused(self, before: float) -> None:
        """Drops the allowances last used before this time. They are kept in order of use."""
        while self._allowances:
            key, allowance = next(iter(self._allowances.items()))
            if allowance.at >= before:
                return
            del self._allowances[key]
