"""Reads a command's arguments, however they are spaced, cased or punctuated."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.wording.names import short

T = TypeVar("T")


def letters_and_digits(text: str) -> str:
    """The text folded, with everything but letters and digits removed."""
    return "".join(filter(str.isalnum, fold(text)))


def meanings(text: str, vocabulary: Mapping[T, str], refusal: str) -> list[T]:
    """The meaning of each phrase in `text`. Raises `Refusal(refusal)` if any is unknown.

    `vocabulary` lists each meaning's phrases with spaces between, as `letters_and_digits` gives
    them: in lower case and simplified characters.
    """
    known = {phrase: meaning for meaning, said in vocabulary.items() for phrase in said.split()}
    typed = letters_and_digits(text)
    found = re.findall("|".join(sorted(known, key=len, reverse=True)), typed)
    if not found or "".join(found) != typed:
        raise Refusal(refusal, typed=short(text))
    return [known[phrase] for phrase in found]
