"""Finds those who have left a supergroup, since a large one does not announce it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.chat.messages.events import Event, Kind
from bot.chat.outbox.messenger import Failure
from bot.chat.routing.request import Services
from storage import supergroups
from storage.errors import Unavailable

CHECK_SECONDS = 600.0
"""The least time between two checks that are made for the same chat."""


class LeaverCheck:
    """Asks Telegram now and then whether people are still in their supergroups.

    An event in a supergroup checks those seated at its tables. One in a DM checks that person.
    Someone about whom Telegram will not say keeps what they have.
    """

    def __init__(self, services: Services, left: Callable[[int, int], Awaitable[None]]) -> None:
        """`left` is called with a group, and a user who has left it."""
        self._services = services
        self._left = left
        self._checked_at: dict[int, float] = {}
        """By chat, the oldest first. It holds only the checks of the last `CHECK_SECONDS`."""

    def claim(self, event: Event) -> bool:
        """Whether a check is due for this event's chat. If so, it is counted as made."""
        chat, now = event.place.chat, self._services.clock.steady()
        while self._checked_at:
            oldest = next(iter(self._checked_at))
            if now - self._checked_at[oldest] < CHECK_SECONDS:
                break
            del self._checked_at[oldest]
        if chat in self._checked_at or supergroups.SUPERGROUPS_BELOW < chat < 0:
            return False
        self._checked_at[chat] = now
        return True

    async def run(self, event: Event) -> None:
        """Makes the check for this event's chat, and reports each leaver."""
        chat, reader = event.place.chat, self._services.db.reader
        with suppress(Unavailable):
            if chat > 0:
                pairs = [(group, chat) for group in await supergroups.of_user(reader, chat)]
            else:
                seated = await supergroups.seated_users(reader, chat)
                # Only a member can write in a group, but anyone can tap its buttons.
                writer = None if event.kind is Kind.TAP else event.user.id
                pairs = [(chat, user) for user in seated if user != writer]
            await asyncio.gather(*(self._check(group, user) for group, user in pairs))

    async def _check(self, group: int, user: int) -> None:
        with suppress(Failure):
            if await self._services.messenger.has_left(group, user):
                await self._left(group, user)
