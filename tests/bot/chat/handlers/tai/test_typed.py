from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.handlers.tai.packing import pack_query, unpack_query
from bot.chat.handlers.tai.query import Query
from bot.chat.handlers.tai.typed import read_query
from bot.chat.handlers.tai.wording import error_text
from games.mahjong.count import Way
from games.mahjong.notation import read_tiles, write_meld, write_tiles
from games.mahjong.tiles import EAST, SOUTH, WEST
from games.protocol import Illegal
from locales import voice

PLAIN = "123456m789p55s pung 666z chow 234s 1f wild 9m7z seat south self"


def meant(query):
    return Counter(query.picks), query.wind, query.way


@pytest.mark.parametrize(
    "typed",
    [
        "一二三万 456万 789筒 55条 碰发 吃234条 春 财神 9万 中 南家 自摸",
        "一二三萬、四五六萬、七八九餅、五五索，碰發發發，吃二三四條；"
        "花：春。財神：九萬、紅中，門風南，自摸",
        "１２３４５６Ｍ　７８９Ｐ　５５Ｓ　"
        "ＰＵＮＧ ６６６Ｚ　ＣＨＯＷ ２３４Ｓ　１Ｆ　"
        "ＷＩＬＤ ９Ｍ ７Ｚ　ＳＥＡＴ Ｓ　ＳＥＬＦ",
        "123456萬 789筒 兩隻5條 碰發 吃234條 春 財神 9萬 中 南家 自摸 算幾台？",
        "财神9万中一二三四五六万七八九筒五五条碰发财吃二三四条春坐南自摸胡了",
        "手牌 1万2万3万4万5万6万\n7 8 9筒\n一对5条\n发发发碰\n234条（吃）\n春\n"
        "财神是九万和红中\n南位自摸",
        "1-6万 七到九筒 5条x2 碰 三个发 吃 4条 3条 2条 春 财神 9万 中 南家 自摸",
        "Flips: 9m, Red. Hand: 123456 characters, 789 dots, 55 bamboo, pung green dragon,"
        " chow 234s, bonus spring, south seat, self-drawn",
        "🀇🀈🀉🀊🀋🀌 🀟🀠🀡 🀔🀔 碰🀅 吃🀑🀒🀓 🀦 财神🀏🀄\ufe0f 南家 自摸",
        "\ufeff 123456m\u200b 789p\t55s  pung6z chow234s 1f wild 9m\u00a07z seat=s zimo\r\n",
    ],
)
def test_what_people_type_means_the_same_as_the_notation(typed):
    assert meant(read_query(typed)) == meant(read_query(PLAIN))


@pytest.mark.parametrize("word", ["放炮", "放砲", "放冲", "放沖", "放枪", "放槍"])
def test_a_win_on_a_discard_has_many_names(word):
    assert read_query(word).way is Way.DISCARD


def test_the_notation_is_read_into_its_parts():
    query = read_query(PLAIN)
    assert write_tiles(query.hand) == "123456m789p55s"
    assert [write_meld(meld) for meld in query.melds] == ["pung 666z", "chow 234s"]
    assert (query.bonus, query.flips) == (read_tiles("1f"), read_tiles("9m7z"))
    assert (query.wind, query.way) == (SOUTH, Way.SELF)


@pytest.mark.parametrize(
    ("typed", "hand", "melds", "flips"),
    [
        ("一二三万 东东东 发发 财神 3万 中", "123m11166z", [], "3m7z"),
        ("发发财神3万中", "66z", [], "3m7z"),
        ("发财 发财 财神 3万 中", "66z", [], "3m7z"),
        ("东东东 碰 发发发", "111z", ["pung 666z"], ""),
        ("东东东碰 发发发", "666z", ["pung 111z"], ""),
        ("123万碰 东", "123m", ["pung 111z"], ""),
        ("碰东碰南", "", ["pung 111z", "pung 222z"], ""),
        ("碰 5万 567万", "567m", ["pung 555m"], ""),
        ("杠 555万 暗杠 东", "", ["kong 5555m", "concealed 1111z"], ""),
        ("concealed kong 1z", "", ["concealed 1111z"], ""),
        ("双财神 3万 456筒", "456p", [], "33m"),
        ("双财神 3万 345万", "345m", [], "33m"),
        ("双财神 3万 3万 456筒", "456p", [], "33m"),
        ("白 夏 梅 财神 白板 春", "5z2f", [], "5z1f"),
        ("幺鸡 两条 两张中", "12s77z", [], ""),
        ("east seat south", "1z", [], ""),
    ],
)
def test_tiles_go_where_they_were_meant(typed, hand, melds, flips):
    query = read_query(typed)
    assert write_tiles(query.hand) == hand
    assert [write_meld(meld) for meld in query.melds] == melds
    assert write_tiles(query.flips) == flips


