"""Reads and writes JSON Lines, within stated limits."""

import io
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NoReturn

from bot.cli.decoding import UNREADABLE, encoding_of
from games.protocol import Answer, Illegal, Question

MAX_CHARACTERS = 100_000
MAX_NESTING = 32
MAX_DIGITS = 100

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_CURLY_QUOTES = str.maketrans("“”", '""')
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
"""JSON allows these in a string, but many readers would split the line at them."""


def lines(source: "io.BufferedReader[Any]") -> Iterator[str]:
    """Each line that is not empty, as soon as it ends. One past the limit is cut just past it."""
    text = io.TextIOWrapper(source, encoding_of(source.peek(4)), errors="replace")
    while line := text.readline(MAX_CHARACTERS + 1):
        if len(line.removesuffix("\n")) > MAX_CHARACTERS:
            yield line
            while line and not line.endswith("\n"):
                line = text.readline(MAX_CHARACTERS)
        # Files joined end to end keep their byte order marks.
        elif line := line.lstrip("\ufeff").strip():
            yield line


def parse(line: str) -> Question:
    """The object on a line. Raises `Illegal`."""
    if len(line) > MAX_CHARACTERS:
        raise Illegal("referee-too-long", limit=MAX_CHARACTERS)
    if UNREADABLE in line:
        raise Illegal("referee-bad-bytes")
    try:
        value = _load(line)
    except json.JSONDecodeError as error:
        try:  # A Chinese keyboard gives full-width punctuation and curly quotes.
            value = _load(unicodedata.normalize("NFKC", line).translate(_CURLY_QUOTES))
        except json.JSONDecodeError:
            raise Illegal("referee-not-json", column=error.colno) from None
    if not isinstance(value, dict):
        raise Illegal("referee-not-object")
    return value


def encode(answer: Answer) -> bytes:
    """One line of UTF-8. Half of a surrogate pair goes back as the escape that it came in."""
    text = json.dumps(answer, ensure_ascii=False).translate(_LINE_BREAKS)
    return f"{text}\n".encode(errors="backslashreplace")


def _load(line: str) -> object:
    depths = accumulate(_STEPS.get(char, 0) for char in _STRING.sub("", line))
    if max(depths, default=0) > MAX_NESTING:
        raise Illegal("referee-too-deep", limit=MAX_NESTING)
    return json.loads(
        line,
        object_pairs_hook=_object,
        parse_int=_integer,
        parse_float=_fraction,
        parse_constant=_constant,
    )


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((name, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise Illegal("referee-twice", field=name[:40])
    return fields


def _integer(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise Illegal("referee-huge-number", limit=MAX_DIGITS)
    return int(digits)


def _fraction(digits: str) -> float:
    """Spreadsheets write 28 as 28.0. Past 2**53 a float may not be the number that was written."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _constant(word: str) -> NoReturn:
    raise Illegal("referee-not-number", word=word)
