import pytest
from markupsafe import Markup

from locales import language_of, voice


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        (None, "en"),
        ("de", "en"),
        ("zh", "zh-Hans"),
        ("zh-hans", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-hant", "zh-Hant"),
        ("zh_TW", "zh-Hant"),
        ("yue", "zh-Hant"),
    ],
)
def test_the_nearest_language(tag, language):
    assert language_of(tag) == language


def test_an_argument_is_escaped_for_markup_only_and_only_once():
    say = voice("en")
    assert "<i>" in say("referee-twice", field="<i>")
    assert "&lt;i&gt;" in say.html("referee-twice", field="<i>")
    assert "<i>" in say.html("referee-twice", field=Markup("<i>"))
