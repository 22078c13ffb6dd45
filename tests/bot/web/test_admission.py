"""Who is let in, and to what."""

import logging
from dataclasses import replace
from urllib.parse import quote

import pytest

from bot.web.lookup_limit import LOOKUPS_PER_PERIOD
from locales import voice
from tests.support.app import launch, refused, safe_action, tabs_of
from tests.support.party import dealt, seated
from tests.support.world import a_world


async def test_a_socket_is_sent_nothing_before_it_is_verified(web_world, tabs):
    party = await dealt(web_world)
    tab = await tabs.silent()
    await party.step()
    with refused("cannot read"):
        await tab.call("Watch", table=party.table_id)
    assert len(tab.frames) == 1
    assert (await tab.socket.receive()).type.name == "CLOSE"


@pytest.mark.parametrize(
    "alter",
    [
        lambda data: data.replace(quote('"Ann"'), quote('"Bo"')),
        lambda data: data[:-1] + ("0" if data[-1] != "0" else "1"),
        lambda data: "",
    ],
)
async def test_altered_launch_data_is_refused(web_world, tabs, alter):
    (ann,) = web_world.people("Ann")
    with refused("cannot confirm that Telegram opened"):
        await tabs.saying({"type": "Hello", "launch_data": alter(launch(web_world, ann).data)})


async def test_launch_data_is_refused_after_a_day(web_world, tabs):
    (ann,) = web_world.people("Ann")
    hello = {"type": "Hello", "launch_data": launch(web_world, ann).data}
    await tabs.saying(hello)
    await web_world.wait(24 * 3600 + 1)
    with refused("more than a day ago"):
        await tabs.saying(hello)


async def test_a_stranger_gets_nothing_of_a_table_or_its_deals(web_world, tabs):
    party = await dealt(web_world)
    await party.finish_hand()
    table, stranger = party.table_id, await tabs.of(*web_world.people("Eve"))
    join = {"name": "Join", "fields": {}}
    for kind, fields in [
        ("Watch", {}),
        ("Execute", {"command": join}),
        ("React", {"reaction": "wow"}),
        ("Invite", {"name": "Mum"}),
        ("Rematch", {}),
    ]:
        with refused("chat that you are not in"):
            await stranger.call(kind, table=table, **fields)
    for kind, fields in [("AskReplay", {"step": 0}), ("AskDeck", {})]:
        with refused("from your own group"):
            await stranger.call(kind, deal=party.table.deal_id, **fields)
    assert (await stranger.call("ListPlaces"))["tables"] == []
    assert not any("Ann" in frame or "Friends" in frame for frame in stranger.frames)


async def test_nobody_else_may_watch_a_practice_table(web_world, tabs):
    ann, bo = web_world.people("Ann", "Bo")
    opened = await (await tabs.of(ann)).call("Practise", game="mahjong")
    with refused("chat that you are not in"):
        await (await tabs.of(bo)).call("Watch", table=opened["table"])


async def test_a_member_watches_in_public_and_moves_for_nobody(web_world, tabs):
    people = web_world.people("Ann", "Bo", "Cy", "Di", "Ed")
    party = await dealt(web_world, people=people)
    ed, table = await tabs.at(party, people[4]), party.table
    assert (ed.table["seat"], ed.table["deal"]["seat"], ed.table["deal"]["window"]) == (None,) * 3
    move = {"deal": table.deal_id, "window": table.window.id}
    with refused("not seated"):
        await ed.call(
            "Move", table=table.id, action=safe_action(party, table.window.seats[0]), **move
        )
    before = ed.table
    await party.step()
    assert (await ed.catch_up()).table != before


async def test_an_onlooker_who_leaves_the_group_is_sent_no_more(web_world, tabs):
    people = web_world.people("Ann", "Bo", "Cy", "Di", "Ed")
    party = await dealt(web_world, people=people)
    ed = await tabs.at(party, people[4])
    web_world.telegram.leave(people[4], party.group)
    await web_world.settle()
    await ed.catch_up()
    with refused("chat that you are not in"):
        await ed.receive("Reply")


async def test_a_chat_outside_the_hosts_list_is_refused(tmp_path):
    async with a_world(tmp_path, web=True) as world, tabs_of(world) as tabs:
        party = await seated(world, count=2)
        await world.stop()
        world.config = replace(world.config, chats=frozenset({-999}))
        await world.start()
        ann = await tabs.of(party.people[0])
        for kind, fields in [
            ("Watch", {"table": party.table_id}),
            ("ListPlaces", {}),
            ("AskCourse", {"game": "mahjong"}),
            ("AskExercise", {"name": "lesson-mahjong-1"}),
            ("FirstHand", {"game": "mahjong"}),
            ("Practise", {"game": "mahjong"}),
        ]:
            with refused("only the chats that its host has listed"):
                await ann.call(kind, **fields)


async def test_launch_data_and_links_are_in_no_log_and_no_database(web_world, tabs, caplog):
    caplog.set_level(logging.DEBUG)
    party = await seated(web_world, count=2)
    ann = await tabs.at(party, party.people[0])
    url = (await ann.call("Invite", table=party.table_id, name="Mum"))["url"]
    await tabs.of_guest(url)
    stored = b"".join(path.read_bytes() for path in web_world.config.database.parent.iterdir())
    signature = launch(web_world, party.people[0]).data.rpartition("hash=")[2][:64]
    for secret in (url.rpartition("=")[2], signature, "the-first-browser"):
        assert secret not in caplog.text
        assert secret.encode() not in stored


async def test_the_page_may_load_nothing_from_elsewhere(web_world, tabs):
    url = web_world.config.web_url
    response = await tabs.session.get(url)
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    again = await tabs.session.get(url, headers={"If-None-Match": response.headers["ETag"]})
    assert (response.status, again.status) == (200, 304)
    for path in ("/..%2Fsockets.py", "/messages.d.ts"):
        assert (await tabs.session.get(url + path)).status == 404
    texts = await (await tabs.session.get(f"{url}/texts.json?language=zh-TW")).json()
    assert (texts["language"], texts["texts"]["name-you"]) == ("zh-Hant", "{name}（你）")


async def test_new_sockets_do_not_earn_a_stranger_more_calls_to_telegram(web_world, tabs):
    party = await seated(web_world, count=1)
    (stranger,), calls = web_world.people("Zed"), web_world.telegram.calls
    before = len(calls)
    for attempt in range(LOOKUPS_PER_PERIOD + 3):
        with refused("not in" if attempt < LOOKUPS_PER_PERIOD else voice("en")("trouble-flood")):
            await tabs.at(party, stranger)
    assert len(calls) - before == LOOKUPS_PER_PERIOD


async def test_an_onlooker_who_has_left_cannot_stay_by_never_pinging(web_world, tabs):
    people = web_world.people("Ann", "Ed")
    party = await seated(web_world, count=1, people=people)
    ed = await tabs.at(party, people[1])
    web_world.telegram.leave(people[1], party.group)
    await web_world.settle()
    await ed.socket.send_json({"type": "Call", "id": "x" * 16, "request": {"type": "ListPlaces"}})
    with refused("chat that you are not in"):
        await ed.receive("Pong")
