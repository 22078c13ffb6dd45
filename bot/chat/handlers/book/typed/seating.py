"""Reads the words of a line that changes seats. Its names are left as they were typed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from bot.chat.typed.numbers import value_of
from bot.chat.typed.vocabulary import vocabulary
from bot.core.fold import simplify

_NUMBER = r"\d{1,3}|[一二两三四五六七八九十]{1,2}"
_MARKS = " ,，、:：;；.。!！"


class TableWords(NamedTuple):
    """What a line-up says of its table, and the rest of it."""

    seats: int | None
    friends: bool
    names: str


class SeatChange(NamedTuple):
    """One way to read a line such as `王丽替Marco` or `Ed joins`."""

    action: Literal["swap", "comes", "goes", "rests"]
    names: tuple[str, ...]


def table_words(text: str) -> TableWords:
    """Takes `friends` and a size such as `3人` from the start or the end of a line-up."""
    size = rf"(?P<seats>{_NUMBER}) ?{_any('seating', 'seats')}"
    words = rf"(?:(?P<friends>{_any('seating', 'friends')})|{size})"
    seats, friends, text = None, False, text.strip()
    while found := _find(rf"^{words}[\s,:、]*", text) or _find(rf"[\s,、]+{words}$", text):
        if found["seats"]:
            seats = int(value_of(found["seats"]) or 0)
        friends = friends or bool(found["friends"])
        text = text[: found.start()] + text[found.end() :]
    return TableWords(seats, friends, text)


def seat_changes(text: str) -> Iterator[SeatChange]:
    """Every way to read a line as a change of seats. A name may itself hold one of the words."""
    text = " ".join(text.split()).strip(_MARKS)
    text = after_opening("seating", "opening", text) or text
    if closing := _find(rf"[\s,]*{_any('seating', 'closing')}$", text):
        text = text[: closing.start()]
    between = "swap"
    if first := _find(rf"^{_any('seating', 'swap_first')}", text):
        text, between = text[first.end() :], "swap and"
    for one, other in around_words("seating", between, text):
        if one and other:
            yield SeatChange("swap", (one, other))
    for one, rest in (
        *around_words("seating", "comes", text),
        *around_words("seating", "goes rests", text),
    ):
        for other, end in around_words("seating", "comes goes rests", rest):
            if one and other and not end:
                yield SeatChange("swap", (one, other))
    for action in ("comes", "goes", "rests"):
        for name, end in around_words("seating", action, text):
            if name and not end:
                yield SeatChange(action, (name,))


def after_opening(subject: str, meaning: str, text: str) -> str | None:
    """What follows the words with this meaning that begin a text, or None if none does."""
    found = _find(rf"^(?:{_any(subject, meaning)}[\s,:;.!。、]*)+", text)
    return text[found.end() :] if found else None


def around_words(subject: str, meanings: str, text: str) -> Iterator[tuple[str, str]]:
    """What stands before and after each place where a word with one of these meanings does."""
    for found in re.finditer(_any(subject, meanings), comparable(text)):
        yield text[: found.start()].strip(_MARKS), text[found.end() :].strip(_MARKS)


def _find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, comparable(text))


def comparable(text: str) -> str:
    """The text folded as far as can be with each character left in its place."""
    plain = (unicodedata.normalize("NFKC", char).lower() for char in text)
    return simplify("".join(a if len(a) == 1 else b for a, b in zip(plain, text, strict=True)))


@cache
def _any(subject: str, meanings: str) -> str:
    """A pattern for the words with these meanings. A spelled one must be a whole word."""
    words = [word for word, meant in vocabulary(subject).items() if meant in meanings.split()]
    patterns = (
        rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else word
        for word in sorted(words, key=len, reverse=True)
    )
    return f"(?:{'|'.join(patterns)})"
