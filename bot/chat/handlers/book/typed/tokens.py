"""Splits a typed line into people, numbers and known words. Names may hold spaces and digits.

Every reader of the score book matches patterns of these tokens, with words from `locales/words/`.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.book.typed.names import MOST_CANDIDATES, Names
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.core.errors import Refusal
from bot.core.fold import fold
from storage.book.which_questions import Reading

LONGEST_LINE = 400
NOBODY = Names({}, {}, {})
"""The names for a line that should name nobody."""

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


class Text(NamedTuple):
    """A word that is no name, number or known word, as it was typed."""

    text: str


Token: TypeAlias = Who | Number | Word | Text


class Placed(NamedTuple):
    """A token, and where it stands in the typed text."""

    token: Token
    start: int
    end: int


def scan(
    text: str, names: Names, words: Mapping[str, str], numbers: re.Pattern[str]
) -> list[Token]:
    """The tokens of a line, without its `filler` words. An unknown word is asked about or named."""
    return [each.token for each in known(text, names, words, numbers)]


def known(
    text: str, names: Names, words: Mapping[str, str], numbers: re.Pattern[str]
) -> list[Placed]:
    """Like `scan`, with each token's place."""
    placed = place(text, names, words, numbers)
    for each in placed:
        if isinstance(each.token, Text):
            raise unknown(text, each, names)
    return [each for each in placed if not is_word(each.token, "filler")]


def place(
    text: str, names: Names, words: Mapping[str, str], numbers: re.Pattern[str]
) -> list[Placed]:
    """All the tokens of a line, unknown words too. Where several fit, the longest is taken.

    Raises `Ambiguous` for a name that several people have.
    """
    if len(text) > LONGEST_LINE:
        raise Refusal("book-typed-long", most=LONGEST_LINE)
    line, origins = _folded(text)
    forms = {form for form in (*names.whole, *words, *names.loose) if form and form in line}
    return list(_Scanner(text, line, origins, forms, names, words, numbers).tokens())


def unless_named(words: Mapping[str, str], names: Names) -> dict[str, str]:
    """These words, without any that someone is called."""
    return {word: meaning for word, meaning in words.items() if word not in names.loose}


def is_word(token: Token | None, *meant: str) -> bool:
    """Whether a token is a word with one of these meanings."""
    return isinstance(token, Word) and token.meaning in meant


def unknown(text: str, word: Placed, names: Names) -> Refusal:
    """The refusal of an unknown word. If it is like someone's name, that is a question."""
    typed = text[word.start : word.end]
    if alike := names.match(typed).people:
        readings = _with_each(text, word.start, word.end, alike, names)
        return Ambiguous(readings, "book-which-alike", word=typed[:_QUOTED])
    return Refusal("book-typed-unknown", word=typed[:_QUOTED])


def _with_each(
    text: str, start: int, end: int, people: tuple[int, ...], names: Names
) -> list[Reading]:
    """The line as it would be with each of these people's names in place of a word."""
    labels = (names.labels[person] for person in people[:MOST_CANDIDATES])
    return [Reading(label, line=f"{text[:start]} {label} {text[end:]}".strip()) for label in labels]


def _folded(text: str) -> tuple[str, list[int]]:
    """The text folded, and for each of its characters and its end, the place in the typed text."""
    line, origins = "", []
    for cluster in re.finditer(r"(\s+)|.[\u0300-\u036f]*", text, re.DOTALL):
        piece = " " if cluster[1] else fold(cluster[0])
        if piece != " " or not line.endswith(" "):
            line += piece
            origins += [cluster.start()] * len(piece)
    return line, [*origins, len(text)]


@dataclass(frozen=True, slots=True)
class _Scanner:
    """Walks along one folded line."""

    text: str
    line: str
    origins: list[int]
    forms: set[str]
    """The names and words that occur in it."""
    names: Names
    words: Mapping[str, str]
    numbers: re.Pattern[str]

    def tokens(self) -> Iterator[Placed]:
        at = 0
        while at < len(self.line):
            token, end = self._token_at(at)
            if token is not None:
                yield Placed(token, self.origins[at], self.origins[end])
            at = end

    def _token_at(self, at: int) -> tuple[Token | None, int]:
        """The token that begins here, or None for a space or a mark, and where it ends."""
        form, number = self._form_at(at), self.numbers.match(self.line, at)
        if number and len(number[0]) >= len(form):
            return Number(number[0]), number.end()
        end = at + len(form)
        if form in self.words and form not in self.names.whole:
            return Word(self.words[form]), end
        if form:
            return Who(self._person(form, self.origins[at], self.origins[end])), end
        if not _is_written(self.line[at]):
            return None, at + 1
        end = self._end_of_unknown(at)
        return Text(self.text[self.origins[at] : self.origins[end]]), end

    def _form_at(self, at: int) -> str:
        fitting = (form for form in self.forms if _stands_at(self.line, at, form))
        return max(fitting, key=len, default="")

    def _person(self, form: str, start: int, end: int) -> int:
        people = self.names.match(form).people
        if len(people) > 1:
            readings = _with_each(self.text, start, end, people, self.names)
            raise Ambiguous(readings, "book-which-namesake", word=self.text[start:end][:_QUOTED])
        return people[0]

    def _end_of_unknown(self, at: int) -> int:
        """A spelled word ends with its letters, and a Chinese one where a known form begins."""
        line, end = self.line, at + 1
        if _is_spelled(line[at]):
            while end < len(line) and _is_spelled(line[end]):
                end += 1
        elif line[at].isalpha():
            while end < len(line) and line[end].isalpha() and not _is_spelled(line[end]):
                if self._form_at(end):
                    break
                end += 1
        return end


def _is_written(char: str) -> bool:
    """Whether a character is a letter, a digit or a currency's sign, and so cannot be skipped."""
    return char.isalnum() or unicodedata.category(char) == "Sc"


def _stands_at(line: str, at: int, form: str) -> bool:
    """Whether `form` is at this place, and not just as the start of a longer word or number."""
    if not line.startswith(form, at):
        return False
    last, following = form[-1], line[at + len(form) : at + len(form) + 1]
    if last.isdigit():
        return not following.isdigit()
    return not (_is_spelled(last) and following and _is_spelled(following))


def _is_spelled(char: str) -> bool:
    """Whether it is a letter of a script that puts spaces between its words."""
    return char.isalpha() and unicodedata.east_asian_width(char) != "W"
