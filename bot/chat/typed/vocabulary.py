"""Gives the words of a subject in the folded form in which typed text is compared."""

from collections.abc import Mapping
from functools import cache

from bot.core.fold import fold
from locales.vocabulary import words_of


@cache
def vocabulary(*subjects: str) -> Mapping[str, str]:
    """The meaning of each word in these files of `locales/words/`. A later file's comes first."""
    return {fold(word): meaning for subject in subjects for word, meaning in words_of(subject)}
