"""One command, tap or typed answer, and the ways to respond to it."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field, replace

from bot.chat.messages.content import ChatAddress, Content
from bot.chat.messages.events import Event, Kind, update_key
from bot.chat.messages.names import mention
from bot.chat.outbox.announcements import AnnouncementQueue
from bot.chat.outbox.messenger import Membership, Messenger
from bot.chat.outbox.outbox import Outbox
from bot.chat.routing.documents import send_document
from bot.chat.routing.members import ask_membership, counts_as_member
from bot.core.scorebook.book import ScoreBook
from bot.core.tables.service import TableService
from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from bot.wording.text import lines
from locales import Say, voice
from storage import inbox, prompts
from storage.chats import Chat
from storage.database import Database, Transaction
from storage.people import Person


@dataclass(slots=True)
class Services:
    """The parts of a running bot that handlers share."""

    db: Database
    clock: Clock
    jobs: Jobs
    messenger: Messenger
    outbox: Outbox
    announcements: AnnouncementQueue
    tables: TableService
    score_book: ScoreBook
    change_listeners: list[Callable[[Chat], object]] = field(default_factory=list)

    def notify_changed(self, chat: Chat) -> None:
        """Tells the listeners that a chat's settings or book, or a DM's person, have changed."""
        for listener in self.change_listeners:
            listener(chat)


@dataclass(slots=True)
class Request:
    """What a handler is given. A chat's requests are handled one at a time, in order."""

    services: Services
    event: Event
    chat: Chat
    person: Person
    text: str
    """A command's arguments, a button's data after its route, or what was typed."""
    context: str = ""
    """For a typed answer: what followed the colon in the route given to `ask`."""
    reply_route: str = ""
    """The answer route of the typed text, which a reply to its refusal takes too."""
    was_asked: bool = False
    """Whether the text answers a question to its sender, which a refusal should ask again."""
    shown: bool = False
    """Whether the tapped message has been replaced."""
    handled: bool = False
    """Whether a committed transaction has marked this update as handled."""
    answered: bool = False
    """Whether the tap has been answered."""
    admin_unconfirmed: bool = False
    """Whether `is_admin` said no only because Telegram would not say."""

    @property
    def place(self) -> ChatAddress:
        """The chat and topic where replies go."""
        return ChatAddress(self.chat.telegram_id, self.event.place.topic)

    @property
    def now(self) -> float:
        return self.services.clock.now()

    @property
    def say(self) -> Say:
        """Looks up texts in this chat's language."""
        return voice(self.person.language if self.chat.private else self.chat.language)

    @property
    def is_tap(self) -> bool:
        return self.event.kind is Kind.TAP

    @property
    def typed_in_group(self) -> bool:
        return not (self.is_tap or self.chat.private)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Opens a transaction that also marks this update as handled, so it is applied only once.

        Make a request's whole change in one transaction, and wait for nothing else inside it.
        """
        async with self.services.db.transaction() as tx:
            await inbox.finish(tx, update_key(self.event.update_id), self.now)
            if self.event.kind is Kind.TEXT:
                await prompts.withdraw(tx, self.chat.id, self.person.id)
            yield tx
        self.handled = True

    @contextmanager
    def keyed(self) -> Iterator[str]:
        """Gives the key for one command to a service, which marks this update as handled."""
        yield update_key(self.event.update_id)
        self.handled = True

    def reply(self, content: Content) -> None:
        """Sends a new message to this chat."""
        if content.document:
            send_document(self.services.outbox, self.place, self.event.user, content, self.say)
        else:
            self.services.outbox.post(self.place, content, asker=self.event.user.id)

    def show(self, content: Content) -> None:
        """Puts `content` in place of the tapped message; for anything but a tap, replies."""
        if self.is_tap and not content.document:
            event, self.shown = self.event, True
            self.services.outbox.rewrite(self.place, event.message_id, event.on_picture, content)
        else:
            self.reply(content)

    def toast(self, text: str = "", *, alert: bool = False, url: str = "") -> None:
        """Answers a tap, once. For anything but a tap, replies with the text."""
        if not self.is_tap:
            if text:
                self.reply(Content(lines(text), reply_route=self.reply_route))
        elif not self.answered:
            self.answered = True
            answer = self.services.messenger.answer(self.event.tap_id, text, alert, url)
            self.services.jobs.start(answer)

    async def announce(self, tx: Transaction, content: Content) -> None:
        """Sends a message once `tx` is committed, even if the bot dies in between."""
        await self.services.announcements.write(tx, self.chat, self.place.topic, content)

    async def ask(self, route: str, question: Content, placeholder: str) -> None:
        """Asks for a typed answer, which goes to the handler of `route` (`name:context`).

        The question stays open until that handler commits, so the person can correct a typo.
        """
        async with self.transaction() as tx:
            await prompts.ask(tx, self.chat.id, self.person.id, route, self.now)
        self.open_reply_box(replace(question, reply_route=route), placeholder)

    def open_reply_box(self, content: Content, placeholder: str = "") -> None:
        """Sends a message that the sender's next one replies to. A group's bot hears no other."""
        text = content.text
        if not self.chat.private:
            text = mention(self.person, self.say) + " " + text
        self.reply(replace(content, text=text, placeholder=placeholder))

    async def is_admin(self, of: Chat | None = None) -> bool:
        """Whether the sender is an admin of this chat, or of `of`.

        It asks Telegram, so do not call it inside a transaction. If Telegram will not say, the
        answer is no, and the router adds the reason to any refusal that follows.
        """
        chat = of or self.chat
        if chat.id == self.chat.id and self.event.user.is_the_chat:
            return True
        membership = await self._membership(chat)
        self.admin_unconfirmed = membership is Membership.UNKNOWN
        return membership is Membership.ADMIN

    async def is_member(self, of: Chat) -> bool:
        """Whether the sender is in a chat, or was seen there if Telegram will not say."""
        membership = await self._membership(of)
        return await counts_as_member(self.services.db.reader, membership, of, self.person)

    async def _membership(self, chat: Chat) -> Membership:
        return await ask_membership(self.services.messenger, chat, self.event.user.id)
