"""Splits a message into the lines or numbered parts that may each be one result."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.tokens import Number, Word, place, unless_named
from bot.chat.typed.numbers import COUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.fold import fold

_LIST_MARK = re.compile(r"\s*(?:\d\d?[.．](?!\d)|[(（]?\d\d?[)）、])\s*(?=[^\d\s])")


class Statements(NamedTuple):
    """The parts of a message."""

    parts: list[str]
    numbered: bool
    """Whether the message numbers them, and so certainly means several."""


def split(text: str, names: Names) -> Statements:
    """Splits a message at its lines, or where it has any, at marks such as 第二把 and "2."."""
    lines = [line for line in text.splitlines() if fold(line)]
    pieces = [piece for line in lines for piece in _pieces(line, names)]
    if not any(marked for marked, _ in pieces):
        return Statements(lines, numbered=False)
    parts: list[str] = []
    follows_mark = False
    for marked, piece in pieces:
        if follows_mark and not marked:
            parts[-1] += f"\n{piece}"
        else:
            parts.append(piece)
        follows_mark |= marked
    return Statements([part for part in parts if fold(part).strip(",.:;")], numbered=True)


def split_game(text: str) -> tuple[str | None, str]:
    """The game of ours that a line begins with, if any, and the rest of the line."""
    first, *rest = re.split(
        r"[\s,:，：]+|(?=[\d二两兩三四五六七八][个個]?人)", text.strip(), maxsplit=1
    )
    if game := vocabulary("games").get(fold(first)):
        return game, "".join(rest)
    return None, text.strip() if fold(text) else ""


def _pieces(line: str, names: Names) -> Iterator[tuple[bool, str]]:
    """The stretches of a line between its marks, and for each whether a mark comes before it."""
    start, marked = (mark.end(), True) if (mark := _LIST_MARK.match(line)) else (0, False)
    placed = place(line, names.unshared(), unless_named(vocabulary("sheet"), names), COUNTS)
    for index, each in enumerate(placed):
        match [following.token for following in placed[index : index + 3]]:
            case [Word("nth"), Number(), Word("counted")]:
                end = placed[index + 2].end
            case [Word("numbered"), Number(), *_] if not marked or each.start > start:
                end = placed[index + 1].end
            case _:
                continue
        if marked or fold(line[start : each.start]):
            yield marked, line[start : each.start]
        start, marked = end, True
    yield marked, line[start:]
