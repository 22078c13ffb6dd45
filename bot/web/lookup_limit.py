"""Limits how often one person can have Telegram asked about their membership of a chat."""

from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.web.services import Services
from storage.chats import Chat
from storage.people import Person

LOOKUPS_PER_PERIOD, PERIOD = 30, 60.0
"""For all of a person's sockets together. Anyone on Telegram can open one, and name any table."""

_PEOPLE_COUNTED = 10_000


def limited_lookup(services: Services) -> Callable[[Chat, Person], Awaitable[Actor]]:
    """`services.actor_in`, but it refuses someone who has used it too often."""
    clock = services.clock
    counts = TTLCache[tuple[int, float], int](_PEOPLE_COUNTED, PERIOD, clock.steady)

    async def actor_in(chat: Chat, person: Person) -> Actor:
        if not chat.private:  # Telegram is not asked about a private chat.
            key = (person.id, clock.steady() // PERIOD)
            counts[key] = count = counts.get(key, 0) + 1
            if count > LOOKUPS_PER_PERIOD:
                raise Refusal("trouble-flood")
        return await services.actor_in(chat, person)

    return actor_in
