"""The sandbox's model: who is in which chat, and all that people can do there."""

from collections.abc import Callable, Iterable
from itertools import count

from bot.sandbox.changes import Changes
from bot.sandbox.chats import (
    ANONYMOUS_ADMIN,
    ANOTHER_BOT,
    CHANNEL,
    Chat,
    File,
    Message,
    Person,
    Tap,
)
from bot.sandbox.errors import Json
from bot.sandbox.markup import parse_plain
from bot.sandbox.menus import Menus
from bot.sandbox.mini_apps import MiniApps
from bot.sandbox.updates import Updates

BOT_ID = 7_000_000_001
ANSWER_WITHIN = 15  # Seconds after which a tap can no longer be answered.

# Ids past 32 bits, as Telegram's are.
_FIRST_PERSON = 5_000_000_001
_FIRST_GROUP = -4_000_000_001
_FIRST_SUPERGROUP = -1_002_000_000_001
_UPDATE_IDS_AHEAD = 100_000


class World:
    """The people, chats and messages, with a method for each thing that a person can do.

    People and groups get their ids in the order they are added, so ids are the same in every run.
    """

    def __init__(self, now: Callable[[], float], first_id: int = 1) -> None:
        self.now = now
        self.bot = Person(BOT_ID, "Paizhuo", username="paizhuo_sandbox_bot", is_bot=True)
        self.token = f"{BOT_ID}:sandbox-token-that-opens-nothing-else"
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.updates = Updates(now, first_id + _UPDATE_IDS_AHEAD)
        self.menus = Menus()
        self.apps = MiniApps(self.bot, self.token, now)
        self.open_taps: dict[str, Tap] = {}
        self.changes = Changes()
        self.revision = 0
        self.names_revision = 0
        self._first_id = first_id
        self._tap_ids = count(first_id)
        self._message_ids = count(first_id)  # Only a supergroup numbers its own messages.
        self._group_ids = count(_FIRST_GROUP, -1)
        self._supergroup_ids = count(_FIRST_SUPERGROUP, -1)

    # Set-up, which sends the bot no update

    def add_person(
        self,
        name: str,
        language: str | None = "en",
        username: str | None = None,
        *,
        started: bool = False,
    ) -> Person:
        """Adds a person. Unless `started`, the bot cannot write to them until they write to it."""
        person = Person(_FIRST_PERSON + len(self.people), name, language, username)
        self.people[person.id] = person
        dm = self.chats[person.id] = Chat(person.id, "private", self._message_ids, person=person)
        dm.statuses = {person.id: "member", BOT_ID: "member" if started else "left"}
        return person

    def add_group(
        self,
        title: str,
        members: Iterable[Person],
        *,
        admins: Iterable[Person] = (),
        supergroup: bool = False,
        forum: bool = False,
        with_bot: bool = True,
    ) -> Chat:
        """Adds a group, owned by the first of `admins`. As an admin, the bot sees all messages."""
        if supergroup or forum:
            chat = Chat(next(self._supergroup_ids), "supergroup", count(self._first_id), title)
        else:
            chat = Chat(next(self._group_ids), "group", self._message_ids, title)
        chat.forum = forum
        chat.statuses = {person.id: "member" for person in members}
        chat.statuses[BOT_ID] = "member" if with_bot else "left"
        for rank, admin in enumerate(admins):
            chat.statuses[admin.id] = "administrator" if rank or admin.is_bot else "creator"
        self.chats[chat.id] = chat
        return chat

    def dm(self, person: Person) -> Chat:
        """This person's private chat with the bot."""
        return self.chats[person.id]

    def rename(self, person: Person, name: str) -> None:
        person.name = name
        self.touch()
        self.names_revision = self.revision

    def set_language(self, language: str) -> None:
        """Changes the language of everyone's Telegram app."""
        for person in self.people.values():
            person.language = language.lower()
        self.touch()

    # Writing and tapping

    def say(
        self,
        person: Person,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        file: File | None = None,
    ) -> Message:
        """Sends a message as `person`, who may also be `ANONYMOUS_ADMIN` or `CHANNEL`."""
        if not chat.has(person) and person not in (ANONYMOUS_ADMIN, CHANNEL):
            raise ValueError(f"{person.name} is not in this chat")
        if chat.upgraded_to:
            raise ValueError("This group has become a supergroup")
        if chat.person and chat.status(self.bot) == "kicked":
            raise ValueError(f"{person.name} has blocked the bot")
        if chat.person:
            chat.statuses[BOT_ID] = "member"
        message = self.append(chat, person)
        message.text, message.entities = parse_plain(text)
        message.file = file
        message.reply_to, message.topic = reply_to, reply_to.topic if reply_to else topic
        self._deliver("message", message)
        return message

    def let_another_bot_say(self, chat: Chat, text: str) -> None:
        """Has another bot write in a group. Ours is not told, and then gets no bare command."""
        self.append(chat, ANOTHER_BOT).text = text

    def reply(self, person: Person, to: Message, text: str) -> Message:
        return self.say(person, to.chat, text, reply_to=to)

    def edit(self, message: Message, text: str) -> None:
        """Changes the text of a person's message, and tells the bot."""
        message.text, message.entities = parse_plain(text)
        message.edited = self.now()
        self.touch(message)
        self._deliver("edited_message", message)

    def delete(self, message: Message) -> None:
        """Deletes a message. The bot is not told."""
        del message.chat.by_id[message.id]
        message.file = None
        self.touch()

    def tap(self, person: Person, message: Message, data: str, *, bare: bool = False) -> Tap:
        """Sends a tap with this data. As in Telegram, it may be any data, on any message.

        A `bare` tap reaches the bot without its message.
        """
        now, chat = self.now(), message.chat
        while self.open_taps:
            oldest = next(iter(self.open_taps.values()))
            if now - oldest.time <= ANSWER_WITHIN:
                break
            del self.open_taps[oldest.id]
        tap = Tap(str(next(self._tap_ids)), now)
        self.open_taps[tap.id] = tap
        gone = {"message_id": message.id, "chat": chat.json(), "date": 0}
        query = {
            "id": tap.id,
            "from": person.json(),
            "message": gone if message.deleted else message.json(),
            "chat_instance": str(chat.id),
            "data": data,
        }
        if bare:
            del query["message"]
        self.updates.post("callback_query", query)
        self.changes.announce()
        return tap

    def press(self, person: Person, message: Message, label: str) -> Tap:
        """Taps the button with this label, or else the first whose label contains it."""
        found = [button for button in message.buttons if label in button["text"]]
        if not found:
            raise LookupError(f"No {label!r} among {[each['text'] for each in message.buttons]}")
        button = min(found, key=lambda each: each["text"] != label)
        return self.tap(person, message, button["callback_data"])

    def open_link(self, person: Person, url: str) -> Message:
        """Follows a deep link, or a bare payload, and presses Start."""
        self.unblock(person)
        payload = url.removeprefix(self.link).removeprefix("?start=")
        return self.say(person, self.dm(person), f"/start {payload}")

    @property
    def link(self) -> str:
        """The bot's t.me address."""
        return f"https://t.me/{self.bot.username}"

    # Membership and topics

    def block(self, person: Person) -> None:
        self._set_bot_status(self.dm(person), person, "kicked")

    def unblock(self, person: Person) -> None:
        if self.dm(person).status(self.bot) == "kicked":
            self._set_bot_status(self.dm(person), person, "member")

    def join(self, person: Person, chat: Chat) -> None:
        self._set_status(chat, person, person, "member")
        self._post_service_message(chat, person, {"new_chat_members": [person.json()]})

    def leave(self, person: Person, chat: Chat) -> None:
        self._set_status(chat, person, person, "left")
        if chat.announces_leavers:
            self._post_service_message(chat, person, {"left_chat_member": person.json()})

    def add_bot(self, chat: Chat, by: Person) -> None:
        self._set_bot_status(chat, by, "member")
        self._post_service_message(chat, by, {"new_chat_members": [self.bot.json()]})

    def kick_bot(self, chat: Chat, by: Person) -> None:
        self._set_bot_status(chat, by, "left" if by is self.bot else "kicked")
        notice = self._post_service_message(chat, by, {"left_chat_member": self.bot.json()})
        self.updates.post("message", notice.json())

    def upgrade(self, group: Chat, by: Person) -> Chat:
        """Turns a group into a supergroup with a new id and new message ids, and returns it."""
        chat = self.add_group(group.title, (), supergroup=True, with_bot=False)
        chat.statuses = group.statuses | chat.statuses
        chat.photos_allowed, chat.documents_allowed = group.photos_allowed, group.documents_allowed
        group.upgraded_to = chat.id
        self._set_bot_status(chat, by, group.status(self.bot))
        self._post_service_message(group, by, {"migrate_to_chat_id": chat.id})
        self._post_service_message(chat, ANONYMOUS_ADMIN, {"migrate_from_chat_id": group.id})
        return chat

    def add_topic(self, forum: Chat, by: Person, name: str) -> int:
        """Creates a forum topic, and returns its `message_thread_id`."""
        if not forum.forum:
            raise ValueError("Only a forum has topics")
        message = self.append(forum, by)
        message.service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        message.topic = message.id
        forum.topics[message.id] = message
        self._deliver("message", message)
        return message.id

    def close_topic(self, forum: Chat, by: Person, topic: int) -> None:
        forum.closed_topics.add(topic)
        self._post_service_message(forum, by, {"forum_topic_closed": {}}, topic)

    def delete_topic(self, forum: Chat, topic: int) -> None:
        """Deletes a topic and its messages. The bot is not told."""
        del forum.topics[topic]
        for message in forum.messages:
            if message.topic == topic:
                self.delete(message)

    # Shared with the bot's methods

    def append(self, chat: Chat, sender: Person) -> Message:
        """Adds an empty message to the chat, for the caller to fill in."""
        message = Message(next(chat.message_ids), chat, sender, self.now())
        chat.by_id[message.id] = message
        if sender in (self.bot, ANOTHER_BOT):
            chat.last_bot = sender
        self.touch(message)
        return message

    def touch(self, message: Message | None = None) -> None:
        """Notes a change that the page should show."""
        self.revision += 1
        if message:
            message.revision = self.revision
        self.changes.announce()

    def _post_service_message(
        self, chat: Chat, by: Person, event: Json, topic: int | None = None
    ) -> Message:
        message = self.append(chat, by)
        message.service, message.topic = event, topic
        self._deliver("message", message)
        return message

    def _deliver(self, kind: str, message: Message) -> None:
        """Sends the bot an update for this message, if Telegram's privacy mode would.

        Unless it is an admin, a bot in a group sees only commands, replies to itself and service
        messages. A command that names no bot goes only to the bot that wrote last.
        """
        chat = message.chat
        is_command = any(e["type"] == "bot_command" and e["offset"] == 0 for e in message.entities)
        if chat.has(self.bot) and (
            chat.person
            or chat.status(self.bot) == "administrator"
            or message.service
            or (message.reply_to and message.reply_to.sender is self.bot)
            or (is_command and (chat.last_bot is not ANOTHER_BOT or "@" in message.text.split()[0]))
        ):
            self.updates.post(kind, message.json())

    def _set_bot_status(self, chat: Chat, by: Person, status: str) -> None:
        self._set_status(chat, self.bot, by, status)

    def _set_status(self, chat: Chat, member: Person, by: Person, status: str) -> None:
        """Changes a member's status. The bot is told of its own, and as an admin of anyone's."""
        before = chat.member_json(member)
        chat.statuses[member.id] = status
        change = {
            "chat": chat.json(),
            "from": by.json(),
            "date": int(self.now()),
            "old_chat_member": before,
            "new_chat_member": chat.member_json(member),
        }
        if member is self.bot:
            self.updates.post("my_chat_member", change)
        elif chat.status(self.bot) == "administrator":
            self.updates.post("chat_member", change)
        self.touch()
