"""Says what each person may be called, and matches typed text to people."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NamedTuple

from bot.chat.handlers.book.typed.chinese_names import pinyin, split_name
from bot.chat.handlers.book.view import BookRequest
from bot.core.fold import fold
from bot.core.scorebook.roster import Roster

MOST_CANDIDATES = 4
"""How many people a question about a name offers."""

ME = ("me", "i", "i'm", "myself", "我", "自己")
_ALIKE = 0.75
"""How alike two spellings must be for a near miss: one wrong letter in four."""


class NameMatch(NamedTuple):
    """Whom some typed text may mean. Unless it is `sure`, ask before acting on it."""

    people: tuple[int, ...]
    """The likeliest first. Empty if the text is like nobody's name."""
    exact: bool
    """Whether they are called just that. If not, it is a near miss."""

    @property
    def sure(self) -> int | None:
        """The person, if exactly one is called that."""
        return self.people[0] if self.exact and len(self.people) == 1 else None


@dataclass(frozen=True, slots=True)
class Names:
    """What people may be called, folded. A name that several have stands for them all."""

    whole: Mapping[str, set[int]]
    """Names, nicknames, @usernames and mentions."""
    loose: Mapping[str, set[int]]
    """First names, short forms and pinyin, which give way to a whole name or a known word."""
    labels: Mapping[int, str]

    def also(self, others: Mapping[str, int]) -> "Names":
        """These names and some more, which give way to them."""
        extra = {name: {person} for name, person in others.items()}
        return replace(self, loose={**extra, **self.loose})

    def unshared(self) -> "Names":
        """These names with one person for each, to see the shape of a line without asking who."""
        whole, loose = ({n: {min(p)} for n, p in each.items()} for each in (self.whole, self.loose))
        return replace(self, whole=whole, loose=loose)

    def match(self, typed: str) -> NameMatch:
        """Whom a name means: one person, several, those whose names are like it, or nobody."""
        name = fold(typed)
        if found := self._called(name) or self._called(_unaccented(name)):
            return NameMatch(tuple(sorted(found)), exact=True)
        return NameMatch(tuple(dict.fromkeys(self._alike(name)))[:MOST_CANDIDATES], exact=False)

    def is_called(self, typed: str) -> bool:
        """Whether this is a name of any of these people, other than a word for "me"."""
        return fold(typed) not in ME and self.match(typed).exact

    def _called(self, name: str) -> set[int]:
        return self.whole.get(name) or self.loose.get(name) or set()

    def _alike(self, name: str) -> Iterator[int]:
        """Those whose names sound the same, are spelled nearly the same, or hold it as a part."""
        known = [form for form in (*self.whole, *self.loose) if form not in ME]
        for sound in pinyin(name):
            yield from sorted(self._called(sound) if sound not in ME else ())
        for form in get_close_matches(name, known, MOST_CANDIDATES, _ALIKE):
            yield from sorted(self._called(form))
        for form, people in self.whole.items():
            if (chinese := split_name(form.split())) and any(
                name == part or name in pinyin(part) for part in chinese
            ):
                yield from sorted(people)


def names_of(ctx: BookRequest, people: Iterable[int]) -> Names:
    """All that these people may be called in the request's line."""
    roster = ctx.book.roster
    whole, loose, derived, mentioned = (defaultdict[str, set[int]](set) for _ in range(4))
    labels = {person: ctx.name(person) for person in people}
    for person, label in labels.items():
        for form in (*_whole_names(roster, person, ctx.plain_name(person)), fold(label)):
            whole[form].add(person)
        for form in (*_loose_names(roster, person), *(ME if person == ctx.book.me else ())):
            loose[form].add(person)
        for form in _chinese_forms(roster, person):
            derived[form].add(person)
        for words, telegram_id in ctx.request.event.mentions:
            if telegram_id == roster.people[person].telegram_id:
                mentioned[fold(words)].add(person)
    # 小王 is not short for 王丽 where someone else is called that, even if they are not playing.
    for taken in (*(known.name for known in roster.people.values()), *roster.nicknames):
        derived.pop(fold(taken), None)
    return Names(whole | mentioned, {**derived, **loose}, labels)


def _whole_names(roster: Roster, person: int, label: str) -> list[str]:
    known = roster.people[person]
    name, shown = fold(known.name), fold(label)
    forms = [name, shown, shown.replace(" (", "("), name.replace(" ", "")]
    forms += map(fold, roster.nicknames_of(person))
    return [*forms, f"@{known.username.lower()}"] if known.username else forms


def _loose_names(roster: Roster, person: int) -> list[str]:
    known = roster.people[person]
    name = fold(known.name)
    forms = [*_words(name), " ".join(_words(name))]
    if len(name) == 3 and not name.isascii():
        forms.append(name[1:])
    forms += [fold(roster.people[was].name) for was in roster.identities(person)]
    if known.username:
        forms.append(known.username.lower())
    return [*forms, *map(_unaccented, forms)]


def _chinese_forms(roster: Roster, person: int) -> Iterator[str]:
    for was in roster.identities(person):
        if chinese := split_name(_words(fold(roster.people[was].name))):
            yield from chinese.short_forms()
            yield from chinese.spellings()
    for nickname in roster.nicknames_of(person):
        for gap in ("", " "):
            yield from pinyin(fold(nickname), gap)


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name)


def _unaccented(name: str) -> str:
    return unicodedata.normalize(
        "NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
    )
