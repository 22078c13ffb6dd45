"""The review of one's own decisions, in the chat."""

import asyncio
import re

import pytest

from tests.support.judge import play_out, played
from tests.support.party import dealt

WEEK = 7 * 24 * 3600


async def reviewed(party, person=None):
    person = person or party.people[0]
    await party.world.press(person, party.panel(person), "🎓")
    return party.world.dm(person).last


def result_in_group(party):
    return next(post for post in party.world.posts(party.group) if "🎓" in str(post.buttons))


def summaries(world, person):
    return [post for post in world.posts(world.dm(person)) if "Accuracy" in post.text]


@pytest.mark.parametrize(("game", "cost"), [("mahjong", "−5.0 tai"), ("shengji", "−15% chance")])
async def test_a_review_comes_by_dm_and_shows_the_costliest_positions(world, judge, game, cost):
    party = await played(world, game)
    ann, in_group = party.people[0], len(party.group.messages)
    assert "your DM" in (await world.press(ann, result_in_group(party), "Review my play")).text
    summary = world.dm(ann).last
    assert summary.text.count(cost) == summary.text.count("Better: ") == 3
    assert {view.seat for view in judge.views} == {party.seat(ann)}
    await world.press(ann, summary, "❌")
    position = world.dm(ann).last
    assert position.photo
    assert position.text in summary.text
    await world.press(ann, position, "Next (2/")
    await world.press(ann, world.dm(ann).last, "‹ Review")
    assert "Accuracy" in world.dm(ann).last.text
    assert len(party.group.messages) == in_group


async def test_a_player_without_mistakes_is_told_so(world, judge):
    party = await played(world)
    text = (await reviewed(party, party.people[1])).text
    assert "Accuracy 100%" in text
    assert "Well played" in text


async def test_nobody_gets_the_review_of_a_hand_that_they_did_not_finish(world, judge):
    people = world.people("Ann", "Bo", "Ed")
    party = await dealt(world, count=2, people=people)
    ann, _, ed = people
    assert "finished hand" in (await world.tap(ann, party.panel(ann), "judge:1")).text
    await play_out(party)
    assert "you played in" in (await world.press(ed, result_in_group(party), "Review my")).text
    assert "you played in" in (await world.say(ed, world.dm(ed), "/start judge-1")).text
    assert not judge.views


async def test_no_page_of_a_review_opens_in_the_group(world, judge):
    party = await played(world)
    await reviewed(party)
    sent = len(world.telegram.calls)
    await world.tap(party.people[0], result_in_group(party), "review:1")
    assert not any(call.chat for call in world.telegram.calls[sent:])


@pytest.mark.parametrize("maker", ["timeout", "autopilot", "unknown"])
async def test_moves_made_for_a_player_are_never_judged(world, judge, maker):
    party = await play_out(await dealt(world, count=2), lambda number: maker)
    ann = party.people[0]
    assert "nothing of yours" in (await world.press(ann, party.panel(ann), "Review my")).text
    assert not judge.views


async def test_the_moves_that_are_left_out_are_counted(world, judge):
    party = await play_out(await dealt(world, count=2), lambda n: "owner" if n < 12 else "timeout")
    text = (await reviewed(party)).text
    [(own,)] = world.sql(
        "SELECT count(*) FROM moves WHERE made_by = 'owner' AND seat = ?",
        party.seat(party.people[0]),
    )
    assert world.sql("SELECT judged FROM reviews") == [(own,)]
    assert re.search(r"Not judged: \d+ moves", text)


async def test_a_review_is_made_once_and_kept(world, judge):
    party = await played(world)
    ann, panel = party.people[0], party.panel(party.people[0])
    judge.stop_after = 2
    for _ in range(2):
        world.telegram.press(ann, panel, "Review my")
    await judge.stopped.wait()
    await until(
        lambda: sum(call.method == "answerCallbackQuery" for call in world.telegram.calls) > 1
    )
    judge.go_on.set()
    await world.settle()
    [first], asked = summaries(world, ann), len(judge.views)
    await world.restart()
    await world.press(ann, result_in_group(party), "Review my")
    assert [post.text for post in summaries(world, ann)] == [first.text] * 2
    assert len(judge.views) == asked


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0)


