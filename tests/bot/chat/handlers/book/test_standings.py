"""Periods, games, head to head and seasons, as the chat shows them."""

from datetime import UTC, datetime

from bot.core.scorebook import posting
from bot.core.scorebook.book import BookActor
from games.shengji import GAME as SHENGJI
from games.shengji.scoring import score_deal
from storage import chats, people
from storage.book import settings
from storage.book.settings import BookSettings
from tests.support.book import an_evening, labels, plain

FOUR = ("Ann", "Bo", "Cy", "Di")


def set_clock(evening, *moment):
    evening.world.clock.time = datetime(*moment, tzinfo=UTC).timestamp()


async def save_settings(evening, *chosen):
    async with evening.world.app.chat.services.db.transaction() as tx:
        await settings.save(tx, (await chats.find(tx, evening.group.id)).id, BookSettings(*chosen))


async def nets(evening, game, unit="", **amounts):
    services = evening.world.app.chat.services
    chat = await chats.find(services.db.reader, evening.group.id)
    actor = BookActor(await people.find(services.db.reader, evening.ann.id), None)
    by_id = {evening.id_of(name): net for name, net in amounts.items()}
    async with services.score_book.open(chat, actor) as book, services.db.transaction() as tx:
        tally = posting.tally_of(game, by_id, unit)
        await posting.post(
            tx, book, posting.draft(book, "nets", posting.lines_for(by_id), unit, tally=tally)
        )


async def shown(evening, command, by=None):
    return plain(await evening.say(by or evening.ann, command))


async def across_the_new_month(evening):
    """In Shanghai, Bo wins in the last minute of September and Cy in the first of October."""
    await save_settings(evening, 1, "", "Asia/Shanghai")
    set_clock(evening, 2026, 9, 30, 15, 59)
    await evening.deal(FOUR, [(0, 1, 4)])
    set_clock(evening, 2026, 9, 30, 16, 0)
    await evening.deal(FOUR, [(0, 2, 7)])
    set_clock(evening, 2026, 10, 3, 12, 0)
    await nets(evening, "poker", "€", Ann=2050, Ed=-2050)


async def test_a_month_cuts_a_session_at_the_chats_midnight(evening):
    await across_the_new_month(evening)
    october = await shown(evening, "/scores 本月")
    assert october.startswith("Scores · October 2026")
    assert "1. Cy +7 · won 1 of 1\n2. Bo ±0" in october
    assert "poker, in €\n1. Ann +€20.50" in october
    page = evening.last
    await evening.press(evening.bo, page, "September 2026")
    assert "1. Bo +4 · won 1 of 1\n2. Cy ±0" in plain(page)
    await evening.press(evening.bo, page, "History")
    assert ("#1" in labels(page), "#2" in labels(page)) == (True, False)
    assert "Mahjong" not in await shown(evening, "/scores POKER 2026")
    assert "Ann -11" in await shown(evening, "/scores session 1")


async def test_a_period_and_a_game_are_picked_by_buttons_or_by_a_reply(evening):
    await across_the_new_month(evening)
    page = await evening.say(evening.ann, "/stats")
    for label in ("Period", "This month", "Period", "poker"):
        await evening.press(evening.ann, page, label)
    assert plain(page).startswith("poker · October 2026\n\n1. Ann")
    assert "Average win €20.50" in page.text
    answer = await evening.world.reply(evening.bo, page, "September")
    assert answer.text.startswith("poker · September 2026\n\nNothing was played.")


async def test_a_reply_to_the_scores_may_also_be_a_hand(table):
    await table.record("Bo 1")
    page = await table.say(table.ann, "/scores")
    assert "Not recorded yet" in (await table.world.reply(table.ann, page, "Cy 14")).text
    assert "“soon” is not a period" in (await table.world.reply(table.ann, page, "soon")).text


