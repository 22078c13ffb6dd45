"""Maps commands, buttons and typed answers to their handlers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.chat.routing.request import Request

Handler: TypeAlias = Callable[[Request], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Routes:
    """The handlers of one feature. `|` joins two, and raises if they share a route."""

    commands: Mapping[str, Handler] = field(default_factory=dict)
    taps: Mapping[str, Handler] = field(default_factory=dict)
    """By a button's data up to its first colon."""
    answers: Mapping[str, Handler] = field(default_factory=dict)
    """By the route given to `Request.ask`, up to its first colon."""
    queued: frozenset[str] = frozenset()
    """Tap routes whose next field is an id. Taps on one id run in order, from whichever chat."""

    def __or__(self, other: "Routes") -> "Routes":
        return Routes(
            _joined(self.commands, other.commands),
            _joined(self.taps, other.taps),
            _joined(self.answers, other.answers),
            self.queued | other.queued,
        )


def _joined(ours: Mapping[str, Handler], theirs: Mapping[str, Handler]) -> dict[str, Handler]:
    if taken := ours.keys() & theirs.keys():
        raise ValueError(f"two handlers for {sorted(taken)}")
    return {**ours, **theirs}
