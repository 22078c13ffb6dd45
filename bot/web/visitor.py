"""Who is at the other end of a socket, and which chats and tables they may see."""

from dataclasses import dataclass, field, replace

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables.snapshot import Snapshot
from bot.web import launch_data
from bot.web.requests import FirstFrame, GuestHello
from bot.web.services import Services
from locales import Say, language_of, voice
from storage import chats, people
from storage.chats import Chat
from storage.guest_links import GuestLink
from storage.people import Person

MEMBERSHIP_SECONDS = 300.0
"""How long Telegram's word on a visitor's membership is used before it is asked again."""


@dataclass(slots=True)
class Visitor:
    """A person whose launch data or guest link has been verified."""

    services: Services
    person: Person
    say: Say
    start: str
    """The page that they have come for, or nothing."""
    link: GuestLink | None = None
    """A guest's, which gives them one table and nothing else."""
    _actors: dict[int, tuple[float, Actor]] = field(default_factory=dict)

    @property
    def actor(self) -> Actor:
        """The visitor, for a command that needs no rights in a chat."""
        return Actor(self.person, in_app=True)

    async def actor_in(self, chat: Chat) -> Actor:
        """The visitor with their rights in a chat. It may ask Telegram."""
        if self.link:
            return self.actor
        services, now = self.services, self.services.clock.steady()
        until, actor = self._actors.get(chat.id, (now, self.actor))
        if now >= until or actor.is_member != await self._is_present(chat):
            actor = replace(await services.actor_in(chat, self.person), in_app=True)
            if actor.is_member != await self._is_present(chat):
                async with services.db.transaction() as tx:
                    await people.set_present(tx, chat.id, self.person.id, actor.is_member)
            self._actors[chat.id] = (now + MEMBERSHIP_SECONDS, actor)
        return actor

    def is_known_admin(self, chat: Chat) -> bool:
        """Whether the visitor was an admin of a chat when Telegram was last asked."""
        return chat.id in self._actors and self._actors[chat.id][1].is_admin

    async def check_member(self, chat: Chat) -> Actor:
        """Refuses anyone but a member of a chat that the host serves. Returns their rights."""
        await self.check_listed(chat.telegram_id)
        actor = await self.actor_in(chat)
        if not actor.is_member:
            raise Refusal("app-guest-one-table" if self.link else "app-not-a-member")
        return actor

    async def check_listed(self, telegram_id: int) -> None:
        """Refuses a chat that is outside the host's list."""
        listed, reader = self.services.config.chats, self.services.db.reader
        if listed and not await chats.is_listed(reader, telegram_id, listed):
            raise Refusal("app-unlisted")

    async def table(self, table_id: int, *, even_closed: bool = False) -> Snapshot:
        """A table as the visitor may know it. Refuses one that they may not see."""
        if self.link and self.link.table_id != table_id:
            raise Refusal("app-guest-one-table")
        tables = self.services.tables
        table = await tables.snapshot(table_id, self.person.id, even_closed=even_closed)
        if self.link:
            self.check_invited(table)
        if self.link or (table.seat is not None and table.users[table.seat].presence != "gone"):
            await self.check_listed(table.chat.telegram_id)
        else:
            await self.check_member(table.chat)
        # The table may have changed during the checks.
        return await tables.snapshot(table_id, self.person.id, even_closed=even_closed)

    def check_invited(self, table: Snapshot) -> None:
        """Refuses a guest whose link has been withdrawn or replaced."""
        invitation = table.invitation_of(self.person.id)
        if self.link and (invitation is None or invitation.link != self.link.id):
            raise Refusal("invite-unknown")

    async def _is_present(self, chat: Chat) -> bool:
        return await people.is_present(self.services.db.reader, chat.id, self.person.id)


async def verify(services: Services, hello: FirstFrame) -> Visitor:
    """The visitor whom a socket's first frame proves. Raises `Refusal` for any other."""
    db = services.db
    if isinstance(hello, GuestHello):
        link = await services.tables.admit_guest(hello.link, hello.browser)
        guest = (await people.by_id(db.reader, [link.person_id]))[link.person_id]
        say = voice(language_of(hello.language))
        return Visitor(services, guest, say, f"table-{link.table_id}", link)
    launch = launch_data.verify(hello.launch_data, services.config.token, services.clock.now())
    person = await people.find(db.reader, launch.user_id)
    if person is None:
        name = f"{launch.first_name} {launch.last_name}".strip()
        async with db.transaction() as tx:
            spoken = language_of(launch.language_code)
            person = await people.upsert(tx, launch.user_id, name, launch.username, spoken)
    return Visitor(services, person, voice(person.language), launch.start_param)
