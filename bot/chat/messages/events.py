"""What people do, as the intake reports it."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.chat.messages.content import ChatAddress


class Kind(Enum):
    COMMAND = auto()
    TAP = auto()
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
    id: int
    name: str
    username: str | None = None
    language: str | None = None
    anonymous: bool = False
    """An anonymous admin or a channel: nobody in particular."""
    is_the_chat: bool = False
    """An anonymous admin, who speaks as the group itself."""


def update_key(update_id: int) -> str:
    """The key under which an update is kept in the inbox."""
    return f"update:{update_id}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    update_id: int
    kind: Kind
    place: ChatAddress
    title: str
    user: User
    sent_at: float | None = None
    route: str = ""
    """A command's name in lower case, or a button's data up to its first colon."""
    text: str = ""
    """The rest."""
    message_id: int = 0
    """The person's message, or the one whose button they tapped."""
    on_picture: bool = False
    """Whether the tapped message is a picture."""
    offered: bool = False
    """Whether the tapped message still has that button."""
    posted_at: float = 0
    """When the tapped message was sent, if Telegram still has it."""
    tap_id: str = ""
    mentions: tuple[tuple[str, int], ...] = ()
    """People picked by name, having no username: the words in `text`, and Telegram's id."""
    former_chat: int = 0
