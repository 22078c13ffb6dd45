"""Normalises typed text, so that the same words compare equal from any keyboard."""

import unicodedata

_VARIATION_SELECTORS = range(0xFE00, 0xFE10)
"""These choose between an emoji and a plain glyph. Phones add them unseen."""

_ASCII_PUNCTUATION = str.maketrans("‐‒–—−‘’“”。、", "-----''\"\".,")
"""The typographic and Chinese punctuation that NFKC leaves alone."""


def narrow(text: str) -> str:
    """The text with full-width forms and punctuation as ASCII, and no invisible marks.

    Case and spacing are kept.
    """
    visible = "".join(char for char in text if not _is_invisible(char))
    return unicodedata.normalize("NFKC", visible).translate(_ASCII_PUNCTUATION)


def clean(text: str) -> str:
    """The text narrowed, in lower case, with single spaces between words and none around them."""
    return " ".join(narrow(text).casefold().split())


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or ord(char) in _VARIATION_SELECTORS
