"""A newcomer plays every lesson, in the chat and over the app's socket, and then a first hand."""

from unittest import mock

import pytest

from bot.chat.screens.shengji import selection
from bot.core.lessons.lesson import lessons_of
from bot.core.tables import computers
from locales import LANGUAGES, voice
from tests.support.app import refused
from tests.support.lessons import TRIES
from tests.support.workers import QuickWorkers

say = voice("en")


def data_of(message):
    """The game's own data of each of its buttons, and the whole data."""
    every = (button.get("callback_data", "") for button in message.buttons)
    return {data.split(":", 2)[2]: data for data in every if data.startswith("tm:")}


def labels(message):
    return [button["text"] for button in message.buttons]


async def make(world, person, move):
    """Makes a move with the buttons on the screen, selecting its cards if no one button has it."""
    dm, cards = world.dm(person), tuple(move.split()[1:])

    async def tap(own):
        await world.tap(person, dm.last, data_of(dm.last)[own])

    for own in data_of(dm.last):
        is_packed = own.startswith(selection.MOVE)
        if own == move or (is_packed and sorted(selection.unpack(own)) == sorted(cards)):
            return await tap(own)
    await tap(selection.OPEN)
    await tap(selection.CLEAR)
    for copy in selection.copies(tuple(sorted(cards))):
        await tap(selection.SELECT + copy)
    return await tap(selection.COMMIT)


@pytest.mark.parametrize("game", TRIES)
def test_every_verdict_is_tried_and_has_its_words(game):
    assert 6 <= len(lessons_of(game)) <= 8
    for lesson in lessons_of(game):
        assert TRIES[game][lesson.name].keys() == {"wrong", *lesson.verdicts.values()}
        for key in ("task", *TRIES[game][lesson.name]):
            for language in LANGUAGES:
                assert len(voice(language)(f"{game}-lesson-{lesson.name}-{key}")) < 260


@pytest.mark.parametrize("game", TRIES)
async def test_the_lessons_in_the_chat_end_at_a_gentle_table(world, game):
    (ann,) = world.people("Ann")
    dm = world.dm(ann)
    await world.press(ann, await world.say(ann, dm, "/start"), "Learn to play")
    await world.press(ann, dm.last, say(f"{game}-name"))
    await world.press(ann, dm.last, "1. ")
    with mock.patch.object(QuickWorkers, "run", autospec=True, side_effect=QuickWorkers.run) as run:
        for name, tries in TRIES[game].items():
            for verdict, move in tries.items():
                assert say(f"{game}-lesson-{name}-task") in dm.last.text
                await make(world, ann, move)
                assert say(f"{game}-lesson-{name}-{verdict}") in dm.last.text
                assert dm.last.photo
                assert world.sql("SELECT id FROM tables") == []
                await world.press(ann, dm.last, labels(dm.last)[0])
        for _ in range(2):
            move = next(b for b in reversed(dm.last.buttons) if ":m:" in b["callback_data"])
            await world.tap(ann, dm.last, move["callback_data"])
    assert {call.args[3] for call in run.call_args_list if call.args[1] is computers.choose} == {
        "basic"
    }
    assert "strong" in str(labels(await world.say(ann, dm, "/settings")))
    assert f"Learn {say(f'{game}-name')} · 8/8" in labels(await world.say(ann, dm, "/learn"))


@pytest.mark.parametrize("game", TRIES)
async def test_the_lessons_in_the_app_end_at_a_gentle_table(web_world, tabs, game):
    tab = await tabs.of(*web_world.people("Ann"))
    assert f"learn-{game}" in [link["page"] for link in (await tab.call("ListPlaces"))["courses"]]
    page = (await tab.call("AskCourse", game=game))["links"][0]["page"]
    for lesson, tries in TRIES[game].items():
        name = page.removeprefix("try-")
        shown = await tab.call("AskExercise", name=name)
        assert shown["task"] == say(f"{game}-lesson-{lesson}-task")
        for verdict, move in tries.items():
            tried = await tab.call("TryMove", name=name, action=move)
            assert tried["text"] == say(f"{game}-lesson-{lesson}-{verdict}")
            assert tried["is_good"] == bool(tried["links"]) == (verdict == "right")
            assert tried["scenes"][-1] != shown["scene"]
        page = tried["links"][0]["page"]
    assert page == f"first-{game}"
    links = (await tab.call("AskCourse", game=game))["links"]
    assert [link["page"] for link in links if link["is_main"]] == [page]
    table = (await tab.call("FirstHand", game=game))["table"]
    assert web_world.sql("SELECT id, gentle FROM tables") == [(table, 1)]


async def test_an_illegal_move_gets_the_rules_reason_and_an_unknown_name_is_refused(
    web_world, tabs
):
    tab = await tabs.of(*web_world.people("Ann"))
    with refused("You still hold 4 spades"):
        await tab.call("TryMove", name="lesson-shengji-1", action="play BJ")
    for name in ("", "lesson", "lesson-mahjong-0", "lesson-mahjong-9", "lesson-../x-1", "x-1"):
        with refused("do not know that position"):
            await tab.call("AskExercise", name=name)
    assert web_world.sql("SELECT * FROM lessons_done") == []


async def test_progress_outlasts_a_restart_and_a_wrong_try_earns_none(world):
    ann, bo = world.people("Ann", "Bo")
    dm = world.dm(ann)
    for lesson, move in (("1. ", "discard 4z"), ("2. ", "discard 8m")):
        await world.press(ann, await world.say(ann, dm, "/learn 麻將"), lesson)
        await make(world, ann, move)
    await world.restart()
    listed = await world.say(ann, dm, "/learn Mahjong")
    assert labels(listed)[:2] == ["✓ 1. Sets", "2. Winning"]
    assert [button["text"] for button in listed.buttons if "style" in button] == ["2. Winning"]
    assert labels(await world.say(bo, world.dm(bo), "/learn mahjong"))[0] == "1. Sets"


async def test_a_selection_that_a_restart_has_lost_is_not_played(world):
    (ann,) = world.people("Ann")
    dm = world.dm(ann)
    await world.press(ann, await world.say(ann, dm, "/learn shengji"), "5. ")
    await world.press(ann, dm.last, "Change these")
    await world.restart()
    toast = await world.press(ann, dm.last, "Bury")
    assert toast.text == say("shengji-tap-selection-lost")
    await world.press(ann, dm.last, "Bury")
    assert say("shengji-lesson-kitty-right") in dm.last.text


async def test_a_lesson_is_whole_without_pictures(world):
    (ann,) = world.people("Ann")
    dm = world.dm(ann)
    await world.press(ann, await world.say(ann, dm, "/display"), "Text")
    await world.press(ann, await world.say(ann, dm, "/learn mahjong"), "8. ")
    assert not dm.last.photo
    assert "1m 2m 3m 6m 7m" in dm.last.text
    await world.press(ann, dm.last, "Win")
    assert "+36" in dm.last.text
    assert dm.last.text.endswith(say("mahjong-lesson-paying-right"))


async def test_a_group_is_led_to_the_private_chat(world):
    (ann,) = people = world.people("Ann")
    (button,) = (await world.say(ann, world.group(people), "/learn shengji")).buttons
    listed = await world.say(ann, world.dm(ann), f"/start {button['url'].partition('=')[2]}")
    assert "1. Following suit" in labels(listed)
