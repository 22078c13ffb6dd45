"""People, chats, messages and taps, each with its JSON form in the Bot API."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from bot.sandbox.errors import Json

ADMINS = ("creator", "administrator")
PRESENT = (*ADMINS, "member")

_ADMIN_RIGHTS = dict.fromkeys(
    (
        "can_manage_chat",
        "can_delete_messages",
        "can_manage_video_chats",
        "can_restrict_members",
        "can_change_info",
        "can_invite_users",
    ),
    True,
) | dict.fromkeys(
    (
        "can_be_edited",
        "is_anonymous",
        "can_promote_members",
        "can_post_stories",
        "can_edit_stories",
        "can_delete_stories",
    ),
    False,
)


@dataclass(eq=False)
class Person:
    """A Telegram user, or the bot."""

    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False
    deactivated: bool = False

    def json(self) -> Json:
        return _without_none(
            id=self.id,
            is_bot=self.is_bot,
            first_name=self.name,
            username=self.username,
            language_code=self.language,
        )


ANONYMOUS_ADMIN = Person(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
ANOTHER_BOT = Person(7_000_000_002, "Another bot", username="another_bot", is_bot=True)
CHANNEL = Person(136817688, "Channel", username="Channel_Bot", is_bot=True)
_CHANNEL_CHAT = {"id": -1009999999999, "type": "channel", "title": "Channel"}


@dataclass(eq=False)
class Chat:
    """A group, or the bot's private chat with `person`. `statuses` includes the bot's."""

    id: int
    kind: str
    message_ids: Iterator[int] = field(repr=False)
    title: str = ""
    person: Person | None = None
    forum: bool = False
    photos_allowed: bool = True
    documents_allowed: bool = True
    announces_leavers: bool = True
    """A large supergroup does not."""
    hides_members: bool = False
    """Whether `getChatMember` is refused, unless the bot is an admin."""
    last_bot: Person | None = field(default=None, repr=False)
    """The bot that wrote here last."""
    upgraded_to: int | None = None
    statuses: dict[int, str] = field(default_factory=dict, repr=False)
    topics: dict[int, "Message"] = field(default_factory=dict, repr=False)
    closed_topics: set[int] = field(default_factory=set, repr=False)
    by_id: dict[int, "Message"] = field(default_factory=dict, repr=False)

    @property
    def messages(self) -> list["Message"]:
        """The messages that are not deleted, oldest first."""
        return list(self.by_id.values())

    @property
    def last(self) -> "Message":
        return self.by_id[next(reversed(self.by_id))]

    def status(self, person: Person) -> str:
        return self.statuses.get(person.id, "left")

    def has(self, person: Person) -> bool:
        """Whether this person is in the chat now."""
        return self.status(person) in PRESENT

    def json(self) -> Json:
        if person := self.person:
            return _without_none(
                id=self.id, type=self.kind, first_name=person.name, username=person.username
            )
        return _without_none(
            id=self.id, type=self.kind, title=self.title, is_forum=self.forum or None
        )

    def member_json(self, person: Person) -> Json:
        """The Bot API's `ChatMember` for this person."""
        status = self.status(person)
        details: dict[str, Json] = {
            "creator": {"is_anonymous": False},
            "administrator": _ADMIN_RIGHTS,
            "kicked": {"until_date": 0},
        }
        return {"user": person.json(), "status": status, **details.get(status, {})}


@dataclass(frozen=True, eq=False)
class File:
    """A document, or a photo if it has a size."""

    id: str
    name: str
    content: bytes = field(repr=False)
    size: tuple[int, int] | None = None

    def json(self) -> Json:
        file = {"file_id": self.id, "file_unique_id": self.id, "file_size": len(self.content)}
        if self.size:
            return {"photo": [file | {"width": self.size[0], "height": self.size[1]}]}
        return {"document": file | {"file_name": self.name}}


@dataclass(eq=False)
class Message:
    """A message, which edits change in place. With a file, `text` is the caption."""

    id: int
    chat: Chat = field(repr=False)
    sender: Person = field(repr=False)
    date: float = field(repr=False)
    text: str = ""
    entities: list[Json] = field(default_factory=list, repr=False)
    file: File | None = None
    markup: Json | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    topic: int | None = None
    service: Json | None = None
    silent: bool = False
    edited: float | None = None
    revision: int = field(default=0, repr=False)

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file and self.file.size else None

    @property
    def document(self) -> bytes | None:
        return self.file.content if self.file and not self.file.size else None

    @property
    def keyboard(self) -> list[list[Json]]:
        rows: list[list[Json]] = (self.markup or {}).get("inline_keyboard", [])
        return rows

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    @property
    def deleted(self) -> bool:
        return self.id not in self.chat.by_id

    @property
    def thread(self) -> int | None:
        """The `message_thread_id`: the topic, or in a supergroup the first of a reply chain."""
        if self.topic or not self.reply_to or self.chat.kind != "supergroup":
            return self.topic
        root = self.reply_to
        while root.reply_to:
            root = root.reply_to
        return root.id

    def json(self, *, quoted: bool = False) -> Json:
        """The Bot API's `Message`. A `quoted` one leaves out the message that it replies to."""
        text, entities = ("caption", "caption_entities") if self.file else ("text", "entities")
        # In a topic, a message that answers nothing is a reply to the topic's creation.
        parent = self.reply_to or self.chat.topics.get(self.topic or 0)
        if quoted or parent is self or (parent and parent.deleted):
            parent = None
        sender_chats = {ANONYMOUS_ADMIN: self.chat.json(), CHANNEL: _CHANNEL_CHAT}
        return _without_none(
            message_id=self.id,
            chat=self.chat.json(),
            sender_chat=sender_chats.get(self.sender),
            date=int(self.date),
            edit_date=None if self.edited is None else int(self.edited),
            message_thread_id=self.thread,
            is_topic_message=True if self.topic else None,
            reply_to_message=parent.json(quoted=True) if parent else None,
            reply_markup=self.markup if self.keyboard else None,
            **{"from": self.sender.json(), text: self.text or None},
            **{entities: self.entities or None},
            **(self.file.json() if self.file else {}),
            **(self.service or {}),
        )


@dataclass(frozen=True)
class Answer:
    """The bot's answer to a tap: a toast, an alert or a link to open."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False)
class Tap:
    """A press of a button. `answer` is None until the bot answers it."""

    id: str
    time: float
    answer: Answer | None = None


def _without_none(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}
