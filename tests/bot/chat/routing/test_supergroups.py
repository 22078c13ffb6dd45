"""A group becomes a supergroup, and Telegram's notices of that come late or never."""

import pytest

from bot.chat.handlers.book.entries.spreadsheet import sheet_of
from bot.chat.routing.origins import MOST_ASKED
from bot.sandbox.chats import ANONYMOUS_ADMIN
from bot.sandbox.errors import bad_gateway, too_many_requests
from storage import chats, supergroups
from storage.book import export
from storage.book import settings as book_settings
from storage.book.snapshot import snapshot
from tests.support.book import an_evening, data
from tests.support.party import dealt, moves_on
from tests.support.world import a_world

FIRST_GROUP, FIRST_SUPERGROUP = -4_000_000_001, -1_002_000_000_001


async def upgraded_unheard(world, group, by, title=None):
    """The bot is down for longer than Telegram keeps the notices, and its tables sleep."""
    await world.wait(600)
    await world.stop()
    supergroup = world.telegram.upgrade(group, by)
    supergroup.title = title or group.title
    await world.restart(downtime=25 * 3600)
    return supergroup


def newcomers(world, chat, *names):
    people = world.people(*names)
    chat.statuses.update((person.id, "member") for person in people)
    return people


async def notice(world, old, new):
    message = world.telegram.append(new, ANONYMOUS_ADMIN)
    message.service = {"migrate_from_chat_id": old.id}
    world.telegram.updates.post("message", message.json())
    await world.settle()


def questions(world):
    return [call.chat for call in world.telegram.calls if call.method == "getChatMember"]


def groups(world):
    return world.sql("SELECT telegram_id, former_id FROM chats WHERE telegram_id < -1000")


async def slow_party(world):
    """Ann has a hand in the book, and the next waits for her."""
    party = await dealt(world, count=1)
    await party.rush(lambda table: table.deal_id == 2)
    return party


@pytest.mark.parametrize("clue", ["person", "title"])
async def test_a_supergroup_that_is_heard_first_has_its_table_and_its_book(world, clue):
    party = await slow_party(world)
    (asker,), old, table_id = party.people, party.group, party.table_id
    party.group = await upgraded_unheard(world, old, asker, "Other" if clue == "person" else None)
    if clue == "title":
        (asker,) = newcomers(world, party.group, "Zed")
    await party.say(asker, "/scores")
    assert any("Session 1" in post.text for post in world.posts(party.group))
    assert groups(world) == [(party.group.id, old.id)]
    assert (party.table_id, party.table.in_hand) == (table_id, True)
    assert party.board


async def test_being_added_before_the_notice_is_no_new_chat(world):
    evening = await an_evening(world)
    old, allowed = evening.group, world.telegram.updates.allowed
    world.telegram.updates.allowed = ["my_chat_member"]
    new = world.telegram.upgrade(old, evening.boss)
    await world.settle()
    assert groups(world) == [(new.id, old.id)]
    world.telegram.updates.allowed = allowed
    await notice(world, old, new)
    assert (groups(world), world.posts(new)) == ([(new.id, old.id)], [])


@pytest.mark.parametrize("used", [True, False], ids=["used", "never used"])
@pytest.mark.parametrize("heard", [True, False], ids=["heard", "unheard"])
async def test_a_listed_group_stays_listed(tmp_path, used, heard):
    async with a_world(tmp_path, chats=frozenset({FIRST_GROUP})) as world:
        (ann,) = world.people("Ann")
        old = world.group([ann])
        if used:
            await world.say(ann, old, "/help")
        if heard:
            new = world.telegram.upgrade(old, ann)
        else:
            new = await upgraded_unheard(world, old, ann, "Other")
        (zed,) = newcomers(world, new, "Zed")
        assert "/mahjong" in (await world.say(zed, new, "/help")).text
        stranger = world.group([ann], supergroup=True)
        assert "host has listed" in (await world.say(ann, stranger, "/help")).text
        assert groups(world) == [(new.id, old.id)]


async def test_a_host_who_lists_only_the_new_id_keeps_the_book(tmp_path):
    async with a_world(tmp_path, chats=frozenset({FIRST_SUPERGROUP})) as world:
        evening = await an_evening(world)
        await evening.deal(("Ann", "Bo", "Cy", "Di"), [(0, 1, 8)])
        evening.group = await upgraded_unheard(world, evening.group, evening.boss)
        assert "Bo" in (await evening.say(evening.ann, "/scores")).text


