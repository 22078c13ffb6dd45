"""The words that people may type."""

import pytest

from bot.core.fold import fold
from locales.vocabulary import words_of
from tests.support.texts import ROOT

SUBJECTS = sorted(path.stem for path in (ROOT / "locales" / "words").glob("*.toml"))


@pytest.mark.parametrize("subject", SUBJECTS)
def test_no_word_is_empty_or_has_two_meanings(subject):
    meanings = {}
    for word, meaning in words_of(subject):
        assert fold(word)
        assert meanings.setdefault(fold(word), meaning) == meaning, word
