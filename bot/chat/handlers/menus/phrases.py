"""Reads a command's arguments, however they are spaced, cased or punctuated."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bot.chat.messages.names import short
from bot.chat.typed.clean import clean
from bot.core.errors import Refusal

T = TypeVar("T")


def bare(text: str) -> str:
    """Its letters and digits alone."""
    return "".join(filter(str.isalnum, clean(text)))


def meanings(text: str, vocabulary: Mapping[T, str], refusal: str) -> list[T]:
    """What each phrase of `text` means. The vocabulary has the bare phrases for each meaning."""
    known = {phrase: meaning for meaning, said in vocabulary.items() for phrase in said.split()}
    typed = bare(text)
    found = re.findall("|".join(sorted(known, key=len, reverse=True)), typed)
    if not found or "".join(found) != typed:
        raise Refusal(refusal, typed=short(text))
    return [known[phrase] for phrase in found]
