"""Typed text has one form, whatever the keyboard."""

import pytest

from games.text import clean, narrow


@pytest.mark.parametrize(
    ("typed", "narrowed"),
    [
        ("Ａｎｎ\u3000１４，５", "Ann 14,5"),
        ("\ufeffA\u200bn\u202en", "Ann"),
        ("🀄\ufe0f🀄\ufe0e", "🀄🀄"),
        ("−1 –2 —3 ‐4 ‑5 ‒6 －7", "-1 -2 -3 -4 -5 -6 -7"),
        ("“O’Neil” ‘x’", "\"O'Neil\" 'x'"),
        ("0。5、1｡5､2", "0.5,1.5,2"),
        ("Jose\u200b\u0301", "José"),
        (" 東  風\n", " 東  風\n"),
    ],
)
def test_narrowing_keeps_case_spacing_and_script(typed, narrowed):
    assert narrow(typed) == narrowed


def test_cleaning_also_drops_case_and_extra_spaces():
    assert clean("\u3000ＡＮＮ \u200b\t Straße\n") == "ann strasse"
