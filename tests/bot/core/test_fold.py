"""Traditional and simplified Chinese fold to one form."""

import pytest

from bot.core.fold import fold


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("陳偉　１４臺", "陈伟 14台"),
        ("槓上開花", "杠上开花"),
        ("歐陽蘊儀", "欧阳蕴仪"),
        ("幺鸡 么鸡", "幺鸡 么鸡"),
        (" ANN ", "ann"),
    ],
)
def test_text_is_cleaned_and_simplified(typed, folded):
    assert fold(typed) == folded


def test_a_name_folds_the_same_way_inside_a_phrase():
    assert fold("阿乾") + fold("隆哥") == fold("阿乾隆哥")


def test_every_chinese_character_folds_to_one_character():
    assert {len(fold(chr(code))) for code in range(0x3400, 0xA000)} == {1}
