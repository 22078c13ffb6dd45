"""Finds an event's chat and person, and keeps what is known of them up to date."""

from dataclasses import replace

from bot.chat.messages.events import Event
from bot.chat.routing.request import Services
from locales import language_of
from storage import chats, people
from storage.chats import Chat
from storage.people import Person


async def identify(services: Services, event: Event) -> tuple[Chat, Person, bool]:
    """Returns an event's chat and person, and stores them if they are new or have changed.

    The third value says whether the person is new in this group, or has a new name.
    """
    reader, user, private = services.db.reader, event.user, event.place.chat > 0
    chat = await chats.find(reader, event.place.chat)
    known = await people.find(reader, user.id)
    # Telegram does not always say which language someone has.
    spoken = known.spoken if known and not user.language else language_of(user.language)
    unchanged = known and (known.name, known.username, known.spoken) == (
        user.name,
        user.username,
        spoken,
    )
    if chat and known and unchanged and chat.title == event.title:
        if private and known.reachable:
            return chat, known, False
        if not private and (user.anonymous or await people.is_present(reader, chat.id, known.id)):
            return chat, known, False
    async with services.db.transaction() as tx:
        chat = await chats.upsert(tx, event.place.chat, event.title, spoken)
        was_here = known and await people.is_present(tx, chat.id, known.id)
        familiar = was_here and known and known.name == user.name
        person = await people.upsert(tx, user.id, user.name, user.username, spoken)
        if not user.anonymous:
            await people.set_present(tx, chat.id, person.id, True)
        if private:
            await people.set_reachable(tx, person.id, True)
            person = replace(person, reachable=True)
    if known and not unchanged:
        services.notify_changed(chat)
    return chat, person, not (private or user.anonymous or familiar)
