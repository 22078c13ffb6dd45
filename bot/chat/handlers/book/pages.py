"""The table of handlers that each part of the score book offers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeAlias

from bot.chat.handlers.book.rewrites import Rewrite
from bot.chat.handlers.book.view import BookHandler
from bot.chat.messages.content import Content
from bot.chat.routing.routes import joined
from bot.core.scorebook.events import Event
from bot.wording.book.view import BookView


class Direct(NamedTuple):
    """A message for one person's DM, which `word` puts in their language."""

    person: int
    word: Callable[[BookView], Content]


NewsItem: TypeAlias = Content | Direct | Rewrite
News: TypeAlias = Callable[[BookView, Any], Awaitable[Sequence[NewsItem]]]
"""Words one type of event as messages for the book's chat and for DMs, and edits of others."""


class Reply(NamedTuple):
    """Reads a reply to one kind of message. The handler is given the fields of its button."""

    handler: BookHandler
    command: str = ""
    """The command with which such a reply may begin."""
    or_any_line: bool = False
    """Whether a reply that the handler cannot read is tried as a line for no message."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pages:
    """Handlers by name. The `record_` ones are under the routes `rec` and `rnew`."""

    commands: Mapping[str, BookHandler] = field(default_factory=dict)
    taps: Mapping[str, BookHandler] = field(default_factory=dict)
    answers: Mapping[str, BookHandler] = field(default_factory=dict)
    dm_taps: Mapping[str, BookHandler] = field(default_factory=dict)
    """More taps, which a member may also make on a group's book from their DM."""
    record_taps: Mapping[str, BookHandler] = field(default_factory=dict)
    record_answers: Mapping[str, BookHandler] = field(default_factory=dict)
    replies: Mapping[str, Reply] = field(default_factory=dict)
    """By a button that the message has, or the route of a question, such as `rec:save`."""
    news: Mapping[type[Event], News] = field(default_factory=dict)
    follow_ups: Mapping[type[Event], News] = field(default_factory=dict)
    """Messages that are sent after an event's own news."""

    def __or__(self, other: "Pages") -> "Pages":
        names = (each.name for each in fields(self))
        return Pages(**{name: joined(getattr(self, name), getattr(other, name)) for name in names})
