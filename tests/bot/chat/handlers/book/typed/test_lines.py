"""What people type to the book, and what it is taken to mean."""

from types import SimpleNamespace

import pytest

from bot.chat.handlers.book.recorders.lookup import recorder_of
from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.typed.payments import read_payments
from bot.chat.handlers.book.typed.people import people_reader
from bot.chat.handlers.book.typed.stakes import read_stake
from bot.chat.handlers.book.view import BookRequest
from bot.core.errors import Refusal
from bot.core.scorebook.counting.protocol import encode
from bot.core.scorebook.roster import Roster
from games.protocol import Setup
from games.shengji import GAME as SHENGJI
from locales import voice
from storage.people import Person

NAMES = ("Ann Lée", "陳小寶", "Player 2", "Di 🌸")
IDS = (11, 12, 13, 14)


def a_request(mentions=()):
    people = {
        person: Person(person, "user", name, person, f"user{person}", "en", None, True, False, True)
        for person, name in zip(IDS, NAMES, strict=True)
    }
    roster = Roster(people, {}, frozenset(IDS))
    request = SimpleNamespace(event=SimpleNamespace(mentions=mentions))
    book = SimpleNamespace(roster=roster, me=IDS[0])
    return BookRequest(book, voice("en"), dict(zip(IDS, NAMES, strict=True)), request)


def hand(text, game="mahjong", mentions=()):
    standing = {"dealer": 0, **SHENGJI.first_standing({}, 4, 0), "first_deal": False}
    table = TableView(Setup({}, standing), NAMES, voice("en"))
    readings = recorder_of(game).read(table, text, names_of(a_request(mentions), IDS), IDS)
    return " or ".join(map(encode, readings))


@pytest.mark.parametrize(
    "text",
    [
        "陳小寶 14, Ann Lee 3, Player 2 0, Di 🌸 5",
        "陈小宝14台ANN3player2 0 di5",
        "小宝　胡　１４臺，我：３、Ｐｌａｙｅｒ　２　０；ＤＩ　５。",
        "@user12 14\n@USER11 3\nwest 0\nuser14 5",
        "南家十四台 庄三 西零 北五",
        "小寶 14,3,0,5",
        "East Ann base 3, 小宝 14 tai, west 0, north 5",
        "Winner: 小宝 14, Ann 3, west 0, north 5",
        "Ann 3, west 0, north 5, 小宝 14 winner",
        "Ann 3, 小宝 won with 14, Player 2: 0 and Di 5.0",
        "\u200b“小宝”\u00a014 (Ann 3 / west 0 / Di 5)",
    ],
)
def test_one_mahjong_hand_in_many_forms(text):
    assert hand(text) == "h3j0k5t14w1"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Ann點炮 小寶 14", "t14w1"),
        ("Ann放炮给小宝14台", "t14w1"),
        ("小宝胡Ann的 14台", "t14w1"),
        ("Di won 14 tai off Ann", "t14w3"),
        ("Ann discarded 3, Di 14", "h3t14w3"),
        ("Ann 3 Di 清一色 18", "h3t18w3"),
        ("Di zimo 14 其他都是2", "h2i2j2t14w3"),
        ("Di 14 小宝没有", "i0t14w3"),
        ("Di 14, Ann and 小宝 3 each", "h3i3t14w3"),
        ("Di 14 小宝做庄", "d1t14w3"),
        ("Di won 14 off Ann dealer 小宝", "d1t14w3"),
        ("Di 14 小宝庄 Ann 3", "d1h3t14w3"),
        ("庄胡 5", "t5w0"),
        ("没人胡 Di坐庄", "d3w4"),
        ("Ann连庄 14", "t14w0"),
        ("Di连庄 14", "d0t14w3 or d3t14w3"),
        ("Di 28 (已翻倍)", "t14w3"),
        ("Di 28 doubled", "t14w3 or t28w3"),
        ("Di 14×2", "t14w3"),
        ("Di 7x2", "t7w3 or t14w3"),
        ("Di 13+1, Ann 1 + 2", "h3t14w3"),
        ("Di 14-3-0-5", "h3i0j5t14w3"),
    ],
)
def test_what_else_is_said_of_a_mahjong_hand(text, meant):
    assert hand(text) == meant


