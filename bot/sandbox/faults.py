"""Makes the bot's calls fail on purpose, for tests."""

import random
from dataclasses import dataclass
from enum import Enum

from bot.sandbox.errors import ApiError, bad_gateway, too_many_requests


class Drop(Enum):
    """The connection closes with no answer, before or after the call has its effect."""

    BEFORE = "dropped before the effect"
    AFTER = "dropped after the effect"


class Hang(Enum):
    """The connection stays open with no answer, until the caller gives up."""

    BEFORE = "hung before the effect"
    AFTER = "hung after the effect"


Fault = ApiError | Drop | Hang

COMMON_FAULTS: tuple[Fault, ...] = (too_many_requests(3), bad_gateway(), Drop.BEFORE, Drop.AFTER)


@dataclass
class _PlannedFault:
    fault: Fault
    method: str | None
    chat: int | None
    times: int


class Faults:
    """Decides which calls fail, and how."""

    def __init__(self) -> None:
        self.outage = False
        """While true, every connection is dropped, and a waiting poll delivers nothing."""
        self._planned: list[_PlannedFault] = []
        self._share = 0.0
        self._kinds = COMMON_FAULTS
        self._random = random.Random(0)

    def fail(
        self, fault: Fault, *, method: str | None = None, chat: int | None = None, times: int = 1
    ) -> None:
        """Makes the next `times` calls of this method to this chat fail. None matches any."""
        self._planned.append(_PlannedFault(fault, method, chat, times))

    def scatter(
        self, share: float, *, seed: int = 0, kinds: tuple[Fault, ...] = COMMON_FAULTS
    ) -> None:
        """Makes this share of all later calls fail, each in one of these ways at random."""
        self._share, self._kinds = share, kinds
        self._random.seed(seed)

    def clear(self) -> None:
        """Lets all later calls succeed."""
        self.outage = False
        self._planned.clear()
        self._share = 0.0

    def draw(self, method: str, chat: int | None) -> Fault | None:
        """The fault that this call gets, or None if it goes through."""
        if self.outage:
            return Drop.BEFORE
        for plan in self._planned:
            if plan.times and plan.method in (None, method) and plan.chat in (None, chat):
                plan.times -= 1
                return plan.fault
        if self._share and self._random.random() < self._share:
            return self._random.choice(self._kinds)
        return None
