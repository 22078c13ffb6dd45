"""The table of handlers that each part of the score book offers."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, TypeAlias

from bot.chat.handlers.book.view import BookHandler, BookView
from bot.chat.messages.content import Content
from bot.chat.routing.routes import joined
from bot.core.scorebook.events import Event

News: TypeAlias = Callable[[BookView, Any], Awaitable[list[Content]]]
"""Words one type of event as messages for the book's chat."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Pages:
    """Handlers by name. The `record_` ones are under the routes `rec` and `rnew`."""

    commands: Mapping[str, BookHandler] = field(default_factory=dict)
    taps: Mapping[str, BookHandler] = field(default_factory=dict)
    answers: Mapping[str, BookHandler] = field(default_factory=dict)
    record_taps: Mapping[str, BookHandler] = field(default_factory=dict)
    record_answers: Mapping[str, BookHandler] = field(default_factory=dict)
    news: Mapping[type[Event], News] = field(default_factory=dict)

    def __or__(self, other: "Pages") -> "Pages":
        names = (each.name for each in fields(self))
        return Pages(**{name: joined(getattr(self, name), getattr(other, name)) for name in names})
