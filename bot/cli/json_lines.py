"""Reads and writes JSON Lines, within stated limits."""

import io
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NoReturn

from games.protocol import Answer, Illegal, Question
from games.text import narrow

MAX_CHARACTERS = 100_000
MAX_NESTING = 32
MAX_DIGITS = 100

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKETS = {"[": 1, "{": 1, "]": -1, "}": -1}
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
"""JSON allows these in a string, but many readers would split the line at them."""


def lines(source: "io.BufferedReader[Any]") -> Iterator[str]:
    """Yields each line that is not blank, as soon as it ends. `source` is left open.

    A line over the limit is cut to one character more than the limit, and `parse` refuses it.
    """
    text = io.TextIOWrapper(source, json.detect_encoding(source.peek(4)), errors="replace")
    try:
        while line := text.readline(MAX_CHARACTERS + 1):
            if len(line.removesuffix("\n")) > MAX_CHARACTERS:
                yield line
                while line and not line.endswith("\n"):
                    line = text.readline(MAX_CHARACTERS)
            # Files joined end to end keep their byte order marks.
            elif line := line.lstrip("\ufeff").strip():
                yield line
    finally:
        text.detach()


def parse(line: str) -> Question:
    """The JSON object on a line. Raises `Illegal` with the cause if there is none."""
    if len(line) > MAX_CHARACTERS:
        raise Illegal("referee-too-long", limit=MAX_CHARACTERS)
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise Illegal("referee-bad-bytes")
    try:
        value = _load(line)
    except json.JSONDecodeError as error:
        try:  # A Chinese keyboard gives full-width punctuation and curly quotes.
            value = _load(narrow(line))
        except json.JSONDecodeError:
            raise Illegal("referee-not-json", column=error.colno) from None
    if not isinstance(value, dict):
        raise Illegal("referee-not-object")
    return value


def encode(answer: Answer) -> bytes:
    """An answer as one line of UTF-8. A lone surrogate is written as a JSON escape."""
    text = json.dumps(answer, ensure_ascii=False).translate(_LINE_BREAKS)
    return f"{text}\n".encode(errors="backslashreplace")


def _load(line: str) -> object:
    """Decodes JSON with the standard library, whose hooks can name what is wrong.

    msgspec would keep the last of two equal keys, and so drop a balance without a word.
    """
    if _nesting(line) > MAX_NESTING:
        raise Illegal("referee-too-deep", limit=MAX_NESTING)
    return json.loads(
        line,
        object_pairs_hook=_object_without_repeats,
        parse_int=_integer,
        parse_float=_fraction,
        parse_constant=_refuse_constant,
    )


def _nesting(line: str) -> int:
    """The most brackets that are open at once, outside strings.

    The manual promises a limit of 32. Neither `json` nor msgspec can be given one: they stop when
    the stack runs out, which on Python 3.14 can be more than 50,000 levels down.
    """
    steps = (_BRACKETS.get(char, 0) for char in _STRING.sub("", line))
    return max(accumulate(steps), default=0)


def _object_without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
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
    """Reads a number with a point or an exponent. A whole one becomes an integer.

    Spreadsheets write 28 as 28.0. Past 2**53 a float may not be the number that was written.
    """
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _refuse_constant(word: str) -> NoReturn:
    raise Illegal("referee-not-number", word=word)