@pytest.mark.parametrize(
    ("typed", "wind", "way"),
    [
        ("庄家 天胡 自摸", EAST, Way.HEAVENLY),
        ("西家 槓上開花", WEST, Way.KONG),
        ("西风 抢杠胡", None, Way.ROB),
        ("dealer share-out", EAST, Way.SHARE_OUT),
        ("吃胡", None, Way.DISCARD),
    ],
)
def test_seats_and_ways(typed, wind, way):
    query = read_query(typed)
    assert (query.wind, query.way) == (wind, way)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("东东东东东", "There are 5 of East"),
        ("3333万 财神 3万 中", "With the flips"),
        ("123万 456", "“456” needs its suit"),
        ("123t", "“123t” needs its suit"),
        ("123m banana", "I cannot read “banana”"),
        ("123萬 請問", "I cannot read “請問”"),
        ("123萬 槓", "“槓” needs its tiles"),
        ("兩", "“兩” needs its suit"),
        ("8z", "no tile 8z"),
        ("10m", "no tile 0m"),
        ("123万 碰", "“碰” needs its tiles"),
        ("吃 135万", "is not a chow"),
        ("吃 东南西", "is not a chow"),
        ("pung 123m", "is not a pung"),
        ("碰 白", "flower or a white"),
        ("碰中 财神 3万 中", "holds a wild"),
        ("财神 3万", "Name both flipped tiles"),
        ("财神 3万 123筒", "not 4"),
        ("财神 3万 中中中", "not 4"),
        ("12万 财神 财神 3万 中", "Say “wild” once"),
        ("春夏秋 起手四花", "all four tiles"),
        ("庄家 南家", "two different seats"),
        ("自摸 点炮", "two different ways"),
        ("123456789m123456789p", "This one has 18"),
        ("1m" * 300, "too long"),
    ],
)
def test_a_refusal_names_its_cause(typed, said):
    with pytest.raises(Illegal) as refusal:
        read_query(typed)
    assert said in error_text(refusal.value, voice("en"))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("參萬 叄餅 貳條 陸條 么雞", "3m 3p 2s 6s 1s"),
        ("點砲", "discard"),
        ("放砲", "discard"),
        ("接砲", "discard"),
        ("放衝", "discard"),
        ("兩隻紅中 一對發財 蘭花", "7766z 6f"),
        ("東東東東（暗槓）", "concealed 1z"),
        ("1–3萬、4、5、6餅", "123m 456p"),
    ],
)
def test_traditional_and_variant_spellings(typed, plain):
    assert read_query(typed) == read_query(plain)


WORDS = "1 5 9 三 两 万 p s z f 东 中 发 财 神 白 春 碰 吃 杠 暗 双 对 个 x - ( ) , seat 家 \0 ٣"


@given(st.lists(st.sampled_from([*WORDS.split(" "), " "]), max_size=12).map("".join) | st.text())
def test_any_text_is_read_or_refused(typed):
    try:
        query = read_query(typed)
    except Illegal as refusal:
        said = error_text(refusal, voice("zh-Hans"))
    else:
        said = pack_query(query)
        assert unpack_query(said) == query
    assert said


def test_the_fullest_hand_fits_a_button():
    query = read_query("123456789m12345678p 12345678f 5555z wild 9p9s dealer heavenly dealt four")
    assert len(f"tai:a:{pack_query(query)}".encode()) <= 64
    assert unpack_query(pack_query(query)) == query


def test_one_dealt_four_is_one_group_even_when_two_are_whole():
    assert read_query("12345678f dealt four").dealt_fours == {"seasons"}


def test_packed_queries_keep_their_meaning():
    assert pack_query(read_query(PLAIN)) == "Ss0abcdefpqrww=G<tI*i*H"
    assert unpack_query("-x4") == Query(lost=True, dealt_fours=frozenset({"whites"}))
