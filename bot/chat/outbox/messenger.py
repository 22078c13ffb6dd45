"""What the bot needs of Telegram, and each way in which that can fail."""

from enum import Enum, auto
from typing import Protocol

from bot.chat.messages.content import ChatAddress, Content, Keyboard


class Failure(Exception):
    """A call that failed. Its text never holds the token or a message's content."""


class BadToken(Failure):
    pass


class Unreachable(Failure):
    """No answer, or the server's own error. The call may have had its effect all the same."""


class TimedOut(Unreachable):
    pass


class Flooded(Unreachable):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"told to wait {seconds:.0f} s")
        self.seconds = seconds


class PollingConflict(Unreachable):
    """Something else is taking this bot's updates."""


class Moved(Failure):
    """The group has become a supergroup."""

    def __init__(self, chat: int) -> None:
        super().__init__(f"moved to {chat}")
        self.chat = chat


class BotBlocked(Failure):
    """The bot may not write there: blocked, never started, or removed from the group."""


class Muted(Failure):
    """The bot is in the group, but may not write there for now."""


class MessageGone(Failure):
    pass


class TopicGone(Failure):
    pass


class NoPictures(Failure):
    pass


class Rejected(Failure):
    """The same call would fail again."""


class Membership(Enum):
    UNKNOWN = auto()
    """A group that hides its members answers only a bot that is its admin."""
    OUTSIDE = auto()
    MEMBER = auto()
    ADMIN = auto()


class Messenger(Protocol):
    """Sends and edits raise a `Failure`. An edit that changes nothing is a success."""

    def link(self, payload: str) -> str:
        """The deep link that opens the bot's DM and sends `/start payload`."""

    async def send(self, place: ChatAddress, content: Content, jpeg: bytes | None) -> int:
        """Gives the new message's id."""

    async def edit(self, chat: int, message_id: int, content: Content, jpeg: bytes | None) -> None:
        """With a picture in `content` but no `jpeg`, the message keeps the picture it has."""

    async def edit_keyboard(self, chat: int, message_id: int, keyboard: Keyboard) -> None: ...

    async def delete(self, chat: int, message_id: int) -> None:
        """Tidying up, so it never fails."""

    async def answer(self, tap_id: str, text: str, alert: bool, url: str) -> None:
        """Stops a button's spinner. It never fails."""

    async def membership(self, chat: int, user: int) -> Membership: ...

    async def moved_to(self, group: int, user: int) -> int | None:
        """The supergroup that a group has become, if any. Nobody sees the question."""
