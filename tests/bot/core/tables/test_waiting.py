"""However many turn up: tables that grow and shrink, the queue, and freeing a seat."""

import pytest

from bot.core.tables import waiting
from bot.core.tables.commands import (
    ComeBack,
    Deal,
    FreeSeat,
    Join,
    Leave,
    Ready,
)
from bot.core.tables.events import FreeingProposed, SeatGiven
from storage.tables import Length
from tests.support import duel
from tests.support.room import refused


@pytest.fixture(autouse=True)
def _duel(monkeypatch):
    duel.install(monkeypatch)


def seated(room):
    return [room.table.person_at(seat) for seat in room.table.users]


async def test_a_lobby_grows_for_those_who_come_and_shrinks_when_they_go(room):
    people = await room.seated(5, "duel")
    assert len(room.table.chairs) == 5
    for person, size in zip(people, (4, 3, 2, 2), strict=False):
        await room.do(person, Leave())
        assert len(room.table.chairs) == size


async def test_a_table_that_was_opened_for_a_number_has_a_queue_instead(room):
    *first, di = await room.seated(4, "duel", seats=3)
    assert (seated(room), room.table.waiting) == (first, (di.id,))
    with refused("table-already-waiting"):
        await room.do(di, Join())
    await room.do(di, Leave())
    assert room.table.waiting == ()


async def test_a_queue_has_a_limit(room, monkeypatch):
    monkeypatch.setattr(waiting, "LONGEST_QUEUE", 1)
    await room.seated(5)
    *_, flo = await room.people(6)
    with refused("table-queue-full"):
        await room.do(flo, Join())


async def test_fewer_may_play_without_computers_and_keep_their_totals_when_another_comes(room):
    ann, bo, cy = await room.people(3)
    await room.open(ann, "duel", preset="crowd")
    with refused("table-players-changed"):
        await room.do(ann, Deal(with_computers=False))
    await room.do(bo, Join())
    await room.do(ann, Deal(with_computers=False))
    assert room.table.deal.stored.players == (ann.id, bo.id)
    await room.do(cy, Join())
    await room.finish_hand()
    first = room.table.deal.result.net
    for person in (ann, bo, cy):
        await room.do(person, Ready(1))
    await room.finish_hand()
    await room.restart()
    second = room.table.deal.result.net
    assert room.table.totals == {
        ann.id: first[0] + second[0],
        bo.id: first[1] + second[1],
        cy.id: second[2],
    }


async def test_the_first_in_the_queue_gets_a_leavers_seat_and_is_told(room):
    ann, *_, ed, flo = await room.dealt(6)
    await room.do(ann, Leave())
    await room.restart()
    await room.finish_hand()
    assert (room.table.seat_of(ed.id), room.table.waiting) == (0, (flo.id,))
    assert [event.seat for event in room.events if isinstance(event, SeatGiven)] == [0]


async def test_they_get_an_absent_players_seat_before_a_computer_does(room):
    ann, bo, *_, ed = await room.dealt(5)
    await room.blocks_bot(ann)
    await room.finish_hand()
    await room.do(bo, Deal())
    assert room.table.deal.stored.players[0] == ed.id


async def test_someone_who_leaves_the_group_leaves_the_queue(room):
    *_, ed = await room.dealt(5)
    await room.leaves_group(ed)
    assert room.table.waiting == ()


async def test_with_rotation_everyone_sits_out_in_turn_the_worst_first(room):
    await room.settings(rotation=True)
    people, out = await room.seated(4, "duel", seats=3), []
    for hand in range(4):
        await room.do(seated(room)[0], Deal())
        await room.finish_hand()
        out += room.table.waiting
        if hand == 0:
            deal = room.table.deal
            assert deal.result.net[deal.stored.players.index(out[0])] < 0
    assert sorted(out) == [person.id for person in people]


async def test_a_stand_in_gives_way_to_an_owner_at_a_full_table(room):
    ann, bo, _, _, ed = await room.people(5)
    await room.dealt(4, "shengji")
    await room.finish_hand()
    await room.do(ann, Leave())
    await room.do(ed, Join())
    await room.do(bo, Deal())
    await room.do(ann, Join())
    await room.finish_hand()
    assert (room.table.seat_of(ann.id), room.table.waiting) == (0, (ed.id,))


async def test_a_table_that_was_opened_for_two_hands_ends_after_them(room):
    ann, *_ = await room.dealt(length=Length(2, "hands"))
    await room.finish_hand()
    await room.restart()
    await room.do(ann, Deal())
    await room.finish_hand()
    assert (room.table.closed, room.events[-1].reason) == (True, "finished")


async def test_a_round_is_over_when_the_deal_has_passed_every_seat(room):
    await room.dealt(length=Length(1, "rounds"))
    await room.rush(lambda table: table.closed)
    dealers = [dealer for (dealer,) in room.sql("SELECT standing ->> 'dealer' FROM deals")]
    assert len(set(dealers)) == 4
    assert room.table.match.standing["dealer"] == dealers[0]


async def a_missed_turn(room):
    people = await room.dealt()
    (absent,) = await room.asked()
    with refused("table-not-freeable"):
        await room.do(people[0], FreeSeat(absent.id), is_admin=True)
    await room.wait(60)
    return absent, [person for person in people if person != absent]


async def test_all_the_others_free_a_seat_and_autopilot_finishes_its_hand(room):
    absent, others = await a_missed_turn(room)
    *_, outsider = await room.people(5)
    for person in (absent, outsider):
        with refused("table-free-by-others"):
            await room.do(person, FreeSeat(absent.id))
    assert list(map(type, await room.do(others[0], FreeSeat(absent.id)))) == [FreeingProposed]
    for person in (others[0], others[1]):
        await room.do(person, FreeSeat(absent.id))
    assert len(room.table.active) == 4
    await room.do(others[2], FreeSeat(absent.id))
    with refused("table-seat-was-freed"):
        await room.do(absent, ComeBack())
    await room.finish_hand()
    assert seated(room) == others
    assert absent.id in room.table.totals


async def test_an_admin_frees_it_alone(room):
    absent, _ = await a_missed_turn(room)
    *_, admin = await room.people(5)
    await room.do(admin, FreeSeat(absent.id), is_admin=True)
    assert len(room.table.active) == 3


async def test_coming_back_clears_the_votes(room):
    absent, others = await a_missed_turn(room)
    await room.do(others[0], FreeSeat(absent.id))
    await room.do(absent, ComeBack())
    assert [chair.freed_by for chair in room.table.chairs] == [()] * 4
