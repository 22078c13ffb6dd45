from functools import cache

import pytest

from bot.chat.screens.mahjong import SCREEN
from games.mahjong import GAME
from locales import LANGUAGES, voice


@cache
def book(preset="classic", language="en", **changes):
    return "\n".join(SCREEN.rules({**GAME.presets[preset], **changes}, 4, voice(language)))


def test_each_preset_lists_its_own_lines():
    classic, folk = book(), book("folk")
    assert "硬牌 Hard hand <b>7</b>: no wilds†" in classic
    assert "Hard hand" not in folk
    assert "单吊 Lone tile <b>5</b>" in folk
    assert "wilds of a suit kind: <b>2 / 5 / 8</b>" in classic
    assert "From <b>10</b> tai it is doubled" in folk


@pytest.mark.parametrize("rule", GAME.house_rules, ids=lambda rule: rule.key)
def test_every_house_rule_changes_the_book(rule):
    def differs(preset):
        other = next(v for v in reversed(rule.choices) if v != GAME.presets[preset][rule.key])
        return book(preset, **{rule.key: other}) != book(preset)

    assert any(map(differs, GAME.presets))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("preset", GAME.presets)
def test_pages_are_short_and_titled_and_explain_their_daggers(preset, language):
    for page in SCREEN.rules(GAME.presets[preset], 4, voice(language)):
        title = page.split("\n")[0]
        assert title.startswith("<b>")
        assert title.endswith("</b>")
        assert len(page) < 1800
        assert ("†" in page) == ("<i>† " in page)
