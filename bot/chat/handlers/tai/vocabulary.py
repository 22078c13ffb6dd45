"""Splits a typed hand into tiles and words, in our notation, Chinese or English."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.tai.query import Role
from bot.chat.typed.fold import simplify
from games.mahjong.count import Way
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import Tile, Tiles
from games.protocol import Illegal
from games.text import clean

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

_SUITS = {
    "m": "m w 万 万子 man wan character characters chars crak craks",
    "p": "p 筒 筒子 饼 饼子 洞 同 pin tong bing dot dots circle circles",
    "s": "s 条 条子 索 索子 sou tiao suo bamboo bamboos bam bams",
    "z": "z",
    "f": "f",
}
_WINDS = {"1z": "东 east", "2z": "南 south", "3z": "西 west", "4z": "北 north"}
_TILES = {
    "1s": "幺鸡 么鸡 小鸡",
    "5z": "白 白板 白皮 white white_dragon bai baiban",
    "6z": "发 发财 green green_dragon fa facai",
    "7z": "中 红中 red red_dragon zhong hongzhong",
    "1f": "春 spring",
    "2f": "夏 summer",
    "3f": "秋 autumn",
    "4f": "冬 winter",
    "5f": "梅 梅花 plum",
    "6f": "兰 兰花 orchid",
    "7f": "竹 bamboo",
    "8f": "菊 菊花 chrysanthemum",
}
_OTHERS: dict[Meaning, str] = {
    Word.FLIPS: "财神 财 翻 翻牌 wild wilds flip flips flipped caishen",
    Word.JOKER: "百搭 癞子 joker jokers",
    Word.TWIN: "双财神 双财 twin twin_wild",
    Word.LOST: "没胡 未胡 没和 没胡牌 不胡 底台 底 lost base no_win",
    Word.DEALT_FOUR: "起手四花 dealt_four four_dealt",
    Word.FILLER: "手牌 花 花牌 胡 和 牌 了 是 为 有 的 我 算 几台 多少台 "
    "hand bonus flower flowers win wins won and with by on a of is are",
    Role.CHOW: "吃 chow chi",
    Role.PUNG: "碰 pung pong peng pon",
    Role.KONG: "杠 明杠 补杠 加杠 kong gang kan exposed_kong",
    Role.CONCEALED: "暗杠 concealed concealed_kong",
    Way.DISCARD: "点炮 放炮 接炮 点砲 放砲 接砲 吃胡 放冲 放枪 discard ron",
    Way.SELF: "自摸 self self_draw self_drawn zimo tsumo",
    Way.ROB: "抢杠 rob robbed rob_kong robbed_kong",
    Way.HEAVENLY: "天胡 天和 heavenly",
    Way.EARTHLY: "地胡 地和 earthly",
    Way.KONG: "杠上开花 杠上花 杠开 kong_bloom",
    Way.FLOWER: "花上开花 补花自摸 flower_bloom",
    Way.SHARE_OUT: "分牌 share_out",
    SeatWind(read_tiles("1z")[0]): "庄 庄家 坐庄 dealer",
}
# The tiles in the order of Unicode's mahjong block, which starts at U+1F000.
_TILE_EMOJI = read_tiles("1234765z123456789m123456789s123456789p56781234f")


def _vocabulary() -> Iterator[tuple[str, Meaning]]:
    """Every word with its meaning. Chinese words are listed in simplified characters."""
    for meaning, words in _OTHERS.items():
        yield from ((word, meaning) for word in words.split())
    for name, words in _TILES.items():
        yield from ((word, read_tiles(name)) for word in words.split())
    for name, words in _WINDS.items():
        (wind,), (zh, en) = read_tiles(name), words.split()
        yield from ((word, (wind,)) for word in (zh, f"{zh}风", en, f"{en}_wind"))
        seats = f"{zh}家 {zh}位 {zh}风位 坐{zh} 门风_{zh} 门风_{zh}风 自风_{zh} 座位_{zh}"
        seats += f" seat_{en} seat_{en[0]} {en}_seat"
        yield from ((word, SeatWind(wind)) for word in seats.split())
    yield from ((chr(0x1F000 + index), (tile,)) for index, tile in enumerate(_TILE_EMOJI))


def _any_of(words: list[str]) -> str:
    """A pattern that matches any of these words, the longest first.

    A Latin word may not run on into more letters. A `_` matches a short gap or none.
    """
    ordered = sorted(words, key=len, reverse=True)
    return "|".join(
        word.replace("_", "[ :=-]{0,2}") + ("(?![a-z])" if word.isascii() else "")
        for word in ordered
    )


_VOCABULARY = dict(_vocabulary())
_MEANINGS = {word.replace("_", ""): meaning for word, meaning in _VOCABULARY.items()}
_SUIT_NAMED = {word: letter for letter, words in _SUITS.items() for word in words.split()}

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
    return bool(name and re.compile(_any_of([re.escape(name)])).match(text, at))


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
