"""The calls that the bot makes to Telegram, as an interface, and the ways they can fail."""

from enum import Enum, auto
from typing import Protocol

from bot.chat.messages.content import ChatAddress, Content, Keyboard


class Failure(Exception):
    """A call that failed. Its text never holds the token or a message's content."""


class BadToken(Failure):
    """Telegram does not accept the bot's token."""


class LoggedOut(BadToken):
    """The bot was logged out of this server, which then refuses its token for a while."""


class Unreachable(Failure):
    """There was no response, or a server error. The call may still have taken effect."""


class TimedOut(Unreachable):
    """No response came in time."""


class Flooded(Unreachable):
    """Telegram's flood control asks the bot to wait for `seconds`."""

    def __init__(self, seconds: float) -> None:
        super().__init__(f"told to wait {seconds:.0f} s")
        self.seconds = seconds


class PollingConflict(Unreachable):
    """Another program or a webhook is taking this bot's updates."""


class Moved(Failure):
    """The group has become the supergroup `chat`."""

    def __init__(self, chat: int) -> None:
        super().__init__(f"moved to {chat}")
        self.chat = chat


class BotBlocked(Failure):
    """The bot may not write there: blocked, never started, or removed from the group."""


class Muted(Failure):
    """The bot is in the group, but may not write there for now."""


class MessageGone(Failure):
    """The message was deleted, or can no longer be edited."""


class TopicGone(Failure):
    """The forum topic is closed or deleted."""


class NoPictures(Failure):
    """The bot may not send pictures in this group."""


class NoDocuments(Failure):
    """The bot may not send files in this group."""


class Rejected(Failure):
    """Telegram refused the call for another reason, and would refuse it again."""


class Membership(Enum):
    """What a user is in a group."""

    UNKNOWN = auto()
    """Telegram will not say. A group that hides its members tells only a bot that is an admin."""
    NOT_ADMIN = auto()
    """Not among the admins. Telegram will not say whether they are a member."""
    OUTSIDE = auto()
    MEMBER = auto()
    ADMIN = auto()


class Messenger(Protocol):
    """Sends, edits and deletes messages.

    A send or an edit that fails raises a `Failure`. An edit that changes nothing succeeds.
    """

    @property
    def username(self) -> str:
        """The bot's own username, without the @."""

    def link(self, payload: str) -> str:
        """The deep link that opens the bot's DM and sends `/start payload`."""

    @property
    def app_url(self) -> str | None:
        """The Mini App's address, if the host has given it one."""

    def app_link(self, payload: str) -> str | None:
        """A link that opens the main Mini App from any chat, or None if the bot has none."""

    async def send(self, place: ChatAddress, content: Content, jpeg: bytes | None) -> int:
        """Sends a new message, and returns its id."""

    async def edit(self, chat: int, message_id: int, content: Content, jpeg: bytes | None) -> None:
        """Edits a message. If `content` has a picture and `jpeg` is None, the old one stays."""

    async def edit_keyboard(self, chat: int, message_id: int, keyboard: Keyboard) -> None:
        """Replaces a message's buttons, and nothing else."""

    async def delete(self, chat: int, message_id: int) -> None:
        """Deletes a message if it can. Never raises a `Failure`."""

    async def answer(self, tap_id: str, text: str, alert: bool, url: str) -> None:
        """Answers a tap, which stops the button's spinner. Never raises a `Failure`."""

    async def membership(self, chat: int, user: int) -> Membership:
        """Asks whether a user is a member or an admin of a group."""

    async def has_left(self, group: int, user: int) -> bool:
        """Asks whether a user is out of a group. Raises a `Failure` if Telegram will not say."""

    async def moved_to(self, group: int, user: int) -> int | None:
        """The supergroup that a group has become, if any. Posts nothing in the group."""
