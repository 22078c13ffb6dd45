"""/quiet."""

import pytest

from locales import voice


@pytest.fixture
def ann(world):
    return world.people("Ann")[0]


def stored(world):
    return [row[1:] for row in world.sql("SELECT * FROM quiet_hours")]


async def test_they_are_set_by_buttons_from_the_settings(world, ann):
    menu = await world.say(ann, world.dm(ann), "/settings")
    for label in ("Quiet hours", "Turn on", "From", "22:00", "Until", "07:00", "Time zone"):
        await world.press(ann, menu, label)
    await world.press(ann, menu, "Another")
    answer = await world.reply(ann, world.dm(ann).last, "Madrid")
    assert "22:00–07:00 in Europe/Madrid" in answer.text
    assert stored(world) == [(22, 7, "Europe/Madrid")]
    await world.press(ann, answer, "Turn off")
    assert stored(world) == []


async def test_they_are_read_as_typed(world, ann):
    for typed, hours in {
        "on": [(23, 8, "UTC")],
        "２２～７": [(22, 7, "UTC")],
        "11PM to 8am, Madrid": [(23, 8, "Europe/Madrid")],
        "24:00 - 06:00": [(0, 6, "Europe/Madrid")],
        "23點到9點 北京時間": [(23, 9, "Asia/Shanghai")],
        "晚上11点到早上8点": [(23, 8, "Asia/Shanghai")],
        "晚上12点到中午12点": [(0, 12, "Asia/Shanghai")],
        "1-5 utc-3:30": [(1, 5, "UTC-03:30")],
        "關閉": [],
    }.items():
        await world.say(ann, world.dm(ann), f"/quiet {typed}")
        assert stored(world) == hours, typed


async def test_what_cannot_be_read_changes_nothing(world, ann):
    for typed, cause in {
        "soon": "two whole hours",
        "23:30-8": "two whole hours",
        "23-8:30": "two whole hours",
        "25-8": "two whole hours",
        "8-8": "the same hour",
        "23-8 Atlantis": "atlantis",
    }.items():
        assert cause in (await world.say(ann, world.dm(ann), f"/quiet {typed}")).text, typed
    assert "private chat" in (await world.say(ann, world.group([ann]), "/quiet 23-8")).text
    menu = await world.say(ann, world.dm(ann), "/quiet")
    for data in ("start:24", "end:x", "zone:atlantis", "loud"):
        assert (await world.tap(ann, menu, f"quiet:{data}")).text == voice("en")("button-unknown")
    assert stored(world) == []
