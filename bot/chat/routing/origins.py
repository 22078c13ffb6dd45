"""Finds the group that a supergroup was, when Telegram's notice of that is late or lost."""

from bot.chat.messages.events import Event
from bot.chat.routing.request import Services
from locales import language_of
from storage import chats, supergroups

MOST_ASKED = 5
"""The most groups that Telegram is asked about for one event, while its sender waits."""


async def find_origin(services: Services, event: Event, listed: frozenset[int]) -> int | None:
    """Telegram's id of the group that this event's supergroup was, if that is newly found.

    Raises `Unreachable` if Telegram does not answer, so that the next event asks again.
    """
    here, user, db = event.place.chat, event.user, services.db
    if here > supergroups.SUPERGROUPS_BELOW:
        return None
    # If the supergroup is itself listed, the other listed chats say nothing of its origin.
    clues = frozenset() if here in listed else listed
    for group in await supergroups.likely_origins(
        db.reader, here, event.title, user.id, clues, MOST_ASKED
    ):
        if await services.messenger.moved_to(group, user.id) == here:
            # A listed group may have no row yet, and needs one for its supergroup to be served.
            async with db.transaction() as tx:
                await chats.upsert(tx, group, event.title, language_of(user.language))
            return group
    return None
