"""Keeps the book's pages within Telegram's limits, however much there is to list."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from markupsafe import Markup, escape

from bot.chat.messages.button_data import pack
from bot.chat.messages.content import TEXT_LIMIT, Button, Keyboard, units
from bot.core.scorebook.history import Page
from bot.wording.text import lines
from locales import Say

T = TypeVar("T")


def fitted(*parts: str | None) -> Markup:
    """Like `lines`, but cut short where outlandish names would take it past a message's limit."""
    kept: list[str] = []
    room = TEXT_LIMIT - 2
    for part in parts:
        if part is not None:
            room -= units(escape(part)) + 1
            if room < 0:
                return lines(*kept, "…")
            kept.append(part)
    return lines(*kept)


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """A keyboard of these rows, leaving out each None and each row that is then empty."""
    kept = (tuple(button for button in row if button) for row in rows)
    return tuple(row for row in kept if row)


def newer_and_older(page: Page[T], route: str, say: Say) -> list[Button]:
    """The buttons from a page of history to its neighbours."""
    neighbours = ((say("book-newer"), page.newer), (say("book-older"), page.older))
    return [Button(label, pack(route, to)) for label, to in neighbours if to is not None]


def paged(
    items: Sequence[T], page: int, size: int, route: str, say: Say
) -> tuple[Sequence[T], list[Button]]:
    """One page of a list, and buttons that take its neighbours' numbers to `route`."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    turns = [Button(say("book-previous"), pack(route, page - 1))] if page else []
    if page < last:
        turns.append(Button(say("book-next"), pack(route, page + 1)))
    return items[page * size : (page + 1) * size], turns
