"""The methods of the Bot API that the bot may call."""

import math
from collections.abc import Callable
from functools import partial

from bot.sandbox.chats import ADMINS, Answer, Chat, File, Message, Person
from bot.sandbox.content import Files, read_text
from bot.sandbox.errors import ApiError, Json, bad_request, forbidden
from bot.sandbox.keyboards import is_payload, read_markup
from bot.sandbox.limits import FloodControl, Limits
from bot.sandbox.markup import units
from bot.sandbox.parameters import Parameters
from bot.sandbox.world import ANSWER_WITHIN, World

MAX_TOAST = 200
MAX_UPDATES = 100
MAX_POLL_SECONDS = 50
DELETE_WITHIN = 48 * 3600
LOGGED_OUT_SECONDS = 600

_GIFTS = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)


class Methods:
    """Carries out the bot's calls on a `World`, and refuses what Telegram would refuse."""

    def __init__(self, world: World, limits: Limits | None) -> None:
        self.files = Files()
        self._world = world
        self._flood = FloodControl(limits) if limits else None
        self._logged_out_until = -math.inf
        self._immediate: dict[str, Callable[[Parameters], object]] = {
            "getMe": self._get_me,
            "logOut": self._log_out,
            "getWebhookInfo": self._get_webhook_info,
            "setWebhook": self._set_webhook,
            "deleteWebhook": self._set_webhook,
            "setMyCommands": self._set_my_commands,
            "setChatMenuButton": self._set_menu_button,
            "getChatMenuButton": self._get_menu_button,
            "sendMessage": partial(self._send, None),
            "sendPhoto": partial(self._send, "photo"),
            "sendDocument": partial(self._send, "document"),
            "editMessageText": self._edit_text,
            "editMessageCaption": self._edit_caption,
            "editMessageMedia": self._edit_media,
            "editMessageReplyMarkup": self._edit_keyboard,
            "deleteMessage": self._delete,
            "answerCallbackQuery": self._answer,
            "getChat": self._get_chat,
            "getChatMember": self._get_chat_member,
            "getChatAdministrators": self._get_chat_administrators,
            "leaveChat": self._leave_chat,
        }
        self._names = {name.lower(): name for name in (*self._immediate, "getUpdates")}

    def canonical_name(self, name: str) -> str:
        """A method's name as the Bot API documents it. Callers may use any letter case."""
        return self._names.get(name.lower(), name)

    async def call(self, name: str, params: Parameters) -> object:
        """Runs a method and returns its result. Raises `ApiError`."""
        if self._world.now() < self._logged_out_until:
            raise ApiError(400, "Logged out")
        if name == "getUpdates":
            return await self._get_updates(params)
        if name not in self._immediate:
            raise ApiError(404, "Not Found")
        return self._immediate[name](params)

    # The bot and its updates

    def _get_me(self, params: Parameters) -> Json:
        return self._world.bot.json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": False,
            "supports_inline_queries": False,
            "has_main_web_app": self._world.apps.main_url is not None,
        }

    def _log_out(self, params: Parameters) -> bool:
        self._logged_out_until = self._world.now() + LOGGED_OUT_SECONDS
        return True

    async def _get_updates(self, params: Parameters) -> list[Json]:
        updates = self._world.updates
        if isinstance(allowed := params.values.get("allowed_updates"), list):
            updates.allowed = allowed
        limit = min(max(params.number("limit", MAX_UPDATES), 1), MAX_UPDATES)
        offset, seconds = params.number("offset"), min(params.number("timeout"), MAX_POLL_SECONDS)
        if self._flood:
            seconds = max(seconds, self._flood.least_poll_seconds(offset, self._world.now()))
        # Wakes whoever waits for updates to be confirmed. They run after the poll has begun.
        self._world.changes.announce()
        return await updates.poll(offset, limit, seconds)

    def _get_webhook_info(self, params: Parameters) -> Json:
        updates = self._world.updates
        return {
            "url": updates.webhook,
            "has_custom_certificate": False,
            "pending_update_count": len(updates),
        }

    def _set_webhook(self, params: Parameters) -> bool:
        url = params.text("url")
        if url and not url.startswith("https://"):
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        self._world.updates.set_webhook(url, drop_pending=params.flag("drop_pending_updates"))
        return True

    def _set_my_commands(self, params: Parameters) -> bool:
        commands = params.values.get("commands") or []
        scope = params.values.get("scope") or {"type": "default"}
        self._world.menus.register(commands, scope, params.text("language_code"))
        self._world.touch()
        return True

    def _set_menu_button(self, params: Parameters) -> bool:
        button = params.values.get("menu_button") or {"type": "default"}
        self._world.apps.set_menu_button(button, self._menu_owner(params))
        self._world.touch()
        return True

    def _get_menu_button(self, params: Parameters) -> Json:
        return self._world.apps.menu_button(self._menu_owner(params))

    def _menu_owner(self, params: Parameters) -> int:
        """The person whose menu button a call is about, or 0 for the default one."""
        if params.text("chat_id") and params.number("chat_id") not in self._world.people:
            raise bad_request("invalid chat_id specified")
        return params.number("chat_id")

    # Messages

    def _send(self, kind: str | None, params: Parameters) -> Json:
        markup = read_markup(
            params.values.get("reply_markup"), private=params.number("chat_id") > 0
        )
        chat = _not_upgraded(self._writable_chat(params))
        text, entities = read_text(params.values, "caption" if kind else "text", self._find_user)
        file = self._file(chat, kind, params.text(kind), params) if kind else None
        parent = self._replied_to(chat, params)
        topic = params.number("message_thread_id") or (parent.topic if parent else None)
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        if topic in chat.closed_topics:
            raise bad_request("TOPIC_CLOSED")
        self._check_flood(chat, params)
        message = self._world.append(chat, self._world.bot)
        message.text, message.entities, message.file, message.markup = text, entities, file, markup
        message.reply_to, message.topic = parent, topic
        message.silent = params.flag("disable_notification")
        return message.json()

    def _replied_to(self, chat: Chat, params: Parameters) -> Message | None:
        reply = params.values.get("reply_parameters") or {
            "message_id": params.number("reply_to_message_id"),
            "allow_sending_without_reply": params.flag("allow_sending_without_reply"),
        }
        parent = chat.by_id.get(int(reply["message_id"]))
        if reply["message_id"] and not parent and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        return parent

    def _edit_text(self, params: Parameters) -> Json:
        message = self._editable(params)
        if message.file:
            raise bad_request("there is no text in the message to edit")
        return self._edit(message, params, *read_text(params.values, "text", self._find_user), None)

    def _edit_caption(self, params: Parameters) -> Json:
        message = self._editable(params)
        if not message.file:
            raise bad_request("there is no caption in the message to edit")
        text, entities = read_text(params.values, "caption", self._find_user)
        return self._edit(message, params, text, entities, message.file)

    def _edit_media(self, params: Parameters) -> Json:
        message = self._editable(params)
        if not (media := params.values.get("media")):
            raise bad_request('parameter "media" is required')
        if media["type"] not in ("photo", "document"):
            raise bad_request(f'can\'t parse InputMedia: type "{media["type"]}" is unsupported')
        file = self._file(message.chat, media["type"], media["media"], params)
        return self._edit(message, params, *read_text(media, "caption", self._find_user), file)

    def _edit_keyboard(self, params: Parameters) -> Json:
        message = self._editable(params)
        return self._edit(message, params, message.text, message.entities, message.file)

    def _editable(self, params: Parameters) -> Message:
        message = self._writable_chat(params).by_id.get(params.number("message_id"))
        if not message:
            raise bad_request("message to edit not found")
        forced_reply = message.markup and not message.keyboard
        frozen = message.service or forced_reply or message.chat.upgraded_to
        if message.sender is not self._world.bot or frozen:
            raise bad_request("message can't be edited")
        return message

    def _edit(
        self,
        message: Message,
        params: Parameters,
        text: str,
        entities: list[Json],
        file: File | None,
    ) -> Json:
        markup = read_markup(params.values.get("reply_markup"), private=message.chat.id > 0)
        if markup and "inline_keyboard" not in markup:
            raise bad_request("inline keyboard expected")
        self._check_flood(message.chat, params)
        shown = (message.text, message.entities, message.file, message.markup)
        if shown == (text, entities, file, markup):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        message.text, message.entities, message.file, message.markup = text, entities, file, markup
        message.edited = self._world.now()
        self._world.touch(message)
        return message.json()

    def _delete(self, params: Parameters) -> bool:
        world, chat = self._world, self._joined_chat(params)
        if not (message := chat.by_id.get(params.number("message_id"))):
            raise bad_request("message to delete not found")
        own = message.sender is world.bot
        allowed = own or chat.person or chat.status(world.bot) == "administrator"
        if not allowed or world.now() - message.date >= DELETE_WITHIN:
            raise bad_request("message can't be deleted" + (" for everyone" if allowed else ""))
        world.delete(message)
        return True

    def _answer(self, params: Parameters) -> bool:
        world = self._world
        tap = world.open_taps.get(params.text("callback_query_id"))
        if not tap or world.now() - tap.time > ANSWER_WITHIN:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        text, url = params.text("text"), params.text("url")
        if units(text) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        link, _, payload = url.removeprefix("https://").partition("?start=")
        if url and not (f"https://{link}" == world.link and is_payload(payload)):
            raise bad_request("URL_INVALID")
        tap.answer = Answer(text, params.flag("show_alert"), url or None)
        del world.open_taps[tap.id]
        return True

    def _file(self, chat: Chat, kind: str, reference: str, params: Parameters) -> File:
        if kind == "photo" and not chat.photos_allowed:
            raise bad_request("not enough rights to send photos to the chat")
        if kind == "document" and not chat.documents_allowed:
            raise bad_request("not enough rights to send documents to the chat")
        return self.files.read(kind, reference, params.uploads)

    def _check_flood(self, chat: Chat, params: Parameters) -> None:
        if self._flood:
            self._flood.admit(chat.id, self._world.now(), upload=bool(params.uploads))

    # Chats and their members

    def _get_chat(self, params: Parameters) -> Json:
        return self._joined_chat(params).json() | {
            "accent_color_id": 0,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys(_GIFTS, False),
        }

    def _get_chat_member(self, params: Parameters) -> Json:
        chat = _not_upgraded(self._joined_chat(params))
        if not (person := self._find_person(params.number("user_id"))):
            raise bad_request("member not found")
        bot = self._world.bot
        if chat.hides_members and person is not bot and chat.status(bot) != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return chat.member_json(person)

    def _get_chat_administrators(self, params: Parameters) -> list[Json]:
        chat = _not_upgraded(self._joined_chat(params))
        if chat.person:
            raise bad_request("there are no administrators in the private chat")
        members = filter(None, map(self._find_person, chat.statuses))
        return [chat.member_json(each) for each in members if chat.status(each) in ADMINS]

    def _leave_chat(self, params: Parameters) -> bool:
        chat = self._joined_chat(params)
        if chat.person:
            raise bad_request("chat member status can't be changed in private chats")
        self._world.kick_bot(chat, self._world.bot)
        return True

    def _joined_chat(self, params: Parameters) -> Chat:
        """The chat that a call names. If it is a group, the bot must be in it."""
        if not params.text("chat_id"):
            raise bad_request("chat_id is empty")
        if not (chat := self._world.chats.get(params.number("chat_id"))):
            raise bad_request("chat not found")
        if not chat.person and not chat.has(self._world.bot):
            how = "was kicked from"
            if chat.status(self._world.bot) == "left":
                how = "is not a member of"
            raise forbidden(f"bot {how} the {chat.kind} chat")
        return chat

    def _writable_chat(self, params: Parameters) -> Chat:
        """The chat that a call names, which must allow the bot to write."""
        chat = self._joined_chat(params)
        if chat.person and chat.person.deactivated:
            raise forbidden("user is deactivated")
        if chat.status(self._world.bot) == "kicked":
            raise forbidden("bot was blocked by the user")
        if chat.status(self._world.bot) == "left":
            raise forbidden("bot can't initiate conversation with a user")
        return chat

    def _find_person(self, user_id: int) -> Person | None:
        world = self._world
        return world.bot if user_id == world.bot.id else world.people.get(user_id)

    def _find_user(self, user_id: int) -> Json | None:
        person = self._find_person(user_id)
        return person.json() if person else None


def _not_upgraded(chat: Chat) -> Chat:
    """Returns the chat, or raises the error that gives its new id if it became a supergroup.

    Telegram gives this error for sends and for questions about members, but not for edits.
    """
    if chat.upgraded_to:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.upgraded_to
        )
    return chat
