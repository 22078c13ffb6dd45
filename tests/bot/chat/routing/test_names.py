import pytest

from bot.chat.messages.names import short


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann", "Ann"),
        ("  Ann \n Lee ", "Ann Lee"),
        ("Wolfeschlegelsteinhausen", "Wolfeschlegels…"),
        ("一二三四五六七八", "一二三四五六七…"),
        ("🀄" * 64, "🀄" * 7 + "…"),
        ("\u202eAnn", "Ann"),
        ("שלום", "\u2068שלום\u2069"),
        ("\u200b\u200d", "?"),
    ],
)
def test_a_name_is_one_short_harmless_line(name, shown):
    assert short(name) == shown
