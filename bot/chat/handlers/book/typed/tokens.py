"""Splits a typed line into people, numbers and known words. Names may hold spaces and digits."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.book.view import BookRequest
from bot.chat.typed.fold import fold
from bot.core.errors import Refusal
from locales import Say

LONGEST_LINE = 400

_ME = ("me", "i", "myself", "我", "自己")
_QUOTED = 24


class Who(NamedTuple):
    """A person whom the line names."""

    person: int


class Number(NamedTuple):
    """A number, as it was typed."""

    text: str


class Word(NamedTuple):
    """A word of the vocabulary, by its meaning."""

    meaning: str


Token: TypeAlias = Who | Number | Word


@dataclass(frozen=True, slots=True)
class Names:
    """What people may be called, folded. A name that several have stands for them all."""

    whole: Mapping[str, set[int]]
    loose: Mapping[str, set[int]]
    """First names and the like, which give way to a whole name or a known word."""
    labels: Mapping[int, str]

    def also(self, others: Mapping[str, int]) -> "Names":
        """These names and some more, which give way to them."""
        extra = {name: {person} for name, person in others.items()}
        return Names(self.whole, {**extra, **self.loose}, self.labels)

    def find(self, name: str) -> int | None:
        """The person with this name, if any. A name that several have is refused."""
        found = self.whole.get(name) or self.loose.get(name)
        if found and len(found) > 1:
            some = " / ".join(self.labels[person] for person in sorted(found)[:4])
            raise Refusal("book-typed-namesakes", word=name[:_QUOTED], names=some)
        return min(found) if found else None


def names_of(ctx: BookRequest, people: Iterable[int]) -> Names:
    """All that these people may be called in the request's line."""
    roster = ctx.book.roster
    whole, loose, mentioned = defaultdict(set), defaultdict(set), defaultdict(set)
    labels = {person: ctx.name(person) for person in people}
    for person, label in labels.items():
        known = roster.people[person]
        name, shown = fold(known.name), fold(label)
        for form in (name, shown, shown.replace(" (", "("), name.replace(" ", "")):
            whole[form].add(person)
        parts = re.findall(r"[^\W_]+", name)
        forms = [*parts, " ".join(parts), *(_ME if person == ctx.book.me else ())]
        if len(name) == 3 and not name.isascii():
            forms.append(name[1:])
        forms += [fold(roster.people[was].name) for was in roster.identities(person)]
        if known.username:
            whole[f"@{known.username.lower()}"].add(person)
            forms.append(known.username.lower())
        for form in (*forms, *map(_unaccented, forms)):
            loose[form].add(person)
        for words, telegram_id in ctx.request.event.mentions:
            if telegram_id == known.telegram_id:
                mentioned[fold(words)].add(person)
    return Names(whole | mentioned, dict(loose), labels)


def _unaccented(name: str) -> str:
    return unicodedata.normalize(
        "NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    )


def meanings(**words: str) -> dict[str, str]:
    """A vocabulary, from each meaning's words with commas between."""
    return {word: meaning for meaning, listed in words.items() for word in listed.split(",")}


def scan(
    text: str, names: Names, words: Mapping[str, str], numbers: re.Pattern[str]
) -> list[Token]:
    """Splits a line into tokens. The longest reading wins, and `filler` words are left out."""
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    line = fold(text)
    known = {form for form in (*names.whole, *words, *names.loose) if form and form in line}
    tokens: list[Token] = []
    at = 0
    while at < len(line):
        form = max((form for form in known if _stands_at(line, at, form)), key=len, default="")
        number = numbers.match(line, at)
        if number and len(number[0]) >= len(form):
            form = number[0]
            tokens.append(Number(form))
        elif form in words and form not in names.whole:
            tokens.append(Word(words[form]))
        elif form and (person := names.find(form)) is not None:
            tokens.append(Who(person))
        elif line[at].isalnum() or unicodedata.category(line[at]) == "Sc":
            raise Refusal("book-typed-unknown", word=_as_typed(text, line[at:])[:_QUOTED])
        at += len(form) or 1
    return [
        token for token in tokens if not (isinstance(token, Word) and token.meaning == "filler")
    ]


def _as_typed(text: str, rest: str) -> str:
    """The word with which the rest of the folded line begins, in its writer's own spelling."""
    word = re.split(r"[\s\d,.;:]", rest)[0] or rest[0]
    stretches = (text[start : start + len(word)] for start in range(len(text)))
    return next((stretch for stretch in stretches if fold(stretch) == word), word)


def _stands_at(line: str, at: int, form: str) -> bool:
    """Whether `form` is at this place, and not just as the start of a longer word or number."""
    if not line.startswith(form, at):
        return False
    last, following = form[-1], line[at + len(form) : at + len(form) + 1]
    if last.isdigit():
        return not following.isdigit()
    return not (_is_spelled(last) and following and _is_spelled(following))


def _is_spelled(char: str) -> bool:
    """A letter of a script that puts spaces between its words."""
    return char.isalpha() and unicodedata.east_asian_width(char) != "W"


@contextmanager
def with_example(example: str, say: Say) -> Iterator[None]:
    """Adds to the cause of a refusal that nothing was recorded, and what a right line is like."""
    try:
        yield
    except Refusal as refusal:
        cause = say(refusal.key, **refusal.details)
        raise Refusal("book-typed-refused", cause=cause, example=example) from None