def test_a_mention_picks_its_person():
    assert hand("Honey 4", mentions=(("Honey", 13),)) == "t4w2"


@pytest.mark.parametrize("text", ["draw", "Drawn hand!", "黃牌", "流局了"])
def test_a_drawn_hand(text):
    assert hand(text) == "w4"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Zed 14", "book-typed-unknown"),
        ("Anna 14", "book-which-alike"),
        ("Ann 14, Ann 3", "book-typed-twice"),
        ("Ann", "book-mahjong-no-number"),
        ("Ann 14 3", "book-mahjong-many-numbers"),
        ("Ann 1,000", "book-mahjong-many-numbers"),
        ("14 Ann 3", "book-mahjong-winner-first"),
        ("Ann 3, Di 14台", "book-mahjong-winner-first"),
        ("Ann won 3, Di won 14", "book-mahjong-winner-first"),
        ("Ann 3, winner Di 14", "book-mahjong-winner-first"),
        ("Ann 3，贏家 Di 14", "book-mahjong-winner-first"),
        ("draw, Ann 3", "book-mahjong-drawn-alone"),
        ("Ann点炮 14", "book-mahjong-winner-first"),
        ("Di 10 已翻倍", "book-mahjong-not-doubled"),
        ("Di 5 Ann庄 小宝庄", "book-typed-two-dealers"),
        ("Ann 501", "book-typed-range"),
        ("Ann −4", "book-typed-range"),
        ("Ann 1.5", "book-typed-range"),
        ("Ann 1, Di 101", "book-typed-range"),
        ("Ann 八五", "book-typed-number"),
        ("Ann " + "9" * 99, "book-typed-huge"),
        ("Ann " * 200, "book-typed-long"),
    ],
)
def test_a_mahjong_line_that_is_unclear_or_impossible(text, cause):
    with pytest.raises(Refusal, match=cause):
        hand(text)


@pytest.mark.parametrize(
    ("text", "sheet"),
    [
        ("65", "d1s65"),
        ("閒家抓了一百二分", "d1s120"),
        ("閒家撿了兩百分", "d1s200"),
        ("Ann 65", "d0s65 or d1s65"),
        ("Ann 抓了 120", "d1s120"),
        ("Di得了120分", "d0s120 or d2s120"),
        ("Ann坐庄 大光", "d0s0"),
        ("小光", "d1u5"),
        ("Di打2 捡了65分", "d3s65"),
        ("45分 抠底20", "d1s85 or d1s65"),
        ("45 kitty 10 x4", "d1s85"),
        ("我们升了2级", "d1u120"),
        ("they went up 1", "d1u40"),
        ("Di －１０", "d3s-10"),
        ("Ann dealt, attackers took 80 points", "d0s80"),
    ],
)
def test_a_shengji_deal(text, sheet):
    assert hand(text, "shengji") == sheet


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("63", "book-typed-step"),
        ("5000", "book-typed-range"),
        ("Ann Di 65", "book-shengji-name-dealer"),
        ("Di打K 65", "book-shengji-other-level"),
        ("大光 30", "book-shengji-not-that-result"),
        ("they went up 2", "book-shengji-no-such-gain"),
        ("40 45", "book-typed-one-number"),
    ],
)
def test_a_shengji_line_that_is_unclear_or_impossible(text, cause):
    with pytest.raises(Refusal, match=cause):
        hand(text, "shengji")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Di 20", (11, 14, False, "20", None)),
        ("20 tai to @user14", (11, 14, True, "20", "")),
        ("from di ￥12.50", (14, 11, True, "12.50", "元")),
        ("Di paid 5", (14, None, False, "5", None)),
        ("Di paid me 1,000", (14, 11, True, "1,000", None)),
        ("I got 5 from Di", (14, 11, True, "5", None)),
        ("to Di from 小宝 5", (12, 14, True, "5", None)),
        ("收到小寶二十塊", (12, 11, True, "二十", "元")),
        ("我已經還給小寶 20", (11, 12, True, "20", None)),
        ("向小宝付了 20", (11, 12, True, "20", None)),
        ("向小宝收了 20", (12, 11, True, "20", None)),
        ("小宝向我收了 20", (11, 12, True, "20", None)),
        ("20 received by Di", (11, 14, True, "20", None)),
        ("小宝的 20 收到了", (11, 12, False, "20", None)),
        ("Di 20 paid", (11, 14, False, "20", None)),
        ("Di 20 to me", (14, 11, True, "20", None)),
        ("小宝 ← Di 5", (14, 12, True, "5", None)),
        ("小宝 <- Di 5", (14, 12, True, "5", None)),
        ("小宝 → Di", (12, 14, True, None, None)),
    ],
)
def test_a_payment(text, meant):
    payer, payee, certain, amount, _ = only_payment(text)
    assert (payer, payee, certain, *(amount or (None, None))) == meant