async def test_few_groups_are_asked_about_once_and_a_namesake_is_not_taken(world):
    (ann,) = world.people("Ann")
    for _ in range(MOST_ASKED + 2):
        left = world.group([ann])
        await world.say(ann, left, "/help")
    world.telegram.kick_bot(left, ann)
    born_big = world.group([ann], supergroup=True)
    for _ in range(2):
        assert "/mahjong" in (await world.say(ann, born_big, "/help")).text
    assert len(questions(world)) == MOST_ASKED
    assert {former for _, former in groups(world)} == {None}


async def test_a_question_that_fails_is_asked_again(world):
    evening = await an_evening(world)
    await evening.deal(("Ann", "Bo", "Cy", "Di"), [(0, 1, 8)])
    evening.group = await upgraded_unheard(world, evening.group, evening.boss)
    world.telegram.faults.fail(bad_gateway(), method="getChatMember")
    assert "try again" in (await evening.say(evening.ann, "/scores")).text
    assert "Bo" in (await evening.say(evening.ann, "/scores")).text


async def two_books(world):
    """Renamed, and used by a newcomer alone, the supergroup gives no clue to what it was."""
    evening = await an_evening(world)
    await evening.seat("Ann, Bo, Cy, Gran")
    await evening.record("Bo 5")
    before, old = await evening.owed(), evening.group
    evening.group = await upgraded_unheard(world, old, evening.boss, "Other")
    (zed,) = newcomers(world, evening.group, "Zed")
    await evening.press(
        zed, await evening.say(zed, "/record mahjong Zed, Pa, Ma, Sis"), "Add 3 guests"
    )
    await evening.record("Zed 3", by=zed)
    await evening.record("Pa 7", by=zed)
    undone = await evening.say(zed, "/undo")
    await evening.press(zed, undone, "Put it back")
    await evening.say(zed, "/paid Sis to Pa 1")
    await evening.record("Ma 2", by=zed)
    await world.wait(60)
    return evening, zed, old, before | await evening.owed()


@pytest.mark.parametrize("told_by", ["old member", "notice"])
async def test_two_books_become_one(world, told_by):
    evening, _, old, owed = await two_books(world)
    kinds = evening.kinds
    assert kinds == ["hand", "hand", "hand", "undo", "hand", "payment", "hand"]
    if told_by == "notice":
        await notice(world, old, evening.group)
    assert "Session 2" in (await evening.say(evening.ann, "/scores")).text
    assert await evening.owed() == owed
    assert (len(owed), sum(owed.values())) == (8, 0)
    with snapshot(world.config.database) as connection:
        (holder,) = export.chats(connection)
        assert [entry.kind for entry in export.entries(connection, holder.id)] == kinds
        assert list(sheet_of(connection, holder).rows())
    assert world.sql("PRAGMA foreign_key_check") == []


async def test_a_merged_book_is_mended_and_kept_as_any_other(world):
    evening, zed, old, owed = await two_books(world)
    await notice(world, old, evening.group)
    assert "Zed undid #7" in (await evening.say(zed, "/undo")).text
    assert await evening.owed() != owed
    await evening.record("Ma 2", by=zed)
    assert await evening.owed() == owed
    assert "#5" in (await evening.entry(zed, 3)).text
    assert "#10" in (await evening.record("Bo 1")).text
    ((book,),) = world.sql("SELECT id FROM chats WHERE former_id = ?", old.id)
    sql = "SELECT number, hands FROM sessions WHERE chat_id = ? ORDER BY number"
    assert world.sql(sql, book) == [(1, 1), (2, 4)]


async def test_a_button_with_a_number_from_before_the_merge_does_nothing(world):
    evening, _, old, owed = await two_books(world)
    paid = next(post for post in world.posts(evening.group) if "paid" in post.text)
    assert data(paid, "Undo") == "book:undo:5"
    await notice(world, old, evening.group)
    await world.restart()
    assert "no longer works" in await evening.press(evening.boss, paid, "Undo")
    assert await evening.owed() == owed


async def make_a_move(party):
    (person,) = party.people
    panel = party.panel(person)
    await party.world.tap(person, panel, moves_on(panel)[0].replace(":m:", ":y:"))


