"""Every text is markup that Telegram takes, and is in its own language and script."""

import re
from functools import cache

import pytest

from bot.core import catalog
from bot.sandbox.errors import ApiError
from bot.sandbox.markup import parse_html
from locales import LANGUAGES
from tests.support.texts import messages, wordings

HAN = re.compile(r"[\u3400-\u9fff\U00020000-\U0002ffff]")
LANGUAGE_NAMES = re.compile("English|简体中文|繁體中文")
"""Each is written in itself, so that its reader finds it from any other."""

NOT_PROSE = re.compile(
    r"<code>.*?</code>|<[^>]*>|&\w+;"  # What is to be typed, and markup.
    r"|/[a-z_]+|@\w+"  # Commands and usernames.
    r"|\b[AKQJ]+\b|\b[SHCD][AKQJ]\b|\b[LB]J\b",  # Cards.
    re.ASCII | re.DOTALL,
)
NAMES = {"Paizhuo", "Telegram", "BotFather", "JSON", "CSV", "Excel", "UTF", "SHA", *catalog.GAMES}

CHARACTER_SETS = {"zh-Hans": "gb2312", "zh-Hant": "big5"}
"""Each was made for one script, and lacks nearly all that is peculiar to the other."""
STRAYS = {
    "zh-Hans": "後於麽乾",
    "zh-Hant": "么万与于几并机种听坏极确复适愿体优价儿党厂怀惊据柜触证赶达运还这进网离胜荐虫蜡构挂",
}
"""In the character set as rare words, but in practice the other script's form of a common one."""
RARE = {"zh-Hans": "發", "zh-Hant": ""}
"""Not in the character set, and yet right: 發 is how the tile is carved."""


@cache
def texts(language):
    return [
        (key, LANGUAGE_NAMES.sub("", text))
        for key, entry in messages(language).items()
        for text in wordings(entry.value)
    ]


def english_in(text):
    return [
        word for word in re.findall("[A-Za-z]{2,}", NOT_PROSE.sub(" ", text)) if word not in NAMES
    ]


def foreign_in(text, language):
    return [
        char
        for char in HAN.findall(text.replace("么九", ""))  # 幺九, as Taiwan writes it.
        if char in STRAYS[language]
        or not (char in RARE[language] or char.encode(CHARACTER_SETS[language], "ignore"))
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_markup_is_valid(language):
    faults = []
    for key, text in texts(language):
        try:
            parse_html(text, lambda _: None)
        except ApiError as error:
            faults.append((key, error.json()["description"]))
        faults += [(key, name) for name in re.findall(r"&(?!(?:lt|gt|amp|quot);)\w+;", text)]
    assert faults == []


@pytest.mark.parametrize("language", CHARACTER_SETS)
def test_no_english_leaks_into_the_chinese(language):
    assert [(key, words) for key, text in texts(language) if (words := english_in(text))] == []


@pytest.mark.parametrize("language", CHARACTER_SETS)
def test_each_script_keeps_to_its_own_characters(language):
    strays = [
        (key, found) for key, text in texts(language) if (found := foreign_in(text, language))
    ]
    assert strays == []


def test_the_checks_can_tell():
    assert english_in("用 /deal 发牌，<b>Ready</b> 之后出 KK") == ["Ready"]
    assert foreign_in("財神怎么毙", "zh-Hant") == ["么", "毙"]
    assert foreign_in("财神之後斃", "zh-Hans") == ["後", "斃"]