async def test_what_is_not_understood_is_named_and_what_is_ambiguous_is_asked(world):
    evening = await an_evening(world, ("Ann", "Bo", "Cy", "May", "Ed", "Boss"))
    await evening.deal(("Ann", "Bo", "Cy", "May"), [(0, 3, 4)])
    for command in ("/scores", "/stats", "/history", "/session", "/export"):
        assert "“fortnight”" in await shown(evening, f"{command} fortnight")
    assert "“30 Feb” is not a period" in await shown(evening, "/history 30 Feb")
    assert "This book has no #7" in await shown(evening, "/history #7")
    assert (await shown(evening, "/scores 1 May")).startswith("Scores · 2026-05-01")
    question = await evening.say(evening.ann, "/stats may")
    assert labels(question)[:2] == ["May 2026", "May · All time"]
    await evening.press(evening.ann, question, "May · All")
    assert "place 1 of 4" in question.text


async def test_a_persons_history_pages_both_ways(evening):
    for tai in range(1, 21):
        await evening.deal(("Ann", "Bo") if tai % 2 else ("Cy", "Di"), [(0, 1, tai)])
    page = await evening.say(evening.ann, "/history Bo")
    newest = page.text
    await evening.press(evening.ann, page, "Older")
    assert [label for label in labels(page) if "#" in label] == ["#3", "#1"]
    await evening.press(evening.ann, page, "Newer")
    assert page.text == newest
    assert "Result, replay" in labels(await evening.say(evening.ann, "/history 3"))


async def test_head_to_head_counts_only_the_hands_that_both_played(evening):
    await evening.deal(FOUR, [(0, 1, 4)])
    await evening.deal(FOUR, [(1, 2, 1)])
    await evening.deal(("Ann", "Cy"), [(1, 0, 50)])
    typed = await shown(evening, "/stats Ann vs Bo")
    assert "2 hands\nAnn: won 0 · ahead in 1 · net -4\nBo: won 1 · ahead in 1 · net +3" in typed
    assert await shown(evening, "/stats 我對Bo") == await shown(evening, "/stats vs bo") == typed
    page = await evening.say(evening.ann, "/stats")
    for label in ("Head to head", "Ann", "Bo"):
        await evening.press(evening.ann, page, label)
    assert plain(page) == typed
    assert "no hand together" in await shown(evening, "/stats Ann and Ed")


async def test_shengji_is_ranked_by_levels_gained_and_exported_in_full(evening):
    rules = SHENGJI.presets["eighty"]
    first = SHENGJI.first_standing(rules, 4, 0)
    result = score_deal(rules, first, 0, 35).result()
    await evening.deal(FOUR, game="shengji", result=result, standing=first)
    assert "1. Ann +3 · won 1 of 1\n1. Cy +3 · won 1 of 1\n3. Bo ±0" in await shown(
        evening, "/scores"
    )
    assert "As partners: won 1 of 1" in await shown(evening, "/stats Ann Cy")
    row = (await evening.say(evening.ann, "/export")).document.decode().splitlines()[1]
    assert row.endswith(",Bo & Di,Ann,35,Ann 2; Bo 2; Cy 2; Di 2,Ann 5; Bo 2; Cy 5; Di 2,,")


async def test_undoing_a_sessions_only_hand_shows_the_evening_before(evening):
    await evening.deal(FOUR, [(0, 1, 4)])
    evening.world.clock.time += 24 * 3600
    await evening.deal(FOUR, [(0, 2, 7)])
    await evening.say(evening.cy, "/undo")
    assert (await shown(evening, "/scores")).startswith("Session 1 is over · 1 hand")


