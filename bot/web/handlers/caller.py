"""Who has sent a request, as its handler needs to know."""

from dataclasses import dataclass

from bot.core.errors import Refusal
from bot.web.audience import Audience
from bot.web.connection import Connection
from bot.web.services import Services
from bot.web.visitor import Visitor
from locales import Say
from storage.people import Person


@dataclass(frozen=True, slots=True)
class Caller:
    """The socket that a request came on, and the key that tells a repeat of it."""

    connection: Connection
    audience: Audience
    key: str

    @property
    def visitor(self) -> Visitor:
        return self.connection.visitor

    @property
    def services(self) -> Services:
        return self.visitor.services

    @property
    def person(self) -> Person:
        return self.visitor.person

    @property
    def say(self) -> Say:
        return self.visitor.say

    async def check_user(self) -> int:
        """Refuses a guest, and someone whom the host does not serve. Returns their Telegram id."""
        if self.person.telegram_id is None:
            raise Refusal("app-guest-one-table")
        await self.visitor.check_listed(self.person.telegram_id)
        return self.person.telegram_id
