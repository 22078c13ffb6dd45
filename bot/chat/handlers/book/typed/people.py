"""Reads a list of people to seat. A name that nobody has is a new guest's."""

import re
import unicodedata

from bot.chat.handlers.book.typed.names import Names, names_of
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE
from bot.chat.handlers.book.view import BookRequest
from bot.chat.typed.fold import fold
from bot.core.errors import Refusal
from bot.core.scorebook.guests import LONGEST_NAME, checked_name
from bot.core.scorebook.real_tables import Newcomer

_BETWEEN = re.compile(r"[,;、，；\r\n\t]|\s(?=[@＠])|\s(?:and|&)\s")


def read_people(ctx: BookRequest, text: str, *, members: bool) -> list[Newcomer]:
    """The ids of the people whom a line lists, and the names of new guests among them.

    Without `members`, only an @username or a mention is a member: a guest may share a member's
    name, and a guest can be claimed later, whereas a debt on the wrong member is not noticed.
    """
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    roster = ctx.book.roster
    everyone = names_of(ctx, roster.available())
    former = {fold(roster.people[guest].name): roster.owner(guest) for guest in roster.guests}
    mentioned = {fold(words) for words, _ in ctx.request.event.mentions}
    people: dict[int | str, int | str] = {}
    for typed in _split(text, everyone):
        name = fold(typed)
        by_handle = name.startswith("@") or name in mentioned
        person = (everyone.find(name) if members or by_handle else None) or former.get(name)
        if person is None and by_handle:
            raise Refusal("book-typed-unseen", word=typed[:LONGEST_NAME])
        if (person or name) in people:
            raise Refusal("book-typed-twice", name=typed[:LONGEST_NAME])
        people[person or name] = person or checked_name(typed)
    if not people:
        raise Refusal("book-typed-no-name")
    return list(people.values())


def _split(text: str, everyone: Names) -> list[str]:
    """Splits a list at commas and lines, and also at spaces between Chinese or known names."""
    pieces: list[str] = []
    for part in _BETWEEN.split(text):
        shown = "".join(c for c in part if c == "\u200d" or unicodedata.category(c) != "Cf")
        words = shown.strip(" .。\"'“”‘’「」\u3000").split()
        apart = all(fold(word) in everyone.whole or _is_chinese(word) for word in words)
        if apart and fold(" ".join(words)) not in everyone.whole:
            pieces += words
        elif words:
            pieces.append(" ".join(words))
    return pieces


def _is_chinese(word: str) -> bool:
    return len(word) > 1 and all(unicodedata.name(char, "").startswith("CJK") for char in word)
