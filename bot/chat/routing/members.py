"""Finds out whether a user belongs to a chat."""

from bot.chat.outbox.messenger import Membership, Messenger
from storage import people
from storage.chats import Chat
from storage.database import Queries
from storage.people import Person


async def ask_membership(messenger: Messenger, chat: Chat, user: int) -> Membership:
    """What a user is in a chat. Telegram is asked about a group, and a DM is its user's own."""
    if chat.private:
        return Membership.ADMIN if chat.telegram_id == user else Membership.OUTSIDE
    return await messenger.membership(chat.telegram_id, user)


async def counts_as_member(
    queries: Queries, membership: Membership, chat: Chat, person: Person
) -> bool:
    """Whether a person is in a chat, or was seen there if Telegram will not say."""
    if membership in (Membership.UNKNOWN, Membership.NOT_ADMIN):
        return await people.is_present(queries, chat.id, person.id)
    return membership is not Membership.OUTSIDE
