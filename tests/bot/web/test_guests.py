"""Guests who have no Telegram, and the links that seat them."""

import pytest

from tests.support.app import refused, safe_action
from tests.support.party import dealt, seated


@pytest.fixture
async def party(web_world):
    return await seated(web_world, count=3)


@pytest.fixture
async def ann(party, tabs):
    return await tabs.at(party, party.people[0])


async def invite(tab, name="阿婆"):
    return (await tab.call("Invite", table=tab.table["id"], name=name))["url"]


async def test_a_guest_sits_plays_and_is_in_the_book(party, ann, tabs):
    guest = await tabs.of_guest(await invite(ann))
    notices = [post.text for post in party.world.posts(party.group)]
    assert any("Ann has invited 阿婆" in text and "speaks for them" in text for text in notices)
    chair = (await ann.catch_up()).table["chairs"][3]
    assert (chair["name"], chair["kind"], chair["note"]) == ("阿婆", "guest", "Guest of Ann")
    await guest.press("Deal")
    await party.rush(lambda table: 3 in table.turns)
    await guest.move(safe_action(party, 3))
    assert party.world.sql("SELECT made_by FROM moves ORDER BY number DESC LIMIT 1") == [("owner",)]
    await party.finish_hand()
    assert "阿婆" in (await party.say(party.people[0], "/scores")).text


async def test_a_link_works_only_in_the_first_browser_even_after_a_restart(party, ann, tabs):
    url = await invite(ann)
    await tabs.of_guest(url)
    await party.world.restart()
    with refused("only in the browser that opened it first"):
        await tabs.of_guest(url, browser="another-browser-entirely")
    assert (await tabs.of_guest(url)).table["seat"] == 3
    with refused("link is incomplete"):
        await tabs.of_guest(url[:-1])


async def test_a_link_gives_nothing_else_of_the_group(party, ann, tabs):
    await party.say(party.people[0], "/deal")
    await party.finish_hand()
    earlier = party.table.deal_id
    guest = await tabs.of_guest(await invite(ann))
    practice = (await ann.call("Practise", game="shengji"))["table"]
    for kind, fields in [
        ("ListPlaces", {}),
        ("AskCourse", {"game": "mahjong"}),
        ("AskExercise", {"name": "lesson-mahjong-1"}),
        ("FirstHand", {"game": "mahjong"}),
        ("Watch", {"table": practice}),
        ("Practise", {"game": "mahjong"}),
        ("Rematch", {"table": party.table_id}),
    ]:
        with refused("only the table that you were invited to"):
            await guest.call(kind, **fields)
    with refused("Only a member"):
        await invite(guest, "Uncle")
    with refused("Only a finished hand"):
        await guest.call("AskReplay", deal=earlier, step=0)
    assert not any("Friends" in frame for frame in guest.frames)


async def test_a_withdrawn_link_ends_at_once_and_autopilot_finishes_the_hand(party, ann, tabs):
    url = await invite(ann)
    guest = await tabs.of_guest(url)
    await ann.press("Deal")
    bo = await tabs.at(party, party.people[1])
    withdraw = next(each for each in ann.table["controls"] if "Withdraw" in each["label"])
    with refused("Only whoever invited"):
        await bo.call("Execute", table=party.table_id, command=withdraw["command"])
    await ann.press("Withdraw")
    with refused("has been withdrawn"):
        await guest.catch_up()
    with refused("has been withdrawn"):
        await tabs.of_guest(url)
    assert party.table.users[3].presence == "removed"
    await party.finish_hand()
    assert 3 not in party.table.users


async def test_a_new_link_for_the_same_guest_replaces_the_old_one(party, ann, tabs):
    old = await tabs.of_guest(await invite(ann, "阿婆"))
    new = await tabs.of_guest(await invite(ann, " 阿婆 "), browser="her-new-telephone")
    assert new.table["seat"] == 3
    with refused("withdrawn or replaced"):
        await old.catch_up()
    assert party.world.sql("SELECT count(*) FROM guests") == [(1,)]