@pytest.mark.parametrize("asleep", [False, True], ids=["awake", "asleep"])
async def test_two_open_tables_both_play_on(world, asleep):
    first = await slow_party(world)
    (ann,), first_id, totals = first.people, first.table_id, first.table.totals
    new = await upgraded_unheard(world, first.group, ann, "Other")
    second = await dealt(world, count=1, people=newcomers(world, new, "Zed"), group=new)
    await second.rush(lambda table: table.deal_id == 4)
    second_id, second_totals = second.table_id, second.table.totals
    if asleep:
        await world.wait(600)
        assert world.app.tables.registry.runners == {}
    # Only the board's failure to go out tells of the move.
    await make_a_move(first)
    if asleep:
        await make_a_move(second)
    first.group, first.topic = new, -first_id
    assert (first.table.totals, second.table.totals) == (totals, second_totals)
    assert (first.table_id, second.table_id) == (first_id, second_id)
    await first.finish_hand()
    await second.finish_hand()
    await world.restart()
    scores = (await second.say(ann, "/scores")).text
    assert all(word in scores for word in ("Ann", "Zed", "3 hands"))
    await second.say(second.people[0], "/end")
    await second.say(ann, "/end")
    assert world.sql("SELECT count(*) FROM tables WHERE NOT closed") == [(0,)]
    sent = [call for call in world.telegram.calls if call.chat == new.id]
    assert not any(call.parameters.get("message_thread_id") for call in sent)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_message_that_was_waiting_at_the_merge_loses_its_buttons(world, restart):
    evening, zed, old, _ = await two_books(world)
    world.telegram.faults.fail(too_many_requests(30), chat=evening.group.id, method="sendMessage")
    said = world.telegram.say(zed, evening.group, "/paid Sis to Pa 2")
    await notice(world, old, evening.group)
    await (world.restart() if restart else world.wait(30))
    (paid,) = [post for post in world.posts(evening.group) if post.id > said.id]
    assert "paid" in paid.text
    assert not paid.buttons


async def test_what_the_supergroup_did_not_choose_stays_as_the_group_had_it(world):
    evening, _, old, _ = await two_books(world)
    ids = dict(world.sql("SELECT telegram_id, id FROM chats"))
    first, second = ids[old.id], ids[evening.group.id]
    world.sql(f"REPLACE INTO books VALUES ({first}, 50, 'CNY', ''), ({second}, 1, '', 'UTC')")
    for chat, settings in (
        (first, '{"turn_seconds": 90, "rules": {"mahjong": {"preset": "folk"}}}'),
        (second, '{"hints": false, "rules": {"shengji": {"preset": "standard"}}}'),
    ):
        world.sql("UPDATE chats SET settings = ? WHERE id = ?", settings, chat)
    await notice(world, old, evening.group)
    reader = world.app.chat.services.db.reader
    assert await book_settings.get(reader, first) == (50, "CNY", "UTC")
    kept = (await chats.get(reader, first)).settings
    assert (kept.turn_seconds, kept.hints, len(kept.rules)) == (90, False, 2)


async def test_an_admin_can_end_the_older_of_two_tables_after_the_newer(world):
    first = await slow_party(world)
    new = await upgraded_unheard(world, first.group, first.people[0], "Other")
    second = await dealt(world, count=1, people=newcomers(world, new, "Zed"), group=new)
    await notice(world, first.group, new)
    for still_open in (1, 0):
        await second.say(ANONYMOUS_ADMIN, "/end")
        assert world.sql("SELECT count(*) FROM tables WHERE NOT closed") == [(still_open,)]


async def test_a_subscription_made_in_the_supergroup_outlives_the_merge(world):
    (ann,) = people = world.people("Ann")
    old, new = world.group(people, "Before"), world.group(people, "After", supergroup=True)
    await world.say(ann, old, "/help")
    await world.say(ann, new, "/help")
    world.sql(
        "INSERT INTO subscriptions (chat_id, person_id) SELECT chat_id, person_id"
        " FROM members JOIN chats ON id = chat_id WHERE telegram_id = ?",
        new.id,
    )
    async with world.app.chat.services.db.transaction() as tx:
        chat = await supergroups.move(tx, old.id, new.id, world.clock.now())
    assert world.sql("SELECT chat_id FROM subscriptions") == [(chat.id,)]