def only_payment(text):
    names = names_of(a_request(), IDS)
    (payment,) = read_payments(text, names, IDS[0], ["", "元"], voice("en")).payments
    return payment


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann to me 20", "book-typed-two-people"),
        ("Di 3 5", "book-typed-one-number"),
        ("Di $20€", "book-typed-one-number"),
        ("Zed 20", "book-typed-unknown"),
        ("Di 5毛", "book-typed-number"),
    ],
)
def test_a_payment_that_is_unclear(text, cause):
    with pytest.raises(Refusal, match=cause):
        only_payment(text)


@pytest.mark.parametrize(
    ("text", "cents"),
    [("0.07", 7), ("12,5", 1250), ("1,000", 100_000), ("1 000,50", 100_050), ("一百零五", 10_500)],
)
def test_an_amount_is_exact(text, cents):
    assert numbers.amount(text, in_tai=False, largest=10**9) == cents


@pytest.mark.parametrize(
    ("text", "stake"),
    [
        ("0.5", (50, "¥")),
        ("￥０．２５／台", (25, "¥")),
        ("每台两元", (200, "元")),
        ("HK$2 per tai", (200, "HK$")),
        (".1 eur", (10, "EUR")),
        ("2 歐元", (200, "EUR")),
        ("不設", (1, "")),
        ("0", (1, "")),
        ("None", (1, "")),
    ],
)
def test_a_stake(text, stake):
    assert read_stake(text, ["EUR"], "¥") == stake


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.125", "book-typed-decimals"),
        ("1.000 €", "book-typed-decimals"),
        ("0,125", "book-typed-number"),
        ("-1", "book-typed-negative"),
        ("一块半", "book-typed-number"),
        ("1/3", "book-typed-one-number"),
        ("9999999", "book-typed-huge"),
        ("1 tai", "book-typed-label"),
        ("1 <b>", "book-typed-label"),
    ],
)
def test_a_stake_that_cannot_be(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_stake(text, [], "¥")


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("ann lee、陈小宝\nUncle Li and ＠user14", [11, 12, "Uncle Li", 14]),
        ("奶奶　李叔 陳小寶", ["奶奶", "李叔", 12]),
        ("@user11 @user13", [11, 13]),
    ],
)
def test_a_list_of_players(text, people):
    assert [getattr(who, "name", who) for who in people_reader(a_request()).people(text)] == people


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("@nobody", "book-typed-unseen"),
        ("Gran, GRAN", "book-typed-twice"),
        ("14", "book-typed-bad-name"),
        ("x" * 33, "book-typed-bad-name"),
        (" , ", "book-typed-no-name"),
    ],
)
def test_a_list_of_players_that_cannot_be(text, cause):
    with pytest.raises(Refusal, match=cause):
        people_reader(a_request()).people(text)
