"""Restarts, a disk that refuses, a changed rule, and faults of our own."""

import sqlite3
from asyncio import Future
from contextlib import closing
from dataclasses import replace

import pytest

from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, Redraft
from bot.core import catalog
from bot.core.tables import computers
from bot.sandbox.errors import too_many_requests
from games.protocol import Decision
from storage import database
from storage.errors import Unavailable
from tests.support.party import dealt, moves_on
from tests.support.workers import QuickWorkers
from tests.support.world import a_world


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
async def test_a_restart_goes_on_where_it_was_with_the_same_messages(world, game):
    party = await dealt(world, game)
    await party.rush(lambda table: table.deal.moves == 30)
    before, posts = party.table, world.posts(party.group)
    await world.restart()
    assert party.table.deal == before.deal
    await party.step()
    assert world.posts(party.group) == posts
    assert len(party.moves) == 31


async def test_a_result_that_was_not_announced_is_announced_once_after_a_restart(world):
    party = await dealt(world)
    world.telegram.faults.fail(too_many_requests(200), chat=party.group.id)
    await party.finish_hand()
    for _ in range(2):
        await world.restart()
        assert sum("Totals" in post.text for post in world.posts(party.group)) == 1


async def test_an_update_that_was_stored_but_not_handled_is_handled_after_a_restart(world):
    party = await dealt(world)
    (player,) = party.asked
    panel, data = party.panel(player), party.safe_data(player)
    world.app.chat.poller._dispatch = lambda *_: None
    await world.tap(player, panel, data)
    assert (party.moves, world.telegram.unconfirmed) == ([], 0)
    await world.restart()
    assert len(party.moves) == 1


