"""Who may open a book, its standings and its history, over the socket."""

from bot.web.book import entries
from tests.support import party as parties
from tests.support.app import refused
from tests.support.app_book import BookTab


async def test_only_a_member_opens_a_book(evening, book_of, tabs):
    world = evening.world
    (stranger,) = world.people("Zed")
    with refused("member"):
        await (await book_of(stranger))("ShowBook")
    bo = await book_of(evening.bo)
    assert (await bo("ShowBook"))["title"] == "Friends"
    with refused("member"):
        await BookTab(bo.tab, 999)("ShowBook")
    world.telegram.leave(evening.bo, evening.group)
    await world.settle()
    with refused("member"):
        await bo("ShowDebts")


async def test_a_guest_of_a_table_is_refused_its_book(web_world, tabs):
    party = await parties.seated(web_world, "mahjong", 2)
    host = await tabs.at(party, party.people[0])
    guest = await tabs.of_guest(
        (await host.call("Invite", table=party.table_id, name="Gran"))["url"]
    )
    assert await BookTab(host, host.table["book"])("ShowBook")
    with refused("only the table"):
        await BookTab(guest, host.table["book"])("ShowBook")


async def test_the_version_changes_with_the_book_and_only_then(table, book_of):
    ann = await book_of(table.ann)

    async def version():
        return (await ann("ShowBook"))["version"]

    seen = [await version()]
    await ann("ShowDebts")
    assert await version() == seen[0]
    await table.record("Bo 5")
    seen.append(await version())
    for line in ("/paid Bo 1", "/record Ed for Di", "/season start Autumn"):
        await table.say(table.ann, line)
        seen.append(await version())
    assert len(set(seen)) == 5


async def test_standings_follow_the_period_and_the_game(table, book_of):
    await table.record("Bo 5")
    await table.say(table.ann, "/session")
    await table.record("Cy 3")
    await table.record("poker Ann +$4 Ed -$4")
    ann = await book_of(table.ann)
    latest = await ann("ShowStandings", period="", ranking="")
    assert [chip["label"] for chip in latest["rankings"]] == ["Taipao mahjong", "poker · $"]
    assert latest["ranking"]["players"][0]["name"] == "Cy"
    periods = {chip["label"]: chip["key"] for chip in latest["periods"]}
    assert list(periods)[:2] == ["Latest session", "All time"]
    first = await ann("ShowStandings", period=periods["Session 1"], ranking="")
    assert [player["rank"] for player in first["ranking"]["players"]] == [1, 2, 2, 4]
    whole = (await ann("ShowStandings", period=periods["All time"], ranking=""))["ranking"]
    assert whole["players"][0]["running"][:2] == [0, 20]
    assert all(each["running"][-1] == each["total"]["value"] for each in whole["players"])
    poker = (await ann("ShowStandings", period="", ranking="poker:$"))["ranking"]
    assert (poker["unit"], poker["players"][0]["total"]["text"]) == (100, "+$4")
    assert not (await ann("ShowStandings", period=periods["Last year"], ranking=""))["ranking"]


async def test_history_is_paged_and_words_every_kind(table, book_of, monkeypatch):
    monkeypatch.setattr(entries, "PAGE_SIZE", 2)
    ann = await book_of(table.ann)
    assert (await ann("ShowHistory", start=None))["entries"] == []
    await table.record("Bo 5")
    await table.say(table.bo, "/paid from Ann 4")
    await table.press(table.ann, await table.say(table.ann, "/split €40 dinner"), "Record")
    newest = await ann("ShowHistory", start=None)
    oldest = await ann("ShowHistory", start=newest["older"])
    listed = newest["entries"] + oldest["entries"]
    assert [(each["headline"], each["own"][0]["value"]) for each in listed] == [
        ("Ann paid €40, shared by 4 · dinner", 3000),
        ("Ann paid Bo 4\N{NO-BREAK SPACE}tai", 4),
        ("Bo won 5 tai", -10),
    ]
    assert oldest["older"] is None


async def test_an_undo_reaches_the_group_and_its_plan_and_is_put_back(table, book_of):
    await table.record("Bo 5")
    plan = await table.say(table.ann, "/settle")
    ann, ed, boss = [await book_of(person) for person in (table.ann, table.ed, table.boss)]
    shown = await ed("ShowEntry", entry=1)
    assert (shown["actions"], shown["deal"]) == ([], None)
    assert "Only someone in #1" in shown["notes"][-1]
    with refused("Only someone in #1"):
        await ed("Undo", entry=1)
    assert (await ann("ShowEntry", entry=1))["actions"] == ["Correct", "Undo"]
    await boss("Undo", entry=1)
    assert "Boss undid #1" in table.last.text
    assert "balances have changed" in plan.text
    with refused("Ask Boss"):
        await ann("PutBack", entry=1)
    assert (await boss("ShowEntry", entry=1))["actions"] == ["PutBack"]
    await boss("PutBack", entry=1)
    assert "balances have changed" not in plan.text
    assert (await table.owed())["Bo"] == 20


async def test_a_deal_of_the_bot_is_replayed_and_never_corrected(web_world, tabs):
    party = await parties.dealt(web_world)
    await party.finish_hand()
    tab = await tabs.at(party, party.people[0])
    shown = await BookTab(tab, tab.table["book"])("ShowEntry", entry=1)
    assert "Correct" not in shown["actions"]
    assert (await tab.call("AskReplay", deal=shown["deal"], step=0))["last_step"] > 0
