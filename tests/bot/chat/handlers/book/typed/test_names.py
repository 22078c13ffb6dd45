"""What people may be called, and which typed names must be asked about."""

from types import SimpleNamespace

import pytest

from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.view import BookRequest
from bot.core.scorebook.roster import Roster
from locales import voice
from storage.people import Person

EVERYONE = ("Ann", "Bo", "陳建國", "Marco", "王丽", "王波", "小明 曾", "吕芳", "Zhang Wei", "小吕")


def match(typed, among=EVERYONE):
    people = {
        number: Person(number, "user", name, number, None, "en", None, True, False, True)
        for number, name in enumerate(EVERYONE)
    }
    roster = Roster(people, {}, frozenset(people), {"胖子": EVERYONE.index("Marco")})
    request = SimpleNamespace(event=SimpleNamespace(mentions=()))
    book = SimpleNamespace(roster=roster, me=0)
    ctx = BookRequest(book, voice("en"), dict(enumerate(EVERYONE)), request)
    found = names_of(ctx, map(EVERYONE.index, among)).match(typed)
    return [EVERYONE[person] for person in found.people], found.exact


@pytest.mark.parametrize(
    ("person", "forms"),
    [
        ("陳建國", "陈建国,建国,老陈,老陳,陈哥,Chen Jianguo,jianguo chen,chen jian guo,JIANGUO"),
        ("王丽", "Wang Li,wangli,Li Wang,Wáng Lì,小丽"),
        ("小明 曾", "曾小明,小明,老曾,Zeng Xiaoming"),
        ("吕芳", "Lv Fang,Lü Fang,lu fang"),
        ("Marco", "胖子,pangzi,ＭＡＲＣＯ"),
        ("Bo", "bo"),
        ("Ann", "我,me"),
    ],
)
def test_a_name_that_is_sure(person, forms):
    for form in forms.split(","):
        assert match(form) == ([person], True), form


def test_a_short_form_that_fits_two_names_them_both():
    assert match("老王") == (["王丽", "王波"], True)
    assert match("老王", among=("Ann", "王波")) == (["王波"], True)


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("Marko", ["Marco"]),
        ("王莉", ["王丽"]),
        ("张伟", ["Zhang Wei"]),
        ("Chen", ["陳建國"]),
        ("Grandma", []),
        ("阿婆", []),
    ],
)
def test_a_near_miss_is_never_sure(typed, people):
    assert match(typed) == (people, False)


def test_the_name_of_someone_who_sits_out_is_not_taken_for_a_players_short_form():
    assert match("Bo", among=("Ann", "王波")) == (["王波"], False)
    assert not match("小吕", among=("Ann", "吕芳"))[1]
