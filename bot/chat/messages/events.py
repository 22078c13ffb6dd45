"""Incoming events: the commands, taps and changes of membership that Telegram reports."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.messages.content import ChatAddress


class Kind(Enum):
    """What happened."""

    COMMAND = auto()
    TAP = auto()
    BARE_TAP = auto()
    """A tap that came without its message, and so from an unknown chat. `place` is the DM."""
    TEXT = auto()
    """Typed in a private chat, or in reply to the bot."""
    ADDED = auto()
    """The bot was added to a group, or unblocked."""
    REMOVED = auto()
    """The bot was removed from a group, or blocked."""
    LEFT = auto()
    """`user` left the group."""
    MOVED = auto()
    """The group `former_chat` became this supergroup."""


@dataclass(frozen=True, slots=True)
class User:
    """The Telegram user behind an event."""

    id: int
    name: str
    username: str | None = None
    language: str | None = None
    anonymous: bool = False
    """Whether it is an anonymous admin or a channel, and so no known person."""
    is_the_chat: bool = False
    """Whether it is an anonymous admin, who writes as the group itself."""


def update_key(update_id: int) -> str:
    """The key under which an update is kept in the inbox."""
    return f"update:{update_id}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One update from Telegram, reduced to what the bot uses."""

    update_id: int
    kind: Kind
    place: ChatAddress
    title: str
    user: User
    sent_at: float | None = None
    route: str = ""
    """A command's name in lower case, or a button's data up to its first colon."""
    text: str = ""
    """What follows the route, or all of a typed text."""
    message_id: int = 0
    """The person's message, or the one whose button they tapped."""
    on_picture: bool = False
    """Whether the tapped message is a picture."""
    offered: bool = False
    """Whether the tapped message still has that button."""
    posted_at: float = 0
    """When the tapped or replied-to message was sent, or 0 if Telegram no longer has it."""
    tap_id: str = ""
    mentions: tuple[tuple[str, int], ...] = ()
    """Mentions of people who have no username: the words in `text`, and Telegram's id."""
    photo_id: str = ""
    """Telegram's id of a picture that was sent in a DM. `text` is then its caption."""
    replied_id: int = 0
    """The bot's message that this one replies to."""
    replied_buttons: tuple[str, ...] = ()
    """The data of that message's buttons."""
    former_chat: int = 0
