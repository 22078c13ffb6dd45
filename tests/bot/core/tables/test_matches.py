"""A match remembers whose it is."""

import pytest

from bot.core.tables.commands import Deal, Join, Leave, VoteEnd
from bot.core.tables.events import MatchSetAside, PlayerMoved
from tests.support.room import refused


async def partners_left_off(room):
    """Ann and Bo have played two deals as partners against computers, and ended their table."""
    ann, bo, *others = await room.people(5)
    await room.open(ann, "shengji")
    await room.do(bo, Join(partner=0))
    await room.rush(lambda table: table.deal_id == 2 and not table.in_hand)
    match = room.table.match
    await room.do(ann, VoteEnd())
    return match, ann, bo, *others


async def seat_of(room, person):
    return (await room.seen_by(person)).seat


async def test_a_partner_who_comes_a_deal_late_has_their_own_seat(room):
    match, ann, bo, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    await room.do(ann, Deal())
    await room.finish_hand()
    await room.do(bo, Join())
    assert (await seat_of(room, bo), room.table.match.id) == (2, match.id)


async def test_so_does_one_whom_a_computer_replaced_for_missing_turns(room):
    _, ann, bo, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    await room.do(bo, Join())
    await room.do(ann, Deal())
    while 2 in room.table.active:
        if ann in await room.asked():
            await room.do(ann, await room.safe_move(ann))
        else:
            await room.wait(60)
    await room.finish_hand()
    await room.do(ann, Deal())
    assert await seat_of(room, bo) is None
    await room.finish_hand()
    await room.do(bo, Join())
    assert await seat_of(room, bo) == 2


async def test_a_stranger_plays_a_new_match_and_leaves_theirs_untouched(room):
    match, ann, _, cy, *_ = await partners_left_off(room)
    await room.open(cy, "shengji")
    await room.do(cy, Deal())
    await room.finish_hand()
    assert room.table.match.id != match.id
    await room.do(cy, VoteEnd())
    await room.open(ann, "shengji")
    assert (room.table.match, room.table.in_match) == (match, True)


async def test_a_strangers_table_goes_on_with_it_once_an_owner_sits_down(room):
    match, _, bo, cy, *_ = await partners_left_off(room)
    await room.open(cy, "shengji")
    await room.do(bo, Join())
    await room.do(cy, Deal())
    assert (room.table.match.id, room.table.match.owners) == (match.id, match.owners)


async def test_a_stand_in_has_the_absent_players_seat_until_they_return(room):
    match, ann, bo, cy, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    await room.do(cy, Join())
    assert await seat_of(room, cy) == 2
    await room.do(ann, Deal())
    await room.finish_hand()
    assert room.table.match.owners == match.owners
    (moved,) = await room.do(bo, Join())
    assert (type(moved), moved.table.person_at(moved.seat), moved.by) == (PlayerMoved, cy, bo)
    assert await seat_of(room, bo) == 2


async def test_a_newcomer_may_choose_a_computers_seat_and_then_owns_it(room):
    _, ann, bo, cy, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    await room.do(cy, Join(seat=1))
    await room.do(ann, Deal())
    assert room.table.match.owners == (ann.id, cy.id, bo.id, 0)


@pytest.mark.parametrize("seat", [0, 9])
async def test_nobody_takes_a_seat_that_is_not_free_or_leaves_their_own(room, seat):
    _, ann, _, cy, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    with refused("table-seat-taken"):
        await room.do(cy, Join(seat=seat))
    with refused("table-sides-settled"):
        await room.do(ann, Join(seat=1))


async def test_stand_ins_alone_start_a_new_match_and_are_told(room):
    match, ann, _, cy, *_ = await partners_left_off(room)
    await room.open(ann, "shengji")
    await room.do(cy, Join())
    await room.do(ann, Deal())
    await room.finish_hand()
    await room.do(ann, Leave())
    assert MatchSetAside in map(type, await room.do(cy, Deal()))
    assert room.table.match.id != match.id


async def test_an_older_match_that_was_won_does_not_hide_the_unfinished_one(room):
    (ann,) = await room.people(1)
    await room.open(ann, "shengji")
    await room.rush(lambda table: table.match and table.match.over)
    await room.do(ann, Deal())
    await room.finish_hand()
    unfinished = room.table.match
    await room.do(ann, VoteEnd())
    await room.open(ann, "shengji")
    assert (room.table.match.id, room.table.match.over) == (unfinished.id, False)
