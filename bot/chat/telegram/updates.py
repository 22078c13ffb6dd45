"""Telegram's updates as our events."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

import telegram
from telegram.constants import ChatID, ChatMemberStatus, ChatType, MessageEntityType

from bot.chat.messages.content import ChatAddress
from bot.chat.messages.events import Event, Kind, User
from bot.chat.telegram.client import Identity

_WORD = "[A-Za-z0-9_Ａ-Ｚａ-ｚ０-９＿]"
_COMMAND = re.compile(rf"\s*[/／]({_WORD}+)(?:[@＠]({_WORD}+))?(.*)", re.DOTALL)
"""Not Telegram's `bot_command` entity, which a full-width slash does not get."""

_NOBODY = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)
_BULKY = ("reply_markup", "photo", "entities", "caption_entities")
_OUT = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)


def event_of(body: dict[str, Any], me: Identity) -> Event | None:
    """None for all that the bot does not act on, an edited message included."""
    tapped = body.get("callback_query", {}).get("message")
    if tapped:
        # Its keyboard, picture and markup would take longer to read than all the rest.
        bare = {name: value for name, value in tapped.items() if name not in _BULKY}
        body = body | {"callback_query": body["callback_query"] | {"message": bare}}
    update = telegram.Update.de_json(body, None)
    chat, sender = update.effective_chat, update.effective_user
    if chat is None or sender is None or chat.type == ChatType.CHANNEL:
        return None
    event = Event(
        update_id=update.update_id,
        kind=Kind.TEXT,
        place=ChatAddress(chat.id),
        title=chat.title or "",
        user=_user(sender),
    )
    if update.callback_query:
        return _tap(event, update.callback_query, tapped)
    if update.message:
        return _message(event, update.message, me)
    if change := update.my_chat_member:
        was_out, is_out = (
            member.status in _OUT for member in (change.old_chat_member, change.new_chat_member)
        )
        if was_out != is_out:
            return replace(event, kind=Kind.REMOVED if is_out else Kind.ADDED)
    return None


def _user(user: telegram.User) -> User:
    return User(user.id, user.full_name, user.username, user.language_code, user.id in _NOBODY)


def _place(message: telegram.Message) -> ChatAddress:
    """An ordinary reply carries a thread id too, and that is no topic."""
    in_topic = message.is_topic_message and message.chat.type != ChatType.PRIVATE
    return ChatAddress(message.chat_id, (message.message_thread_id or 0) if in_topic else 0)


def _tap(event: Event, query: telegram.CallbackQuery, tapped: dict[str, Any]) -> Event:
    data = query.data if isinstance(query.data, str) else ""
    route, _, rest = data.partition(":")
    event = replace(event, kind=Kind.TAP, route=route, text=rest, tap_id=query.id)
    message = query.message
    if not isinstance(message, telegram.Message):
        return event
    rows = tapped.get("reply_markup", {}).get("inline_keyboard", ())
    return replace(
        event,
        place=_place(message),
        message_id=message.message_id,
        posted_at=message.date.timestamp(),
        on_picture=bool(tapped.get("photo") or message.document),
        offered=any(button.get("callback_data") == data for row in rows for button in row),
    )


def _message(event: Event, message: telegram.Message, me: Identity) -> Event | None:
    if new := message.migrate_to_chat_id:
        return replace(event, kind=Kind.MOVED, place=ChatAddress(new), former_chat=message.chat_id)
    if old := message.migrate_from_chat_id:
        return replace(event, kind=Kind.MOVED, former_chat=old)
    if leaver := message.left_chat_member:
        kind = Kind.REMOVED if leaver.id == me.id else Kind.LEFT
        return replace(event, kind=kind, user=_user(leaver))
    if not message.text:
        return None
    named = message.parse_entities([MessageEntityType.TEXT_MENTION])
    event = replace(
        event,
        place=_place(message),
        message_id=message.message_id,
        sent_at=message.date.timestamp(),
        text=message.text.strip(),
        mentions=tuple((words, entity.user.id) for entity, words in named.items() if entity.user),
    )
    if posing := message.sender_chat:
        user = replace(event.user, anonymous=True, is_the_chat=posing.id == message.chat_id)
        event = replace(event, user=user)
    if command := _COMMAND.match(message.text):
        name, addressee = (_plain(word or "") for word in command.group(1, 2))
        if message.forward_origin or addressee not in ("", me.username.lower()):
            return None
        return replace(event, kind=Kind.COMMAND, route=name, text=command[3].strip())
    return event if message.chat.type == ChatType.PRIVATE or _answers(message, me) else None


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


def _answers(message: telegram.Message, me: Identity) -> bool:
    asked = message.reply_to_message
    return asked is not None and asked.from_user is not None and asked.from_user.id == me.id
