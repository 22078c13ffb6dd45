"""Loads the words that people may type, from the TOML files in `words/`.

A file has a table for each language, and in it each meaning's words with commas between. Every
chat understands every language, and one spelling serves for both Chinese scripts.
"""

import tomllib
from collections.abc import Iterator
from pathlib import Path


def subjects() -> list[str]:
    """The name of each file of words."""
    return sorted(path.stem for path in (Path(__file__).parent / "words").glob("*.toml"))


def words_of(subject: str) -> Iterator[tuple[str, str]]:
    """Each word of a subject, with its meaning."""
    path = Path(__file__).parent / "words" / f"{subject}.toml"
    for language in tomllib.loads(path.read_text("utf-8")).values():
        for meaning, listed in language.items():
            yield from ((word.strip(), meaning) for word in listed.split(","))
