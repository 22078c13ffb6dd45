"""Opening a table and sitting down at it."""

import pytest

from bot.sandbox.chats import ANONYMOUS_ADMIN, CHANNEL
from tests.support.party import NAMES, data_of, dealt, moves_on, seated


async def test_deal_fills_the_free_seats_with_computers(world):
    party = await dealt(world, count=2)
    assert [person.kind for person in party.table.people.values()].count("computer") == 2
    assert party.board.photo
    assert all(party.panel(person).photo for person in party.people)


async def test_a_dm_deals_at_once_against_three_computers(world):
    (ann,) = world.people("Ann")
    panel = await world.say(ann, world.dm(ann), "/mahjong")
    assert panel.photo
    assert moves_on(panel)
    assert "⏱" not in panel.text


@pytest.mark.parametrize(
    "typed",
    [
        "/mahjong folk",
        "/MAHJONG  Folk ",
        "／ｍａｈｊｏｎｇ　ｆｏｌｋ",
        "/mahjong 民间",
        "/mahjong 民間",
    ],
)
async def test_a_preset_is_read_as_people_type_it(world, typed):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), typed)
    assert world.sql("SELECT preset FROM tables") == [("folk",)]


async def test_an_unknown_preset_is_named_and_opens_nothing(world):
    (ann,) = world.people("Ann")
    answer = await world.say(ann, world.dm(ann), "/mahjong <b>riichi")
    assert '"<b>riichi"' in answer.text
    assert "/mahjong folk" in answer.text
    assert world.sql("SELECT * FROM tables") == []


async def test_six_join_at_once_for_four_seats(world):
    people = world.people(*NAMES, "Ed", "Flo", "Gus")
    party = await seated(world, count=1, people=people)
    for person in people:
        await world.say(person, world.dm(person), "/start")
    taps = [world.telegram.press(person, party.board, "Join") for person in people[1:]]
    await world.settle()
    assert ["in the queue" in tap.answer.text for tap in taps] == [False] * 3 + [True] * 3
    assert [party.at(seat) for seat in range(4)] == people[:4]


async def test_a_stranger_to_the_bot_joins_by_deep_link(world):
    ann, bo = world.people("Ann", "Bo", started=False)
    party = await seated(world, count=1, people=[ann, bo])
    answer = await world.press(bo, party.board, "Join")
    assert "Bo" not in party.board.text
    world.telegram.open_link(bo, answer.url)
    await world.settle()
    assert "2. Bo" in party.board.text
    assert "2. Bo" in world.dm(bo).last.text


async def test_an_opener_who_never_started_the_bot_is_shown_the_link(world):
    (ann,) = world.people("Ann", started=False)
    group = world.group([ann])
    board = await world.say(ann, group, "/mahjong")
    assert "must open my DM" in board.text
    await world.say(ann, group, "/deal")
    assert world.sql("SELECT count(*) FROM moves") == [(0,)]
    link = next(b["url"] for post in world.posts(group) for b in post.buttons if "url" in b)
    world.telegram.open_link(ann, link)
    await world.settle()
    assert moves_on(world.dm(ann).last)


async def test_a_deep_link_does_not_seat_someone_outside_the_group(world):
    ann, bo, eve = world.people("Ann", "Bo", "Eve", started=False)
    party = await seated(world, count=1, people=[ann, bo])
    link = (await world.press(bo, party.board, "Join")).url
    world.telegram.open_link(eve, link)
    await world.settle()
    assert "Only members" in world.dm(eve).last.text
    assert len(party.table.users) == 1


@pytest.mark.parametrize(
    "payload", ["join-1-000000000000", "join-1", "join-99-a", "join-x-y", "review-1-deck", "x" * 64]
)
async def test_a_deep_link_that_we_never_issued_seats_nobody(world, payload):
    ann, bo = world.people("Ann", "Bo")
    party = await seated(world, count=1, people=[ann, bo])
    assert await world.say(bo, world.dm(bo), f"/start {payload}")
    assert len(party.table.users) == 1


async def test_a_join_button_forged_in_another_group_seats_nobody(world):
    party = await seated(world, count=1)
    other = await seated(world, count=1)
    answer = await world.tap(other.people[0], other.board, f"t:{party.table_id}:join")
    assert "not seated" in answer.text
    assert len(party.table.users) == 1


@pytest.mark.parametrize("nobody", [ANONYMOUS_ADMIN, CHANNEL])
async def test_nobody_in_particular_is_told_why_they_cannot_sit(world, nobody):
    party = await seated(world, count=1)
    assert "anonymously or as a channel" in (await party.say(nobody, "/join")).text


