"""Maps commands, buttons and typed answers to their handlers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from bot.chat.routing.request import Request

K = TypeVar("K")
V = TypeVar("V")

Handler: TypeAlias = Callable[[Request], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Routes:
    """The handlers of one feature. `|` joins two, and raises if they share a route."""

    commands: Mapping[str, Handler] = field(default_factory=dict)
    taps: Mapping[str, Handler] = field(default_factory=dict)
    """By a button's data up to its first colon."""
    answers: Mapping[str, Handler] = field(default_factory=dict)
    """By the route given to `Request.ask`, up to its first colon."""
    replies: Mapping[str, Handler] = field(default_factory=dict)
    """For a reply to a message with buttons: by the route of the first button that is listed."""
    queued: frozenset[str] = frozenset()
    """Tap routes whose next field is an id. Taps on one id run in order, from whichever chat."""
    links: Mapping[str, Handler] = field(default_factory=dict)
    """By a deep link's payload up to its first hyphen. Any other link goes to `/start`."""

    def __or__(self, other: "Routes") -> "Routes":
        return Routes(
            joined(self.commands, other.commands),
            joined(self.taps, other.taps),
            joined(self.answers, other.answers),
            joined(self.replies, other.replies),
            self.queued | other.queued,
            joined(self.links, other.links),
        )


def joined(ours: Mapping[K, V], theirs: Mapping[K, V]) -> dict[K, V]:
    """Two tables of handlers as one. Raises `ValueError` if both have the same key."""
    if taken := ours.keys() & theirs.keys():
        raise ValueError(f"two handlers for {sorted(map(str, taken))}")
    return {**ours, **theirs}
