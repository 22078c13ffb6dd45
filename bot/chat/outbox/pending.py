"""What waits to be sent, chat by chat."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from bot.chat.messages.content import Content
from bot.chat.outbox.budget import MINUTE, NEVER, ChatBudget, Urgency
from storage.live import Address


@dataclass(slots=True)
class Slot:
    """One message in a chat, as far as we know it."""

    key: str | None = None
    """Under which its address is stored. None for a message that is not kept up to date."""
    address: Address | None = None
    stored: Address | None = None
    loaded: bool = False
    content: Content | None = None
    """None when we cannot be sure what it shows."""
    shown_at: float = NEVER


@dataclass(slots=True, kw_only=True)
class PendingMessage:
    """The newest version of one message."""

    slot: Slot
    topic: int
    draw: Callable[[], Content] | None
    """Called only when its turn comes. None deletes the message."""
    urgency: Urgency
    since: float
    fresh: bool = False
    """Sent as a new message in place of the old one, so that it notifies."""
    last: bool = False
    """The message is left as it is after this."""
    asker: int = 0
    done: Callable[[], object] | None = None
    """Called when it has gone out, or never can."""
    astray: bool = False
    """Its topic will not take it, so it goes to the chat itself."""
    plain: bool = False
    """Its picture was refused, so its text goes instead."""

    @property
    def keeps(self) -> bool:
        """A board or a result can wait until the bot may speak. A reply would be stale."""
        return bool(self.slot.key or self.done)

    def absorb(self, older: "PendingMessage") -> None:
        """Takes the place of a version that never went out, and its claims."""
        self.urgency = min(self.urgency, older.urgency)
        self.since = min(self.since, older.since)
        self.fresh |= older.fresh


@dataclass(slots=True, eq=False)
class ChatQueue:
    """The parcels for one chat."""

    chat: int
    budget: ChatBudget
    parcels: dict[Hashable, PendingMessage] = field(default_factory=dict)
    sending: PendingMessage | None = None
    held_until: float = NEVER
    silenced_until: dict[int, float] = field(default_factory=dict)
    """By topic: when to try again where the bot was not allowed to speak."""
    failures: int = 0
    no_pictures_until: float = NEVER
    used_at: float = NEVER
    edition: int = 0
    """Counts its changes, for the schedule."""

    def matters(self, now: float) -> bool:
        """False when a new line would do as well."""
        until = max(self.used_at + MINUTE, self.no_pictures_until, self.held_until)
        return bool(self.parcels or self.sending) or now <= until
