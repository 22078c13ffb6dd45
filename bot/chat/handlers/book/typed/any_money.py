"""Asks which currency 块 or "bucks" is, in a book that keeps its money in another."""

import re
from collections.abc import Sequence

from bot.chat.handlers.book.typed.seating import comparable
from bot.chat.handlers.book.typed.stakes import currency_words
from bot.chat.handlers.book.typed.unclear import Ambiguous
from bot.chat.typed.vocabulary import vocabulary
from storage.book.which_questions import Reading


def ask_which_money(text: str, currencies: Sequence[str]) -> None:
    """Raises `Ambiguous` if an amount has such a word, and its own currency is new to the book."""
    in_use = list(dict.fromkeys(filter(None, currencies)))
    words = sorted(vocabulary("any-money").keys() - currency_words(in_use), key=len, reverse=True)
    after_number = rf"(?<=[\d一二两三四五六七八九十百千万]) ?({'|'.join(words)})(?![a-z])"
    if in_use and words and (found := list(re.finditer(after_number, comparable(text)))):
        labels = (*in_use, vocabulary("currencies")[found[0][1]])
        readings = [Reading(label, line=_replaced(text, found, label)) for label in labels]
        raise Ambiguous(readings, "book-which-currency")


def _replaced(text: str, places: Sequence[re.Match[str]], label: str) -> str:
    for place in reversed(places):
        text = text[: place.start()] + label + text[place.end() :]
    return text
