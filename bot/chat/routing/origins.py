"""Finds the group that a supergroup was, when Telegram's notice of that is late or lost."""

from bot.chat.messages.events import Event
from bot.chat.routing.request import Services
from locales import language_of
from storage import chats, supergroups

MOST_ASKED = 5
"""Groups that Telegram is asked about for one event, while its sender waits."""


async def find_origin(services: Services, event: Event, listed: frozenset[int]) -> int | None:
    """Raises `Unreachable` rather than guess, so that the next event asks again."""
    here, user, db = event.place.chat, event.user, services.db
    if here > supergroups.SUPERGROUPS_BELOW:
        return None
    # If the supergroup is listed itself, the others on the list are no clue.
    clues = frozenset() if here in listed else listed
    for group in await supergroups.likely_origins(
        db.reader, here, event.title, user.id, clues, MOST_ASKED
    ):
        if await services.messenger.moved_to(group, user.id) == here:
            # A listed group may never have used the bot, and only a row keeps it listed.
            async with db.transaction() as tx:
                await chats.meet(tx, group, event.title, language_of(user.language))
            return group
    return None