async def test_every_currency_is_named_however_many_owe_in_the_first(world):
    names = [f"Player{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    evening = await an_evening(world, names)
    await nets(evening, "", "$", **{name: 100 - 200 * (n % 2) for n, name in enumerate(names)})
    await nets(evening, "", "€", PlayerA=300, PlayerB=-300)
    assert "PlayerB owes €3" in await shown(evening, "/scores")


async def test_the_dm_shows_each_group_to_its_members_only(evening):
    world = evening.world
    await evening.deal(FOUR, [(0, 1, 4)])
    other = await an_evening(world, ("Fay", "Gil", "Hal", "Ida", "Jo", "Kit"))
    await other.deal(("Fay", "Gil"), [(0, 1, 9)])
    page = await world.say(evening.ann, world.dm(evening.ann), "/scores")
    assert "4. Ann -4 · won 0 of 1\nYou owe 4 tai" in plain(page)
    assert "9" not in page.text.replace("2026-09", "")
    await world.press(evening.ann, page, evening.group.title)
    assert "1. Bo +4" in plain(world.posts(world.dm(evening.ann))[-1])


async def test_a_season_counts_its_own_play_and_has_a_champion(evening):
    await evening.deal(FOUR, [(0, 1, 50)])
    assert "No season yet" in await shown(evening, "/season")
    await evening.press(evening.ann, await evening.say(evening.ann, "/season <Autumn>"), "Start it")
    assert "still running" in await shown(evening, "/season start Winter")
    await evening.world.wait(60)
    await evening.deal(FOUR, [(0, 2, 7), (1, 3, 7)])
    assert "Only Ann" in await shown(evening, "/season end", by=evening.bo)
    ended = await evening.say(evening.ann, "/season 結束")
    assert "champions: Cy & Di" in ended.text
    await evening.world.wait(60)
    await evening.deal(FOUR, [(0, 3, 1)])
    assert "1. Cy +7 · won 1 of 1\n1. Di +7" in await shown(evening, "/scores <autumn>")
    await evening.press(evening.boss, ended, "Reopen")
    assert "1. Di +8" in plain(evening.last)
    assert "1. Bo +43" in await shown(evening, "/season from yesterday")
    assert "has not come yet" in await shown(evening, "/season from 2030")
    await evening.say(evening.ann, "/season end")
    await evening.say(evening.bo, "/season 开始冬季赛")
    assert "counts from then already" in await shown(evening, "/season 从2020年", by=evening.bo)
    assert "champion: Bo" in await shown(evening, "/season list")


async def test_a_name_that_begins_like_an_order_is_not_taken_for_one(evening):
    for name in ("New Year Cup", "All Stars"):
        assert f"no season called “{name}”" in await shown(evening, f"/season {name}")
    started = await evening.say(evening.ann, "/season new Winter")
    assert "Reply with" in (await evening.world.reply(evening.bo, started, "good luck")).text
    assert "not “of year”" in await shown(evening, "/season End of year")
    assert "ended the season" in (await evening.world.reply(evening.ann, started, "end")).text


async def test_the_dm_offers_the_statistics_of_a_group(evening):
    await evening.deal(("Ann", "Bo", "Cy"), [(0, 1, 4), (2, 1, 4)])
    world, dm = evening.world, evening.world.dm(evening.ann)
    await world.press(evening.ann, await world.say(evening.ann, dm, "/stats"), evening.group.title)
    page = world.posts(dm)[-1]
    assert ("2. Ann" in page.text, "2. Cy" in page.text) == (True, True)
    for label in ("Head to head", "Ann", "Bo"):
        await world.press(evening.ann, page, label)
    assert "Ann vs Bo" in page.text


async def test_an_evening_recorded_late_takes_its_place_in_time(evening):
    for _ in range(7):
        evening.world.clock.time += 24 * 3600
        await evening.deal(FOUR, [(0, 1, 4)])
    await evening.record("3 Aug poker Ann +2 Bo -2")
    assert (await shown(evening, "/scores")).startswith("Session 7 · 1 hand so far")
    assert "· 2026-09-26\n" in await shown(evening, "/scores last Saturday mahjong")
    assert "· 2026-09-27\n" in await shown(evening, "/scores 上週日")
    page = await evening.say(evening.ann, "/history")
    await evening.press(evening.ann, page, "Sessions")
    newest = page.text
    await evening.press(evening.ann, page, "Older")
    assert labels(page)[:2] == ["Session 1", "Session 8"]
    await evening.press(evening.ann, page, "Newer")
    assert page.text == newest
