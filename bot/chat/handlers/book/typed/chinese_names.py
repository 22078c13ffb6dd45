"""The short forms of a Chinese name, and its spellings in pinyin."""

import os
import unicodedata
from functools import lru_cache
from itertools import product
from typing import NamedTuple

_LONGEST = 4
"""More characters than this are a phrase, not a name."""

_READINGS = 3
"""How many readings of one character count. A surname's is often not the first, as with 曾."""


class ChineseName(NamedTuple):
    """A name in Chinese characters, in its two parts."""

    surname: str
    given: str

    def short_forms(self) -> list[str]:
        """What friends say: for 陈建国, 建国, 老陈, 小陈, 陈哥, 阿国 and the like."""
        surname, given = self
        forms = [surname + given, *([given] if len(given) > 1 else [])]
        forms += [prefix + part for prefix in "小阿" for part in (surname, given[-1])]
        return [*forms, "老" + surname, *(surname + title for title in "哥姐")]

    def spellings(self) -> list[str]:
        """The name in pinyin, in either order, and a given name of two syllables alone."""
        surnames, givens = pinyin(self.surname), pinyin(self.given)
        orders = (*product(surnames, givens), *product(givens, surnames))
        forms = [gap.join(order) for order in orders for gap in (" ", "")]
        return [*forms, *pinyin("".join(self), " "), *(givens if len(self.given) > 1 else ())]


def is_chinese(word: str) -> bool:
    """Whether a word consists of Chinese characters."""
    return bool(word) and all(unicodedata.name(char, "").startswith("CJK") for char in word)


def split_name(words: list[str]) -> ChineseName | None:
    """The Chinese name among a name's words, if any. Telegram puts a surname last, apart."""
    match [word for word in words if is_chinese(word)]:
        case [whole] if 1 < len(whole) <= _LONGEST:
            return ChineseName(whole[: len(whole) // 2], whole[len(whole) // 2 :])
        case [first, last] if len(first + last) <= _LONGEST:
            surname_first = len(first) < len(last)
            return ChineseName(first, last) if surname_first else ChineseName(last, first)
    return None


@lru_cache(maxsize=4096)
def pinyin(word: str, gap: str = "") -> tuple[str, ...]:
    """The ways to spell a short Chinese word without tones. There are none for any other text."""
    if len(word) > _LONGEST or not is_chinese(word):
        return ()
    # The library's table of phrases takes 45 MB, and is of no use for names.
    os.environ.setdefault("PYPINYIN_NO_PHRASES", "true")
    import pypinyin

    readings = pypinyin.pinyin(word, style=pypinyin.Style.NORMAL, heteronym=True)
    spelled = [gap.join(each) for each in product(*(some[:_READINGS] for some in readings))]
    return tuple(dict.fromkeys(form.replace("v", u) for form in spelled for u in "vu"))
