import pytest

from bot.chat.messages.content import score_lines
from bot.wording.names import short
from tests.support.party import seated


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
        ("\u3164\u2800", "?"),
        ("\ufe0f\u0301", "?"),
    ],
)
def test_a_name_is_one_short_harmless_line(name, shown):
    assert short(name) == shown


@pytest.mark.parametrize("name", ["/end", "a /leave", "@someone", "#tag", "evil.com"])
async def test_a_name_cannot_be_tapped(world, name):
    party = await seated(world, count=1, people=world.people(name))
    assert name in party.board.text.replace("\u2060", "")
    assert name not in party.board.text


async def test_an_invisible_name_gives_way_to_the_username(world):
    (ghost,) = people = world.people("\u3164")
    ghost.username = "casper"
    assert "casper" in (await seated(world, count=1, people=people)).board.text


def test_a_total_of_zero_does_not_run_into_a_name():
    (line,) = score_lines([("Bot 2", 0), ("Bot 3", -4)])
    assert line.split(" · ") == ["Bot\xa02\xa0±0", "Bot\xa03\xa0−4"]
