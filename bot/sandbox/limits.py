"""Imitates Telegram's flood control, as far as it is known."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from bot.sandbox.errors import too_many_requests, too_many_uploads

_ROUNDING = 1e-4  # Sums of thirtieths of a second are not exact.
REPEATED_POLL_SECONDS = 3


@dataclass(frozen=True)
class Limits:
    """How fast the bot may send and edit. Deletes and answers to taps are not limited."""

    overall_per_second: int = 30
    chat_per_second: float = 1
    chat_burst: int = 5
    group_per_minute: int = 20
    dm_per_minute: int | None = None
    least_retry_after: int = 30
    uploads_get_400: bool = True
    """Whether an upload is refused with a 400, as Telegram may do, and not with a 429."""


TELEGRAM = Limits()
STRICT_DMS = Limits(dm_per_minute=20, uploads_get_400=False)
"""For measuring the bot's pacing: every refusal is a 429, so that all can be counted."""


class FloodControl:
    """Refuses calls that exceed the limits.

    Each rate is tracked as the time at which the calls so far would have ended, had they been
    evenly spaced. A call is refused if that time is more than one burst ahead.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._overall_due = -math.inf
        self._due: dict[int, float] = {}
        self._blocked_until: dict[int, float] = {}
        self._minute: defaultdict[int, deque[float]] = defaultdict(deque)
        self._last_poll = (0, -math.inf)

    def least_poll_seconds(self, offset: int, now: float) -> int:
        """Counts a poll. One that soon repeats the last offset waits, whatever its time-out."""
        (last_offset, last_at), self._last_poll = self._last_poll, (offset, now)
        repeated = offset == last_offset and now < last_at + REPEATED_POLL_SECONDS
        return REPEATED_POLL_SECONDS if repeated else 0

    def admit(self, chat_id: int, now: float, *, upload: bool = False) -> None:
        """Counts one call, or raises a flood wait and blocks the chat for a while."""
        limits = self._limits
        refusal = too_many_uploads if upload and limits.uploads_get_400 else too_many_requests
        if (left := self._blocked_until.get(chat_id, now) - now) > _ROUNDING:
            raise refusal(math.ceil(left))
        minute = self._minute[chat_id]
        while minute and minute[0] <= now - 60:
            minute.popleft()
        per_minute = limits.group_per_minute if chat_id < 0 else limits.dm_per_minute
        due = max(self._due.get(chat_id, now), now) + 1 / limits.chat_per_second
        overall_due = max(self._overall_due, now) + 1 / limits.overall_per_second
        early = max(
            due - now - limits.chat_burst / limits.chat_per_second,
            overall_due - now - 1,
            minute[0] + 60 - now if per_minute and len(minute) >= per_minute else 0,
        )
        if early > _ROUNDING:
            seconds = max(math.ceil(early), limits.least_retry_after)
            self._blocked_until[chat_id] = now + seconds
            raise refusal(seconds)
        self._due[chat_id], self._overall_due = due, overall_due
        minute.append(now)
