"""Keeps the book's pages within Telegram's limits, however much there is to list."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from markupsafe import Markup, escape

from bot.chat.messages.content import TEXT_LIMIT, Button, Keyboard, lines, units
from locales import Say

T = TypeVar("T")


def tag(number: int) -> str:
    """What an entry is called."""
    return f"#{number}"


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


def at_most(limit: int, listed: Sequence[str], say: Say) -> list[str]:
    if len(listed) <= limit:
        return list(listed)
    return [*listed[: limit - 1], say("book-more", count=len(listed) - limit + 1)]


def keyboard(*rows: Iterable[Button | None]) -> Keyboard:
    """Leaves out each None, and each row that is empty without them."""
    kept = (tuple(button for button in row if button) for row in rows)
    return tuple(row for row in kept if row)


def paged(
    items: Sequence[T], page: int, size: int, data: str, say: Say
) -> tuple[Sequence[T], list[Button]]:
    """One page of a list, and the buttons to its neighbours, whose data end in their number."""
    last = max(len(items) - 1, 0) // size
    page = min(page, last)
    turns = [Button(say("book-previous"), f"{data}:{page - 1}")] if page else []
    if page < last:
        turns.append(Button(say("book-next"), f"{data}:{page + 1}"))
    return items[page * size : (page + 1) * size], turns
