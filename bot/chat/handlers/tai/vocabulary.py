"""Splits a typed hand into tiles and words, in our notation, Chinese or English."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.tai.query import Role
from bot.core.fold import simplify
from games.mahjong.count import Way
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import Tile, Tiles
from games.protocol import Illegal
from games.text import clean
from locales.vocabulary import words_of

LONGEST = 400
_QUOTED = 12
"""How many characters of an unreadable word are quoted back."""


class Word(Enum):
    """A keyword that is not a tile, a call, a seat or a way of winning."""

    FLIPS = auto()
    TWIN = auto()
    JOKER = auto()
    """Before tiles it names the flips, unless another word does. Otherwise it is one wild."""
    LOST = auto()
    DEALT_FOUR = auto()
    FILLER = auto()


class SeatWind(NamedTuple):
    """A word that names the player's seat, such as 东家 or "dealer"."""

    wind: Tile


class Several(NamedTuple):
    """A number of wilds or of bonus tiles whose faces are not given, such as 两个花."""

    wilds: int
    flowers: int


Meaning: TypeAlias = Word | Role | Way | SeatWind | Several | Tiles


class Token(NamedTuple):
    """One word or run of tiles, with the text that it was read from."""

    meaning: Meaning
    text: str
    joined: bool
    """Whether it follows the token before with no space or comma."""


_NUMERALS = "一二三四五六七八九壹贰叁肆伍陆柒捌玖幺么两参"
_DIGITS = str.maketrans(_NUMERALS, "1234567891234567891123")

_KEYWORDS: dict[str, Meaning] = {
    **{each.name.lower().replace("_", "-"): each for each in (*Word, *Role)},
    **{"way-" + way.name.lower().replace("_", "-"): way for way in Way},
    **{f"seat-{rank}z": SeatWind(*read_tiles(f"{rank}z")) for rank in range(1, 5)},
}
"""What each meaning in `locales/words/tai.toml` stands for."""
# The tiles in the order of Unicode's mahjong block, which starts at U+1F000.
_TILE_EMOJI = read_tiles("1234765z123456789m123456789s123456789p56781234f")


def _vocabulary() -> Iterator[tuple[str, Meaning]]:
    """Every word with its meaning. Chinese words are listed in simplified characters."""
    yield from ((word, _KEYWORDS[meaning]) for word, meaning in words_of("tai"))
    yield from ((word, read_tiles(name)) for word, name in words_of("tai-tiles"))
    yield from ((chr(0x1F000 + index), (tile,)) for index, tile in enumerate(_TILE_EMOJI))


def _any_of(words: list[str]) -> str:
    """A pattern that matches any of these words, the longest first.

    A Latin word may not run on into more letters. A space matches a short gap or none.
    """
    ordered = sorted(words, key=len, reverse=True)
    return "|".join(word.replace(" ", "[ :=-]{0,2}") + _end_of(word) for word in ordered)


def _end_of(word: str) -> str:
    return "(?![a-z])" if word.isascii() else ""


_VOCABULARY = dict(_vocabulary())
_MEANINGS = {word.replace(" ", ""): meaning for word, meaning in _VOCABULARY.items()}
_SUIT_NAMED = dict(words_of("tai-suits"))

_GAP = re.compile(r"[\s,.;:=/|+·()\[\]{}【】「」\"'!?_~-]*")
# 发财神 is 发 and 财神, and in "east seat south" the East is a tile.
_WORD = re.compile(
    rf"发(?=财神)|(?:east|south|west|north)(?= seat[ :=-]+(?:east|south|west|north|[eswn])\b)"
    rf"|{_any_of(list(_VOCABULARY))}"
)
_DIGIT = f"[0-9{_NUMERALS}]"
_RUN = re.compile(rf"({_DIGIT}(?:[ ,.到至~-]{{0,2}}{_DIGIT})*) ?({_any_of(list(_SUIT_NAMED))})")
_RANGE = re.compile(r"(\d)[到至~-](?=(\d))")
_TIMES_BEFORE = re.compile(r"(?:([1-4一二两三四]) ?[个张只]|一?对(?!对)) ?")
_COUNT_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_SEVERAL = re.compile(
    rf"([1-8一二两三四五六七八]|{'|'.join(_COUNT_WORDS)}) ?[个张只朵]? ?"
    r"(?:(财神?|百搭|癞子|(?:wilds?|jokers?)(?![a-z]))|花牌?|flowers?(?![a-z]))"
)
_TIMES_AFTER = re.compile(r" ?[x×*] ?([1-4])(?!\d)")
_BRACKETED_CALL = re.compile(r" ?\((吃|碰|[明暗]?[杠槓]|chow|pung|kong|concealed)\)")


