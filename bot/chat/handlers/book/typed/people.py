"""Reads a list of people to seat. A name that nobody has may be a slip, or a new guest's."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.handlers.book.typed.chinese_names import is_chinese
from bot.chat.handlers.book.typed.names import MOST_CANDIDATES, Names, names_of
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.handlers.book.view import BookRequest
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook.guests import LONGEST_NAME, checked_name

_BETWEEN = re.compile(r"[,;、，；\r\n\t]|\s(?=[@＠])|\s(?:and|&)\s")
_MARKS = " .。\"'“”‘’「」\u3000"
_LONGEST_NAME_IN_WORDS = 4


class Stranger(NamedTuple):
    """A typed name that is not surely anybody's."""

    name: str
    candidates: tuple[int, ...]
    """Those who are called that, or nearly that."""


@dataclass(frozen=True, slots=True)
class PeopleReader:
    """Finds people by what a request calls them."""

    names: Names
    handles: Names
    """Everyone, for an @username or a mention."""
    mentioned: frozenset[str]
    former: dict[str, int]
    """The names of guests, each with whose record it is now."""

    def person(self, typed: str) -> int | Stranger:
        """The id of whoever surely has this name."""
        typed = typed.strip(_MARKS)
        name = fold(typed)
        if name.startswith("@") or name in self.mentioned:
            if (person := self.handles.match(name).sure) is None:
                raise Refusal("book-typed-unseen", word=typed[:LONGEST_NAME])
            return person
        found = self.names.match(name)
        if person := found.sure or (None if found.exact else self.former.get(name)):
            return person
        return Stranger(checked_name(typed), found.people[:MOST_CANDIDATES])

    def people(self, text: str, *, spaced: bool = False) -> list[int | Stranger]:
        """Those whom a line lists. With `spaced`, a line without commas is split at its spaces."""
        if len(text) > LONGEST_LINE:
            raise Refusal("book-typed-long", most=LONGEST_LINE)
        parts = [words for part in _BETWEEN.split(text) if (words := _words(part))]
        people: dict[int | str, int | Stranger] = {}
        for words in parts:
            for typed in self._split(words, spaced=spaced and len(parts) == 1 and len(words) > 2):
                person = self.person(typed)
                same = person if isinstance(person, int) else fold(typed)
                if same in people:
                    raise Refusal("book-typed-twice", name=typed[:LONGEST_NAME])
                people[same] = person
        if not people:
            raise Refusal("book-typed-no-name")
        return list(people.values())

    def begins_with_name(self, typed: str) -> bool:
        """Whether text is somebody's whole name and more, as "Bo won" is."""
        text = fold(typed)
        return any(re.match(rf"{re.escape(name)}[^a-z]", text) for name in self.names.whole if name)

    def _split(self, words: list[str], *, spaced: bool) -> list[str]:
        """Splits at spaces that are between Chinese or known names."""
        pieces = list(self._longest_names(words))
        apart = all(self._is_known(p) or (len(p) > 1 and is_chinese(p)) for p in pieces)
        return pieces if spaced or apart else [" ".join(words)]

    def _longest_names(self, words: list[str]) -> Iterator[str]:
        while words:
            lengths = range(min(len(words), _LONGEST_NAME_IN_WORDS), 1, -1)
            length = next((n for n in lengths if self._is_known(" ".join(words[:n]))), 1)
            yield " ".join(words[:length])
            words = words[length:]

    def _is_known(self, typed: str) -> bool:
        return fold(typed) in self.names.whole or fold(typed) in self.names.loose


def people_reader(ctx: BookRequest, *, members: bool = True) -> PeopleReader:
    """A reader of the chat's people.

    Without `members`, only an @username or a mention is a member: a guest may share a member's
    name, and a guest can be claimed later, whereas a debt on the wrong member is not noticed.
    """
    roster = ctx.book.roster
    everyone = names_of(ctx, roster.available())
    return PeopleReader(
        everyone if members else names_of(ctx, roster.unclaimed_guests()),
        everyone,
        frozenset(fold(words) for words, _ in ctx.request.event.mentions),
        {fold(roster.people[guest].name): roster.owner(guest) for guest in roster.guests},
    )


def _words(part: str) -> list[str]:
    shown = "".join(c for c in part if c == "\u200d" or unicodedata.category(c) != "Cf")
    return shown.strip(_MARKS).split()
