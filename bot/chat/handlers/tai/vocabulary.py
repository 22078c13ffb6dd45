"""The words in which people describe a hand, in our notation, Chinese or English."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.tai.query import Role
from bot.chat.typed.clean import clean
from games.mahjong.count import Way
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import Tile, Tiles
from games.protocol import Illegal

LONGEST = 400
_QUOTED = 12


class Word(Enum):
    FLIPS = auto()
    TWIN = auto()
    LOST = auto()
    DEALT_FOUR = auto()
    FILLER = auto()


class Seated(NamedTuple):
    wind: Tile


Meaning: TypeAlias = Word | Role | Way | Seated | Tiles


class Token(NamedTuple):
    meaning: Meaning
    text: str
    joined: bool
    """Whether it follows the token before with no space or comma."""


_SIMPLER = str.maketrans(
    "萬餅條東發財紅蘭槓風門莊點砲搶開補雙張個對兩貳參陸雞沒聽臺為麼幾隻沖衝槍叄",
    "万饼条东发财红兰杠风门庄点炮抢开补双张个对两贰叁陆鸡没听台为么几只冲冲枪叁",
    "\ufe0e\ufe0f",
)
_DIGITS = str.maketrans("一二三四五六七八九壹贰叁肆伍陆柒捌玖幺么两", "123456789123456789112")

_SUITS = {
    "m": "m w 万 万子 man wan character characters chars crak craks",
    "p": "p 筒 筒子 饼 饼子 洞 同 pin dot dots circle circles",
    "s": "s 条 条子 索 索子 sou bamboo bamboos bam bams",
    "z": "z",
    "f": "f",
}
_WINDS = {"1z": "东 east", "2z": "南 south", "3z": "西 west", "4z": "北 north"}
_TILES = {
    "1s": "幺鸡 么鸡 小鸡",
    "5z": "白 白板 白皮 white white_dragon",
    "6z": "发 发财 green green_dragon",
    "7z": "中 红中 red red_dragon",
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
    Word.FLIPS: "财神 财 翻 翻牌 wild wilds flip flips flipped",
    Word.TWIN: "双财神 双财 twin twin_wild",
    Word.LOST: "没胡 未胡 没和 底台 lost base",
    Word.DEALT_FOUR: "起手四花 dealt_four four_dealt",
    Word.FILLER: "手牌 花 花牌 胡 和 牌 了 是 为 有 的 我 算 几台 多少台 "
    "hand bonus flower flowers win wins won and with by on a of is are",
    Role.CHOW: "吃 chow chi",
    Role.PUNG: "碰 pung pong peng pon",
    Role.KONG: "杠 明杠 补杠 加杠 kong gang kan exposed_kong",
    Role.CONCEALED: "暗杠 concealed concealed_kong",
    Way.DISCARD: "点炮 放炮 接炮 吃胡 放冲 放枪 discard ron",
    Way.SELF: "自摸 self self_draw self_drawn zimo tsumo",
    Way.ROB: "抢杠 rob robbed rob_kong robbed_kong",
    Way.HEAVENLY: "天胡 天和 heavenly",
    Way.EARTHLY: "地胡 地和 earthly",
    Way.KONG: "杠上开花 杠上花 杠开 kong_bloom",
    Way.FLOWER: "花上开花 补花自摸 flower_bloom",
    Way.SHARE_OUT: "分牌 share_out",
    Seated(read_tiles("1z")[0]): "庄 庄家 坐庄 dealer",
}
# Unicode's tiles, from U+1F000.
_PICTURED = read_tiles("1234765z123456789m123456789s123456789p56781234f")


def _vocabulary() -> Iterator[tuple[str, Meaning]]:
    for meaning, words in _OTHERS.items():
        yield from ((word, meaning) for word in words.split())
    for name, words in _TILES.items():
        yield from ((word, read_tiles(name)) for word in words.split())
    for name, words in _WINDS.items():
        (wind,), (zh, en) = read_tiles(name), words.split()
        yield from ((word, (wind,)) for word in (zh, f"{zh}风", en, f"{en}_wind"))
        seats = f"{zh}家 {zh}位 {zh}风位 坐{zh} 门风_{zh} 门风_{zh}风 自风_{zh} 座位_{zh}"
        seats += f" seat_{en} seat_{en[0]} {en}_seat"
        yield from ((word, Seated(wind)) for word in seats.split())
    yield from ((chr(0x1F000 + index), (tile,)) for index, tile in enumerate(_PICTURED))


def _any_of(words: list[str]) -> str:
    """Longest first. A Latin word must end where it does, and `_` is any small gap or none."""
    ordered = sorted(words, key=len, reverse=True)
    return "|".join(
        word.replace("_", "[ :=-]{0,2}") + ("(?![a-z])" if word.isascii() else "")
        for word in ordered
    )


_VOCABULARY = dict(_vocabulary())
_MEANINGS = {word.replace("_", ""): meaning for word, meaning in _VOCABULARY.items()}
_SUIT_NAMED = {word: letter for letter, words in _SUITS.items() for word in words.split()}

_GAP = re.compile(r"[\s,.、。;:=/|+·()\[\]{}【】「」\"'“”‘’!?_~–—-]*")
# 发财神 is 发 and 财神, and in "east seat south" the East is a tile.
_WORD = re.compile(
    rf"发(?=财神)|(?:east|south|west|north)(?= seat[ :=-]+(?:east|south|west|north|[eswn])\b)"
    rf"|{_any_of(list(_VOCABULARY))}"
)
_DIGIT = "[0-9一二三四五六七八九壹贰叁肆伍陆柒捌玖幺么两]"
_RUN = re.compile(rf"({_DIGIT}(?:[ ,、.到至~–-]{{0,2}}{_DIGIT})*) ?({_any_of(list(_SUIT_NAMED))})")
_RANGE = re.compile(r"(\d)[到至~–-](?=(\d))")
_TIMES_BEFORE = re.compile(r"(?:([1-4一二两三四]) ?[个张只]|一?对(?!对)) ?")
_TIMES_AFTER = re.compile(r" ?[x×*] ?([1-4])(?!\d)")
_BRACKETED_CALL = re.compile(r" ?\((吃|碰|[明暗]?杠|chow|pung|kong|concealed)\)")


def tokens(typed: str) -> list[Token]:
    if len(typed) > LONGEST:
        raise Illegal("mahjong-illegal-too-long", limit=LONGEST)
    text = _BRACKETED_CALL.sub("\0\\1 ", clean(typed.replace("\0", " ")).translate(_SIMPLER))
    found, end = [], 0
    while (start := _after_gap(text, end)) < len(text):
        joined = start == end
        start += text[start] == "\0"
        meaning, end = _read(text, start)
        found.append(Token(meaning, text[start:end], joined))
    return found


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _read(text: str, start: int) -> tuple[Meaning, int]:
    """One word or run of tiles, and where it ends. A single tile may come with a number."""
    before = _TIMES_BEFORE.match(text, start)
    meaning, end = _read_plain(text, before.end() if before else start)
    one_tile = type(meaning) is tuple and len(meaning) == 1
    if before and not one_tile:
        raise Illegal("tai-unreadable", text=text[start:end][:_QUOTED])
    times = before or (_TIMES_AFTER.match(text, end) if one_tile else None)
    if times and isinstance(meaning, tuple):
        return meaning * int((times[1] or "2").translate(_DIGITS)), max(end, times.end())
    return meaning, end


def _read_plain(text: str, start: int) -> tuple[Meaning, int]:
    if run := _RUN.match(text, start):
        ranks = _RANGE.sub(_counted_up, run[1].translate(_DIGITS))
        return read_tiles(re.sub(r"\D", "", ranks) + _SUIT_NAMED[run[2]]), run.end()
    if word := _WORD.match(text, start):
        return _MEANINGS[re.sub("[ :=-]", "", word[0])], word.end()
    rest = (text[start:].replace("\0", "").split() or [text])[0][:_QUOTED]
    raise Illegal("tai-no-suit" if re.match(_DIGIT, rest) else "tai-unreadable", text=rest)


def _counted_up(step: re.Match[str]) -> str:
    """The 1 of `1-4` becomes 123."""
    return "".join(map(str, range(int(step[1]), int(step[2])))) or step[1]
