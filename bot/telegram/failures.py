"""python-telegram-bot's errors as our own, with nothing of the token in them."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import error

from bot.outbox import messenger as fails


class NotModified(fails.Failure):
    """The message already shows that."""


# The library re-capitalises Telegram's descriptions, so they are matched in lower case.
_BAD_REQUESTS: dict[str, type[fails.Failure]] = {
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
    "not enough rights to send text": fails.Muted,
    "have no rights to send a message": fails.Muted,
    "chat_write_forbidden": fails.Muted,
    "chat_restricted": fails.Muted,
    "chat not found": fails.Barred,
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
        case error.Forbidden():
            return fails.Barred(text)
        case error.Conflict() if "webhook" in text.lower():
            return fails.Rival("a webhook was set for this bot; a restart removes it")
        case error.Conflict():
            return fails.Rival("another program is running with the same token; stop one of them")
        case error.BadRequest():
            known = (kind for words, kind in _BAD_REQUESTS.items() if words in text.lower())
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
