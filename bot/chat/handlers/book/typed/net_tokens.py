"""Splits a line of nets into its game, its currencies and the rest, with new names kept whole."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import zip_longest

from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.stakes import currency_words
from bot.chat.handlers.book.typed.tokens import (
    Number,
    Placed,
    Text,
    Token,
    Who,
    Word,
    is_word,
    place,
    unless_named,
)
from bot.chat.typed.numbers import AMOUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.fold import fold
from bot.core.scorebook.settings import COMMON_CURRENCIES
from games.text import narrow

_CURRENCY = "currency:"
_NETS = re.compile(rf"负\d+(?:[.,]\d+)*|{AMOUNTS.pattern}")
_CODE = re.compile("[A-Z]{3}")


def split_nets(
    text: str, names: Names, currencies: Sequence[str], games: Sequence[str]
) -> tuple[str, list[Placed], set[str]]:
    """A line's game, its tokens without currencies and filler words, and its currencies."""
    placed = _joined(text, place(text, names, _words(names, currencies, games), _NETS))
    game, placed = _after_game(text, placed)
    found = [_currency(placed, index) for index in range(len(placed))]
    kept = [
        each
        for each, currency in zip(placed, found, strict=True)
        if not currency and not is_word(each.token, "filler")
    ]
    return game, kept, set(filter(None, found))


def _words(names: Names, currencies: Sequence[str], games: Sequence[str]) -> Mapping[str, str]:
    money = currency_words([*COMMON_CURRENCIES, *filter(None, currencies)])
    words = {word: _CURRENCY + label for word, label in money.items()}
    words |= dict.fromkeys((*map(fold, games), *vocabulary("games")), "game")
    return unless_named({**vocabulary("chatter", "nets"), **words}, names)


def _joined(text: str, placed: Sequence[Placed]) -> list[Placed]:
    """The tokens, with an unknown name in one piece although it has several words, or is 张三."""
    joined: list[Placed] = []
    for each, following in zip_longest(placed, placed[1:]):
        last = joined[-1] if joined else None
        if last and _is_name(last.token) and _goes_on(text[last.end : each.start], each, following):
            joined[-1] = Placed(Text(text[last.start : each.end]), last.start, each.end)
        else:
            joined.append(each)
    return joined


def _goes_on(gap: str, each: Placed, following: Placed | None) -> bool:
    """Whether a token that comes after an unknown name is more of that name."""
    after = following.token if following else None
    match each.token:
        case Text():
            return _is_name(each.token) and gap in ("", " ")
        case Number(numeral):
            return not gap and numeral.isalpha() and numeral[0] != "负" and after is not None
        case Word(meaning) if not gap and not meaning.startswith(_CURRENCY):  # 李平安, 王正 +5
            touches = following is not None and following.start == each.end
            signed = isinstance(after, Number) and after.text[0] in "+-"
            return signed or (touches and isinstance(after, Text) and meaning != "filler")
        case _:
            return False


def _is_name(token: Token) -> bool:
    return isinstance(token, Text) and not _is_money(token)


def _after_game(text: str, placed: list[Placed]) -> tuple[str, list[Placed]]:
    """A line's game: a known one at either end, or an unknown word before its first name."""
    match [each.token for each in placed[:2]]:
        case [Word("game"), *_] | [Text(), Who()] if not _is_money(placed[0].token):
            return " ".join(text[placed[0].start : placed[0].end].split()), placed[1:]
        case [_, _] if is_word(placed[-1].token, "game"):
            return " ".join(text[placed[-1].start : placed[-1].end].split()), placed[:-1]
        case _:
            return "", placed


def _currency(placed: Sequence[Placed], index: int) -> str:
    """The currency that a token names: a known one, any sign, or a code such as CHF."""
    token = placed[index].token
    if isinstance(token, Word) and token.meaning.startswith(_CURRENCY):
        return token.meaning.removeprefix(_CURRENCY)
    if not isinstance(token, Text):
        return ""
    before, after = placed[index - 1 : index], placed[index + 1 : index + 2]
    ends_net = [isinstance(each.token, Number) for each in (*before, *after)] in (
        [True],
        [True, False],
    )
    is_code = bool(before) and ends_net and _CODE.fullmatch(token.text)
    return narrow(token.text) if is_code or _is_money(token) else ""


def _is_money(token: Token) -> bool:
    return isinstance(token, Text) and unicodedata.category(token.text[0]) == "Sc"
