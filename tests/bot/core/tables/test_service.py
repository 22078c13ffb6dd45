"""Whole deals through the table service alone, and what it promises to every front end."""

import pytest

from bot.core import catalog
from bot.core.actor import Actor
from bot.core.tables.commands import Deal, Join, Move, Pause, Ready, Resume
from bot.core.tables.events import DealEnded, DealStarted
from bot.core.tables.opening import PlaceTaken
from games.protocol import Decision, Illegal
from tests.support import duel
from tests.support.room import refused


@pytest.mark.parametrize("game", catalog.GAMES)
async def test_a_deal_is_played_through_a_deadline_a_restart_and_a_repeat(room, game):
    seated = await room.dealt(3, game)
    await room.step()
    await room.wait(60)
    assert "timeout" in room.moves

    before = [await room.seen_by(person) for person in (None, *seated)]
    player, *_ = await room.asked()
    await room.restart(downtime=3600)
    assert [await room.seen_by(person) for person in (None, *seated)] == before

    move = await room.safe_move(player)
    await room.do(player, move, key="once")
    made = room.moves
    await room.restart()
    assert await room.do(player, move, key="once") == []
    assert room.moves == made

    while await room.asked():
        await room.step()
    table = await room.seen_by(None)
    assert set(room.moves) == {"owner", "timeout", "computer"}
    assert [type(event) for event in room.events if type(event) in (DealStarted, DealEnded)] == [
        DealStarted,
        DealEnded,
    ]
    assert [table.totals[person] for person in table.deal.players] == list(table.deal.result.net)
    assert room.sql("SELECT deal_id FROM entries") == [(table.deal.id,)]


@pytest.mark.parametrize(("seats", "humans"), [(2, 2), (2, 1), (7, 7), (7, 2)])
async def test_a_deal_has_its_own_number_of_seats(room, monkeypatch, seats, humans):
    duel.install(monkeypatch)
    seated = await room.dealt(humans, "duel", seats=seats)
    await room.restart()
    while await room.asked():
        await room.step()
    table = await room.seen_by(None)
    players = [table.people[person] for person in table.deal.players]
    assert players[:humans] == seated
    assert [(each.kind, each.name) for each in players[humans:]] == [
        ("computer", str(seat + 1)) for seat in range(humans, seats)
    ]
    assert len(room.table.deal.stored.deck.split()) == 5 * seats + 2
    assert [table.totals[person.id] for person in players] == list(table.deal.result.net)
    for person in seated:
        await room.do(person, Ready(table.deal.id))
    assert (await room.seen_by(None)).deal.players == table.deal.players


async def test_a_number_of_seats_that_the_game_cannot_take_opens_nothing(room):
    (ann,) = await room.people(1)
    with refused("open-no-seats"):
        await room.open(ann, seats=5)
    assert room.sql("SELECT * FROM tables") == []


async def test_a_move_is_stored_with_its_time(room):
    await room.dealt()
    await room.wait(12)
    await room.step()
    assert room.sql("SELECT at, made_by FROM moves") == [(room.clock.now(), "owner")]


async def test_a_repeated_key_does_nothing_whatever_the_table_has_done_since(room):
    ann, bo = await room.dealt(2)
    await room.do(ann, Pause(), key="pause")
    await room.do(bo, Resume())
    await room.do(ann, Pause(), key="pause")
    assert not (await room.seen_by(bo)).paused


async def test_a_refused_command_does_not_use_up_its_key(room):
    ann, bo = await room.people(2)
    await room.open(ann)
    with refused("table-not-in-group"):
        await room.do(bo, Join(), key="join", is_member=False)
    await room.do(bo, Join(), key="join")
    assert (await room.seen_by(bo)).seat == 1


async def test_a_repeated_opening_gives_the_same_table_and_a_second_is_refused(room):
    ann, bo = await room.people(2)
    for _ in range(2):
        await room.open(ann, key="open")
        assert room.table_id == 1
    with pytest.raises(PlaceTaken) as taken:
        await room.open(bo, "shengji")
    assert taken.value.table_id == 1


async def test_only_a_seats_owner_moves_for_it_and_only_once(room):
    seated = await room.dealt()
    *_, outsider = await room.people(5)
    (player,) = await room.asked()
    move = await room.safe_move(player)
    with refused("table-not-seated"):
        await room.do(outsider, move, is_admin=True)
    with refused("tap-late"):
        await room.do(next(person for person in seated if person != player), move)
    await room.do(player, move)
    with refused("tap-late"):
        await room.do(player, move)
    assert room.moves == ["owner"]


async def test_checking_a_move_makes_none(room):
    await room.dealt()
    (player,) = await room.asked()
    move = await room.safe_move(player)
    await room.service.check_move(room.table_id, Actor(player), move)
    passing = Move(move.deal, move.window, room.table.engine.read("pass"))
    with pytest.raises(Illegal):
        await room.service.check_move(room.table_id, Actor(player), passing)
    assert room.moves == []


async def test_a_secret_answer_is_told_to_its_maker_alone(room):
    seated = await room.dealt(game="shengji")
    assert room.table.window.decision is Decision.SEALED
    others = [await room.seen_by(person) for person in (None, *seated[1:])]
    room.updates.clear()
    room.events.clear()
    await room.wait(5)
    await room.do(seated[0], await room.safe_move(seated[0]))
    assert [(update.viewer, update.by_viewer) for update in room.updates] == [(seated[0].id, True)]
    assert room.events == []
    assert [await room.seen_by(person) for person in (None, *seated[1:])] == others


async def test_a_snapshot_has_its_viewers_view_and_nothing_of_the_deck(room):
    seated = await room.dealt()
    *_, outsider = await room.people(5)
    stored = room.table.deal.stored
    for person, seat in (*zip(seated, range(4), strict=True), (outsider, None), (None, None)):
        snapshot = await room.seen_by(person)
        assert snapshot.deal.view == room.table.view(seat)
        assert stored.salt not in repr(snapshot)
        assert stored.deck not in repr(snapshot)


async def test_a_listener_that_cannot_store_an_event_undoes_the_command(room, monkeypatch):
    (ann,) = await room.seated(1)
    room.updates.clear()
    monkeypatch.setattr(room, "record", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await room.do(ann, Deal())
    assert (room.outcomes, room.updates, room.table.in_hand) == ([], [], False)