def tokens(typed: str, names: Collection[str] = ()) -> list[Token]:
    """Splits a typed hand into tokens. Raises `Illegal` at the first unreadable word.

    `names` are what people are called, folded. They are filler, where they are nothing else.
    """
    if len(typed) > LONGEST:
        raise Illegal("mahjong-illegal-too-long", limit=LONGEST)
    # A call in brackets belongs to the tiles before it. A NUL marks it, so that no gap is seen.
    written = _BRACKETED_CALL.sub("\0\\1 ", clean(typed.replace("\0", " ")))
    text = simplify(written)
    found, end = [], 0
    while (start := _after_gap(text, end)) < len(text):
        joined = start == end
        start += text[start] == "\0"
        try:
            meaning, end = _read(text, start, written)
        except Illegal:
            name = max((n for n in names if _is_name_at(text, start, n)), key=len, default="")
            if not name:
                raise
            meaning, end = Word.FILLER, start + len(name)
        found.append(Token(meaning, written[start:end], joined))
    return found


def _is_name_at(text: str, at: int, name: str) -> bool:
    """Whether a name stands here, and is not just the start of a longer Latin word."""
    return bool(name and re.compile(re.escape(name) + _end_of(name)).match(text, at))


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _read(text: str, start: int, written: str) -> tuple[Meaning, int]:
    """Reads one token, with any repeat count such as 三个 or x3. Also returns where it ends.

    `written` is `text` in the writer's own script, for quoting in an error.
    """
    if several := _SEVERAL.match(text, start):
        spelled = several[1] in _COUNT_WORDS
        count = (
            _COUNT_WORDS.index(several[1]) + 1 if spelled else int(several[1].translate(_DIGITS))
        )
        return Several(count, 0) if several[2] else Several(0, count), several.end()
    before = _TIMES_BEFORE.match(text, start)
    meaning, end = _read_single(text, before.end() if before else start, written)
    one_tile = type(meaning) is tuple and len(meaning) == 1
    if before and not one_tile:
        raise Illegal("tai-unreadable", text=written[start:end][:_QUOTED])
    times = before or (_TIMES_AFTER.match(text, end) if one_tile else None)
    if times and isinstance(meaning, tuple):
        return meaning * int((times[1] or "2").translate(_DIGITS)), max(end, times.end())
    return meaning, end


def _read_single(text: str, start: int, written: str) -> tuple[Meaning, int]:
    """Reads one word or run of tiles, with no repeat count. Also returns where it ends."""
    if run := _RUN.match(text, start):
        ranks = _RANGE.sub(_expand_range, run[1].translate(_DIGITS))
        return read_tiles(re.sub(r"\D", "", ranks) + _SUIT_NAMED[run[2]]), run.end()
    if word := _WORD.match(text, start):
        return _MEANINGS[re.sub("[ :=-]", "", word[0])], word.end()
    rest = (written[start:].replace("\0", "").split() or [written])[0][:_QUOTED]
    raise Illegal(
        "tai-no-suit" if re.match(_DIGIT, simplify(rest)) else "tai-unreadable", text=rest
    )


def _expand_range(step: re.Match[str]) -> str:
    """Writes out a range up to its last rank: the `1-` of `1-4` becomes 123."""
    return "".join(map(str, range(int(step[1]), int(step[2])))) or step[1]
