"""Converts Telegram's updates into the bot's events."""

import re
from dataclasses import replace
from typing import Any

import telegram
from telegram.constants import ChatID, ChatType, MessageEntityType

from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import ChatAddress
from bot.chat.messages.events import Event, Kind, User
from bot.chat.telegram.client import Identity, is_in_chat
from bot.chat.typed.vocabulary import vocabulary
from bot.core.fold import fold
from games.text import clean

_WORD = "[A-Za-z0-9_Ａ-Ｚａ-ｚ０-９＿]"
_COMMAND = re.compile(rf"\s*[/／]({_WORD}+)(?:[@＠]({_WORD}+))?(.*)", re.DOTALL)
"""A command, its addressee and its arguments. Telegram's own `bot_command` entity would miss one
that is typed with a full-width slash."""
_OTHER_SCRIPT = re.compile(rf"\s*[/／](?!{_WORD})(.+)", re.DOTALL)

_ANONYMOUS_IDS = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)
_SLOW_FIELDS = ("reply_markup", "photo", "entities", "caption_entities")


def event_of(body: dict[str, Any], me: Identity) -> Event | None:
    """The event in a raw update, or None if the bot ignores it, as it does an edited message."""
    tapped = body.get("callback_query", {}).get("message")
    if tapped:
        # The library would take longer to parse these fields than all the rest.
        trimmed = {name: value for name, value in tapped.items() if name not in _SLOW_FIELDS}
        body = body | {"callback_query": body["callback_query"] | {"message": trimmed}}
    update = telegram.Update.de_json(body, None)
    chat, sender = update.effective_chat, update.effective_user
    if chat is None and (query := update.callback_query):
        return Event(
            update_id=update.update_id,
            kind=Kind.BARE_TAP,
            place=ChatAddress(query.from_user.id),
            title="",
            user=_user(query.from_user),
            tap_id=query.id,
        )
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
        return _tap_event(event, update.callback_query, tapped)
    if update.message:
        return _message_event(event, update.message, me)
    if change := update.my_chat_member or update.chat_member:
        return _membership_event(event, change, me)
    return None


def _membership_event(
    event: Event, change: telegram.ChatMemberUpdated, me: Identity
) -> Event | None:
    """The bot's coming or going, or a person's going. Only an admin bot is told of a person's."""
    member = change.new_chat_member
    is_in = is_in_chat(member)
    if is_in == is_in_chat(change.old_chat_member):
        return None
    if member.user.id == me.id:
        return replace(event, kind=Kind.ADDED if is_in else Kind.REMOVED)
    return None if is_in else replace(event, kind=Kind.LEFT, user=_user(member.user))


def _user(user: telegram.User) -> User:
    return User(
        user.id, user.full_name, user.username, user.language_code, user.id in _ANONYMOUS_IDS
    )


def _place(message: telegram.Message) -> ChatAddress:
    """A message's chat and topic. An ordinary reply has a thread id too, which is no topic."""
    in_topic = message.is_topic_message and message.chat.type != ChatType.PRIVATE
    return ChatAddress(message.chat_id, (message.message_thread_id or 0) if in_topic else 0)


def _tap_event(event: Event, query: telegram.CallbackQuery, tapped: dict[str, Any]) -> Event:
    data = query.data if isinstance(query.data, str) else ""
    fields = ButtonData(data)
    route, rest = fields.text(), fields.rest()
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


def _message_event(event: Event, message: telegram.Message, me: Identity) -> Event | None:
    if new := message.migrate_to_chat_id:
        return replace(event, kind=Kind.MOVED, place=ChatAddress(new), former_chat=message.chat_id)
    if old := message.migrate_from_chat_id:
        return replace(event, kind=Kind.MOVED, former_chat=old)
    if leaver := message.left_chat_member:
        kind = Kind.REMOVED if leaver.id == me.id else Kind.LEFT
        return replace(event, kind=kind, user=_user(leaver))
    text = message.text or ""
    if message.photo and message.chat.type == ChatType.PRIVATE:
        event, text = replace(event, photo_id=message.photo[-1].file_id), message.caption or ""
    elif not text:
        return None
    named = message.parse_entities([MessageEntityType.TEXT_MENTION])
    event = replace(
        event,
        place=_place(message),
        message_id=message.message_id,
        sent_at=message.date.timestamp(),
        text=text.strip(),
        mentions=tuple((words, entity.user.id) for entity, words in named.items() if entity.user),
    )
    if sender_chat := message.sender_chat:
        user = replace(event.user, anonymous=True, is_the_chat=sender_chat.id == message.chat_id)
        event = replace(event, user=user)
    if original := _bot_message_replied_to(message, me):
        rows = original.reply_markup.inline_keyboard if original.reply_markup else ()
        buttons = (button.callback_data for row in rows for button in row)
        event = replace(
            event,
            replied_id=original.message_id,
            replied_buttons=tuple(data for data in buttons if isinstance(data, str)),
            posted_at=original.date.timestamp(),
        )
    if command := _COMMAND.match(_with_latin_game(text)):
        name, addressee = (clean(word or "") for word in command.group(1, 2))
        if message.forward_origin or addressee not in ("", me.username.lower()):
            return None
        return replace(event, kind=Kind.COMMAND, route=name, text=command[3].strip())
    return event if message.chat.type == ChatType.PRIVATE or original else None


def _with_latin_game(text: str) -> str:
    """Turns `/麻将3人` into `/mahjong 3人`. Any other text stays as it is."""
    if typed := _OTHER_SCRIPT.match(text):
        rest, games = typed[1], vocabulary("games")
        for word in sorted(games, key=len, reverse=True):
            if fold(rest[: len(word)]) == word:
                after = rest[len(word) :]
                return f"/{games[word]}{'' if after.startswith(('@', '＠')) else ' '}{after}"
    return text


def _bot_message_replied_to(message: telegram.Message, me: Identity) -> telegram.Message | None:
    original = message.reply_to_message
    return original if original and original.from_user and original.from_user.id == me.id else None