async def test_a_link_ends_with_its_table(party, ann, tabs):
    opened, unopened = await invite(ann), await invite(ann, "Uncle")
    guest = await tabs.of_guest(opened)
    await ann.press("End the table")
    assert (await guest.catch_up()).table["closed"]
    for url in (opened, unopened):
        with refused("table has ended"):
            await tabs.of_guest(url)


async def test_a_guest_cannot_take_the_name_of_a_member_or_of_anothers_guest(party, ann, tabs):
    await invite(await tabs.at(party, party.people[1]), "陈叔")
    for name in ("ｂＯ", "陳叔"):
        with refused("already a member or another person’s guest"):
            await invite(ann, name)


async def test_a_guest_who_closes_the_page_times_out(party, ann, tabs):
    guest = await tabs.of_guest(await invite(ann))
    await ann.press("Deal")
    await guest.close()
    await party.rush(lambda table: table.turns.keys() == {3} and table.view(3).drawn is not None)
    await party.world.wait(party.table.deal.stored.seconds)
    assert party.table.users[3].misses == 1


async def test_a_guest_who_finds_the_table_full_waits_in_its_queue(party, ann, tabs):
    url = await invite(ann)
    await ann.press("Deal with bots")
    guest = await tabs.of_guest(url)
    assert guest.table["seat"] is None
    assert guest.table["notes"] == ["You are number 1 in the queue for a seat."]
    await party.finish_hand()
    assert (await guest.catch_up()).table["seat"] == 3


async def test_an_admin_may_withdraw_anothers_invitation(party, ann, tabs):
    await invite(ann)
    party.group.statuses[party.people[2].id] = "administrator"
    await (await tabs.at(party, party.people[2])).press("Withdraw")
    assert "Cy has withdrawn the invitation of 阿婆" in party.world.posts(party.group)[-1].text


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_a_guest_is_told_of_nobody_who_played_earlier_or_is_waiting(web_world, tabs, game):
    people = web_world.people("Ann", "Earlier", "Waiter")
    party = await dealt(web_world, game, count=2, people=people)
    await party.finish_hand()
    await party.say(people[1], "/leave")
    await party.say(people[0], "/deal")
    ann = await tabs.at(party, people[0])
    await invite(ann, "Invitee")
    guest = await tabs.of_guest(await invite(ann))
    await web_world.say(people[2], web_world.dm(people[2]), "/start")
    await party.say(people[2], "/join")
    assert len(party.table.waiting) == 2
    await party.say(people[2], "/leave")
    await party.finish_hand()
    await ann.press("End the table")
    assert (await guest.catch_up()).table["closed"]
    for name in ("Earlier", "Waiter", "Invitee"):
        assert any(name in frame for frame in ann.frames)
        assert not any(name in frame for frame in guest.frames)


async def test_a_guest_who_has_played_sees_the_totals_at_the_end(party, ann, tabs):
    guest = await tabs.of_guest(await invite(ann))
    await ann.press("Deal")
    await party.finish_hand()
    await ann.press("End the table")
    assert (await guest.catch_up()).table["notes"] == ann.table["notes"]


async def test_a_link_ends_when_its_host_leaves_the_group(party, ann, tabs):
    url = await invite(ann)
    await tabs.of_guest(url)
    party.world.telegram.leave(party.people[0], party.group)
    await party.world.settle()
    with refused("has been withdrawn"):
        await tabs.of_guest(url)
    assert len(party.table.users) == 2


async def test_a_guest_without_a_seat_cannot_end_even_an_abandoned_table(party, ann, tabs):
    guest = await tabs.of_guest(await invite(ann))
    await guest.press("Leave the table")
    await party.world.wait(3600)
    with refused("not seated"):
        await guest.call("Execute", table=party.table_id, command={"name": "VoteEnd", "fields": {}})
