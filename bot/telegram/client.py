"""The Bot API, through python-telegram-bot."""

import logging
import warnings
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, Literal, NamedTuple, Self, cast

import telegram
from telegram.constants import ChatMemberStatus, ParseMode
from telegram.warnings import PTBDeprecationWarning

from bot.chat.content import TOAST_LIMIT, Content, Keyboard, Place, units
from bot.config import Config
from bot.outbox.messenger import Barred, Failure, Membership, Moved, Muted, Rejected, Unreachable
from bot.telegram.failures import NotModified, translated
from bot.telegram.transport import TIMEOUT, Transport

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "callback_query", "my_chat_member")
PLACEHOLDER_LIMIT = 64
_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)


class Identity(NamedTuple):
    id: int
    username: str
    can_join_groups: bool


def _markup(keyboard: Keyboard) -> telegram.InlineKeyboardMarkup | None:
    rows = [
        [
            telegram.InlineKeyboardButton(
                button.label,
                callback_data=button.data or None,
                url=button.url or None,
                style=button.style,
            )
            for button in row
        ]
        for row in keyboard
        if row
    ]
    return telegram.InlineKeyboardMarkup(rows) if rows else None


def _cut(text: str, limit: int) -> str:
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


class Client:
    """The `Messenger` that speaks to Telegram, or to the server that stands in for it."""

    def __init__(self, config: Config) -> None:
        # Updates are fetched raw, so that one which cannot be read does not fail its whole batch.
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
        # Both types that `retry_after` may have are handled.
        warnings.filterwarnings("ignore", ".*retry_after", PTBDeprecationWarning)
        self.identity = Identity(0, "", False)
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

    def _call(self) -> AbstractContextManager[None]:
        return translated(self._token)

    async def identify(self) -> Identity:
        with self._call():
            me = await self._bot.get_me()
        self.identity = Identity(me.id, me.username or "", me.can_join_groups is not False)
        return self.identity

    async def webhook(self) -> str:
        with self._call():
            return (await self._bot.get_webhook_info()).url

    async def delete_webhook(self) -> None:
        with self._call():
            await self._bot.delete_webhook()

    async def set_menu(
        self,
        where: Literal["private", "group"],
        language: str | None,
        commands: Sequence[tuple[str, str]],
    ) -> None:
        scope = (
            telegram.BotCommandScopeAllPrivateChats()
            if where == "private"
            else telegram.BotCommandScopeAllGroupChats()
        )
        with self._call():
            await self._bot.set_my_commands(commands, scope, language)

    async def updates(self, offset: int | None, seconds: int) -> list[dict[str, Any]]:
        """Confirms those before `offset`, and waits up to `seconds` for more."""
        asked = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        with self._call():
            batch = await self._bot.do_api_request(
                "getUpdates", asked, read_timeout=seconds + TIMEOUT
            )
        return cast("list[dict[str, Any]]", batch)

    def link(self, payload: str) -> str:
        return f"https://t.me/{self.identity.username}?start={payload}"

    async def send(self, place: Place, content: Content, jpeg: bytes | None) -> int:
        markup: telegram.InlineKeyboardMarkup | telegram.ForceReply | None
        markup = _markup(content.keyboard)
        if content.placeholder is not None:
            hint = _cut(content.placeholder, PLACEHOLDER_LIMIT) or None
            markup = telegram.ForceReply(selective=place.chat < 0, input_field_placeholder=hint)
        text = str(content.text)
        rest: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": markup,
            "message_thread_id": place.topic or None,
        }
        with self._call():
            if jpeg:
                sent = await self._bot.send_photo(
                    place.chat, jpeg, text, filename="table.jpg", **rest
                )
            elif file := content.document:
                sent = await self._bot.send_document(
                    place.chat, file.data, text, filename=file.name, **rest
                )
            else:
                sent = await self._bot.send_message(
                    place.chat, text, link_preview_options=_NO_PREVIEW, **rest
                )
        return sent.message_id

    async def edit(self, chat: int, message_id: int, content: Content, jpeg: bytes | None) -> None:
        text = str(content.text)
        which: dict[str, Any] = {
            "chat_id": chat,
            "message_id": message_id,
            "reply_markup": _markup(content.keyboard),
        }
        with suppress(NotModified), self._call():
            if jpeg:
                photo = telegram.InputMediaPhoto(jpeg, text, ParseMode.HTML, filename="table.jpg")
                await self._bot.edit_message_media(photo, **which)
            elif content.picture:
                await self._bot.edit_message_caption(
                    caption=text, parse_mode=ParseMode.HTML, **which
                )
            else:
                await self._bot.edit_message_text(
                    text, parse_mode=ParseMode.HTML, link_preview_options=_NO_PREVIEW, **which
                )

    async def edit_keyboard(self, chat: int, message_id: int, keyboard: Keyboard) -> None:
        with suppress(NotModified), self._call():
            await self._bot.edit_message_reply_markup(
                chat, message_id, reply_markup=_markup(keyboard)
            )

    async def delete(self, chat: int, message_id: int) -> None:
        await self._attempt(lambda: self._bot.delete_message(chat, message_id))

    async def answer(self, tap_id: str, text: str, alert: bool, url: str) -> None:
        toast = _cut(text, TOAST_LIMIT) or None
        await self._attempt(
            lambda: self._bot.answer_callback_query(tap_id, toast, alert or None, url or None)
        )

    async def _attempt(self, call: Callable[[], Awaitable[object]]) -> None:
        """For a call that is worthless if late: a second try at once, and no more."""
        for _ in range(2):
            try:
                with self._call():
                    await call()
            except Failure as failure:
                log.debug("A call that can be spared failed: %s", failure)
                if type(failure) is Unreachable:
                    continue
            return

    async def membership(self, chat: int, user: int) -> Membership:
        try:
            with self._call():
                member = await self._bot.get_chat_member(chat, user)
        except Moved as moved:
            return await self.membership(moved.chat, user)
        except Barred:
            return Membership.OUTSIDE
        except (Muted, Rejected):
            return Membership.UNKNOWN
        if member.status in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR):
            return Membership.ADMIN
        inside = member.status == ChatMemberStatus.MEMBER or getattr(member, "is_member", False)
        return Membership.MEMBER if inside else Membership.OUTSIDE
