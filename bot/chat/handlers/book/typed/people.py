"""Reads a list of people to seat. A name that nobody has is a new guest's."""

import re
import unicodedata

from bot.chat.handlers.book.book import Book
from bot.chat.handlers.book.typed.folding import fold
from bot.chat.handlers.book.typed.tokens import LONGEST_LINE, Names, names_of
from bot.core.errors import Refusal

LONGEST_NAME = 32

_BETWEEN = re.compile(r"[,;、，；\r\n\t]|\s(?=[@＠])|\s(?:and|&)\s")


def read_people(book: Book, text: str, *, members: bool) -> list[int | str]:
    """Ids, and the names of new guests.

    Without `members`, only an @username or a mention is a member: a guest may share a member's
    name, and a guest can be claimed later, whereas a debt on the wrong member is not noticed.
    """
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    roster = book.roster
    everyone = names_of(book, roster.available())
    former = {fold(roster.people[guest].name): roster.owner(guest) for guest in roster.guests}
    mentioned = {fold(words) for words, _ in book.request.event.mentions}
    people: dict[int | str, int | str] = {}
    for typed in _split(text, everyone):
        name = fold(typed)
        by_handle = name.startswith("@") or name in mentioned
        person = (everyone.find(name) if members or by_handle else None) or former.get(name)
        if person is None and by_handle:
            raise Refusal("book-typed-unseen", word=typed[:LONGEST_NAME])
        if (person or name) in people:
            raise Refusal("book-typed-twice", name=typed[:LONGEST_NAME])
        people[person or name] = person or _guest_name(typed)
    if not people:
        raise Refusal("book-typed-no-name")
    return list(people.values())


def _split(text: str, everyone: Names) -> list[str]:
    """By commas or lines. Chinese names hold no spaces, so between them a space will do."""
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


def _guest_name(typed: str) -> str:
    name = unicodedata.normalize("NFKC", typed)
    printable = all(char.isprintable() or char == "\u200d" for char in name)
    if len(name) > LONGEST_NAME or not printable or re.fullmatch(r"[-+\d\s.]*", name):
        raise Refusal("book-typed-bad-name", word=name[:LONGEST_NAME], most=LONGEST_NAME)
    return name
