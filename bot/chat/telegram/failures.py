"""Translates python-telegram-bot's errors into the bot's own `Failure` types."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error

from bot.chat.outbox import messenger


class NotModified(messenger.Failure):
    """An edit would not change the message."""


# The library re-capitalises Telegram's descriptions, so they are matched in lower case.
# A missing right comes as a 400 or as a 403, so the status alone never means removal.
_BY_DESCRIPTION: dict[str, type[messenger.Failure]] = {
    "message is not modified": NotModified,
    "message to edit not found": messenger.MessageGone,
    "message can't be edited": messenger.MessageGone,
    "message_id_invalid": messenger.MessageGone,
    # After an edit whose response was lost, we may be wrong about whether it is a picture.
    "there is no text in the message to edit": messenger.MessageGone,
    "there is no caption in the message to edit": messenger.MessageGone,
    "message thread not found": messenger.TopicGone,
    "topic_closed": messenger.TopicGone,
    "topic_deleted": messenger.TopicGone,
    "not enough rights to send photos": messenger.NoPictures,
    "chat_send_photos_forbidden": messenger.NoPictures,
    "chat_send_media_forbidden": messenger.NoPictures,
    "not enough rights to send documents": messenger.NoDocuments,
    "chat_send_docs_forbidden": messenger.NoDocuments,
    "not enough rights to send text": messenger.Muted,
    "chat_send_plain_forbidden": messenger.Muted,
    "have no rights to send a message": messenger.Muted,
    "chat_write_forbidden": messenger.Muted,
    "chat_restricted": messenger.Muted,
    "chat not found": messenger.BotBlocked,
    "bot was kicked": messenger.BotBlocked,
    "bot is not a member": messenger.BotBlocked,
    "group chat was deleted": messenger.BotBlocked,
    "bot was blocked": messenger.BotBlocked,
    "bot can't initiate conversation": messenger.BotBlocked,
    "user is deactivated": messenger.BotBlocked,
}

_FLOOD_WAIT = re.compile(r"too many requests: retry after (\d+)", re.IGNORECASE)
"""During an upload, a flood wait comes as a 400 with this text, and with no `retry_after`."""


def _translate(original: error.TelegramError, text: str) -> messenger.Failure:
    match original:
        case error.InvalidToken():
            return messenger.BadToken(
                "The server refused PAIZHUO_TOKEN. Copy the token again from @BotFather."
            )
        case error.RetryAfter(retry_after=wait):
            return messenger.Flooded(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case error.BadRequest() if wait_asked := _FLOOD_WAIT.search(text):
            return messenger.Flooded(int(wait_asked[1]))
        case error.BadRequest() if text.lower() == "logged out":
            return messenger.LoggedOut(
                "The bot was logged out of this server. Wait 10 minutes and start again, or set"
                " PAIZHUO_API_URL to the server that it was moved to."
            )
        case error.ChatMigrated():
            return messenger.Moved(original.new_chat_id)
        case error.Forbidden() if not text.lower().startswith("forbidden: "):
            # This is not Telegram's wording, so it comes from a proxy or a firewall.
            return messenger.Unreachable(text[:200])
        case error.Conflict() if "webhook" in text.lower():
            return messenger.PollingConflict("a webhook was set for this bot; a restart removes it")
        case error.Conflict():
            return messenger.PollingConflict(
                "another program is running with the same token; stop one of them"
            )
        case error.BadRequest() | error.Forbidden():
            known = (kind for words, kind in _BY_DESCRIPTION.items() if words in text.lower())
            return next(known, messenger.Rejected)(text)
        case error.TimedOut():
            return messenger.TimedOut(text)
        case _:
            return messenger.Unreachable(text[:200])


@contextmanager
def translated_errors(token: str) -> Iterator[None]:
    """Raises any error of the library as a `Failure`, with the token taken out of its text."""
    try:
        yield
    except error.TelegramError as original:
        # A proxy's error page may quote the URL, which holds the token.
        secret = token.rpartition(":")[2]
        raise _translate(original, original.message.replace(secret, "***")) from None