async def test_a_chat_has_one_table_and_an_abandoned_lobby_gives_way(world):
    people = world.people("Ann", "Bo", "Cy")
    party = await seated(world, count=2, people=people)
    await party.say(people[2], "/shengji")
    assert party.table.game == "mahjong"
    await world.wait(15 * 60)
    await party.say(people[2], "/shengji")
    assert party.table.game == "shengji"
    assert "has ended" in world.dm(people[1]).last.text


async def test_someone_alone_in_a_lobby_may_change_their_mind(world):
    party = await seated(world, count=1)
    await party.say(party.people[0], "/mahjong")
    assert party.table_id == 1
    await party.say(party.people[0], "/shengji")
    assert (party.table_id, party.table.game) == (2, "shengji")


async def test_each_forum_topic_has_its_own_table(world):
    people = world.people("Ann", "Bo")
    forum = world.group(people, forum=True)
    one, two = (world.telegram.add_topic(forum, people[0], name) for name in ("One", "Two"))
    first = await dealt(world, "mahjong", 1, people=people[:1], group=forum, topic=one)
    second = await dealt(world, "shengji", 1, people=people[1:], group=forum, topic=two)
    assert (first.table.game, second.table.game) == ("mahjong", "shengji")
    await first.finish_hand()
    assert {post.topic for post in world.posts(forum)} == {one, two}


async def test_one_person_plays_at_two_tables(world):
    people = world.people("Ann")
    first = await dealt(world, "mahjong", 1, people=people)
    second = await dealt(world, "shengji", 1, people=people)
    before = len(first.moves), len(second.moves)
    await first.step()
    assert (len(first.moves) > before[0], len(second.moves)) == (True, before[1])
    await second.step()
    assert len(second.moves) > before[1]
    question = await world.say(people[0], world.dm(people[0]), "/leave")
    await world.press(people[0], question, "Shengji")
    assert (first.table.closed, second.table.closed, question.deleted) == (False, True, True)


async def test_a_computers_seat_is_taken_over_between_hands_only(world):
    ann, bo = world.people("Ann", "Bo")
    party = await dealt(world, count=1, people=[ann, bo])
    await world.say(bo, world.dm(bo), "/start")
    assert "in the queue" in (await party.say(bo, "/join")).text
    assert len(party.table.users) == 1
    await party.finish_hand()
    await world.press(ann, party.panel(ann), "Ready")
    assert not party.table.in_hand
    await world.press(bo, party.panel(bo), "Ready")
    assert party.table.in_hand
    assert party.at(1) is bo


async def test_partners_are_chosen_or_drawn(world):
    party = await seated(world, "shengji")
    ann, bo, cy, _ = party.people
    assert "Ann + Cy" in party.board.text
    await world.press(bo, party.board, "With Ann")
    assert "Ann + Bo" in party.board.text
    assert "someone else" in (await world.press(cy, party.board, "With Cy")).text
    orders = set()
    for _ in range(5):
        await world.press(ann, party.board, "Draw partners")
        orders.add(party.board.text)
    assert len(orders) > 1


async def test_a_practice_hand_is_given_up_only_on_purpose(world):
    (ann,) = world.people("Ann")
    await world.say(ann, world.dm(ann), "/mahjong")
    await world.say(ann, world.dm(ann), "/shengji")
    assert world.sql("SELECT game FROM tables WHERE NOT closed") == [("mahjong",)]
    panel, question = sorted(world.posts(world.dm(ann))[1:], key=lambda post: not post.photo)
    assert data_of(panel, "m")
    await world.press(ann, question, "Give it up")
    assert world.sql("SELECT game FROM tables WHERE NOT closed") == [("shengji",)]


@pytest.mark.parametrize("name", ["<b>&amp;</a>", "\u202eשלום עולם", "🀄" * 64, "\u200b"])
@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_an_odd_name_stays_text(world, game, name):
    party = await dealt(world, game, 2, people=world.people(name, name))
    await party.finish_hand()
    assert [call for call in world.telegram.calls if call.status != 200] == []
    assert "\u202e" not in party.board.text
    assert " (2)" in party.board.text
    if name.startswith("<"):
        assert name in party.board.text


async def test_a_dm_follows_its_person_and_a_group_its_first_user(world):
    people = [*world.people("安", language="zh-hans"), *world.people("Bo", language="zh-TW")]
    party = await seated(world, count=2, people=people)
    assert "发牌" in party.board.text
    assert "發牌" in party.panel(people[1]).text


async def test_a_sleeping_table_is_redrawn_when_its_group_changes_language(world):
    (ann,) = people = world.people("Ann")
    party = await seated(world, count=1, people=people, group=world.group(people, admins=people))
    await world.wait(600)
    assert world.app.tables.registry.runners == {}
    await party.say(ann, "/language 简体")
    assert "发牌" in party.board.text
