"""Makes people's names safe to put in a line of text or on a button."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from locales import Say
from storage.people import Person

WIDTH = 14
"""The widest that a name is shown, in Latin letters. A Chinese character or emoji is two."""

_NO_NAME = "?"
_JOINER = "\u200d"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"), " ")
"""Characters that Unicode counts as letters or symbols, but that show as nothing."""
_TAPPABLE = re.compile(r"(?<=[/@#$])(?<![\w<>]/)(?=\w)|(?<=\w\.)(?=\w\w)")
"""Just inside what Telegram would make a command, a mention, a tag or a link."""
_WORD_JOINER = "\u2060"
"""Invisible, and no part of a command or a link, so it ends one."""


@lru_cache(maxsize=1024)
def short(name: str, width: int = WIDTH) -> str:
    """Cuts a name to one short line, which cannot be tapped or turn its line right to left."""
    kept = "".join(
        char
        for char in " ".join(name.translate(_BLANKS).split())
        if char == _JOINER or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    used = 0
    for index, char in enumerate(kept):
        used += 2 if unicodedata.east_asian_width(char) in "WF" else 1
        if used > width:
            kept = kept[:index].rstrip(_JOINER + " ") + "…"
            break
    if all(unicodedata.category(char)[0] in "CMZ" for char in kept):
        return _NO_NAME
    kept = _TAPPABLE.sub(_WORD_JOINER, kept)
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in kept):
        return f"{_ISOLATE}{kept}{_END_ISOLATE}"
    return kept.strip(_JOINER + " ")


def label(person: Person, say: Say) -> str:
    """The name to show for a person or a computer player. A username replaces an invisible one."""
    if person.kind == "computer":
        return say("name-computer", number=person.name)
    name = short(person.name)
    return short(person.username) if name == _NO_NAME and person.username else name


def labels(people: Sequence[Person], say: Say) -> tuple[str, ...]:
    """The names to show for these people. Equal names are numbered, in the order of their ids."""
    seen: Counter[str] = Counter()
    by_id = {}
    for person in sorted(set(people), key=lambda person: person.id):
        name = label(person, say)
        seen[name] += 1
        by_id[person.id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return tuple(by_id[person.id] for person in people)
