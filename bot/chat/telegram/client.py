"""Calls the Bot API through python-telegram-bot."""

import logging
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, Literal, NamedTuple, Self, cast

import telegram
from telegram.constants import ChatMemberStatus, ParseMode
from telegram.warnings import PTBDeprecationWarning

from bot.chat.messages.content import TOAST_LIMIT, Button, ChatAddress, Content, Keyboard, units
from bot.chat.outbox.messenger import (
    BotBlocked,
    Failure,
    Membership,
    Moved,
    Muted,
    NoDocuments,
    NoPictures,
    Rejected,
    Unreachable,
)
from bot.chat.telegram.failures import NotModified, translated_errors
from bot.chat.telegram.transport import TIMEOUT, Transport
from bot.config import Config

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
PLACEHOLDER_LIMIT = 64
_PHOTO = "table.jpg"
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


class Identity(NamedTuple):
    """The bot's own account."""

    id: int
    username: str
    can_join_groups: bool
    has_main_web_app: bool = False
    """Whether BotFather has a Mini App for `?startapp=` links to open."""


def is_in_chat(member: telegram.ChatMember) -> bool:
    """Whether a user with this status is in the chat. A restricted one may be in or out."""
    if isinstance(member, telegram.ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


def _button_json(button: Button) -> dict[str, object]:
    fields = {
        "text": button.label,
        "callback_data": button.data,
        "url": button.url,
        "web_app": button.web_app and {"url": button.web_app},
        "style": button.style,
    }
    return {name: value for name, value in fields.items() if value}


def _keyboard_json(keyboard: Keyboard) -> dict[str, object] | None:
    rows = [list(map(_button_json, row)) for row in keyboard if row]
    return {"inline_keyboard": rows} if rows else None


def _truncate(text: str, limit: int) -> str:
    """Cuts text to `limit` UTF-16 units, with an ellipsis if it was longer."""
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


class Client:
    """The `Messenger` for a Bot API server, with the calls for start-up and polling too."""

    def __init__(self, config: Config) -> None:
        # The library warns when `_request` calls a method for which it has a wrapper.
        warnings.filterwarnings("ignore", "Please use 'Bot\\.")
        # Both types that `retry_after` may have are handled.
        warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)
        self.identity = Identity(0, "", False)
        self.app_url = config.web_url and f"{config.web_url}/"
        self._token = config.token
        self._transport = Transport(config.api_url)
        self._bot = telegram.Bot(
            config.token,
            base_url=f"{config.api_url}/bot",
            base_file_url=f"{config.api_url}/file/bot",
            request=self._transport,
            get_updates_request=self._transport,
        )

    async def __aenter__(self) -> Self:
        await self._transport.initialize()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._transport.shutdown()

    def _translated_errors(self) -> AbstractContextManager[None]:
        return translated_errors(self._token)

    async def identify(self) -> Identity:
        """Asks who the bot is, and keeps the answer in `identity`."""
        with self._translated_errors():
            me = await self._bot.get_me()
        self.identity = Identity(
            me.id, me.username or "", me.can_join_groups is not False, bool(me.has_main_web_app)
        )
        return self.identity

    async def webhook(self) -> str:
        """The URL of the bot's webhook, or "" if it has none."""
        with self._translated_errors():
            return (await self._bot.get_webhook_info()).url

    async def delete_webhook(self) -> None:
        """Removes any webhook, since Telegram refuses polling while one is set."""
        with self._translated_errors():
            await self._bot.delete_webhook()

    async def set_menu(
        self,
        where: Literal["private", "group"],
        language: str | None,
        commands: Sequence[tuple[str, str]],
    ) -> None:
        """Sets the command menu of groups or private chats, for one language or as the default."""
        scope = (
            telegram.BotCommandScopeAllPrivateChats()
            if where == "private"
            else telegram.BotCommandScopeAllGroupChats()
        )
        with self._translated_errors():
            await self._bot.set_my_commands(commands, scope, language)

    async def set_menu_button(self, button: Button | None) -> None:
        """Puts a `web_app` button beside the message box of every private chat.

        None brings back the button that lists the commands.
        """
        shown = {"type": "web_app", **_button_json(button)} if button else {"type": "default"}
        await self._request("setChatMenuButton", menu_button=shown)

    async def _request(self, method: str, wait: float = TIMEOUT, /, **parameters: object) -> Any:
        """Makes a call with plain JSON for its parameters and result.

        The calls of every move use this. The library's objects for a keyboard, and for the message
        that comes back, would cost more CPU than the move itself.
        """
        with self._translated_errors():
            return await self._bot.do_api_request(method, parameters, read_timeout=wait)

    async def updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Confirms the updates before `offset`, and waits up to `seconds` for more.

        They are returned as raw JSON, so that an unreadable one does not fail its whole batch.
        """
        parameters = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        batch = await self._request("getUpdates", seconds + TIMEOUT, **parameters)
        return cast("list[dict[str, Any]]", batch)

    @property
    def username(self) -> str:
        return self.identity.username

    def link(self, payload: str) -> str:
        return f"https://t.me/{self.username}?start={payload}"

    def app_link(self, payload: str) -> str | None:
        if not self.identity.has_main_web_app:
            return None
        return f"https://t.me/{self.username}?startapp={payload}"

    async def send(self, place: ChatAddress, content: Content, jpeg: bytes | None) -> int:
        markup: object = _keyboard_json(content.keyboard)
        if content.placeholder is not None:
            hint = _truncate(content.placeholder, PLACEHOLDER_LIMIT) or None
            markup = telegram.ForceReply(selective=place.chat < 0, input_field_placeholder=hint)
        text = str(content.text)
        send = partial(
            self._request,
            chat_id=place.chat,
            message_thread_id=place.topic if place.topic > 0 else None,
            parse_mode=ParseMode.HTML,
            reply_markup=markup,
        )
        if jpeg:
            sent = await send("sendPhoto", photo=telegram.InputFile(jpeg, _PHOTO), caption=text)
        elif content.photo_id:
            sent = await send("sendPhoto", photo=content.photo_id, caption=text)
        elif file := content.document:
            document = telegram.InputFile(file.data, file.name, read_file_handle=False)
            try:
                sent = await send("sendDocument", document=document, caption=text)
            except NoPictures as refusal:  # A ban on all media has the same words for both.
                raise NoDocuments(refusal) from None
        else:
            sent = await send("sendMessage", text=text, link_preview_options=_NO_PREVIEW)
        return int(sent["message_id"])

    async def edit(self, chat: int, message_id: int, content: Content, jpeg: bytes | None) -> None:
        text, html = str(content.text), ParseMode.HTML
        edit = partial(self._edit, chat, message_id, content.keyboard)
        if jpeg:
            media = {"type": "photo", "media": "attach://new", "caption": text, "parse_mode": html}
            await edit("editMessageMedia", media=media, new=telegram.InputFile(jpeg, _PHOTO))
        elif content.picture:
            await edit("editMessageCaption", caption=text, parse_mode=html)
        else:
            await edit(
                "editMessageText", text=text, parse_mode=html, link_preview_options=_NO_PREVIEW
            )

    async def edit_keyboard(self, chat: int, message_id: int, keyboard: Keyboard) -> None:
        await self._edit(chat, message_id, keyboard, "editMessageReplyMarkup")

    async def _edit(
        self, chat: int, message_id: int, keyboard: Keyboard, method: str, **parameters: Any
    ) -> None:
        target = {
            "chat_id": chat,
            "message_id": message_id,
            "reply_markup": _keyboard_json(keyboard),
        }
        with suppress(NotModified):
            await self._request(method, **target, **parameters)

    async def delete(self, chat: int, message_id: int) -> None:
        await self._best_effort(lambda: self._bot.delete_message(chat, message_id))

    async def answer(self, tap_id: str, text: str, alert: bool, url: str) -> None:
        toast = _truncate(text, TOAST_LIMIT) or None
        await self._best_effort(
            lambda: self._bot.answer_callback_query(tap_id, toast, alert or None, url or None)
        )

    async def _best_effort(self, call: Callable[[], Awaitable[object]]) -> None:
        """Makes a call that is useless if late. Retries once if unreachable, and never raises."""
        for _ in range(2):
            try:
                with self._translated_errors():
                    await call()
            except Failure as failure:
                log.debug("An optional call failed: %s", failure)
                if type(failure) is Unreachable:
                    continue
            return

    async def membership(self, chat: int, user: int) -> Membership:
        try:
            member = await self._member(chat, user)
        except Moved as moved:
            return await self.membership(moved.chat, user)
        except BotBlocked:
            return Membership.OUTSIDE
        except (Muted, Rejected):
            return await self._membership_by_admins(chat, user)
        if member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR):
            return Membership.ADMIN
        return Membership.MEMBER if is_in_chat(member) else Membership.OUTSIDE

    async def _membership_by_admins(self, chat: int, user: int) -> Membership:
        """Looks in the list of admins, which Telegram may give when it hides the members."""
        try:
            with self._translated_errors():
                admins = await self._bot.get_chat_administrators(chat)
        except Failure:
            return Membership.UNKNOWN
        is_admin = any(admin.user.id == user for admin in admins)
        return Membership.ADMIN if is_admin else Membership.NOT_ADMIN

    async def has_left(self, group: int, user: int) -> bool:
        return not is_in_chat(await self._member(group, user))

    async def _member(self, chat: int, user: int) -> telegram.ChatMember:
        with self._translated_errors():
            return await self._bot.get_chat_member(chat, user)

    async def moved_to(self, group: int, user: int) -> int | None:
        """Asks about a member, since a group that has moved then fails with its new id.

        Neither `getChat` nor a question about the bot's own membership does.
        """
        try:
            await self._request("getChatMember", chat_id=group, user_id=user)
        except Moved as moved:
            return moved.chat
        except (BotBlocked, Muted, Rejected):
            pass
        return None
