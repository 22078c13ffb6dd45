"""Holds each person to a rate, so that nobody can spend a chat's budget alone."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.chat.messages.events import Event, Kind


class Rate(NamedTuple):
    burst: int
    seconds: float
    """The pause that earns one more."""


IN_GROUP = Rate(6, 5.0)
IN_PRIVATE = Rate(10, 2.0)
TAPS = Rate(40, 0.25)
REMEMBERED = 60.0
"""By then any allowance is full again."""


class Verdict(Enum):
    ALLOW = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Allowance:
    left: float
    at: float
    warned: bool = False


class FloodGuard:
    def __init__(self) -> None:
        self._allowances: dict[tuple[int, int, Rate], _Allowance] = {}

    def judge(self, event: Event, now: float) -> Verdict:
        """By when a message was sent, so that what piled up during downtime is no flood."""
        in_chat = IN_PRIVATE if event.place.chat > 0 else IN_GROUP
        rate = TAPS if event.kind is Kind.TAP else in_chat
        at = event.sent_at or now
        key = (event.place.chat, event.user.id, rate)
        allowance = self._allowances.pop(key, None) or _Allowance(rate.burst, at)
        self._forget(at - REMEMBERED)
        self._allowances[key] = allowance
        allowance.left = min(rate.burst, allowance.left + max(at - allowance.at, 0) / rate.seconds)
        allowance.at = at
        if allowance.left >= 1:
            allowance.left -= 1
            allowance.warned = False
            return Verdict.ALLOW
        # Only a real pause earns another: hammering on earns nothing.
        allowance.left = 0
        if allowance.warned and event.kind is not Kind.TAP:
            return Verdict.IGNORE
        allowance.warned = True
        return Verdict.WARN

    def _forget(self, before: float) -> None:
        """The longest unused come first."""
        while self._allowances:
            key, allowance = next(iter(self._allowances.items()))
            if allowance.at >= before:
                return
            del self._allowances[key]