async def test_progress_shows_the_loading_and_goes_on_after_a_restart(world, judge, monkeypatch):
    monkeypatch.setattr("bot.app.STOP_SECONDS", 0)
    party = await played(world)
    ann = party.people[0]
    judge.loading = 10**9
    monkeypatch.setattr("bot.core.review.service.LOADING_TRIES", 10**9)
    world.telegram.press(ann, party.panel(ann), "Review my")
    await until(lambda: "warming up" in world.dm(ann).last.text)
    await until(lambda: world.sql("SELECT 1 FROM live_messages WHERE key LIKE 'review:%'"))
    progress = world.dm(ann).last
    await world.stop()
    judge.loading = 0
    await world.start()
    assert [post.id for post in summaries(world, ann)] == [progress.id]
    assert not world.sql("SELECT 1 FROM live_messages WHERE key LIKE 'review:%'")


async def test_a_review_that_fails_says_so_and_can_be_asked_for_again(world, judge):
    party = await played(world)
    judge.broken = True
    failed = await reviewed(party)
    assert "could not finish" in failed.text
    assert "could not be reviewed" in world.errors[0]
    world.errors.clear()
    judge.broken = False
    await world.press(party.people[0], failed, "Review my")
    assert summaries(world, party.people[0])


async def test_a_person_may_wait_for_only_so_many_reviews(world, judge, monkeypatch):
    monkeypatch.setattr("bot.core.review.service.MOST_AT_ONCE", 1)
    party = await played(world)
    ann = party.people[0]
    await party.say(ann, "/deal")
    await play_out(party)
    judge.stop_after = 0
    taps = [world.telegram.tap(ann, party.panel(ann), f"judge:{deal}") for deal in (1, 2)]
    await until(lambda: taps[1].answer)
    judge.go_on.set()
    await world.settle()
    assert "already reviewing" in taps[1].answer.text
    assert world.sql("SELECT deal_id FROM reviews") == [(1,)]


async def test_history_offers_the_review(world, judge):
    party = await played(world)
    ann = party.people[0]
    await world.press(ann, await party.say(ann, "/history 1"), "Review my")
    assert summaries(world, ann)


async def test_a_mistake_can_be_tried_again(world, judge):
    party = await played(world)
    ann = party.people[0]
    await world.press(ann, await reviewed(party), "❌")
    await world.press(ann, world.dm(ann).last, "Try this position")
    task = world.dm(ann).last
    assert "Find a better one" in task.text
    verdicts = set()
    for data in [b["callback_data"] for b in task.buttons if b["callback_data"][:3] == "tm:"]:
        await world.tap(ann, task, data)
        verdicts.add(" ".join(world.dm(ann).last.text.splitlines()[1].split()[:3]))
    assert verdicts >= {"✅ That is", "🤔 Another move"}


async def test_stats_shows_accuracy_by_week_to_its_owner_alone(world, judge):
    party = await played(world)
    ann, bo = party.people
    percent = re.search(r"Accuracy (\d+%)", (await reviewed(party)).text)[1]
    await party.say(ann, "/deal")
    await play_out(party, player="basic")
    await reviewed(party)
    world.sql("UPDATE deals SET started_at = started_at - ? WHERE id = 1", WEEK)
    stats = await party.say(ann, "/stats")
    assert "accuracy" not in stats.text
    await world.press(ann, stats, "My accuracy")
    weeks = re.findall(r"(\d+%) · week of", world.dm(ann).last.text)
    assert (len(weeks), weeks[0]) == (2, percent)
    await world.press(bo, stats, "My accuracy")
    assert "Nothing yet" in world.dm(bo).last.text
    assert "in 2 hands" in (await world.say(ann, world.dm(ann), "/stats")).text
