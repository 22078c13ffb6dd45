"""The messages that wait to be sent, in one queue for each chat."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from bot.chat.messages.content import Content
from bot.chat.outbox.budget import MINUTE, NEVER, ChatBudget, Urgency
from storage.live import Address


@dataclass(slots=True)
class TrackedMessage:
    """What the bot knows of one message in a chat: where it is and what it shows."""

    key: str | None = None
    """The key under which its address is stored. None unless it is a live message."""
    address: Address | None = None
    """None if it has not been sent, or is gone."""
    stored: Address | None = None
    """The address as the database has it."""
    loaded: bool = False
    """Whether the stored address has been read."""
    content: Content | None = None
    """What it shows. None if that is not certain."""
    shown_at: float = NEVER


@dataclass(slots=True, kw_only=True)
class PendingMessage:
    """The newest version of one message, waiting to be sent."""

    tracked: TrackedMessage
    topic: int
    draw: Callable[[], Content] | None
    """Makes the content, and is called only at sending. None deletes the message."""
    urgency: Urgency
    queued_at: float
    """Among messages of one urgency, the earliest goes first."""
    fresh: bool = False
    """Send a new message and delete the old one, so that people are notified."""
    keep_last: bool = False
    """Nothing but other such messages may lie below it. If anything may, it is sent anew."""
    last: bool = False
    """Stop tracking the message after this version."""
    asker: int = 0
    """Telegram's id of the user whom this answers, or 0."""
    done: Callable[[], object] | None = None
    """Called when the message has been sent, or has been given up."""
    report: Callable[[Exception | None], object] | None = None
    """Called with the reason when the message has been given up, or with None when it is sent."""
    outside_topic: bool = False
    """Send it to the chat itself, because its topic is closed or deleted."""
    text_only: bool = False
    """Send its text alone, because its picture was refused."""

    @property
    def outlasts_mute(self) -> bool:
        """Whether it waits while the bot is muted. A board or result does. A reply is dropped."""
        return bool(self.tracked.key or self.done)

    def supersede(self, older: "PendingMessage") -> None:
        """Takes over the urgency, waiting time and `fresh` of an unsent older version."""
        self.urgency = min(self.urgency, older.urgency)
        self.queued_at = min(self.queued_at, older.queued_at)
        self.fresh |= older.fresh


@dataclass(slots=True, eq=False)
class ChatQueue:
    """The pending messages of one chat, and what limits sending to it."""

    chat: int
    budget: ChatBudget
    pending: dict[Hashable, PendingMessage] = field(default_factory=dict)
    sending: PendingMessage | None = None
    """The message in flight. A chat has one at a time."""
    held_until: float = NEVER
    """Nothing is sent before this time, after flood control or a failed call."""
    muted_until: dict[int, float] = field(default_factory=dict)
    """By topic: when to try again where the bot was not allowed to write."""
    failures: int = 0
    """Failed calls in a row."""
    no_pictures_until: float = NEVER
    used_at: float = NEVER
    version: int = 0
    """Counts its changes, so that the schedule can tell which of its entries are stale."""

    def is_needed(self, now: float) -> bool:
        """Whether this queue holds a message or a limit. If not, it can be dropped."""
        until = max(self.used_at + MINUTE, self.no_pictures_until, self.held_until)
        return bool(self.pending or self.sending) or now <= until