async def test_a_locked_disk_refuses_the_move_and_play_goes_on_when_it_clears(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    async with a_world(tmp_path) as world:
        party = await dealt(world)
        (player,) = party.asked
        panel, data = party.panel(player), party.safe_data(player)
        shown = panel.text
        with closing(sqlite3.connect(world.config.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert "full or locked" in (await world.tap(player, panel, data)).text
            await world.wait(200)
        assert (party.moves, panel.text) == ([], shown)
        await world.tap(player, panel, data)
        assert len(party.moves) == 1
        assert "locked" in world.errors.pop()


async def test_a_full_disk_holds_a_hand_that_goes_on_when_there_is_room(world):
    party = await dealt(world, count=1)
    (ann,) = party.people
    writer = world.app.chat.services.db._writer
    world.sql("CREATE TABLE ballast (bytes)")
    world.sql(
        "CREATE TRIGGER fill AFTER INSERT ON moves"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
    )
    await writer.executescript("PRAGMA max_page_count = 1")
    moves = party.moves
    assert "full or locked" in (await party.step()).text
    assert party.moves == moves
    await writer.executescript("PRAGMA max_page_count = 1000000")
    await party.step()
    assert len(party.moves) > len(moves)
    assert moves_on(party.panel(ann))
    assert "full" in world.errors.pop()


async def test_a_deal_that_the_rules_no_longer_allow_is_dealt_again(world):
    party = await dealt(world)
    await party.step()
    world.sql("UPDATE moves SET seat = (seat + 1) % 4")
    await world.restart()
    assert "dealt again" in world.posts(party.group)[-2].text
    assert world.sql("SELECT outcome FROM deals") == [("redealt",), ("playing",)]
    assert world.sql("SELECT deal_id FROM moves") == [(1,)]
    await party.step()


async def test_a_stored_result_stands_when_the_rules_would_now_give_another(world):
    party = await dealt(world)
    await party.finish_hand()
    totals = party.table.totals
    world.sql("UPDATE moves SET seat = (seat + 1) % 4")
    await world.restart()
    assert party.table.totals == totals
    await party.say(party.people[0], "/deal")
    assert party.table.in_hand


async def test_an_exception_at_one_table_touches_no_other(world, monkeypatch):
    broken, sound = await dealt(world, "mahjong"), await dealt(world, "shengji")
    (player,) = broken.asked
    panel, data = broken.panel(player), broken.safe_data(player)
    with monkeypatch.context() as patch:
        faulty = replace(catalog.game("mahjong"), act=lambda *_: 1 / 0)
        patch.setattr("games.mahjong.GAME", faulty)
        tap = world.telegram.tap(player, panel, data)
        await sound.step()
        assert "went wrong" in tap.answer.text
        assert len(sound.moves) == 1
        await world.wait(60)
    assert [error.count("ZeroDivisionError") for error in world.errors] == [1, 1]
    world.errors.clear()
    await world.restart()
    assert broken.moves == []
    await broken.step()
    assert len(broken.moves) == 1


async def test_a_computer_that_fails_makes_the_safe_move(world, monkeypatch):
    party = await dealt(world, count=1)
    monkeypatch.setattr(computers, "Random", lambda _: 1 / 0)
    moves = len(party.moves)
    await party.step()
    assert len(party.moves) > moves + 1
    assert set(world.errors) == {"A computer at table 1 failed (ZeroDivisionError)"}
    world.errors.clear()


async def test_a_picture_that_fails_is_sent_as_text(world, monkeypatch):
    monkeypatch.setattr("tests.support.world._blank_jpeg", lambda: 1 / 0)
    party = await dealt(world, count=1)
    panel = party.panel(party.people[0])
    assert panel.photo is None
    assert moves_on(panel)
    assert {"could not be drawn" in error for error in world.errors} == {True}
    world.errors.clear()


async def test_a_deal_whose_replay_crashes_does_not_block_its_chat(world, monkeypatch):
    party = await dealt(world)
    await party.step()
    monkeypatch.setattr(
        "games.mahjong.GAME", replace(catalog.game("mahjong"), read=lambda _: 1 / 0)
    )
    await world.restart()
    assert "cannot be replayed" in world.errors.pop()
    assert party.table.deal_id == 2


async def test_a_faulty_result_screen_does_not_undo_the_score(world, monkeypatch):
    party = await dealt(world, count=1)
    faulty = replace(screen_of("mahjong"), result=lambda *_: 1 / 0)
    monkeypatch.setattr("bot.chat.screens.mahjong.SCREEN", faulty)
    await party.finish_hand()
    assert world.sql("SELECT outcome FROM deals") == [("scored",)]
    assert any("over and scored" in post.text for post in world.posts(party.group))
    world.errors.clear()


async def test_a_refused_move_stays_refused_after_a_restart(world, monkeypatch):
    async def full(*_):
        raise Unavailable("full")

    party = await dealt(world)
    with monkeypatch.context() as patch:
        patch.setattr("storage.inbox.finish", full)
        assert "did not count" in (await party.step()).text
    await world.wait(1)
    assert world.sql("SELECT * FROM inbox WHERE body IS NOT NULL") == []
    await world.restart()
    assert party.moves == []
    assert "full" in world.errors.pop()


async def test_a_slow_hint_holds_up_no_other_table(world, monkeypatch):
    slow, other = await dealt(world), await dealt(world)
    thought = Future()
    monkeypatch.setattr(QuickWorkers, "run", lambda *_: thought)
    asking = world.telegram.press(slow.asked[0], slow.panel(slow.asked[0]), "Hint")
    await world.telegram.until(lambda: not world.telegram.unconfirmed)
    until = world.clock.time + 60
    while world.clock.ring_next(until):
        pass
    await world.telegram.until(lambda: other.moves)
    assert asking.answer is None
    thought.set_result(Redraft(Draft(), "at last"))
    await world.settle()
    assert len(slow.moves) == 1


async def test_half_a_selection_is_not_played_after_a_restart(world):
    def pair(table):
        hand = table.view(table.window.seats[0]).hand
        return next((card for card in hand if hand.count(card) == 2), None)

    party = await dealt(world, "shengji")
    await party.rush(lambda table: table.window.decision is Decision.TURN and pair(table))
    table, (player,) = party.table, party.asked
    key, card = f"t:{table.id}:m:{table.deal_id}:{table.window.id}:", pair(table)
    for data in ("open", f"+{card}"):
        await world.tap(player, party.panel(player), key + data)
    moves = party.moves
    await world.stop()
    taps = [world.telegram.tap(player, party.panel(player), key + d) for d in (f"+{card}'", "go")]
    await world.restart()
    assert party.moves == moves
    assert all("choose your cards again" in tap.answer.text for tap in taps)


async def test_the_next_turn_after_a_restart_goes_below_any_copy_that_a_crash_left(world):
    party = await dealt(world)
    (player,) = party.asked
    panel = party.panel(player)
    copy = world.telegram.append(world.dm(player), world.telegram.bot)
    copy.text = "Sent just before the crash"
    await world.restart()
    await party.step()
    while player not in party.asked:
        await party.step()
    assert panel.deleted
    assert moves_on(world.dm(player).last)
