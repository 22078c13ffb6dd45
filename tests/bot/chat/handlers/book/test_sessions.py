from bot.core.scorebook.zones import named
from bot.wording.book.words import CITIES
from storage import people
from tests.support.book import plain

FOUR = ("Ann", "Bo", "Cy", "Di")
HOUR = 3600


async def test_a_session_ends_at_the_eighth_idle_hour_and_never_at_midnight(evening):
    for _ in range(4):
        await evening.deal(FOUR, [(0, 1, 2)])
        evening.world.clock.time += 8 * HOUR - 1
    assert "Session 1 · 4 hands so far" in (await evening.say(evening.ed, "/scores")).text
    evening.world.clock.time += 1
    assert "Session 1 is over" in (await evening.say(evening.ed, "/scores")).text
    await evening.deal(FOUR, [(2, 3, 5)])
    await evening.say(evening.bo, "/paid from Ann 3")
    scores = plain(await evening.say(evening.ed, "/scores"))
    assert "Session 2 · 1 hand so far" in scores
    assert "1. Di +5 · won 1 of 1\n2. Ann ±0 · won 0 of 1\n2. Bo ±0" in scores
    assert scores.endswith("Still owed from earlier sessions\nBo is owed 5 tai\nAnn owes 5 tai")


async def test_a_session_ended_by_mistake_is_reopened_until_the_next_begins(evening):
    await evening.deal(FOUR, [(0, 1, 2)])
    await evening.say(evening.ann, "/session")
    summary = evening.world.posts(evening.group)[-2]
    await evening.press(evening.bo, summary, "Reopen")
    await evening.deal(FOUR, [(0, 1, 2)])
    await evening.say(evening.ann, "/session")
    await evening.deal(FOUR, [(0, 1, 2)])
    assert "cannot be reopened" in await evening.press(evening.bo, summary, "Reopen")
    assert evening.world.sql("SELECT hands FROM sessions") == [(2,), (1,)]


async def test_computers_count_in_the_scores_and_never_in_what_is_owed(evening):
    await evening.deal(("Ann", "Bo", 3, 4), [(1, 0, 4), (2, 0, 4), (1, 3, 1)])
    assert "1. Ann +8" in (await evening.say(evening.ann, "/scores")).text
    assert await evening.owed() == {"Ann": 4, "Bo": -4}
    stats = (await evening.say(evening.ann, "/stats")).text
    assert "1 hand · won 100% · net +8\nAverage win 4 tai · best 4" in stats
    assert "Bot" not in stats


async def test_history_pages_both_ways_in_the_chats_time_zone(evening):
    for tai in range(1, 11):
        await evening.deal(FOUR, [(0, 1, tai)])
    page = await evening.say(evening.ann, "/history")
    assert "2026-09-21\n14:13 #10 Bo won 10 tai" in page.text
    await evening.world.tap(evening.ed, page, "book:zone")
    assert "Only a seated player" in await evening.press(evening.ed, page, "Sydney")
    await evening.press(evening.boss, page, "Sydney")
    assert evening.last.text.startswith("Boss set the time zone to Sydney, where it is 00:13")
    page = await evening.say(evening.ann, "/history")
    newest = page.text
    await evening.press(evening.ann, page, "Older")
    assert "2026-09-22\n00:13 #2 Bo won 2 tai\n00:13 #1 Bo won 1 tai\n\n" in page.text
    await evening.press(evening.ann, page, "Newer")
    assert page.text == newest
    await evening.press(evening.ann, page, "Sessions")
    assert "1. 2026-09-22 · 10 hands · 🏆 Bo" in page.text


def test_every_offered_zone_exists():
    assert all(named(zone.lower()) == zone for zone in CITIES.values())


async def test_hands_of_two_and_of_seven_are_shown_with_their_computers(evening):
    async with evening.world.app.chat.services.db.transaction() as tx:
        computers = [(await people.computer_for(tx, seat)).id for seat in range(2, 7)]
    await evening.deal(("Ann", "Bo"), [(1, 0, 2)])
    await evening.deal(("Ann", "Bo", *computers), [(0, 6, 5), (4, 6, 1)])
    assert "Ann won 2 tai\nAnn +2\nBo -2\n" in plain(await evening.entry(evening.ann, 1))
    assert "Bot 5 -1\nBot 6 ±0\nBot 7 +6\n" in plain(await evening.entry(evening.ann, 2))
    assert "1. Bot 7 +6" in (await evening.say(evening.ann, "/scores")).text
    assert b",Ann,Bot 7,5,5,tai,0," in (await evening.say(evening.ann, "/export")).document
    assert await evening.owed() == {"Ann": 2, "Bo": -2}
