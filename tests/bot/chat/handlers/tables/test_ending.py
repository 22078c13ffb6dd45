"""Who may end a table, and what is left of it."""

from bot.sandbox.chats import ANONYMOUS_ADMIN
from bot.sandbox.errors import too_many_requests
from games.protocol import Decision
from tests.support.party import NAMES, dealt, seated


def is_closed(world):
    return world.sql("SELECT closed FROM tables") == [(1,)]


async def test_a_player_who_is_about_to_lose_needs_the_others(world):
    party = await dealt(world)
    ann, bo, cy, di = party.people
    proposal = await party.say(ann, "/end")
    await party.say(ann, "/end")
    await world.press(bo, proposal, "End it")
    await world.press(cy, await world.say(cy, world.dm(cy), "/end"), "Friends")
    assert not is_closed(world)
    assert "For ending the table: Ann, Bo, Cy" in party.panel(di).text
    await world.press(di, proposal, "End it")
    assert is_closed(world)
    assert "counts for nothing" in party.group.last.text
    assert world.sql("SELECT outcome FROM deals") == [("ended",)]


async def test_one_no_clears_the_votes(world):
    party = await dealt(world, count=2)
    ann, bo = party.people
    proposal = await party.say(ann, "/end")
    await world.press(bo, proposal, "Play on")
    await party.say(bo, "/end")
    assert not is_closed(world)


async def test_an_outsider_must_wait_until_the_table_is_abandoned(world):
    people = world.people("Ann", "Bo", "Eve")
    party = await dealt(world, count=2, people=people)
    assert "Only its players or an admin" in (await party.say(people[2], "/end")).text
    await world.wait(600)
    await party.say(people[2], "/end")
    assert not is_closed(world)
    await world.wait(1800)
    assert "Eve ended the table" in (await party.say(people[2], "/end")).text
    assert world.sql("SELECT outcome FROM deals") == [("scored",)]


async def test_downtime_is_not_abandonment(world):
    party = await dealt(world)
    await world.restart(downtime=48 * 3600)
    await party.say(party.people[0], "/end")
    assert not is_closed(world)


async def test_ending_a_practice_twice_does_not_end_the_groups_hand(world):
    ann, _ = people = world.people("Ann", "Bo")
    party = await dealt(world, count=2, people=people, group=world.group(people, admins=[ann]))
    await world.say(ann, world.dm(ann), "/shengji")
    await world.press(ann, await world.say(ann, world.dm(ann), "/end"), "practice")
    await world.say(ann, world.dm(ann), "/end")
    assert party.table.in_hand


async def test_an_admin_ends_it_at_once(world):
    people = world.people(*NAMES, "Eve")
    party = await dealt(world, people=people, group=world.group(people, admins=people[4:]))
    await party.say(people[4], "/end")
    assert is_closed(world)
    assert all("has ended" in world.dm(person).last.text for person in party.people)
    buttons = [button["text"] for post in world.posts(party.group) for button in post.buttons]
    assert buttons == ["🔁 Play again"]


async def test_so_does_an_anonymous_admin(world):
    party = await dealt(world)
    await party.say(ANONYMOUS_ADMIN, "/end")
    assert is_closed(world)


async def test_between_hands_any_player_ends_it_and_sees_the_scores(world):
    party = await dealt(world)
    await party.finish_hand()
    farewell = await party.say(party.people[1], "/end")
    assert "Totals" in farewell.text
    assert "/settle" in farewell.text


async def test_the_last_to_leave_a_lobby_closes_it(world):
    party = await seated(world, count=1)
    await world.press(party.people[0], party.board, "Leave")
    assert is_closed(world)
    assert world.sql("SELECT * FROM sitters") == []
    await world.wait(120)
    assert world.sql("SELECT awake FROM tables") == [(0,)]


async def test_a_table_that_waits_on_a_panel_which_cannot_be_sent_is_abandoned_in_time(world):
    *_, eve = people = world.people(*NAMES, "Eve")
    party = await dealt(world, "shengji", people=people)
    await party.reach(Decision.TURN)
    following = party.at((party.table.window.seats[0] + 1) % 4)
    world.telegram.faults.fail(too_many_requests(6 * 3600), chat=following.id)
    await party.step()
    await world.wait(21 * 60)
    assert "another 10 min" in (await party.say(eve, "/end")).text
    await world.wait(10 * 60)
    await party.say(eve, "/end")
    assert world.sql("SELECT outcome FROM deals") == [("scored",)]


async def test_a_restart_does_not_repeat_the_farewell(world):
    party = await dealt(world)
    await party.finish_hand()
    await party.say(party.people[0], "/end")
    sent = len(world.telegram.calls)
    await world.restart()
    assert [call.method for call in world.telegram.calls[sent:] if call.chat] == []


async def test_an_ended_table_leaves_no_live_message_behind(world):
    party = await dealt(world)
    world.telegram.block(party.people[1])
    await party.finish_hand()
    other = await seated(world, count=1, people=world.people("Eve"))
    await party.say(party.people[0], "/end")
    await world.wait(600)
    keys = world.sql("SELECT key FROM live_messages")
    assert {key.partition(":")[0] for (key,) in keys} == {str(other.table_id)}


async def test_totals_go_two_to_a_line_so_that_a_phone_breaks_no_name(world):
    party = await dealt(world, count=1)
    await party.finish_hand()
    farewell = await party.say(party.people[0], "/end")
    totals = farewell.text.partition("Totals: ")[2].splitlines()[:2]
    assert [len(line.split(" ")) for line in totals] == [3, 3]
