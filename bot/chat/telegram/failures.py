"""python-telegram-bot's errors as our own, with nothing of the token in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error

from bot.chat.outbox import messenger as fails


class NotModified(fails.Failure):
    """The message already shows that."""


# The library re-capitalises Telegram's descriptions, so they are matched in lower case.
# A missing right comes as a 400 or as a 403, so the status alone never means removal.
_REFUSALS: dict[str, type[fails.Failure]] = {
    "message is not modified": NotModified,
    "message to edit not found": fails.MessageGone,
    "message can't be edited": fails.MessageGone,
    "message_id_invalid": fails.MessageGone,
    # An edit whose answer was lost leaves us wrong about whether the message is a picture.
    "there is no text in the message to edit": fails.MessageGone,
    "there is no caption in the message to edit": fails.MessageGone,
    "message thread not found": fails.TopicGone,
    "topic_closed": fails.TopicGone,
    "topic_deleted": fails.TopicGone,
    "not enough rights to send photos": fails.NoPictures,
    "chat_send_photos_forbidden": fails.NoPictures,
    "chat_send_media_forbidden": fails.NoPictures,
    "not enough rights to send text": fails.Muted,
    "chat_send_plain_forbidden": fails.Muted,
    "have no rights to send a message": fails.Muted,
    "chat_write_forbidden": fails.Muted,
    "chat_restricted": fails.Muted,
    "chat not found": fails.BotBlocked,
    "bot was kicked": fails.BotBlocked,
    "bot is not a member": fails.BotBlocked,
    "group chat was deleted": fails.BotBlocked,
    "bot was blocked": fails.BotBlocked,
    "bot can't initiate conversation": fails.BotBlocked,
    "user is deactivated": fails.BotBlocked,
}


def _ours(theirs: error.TelegramError, text: str) -> fails.Failure:
    match theirs:
        case error.InvalidToken():
            return fails.BadToken(
                "The server refused PAIZHUO_TOKEN. Copy the token again from @BotFather."
            )
        case error.RetryAfter(retry_after=wait):
            return fails.Flooded(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case error.ChatMigrated():
            return fails.Moved(theirs.new_chat_id)
        case error.Forbidden() if not text.lower().startswith("forbidden: "):
            # Not Telegram's words, but those of a proxy or a firewall on the way.
            return fails.Unreachable(text[:200])
        case error.Conflict() if "webhook" in text.lower():
            return fails.PollingConflict("a webhook was set for this bot; a restart removes it")
        case error.Conflict():
            return fails.PollingConflict(
                "another program is running with the same token; stop one of them"
            )
        case error.BadRequest() | error.Forbidden():
            known = (kind for words, kind in _REFUSALS.items() if words in text.lower())
            return next(known, fails.Rejected)(text)
        case error.TimedOut():
            return fails.TimedOut(text)
        case _:
            return fails.Unreachable(text[:200])


@contextmanager
def translated(token: str) -> Iterator[None]:
    try:
        yield
    except error.TelegramError as theirs:
        # A proxy's error page may quote the address, and the address holds the token.
        secret = token.rpartition(":")[2]
        raise _ours(theirs, theirs.message.replace(secret, "***")) from None
