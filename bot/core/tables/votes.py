"""Votes to deal, to free a seat and to end a table. Nobody gets out of a losing hand alone."""

from dataclasses import replace
from math import ceil

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables import closing, dealing, seats, waiting
from bot.core.tables.change import Change
from bot.core.tables.events import EndProposed, FreeingProposed, SeatFreed
from bot.core.tables.table import Table
from games.protocol import Seat
from storage.people import Person


async def vote_end(change: Change, actor: Actor, during: int | None = None) -> None:
    """Ends the table if the actor may do that alone, and else counts their vote."""
    table, seat = change.table, change.table.seat_of(actor.person.id)
    by = None if actor.anonymous else actor.person
    if during is not None:
        _check_same_hand(table, during)
    if actor.person.kind == "guest":
        table.own_seat(actor.person)
    wait = change.abandoned_in
    if actor.is_admin or (seat is not None and (table.chat.private or not table.in_hand)):
        await closing.close(change, "ended", by)
    elif seat is not None and (wait or table.active.keys() <= {seat}):
        await _count_vote(change, seat)
    elif wait:
        raise Refusal("table-end-outsider", minutes=ceil(wait / 60))
    else:
        # An abandoned hand is scored, or a losing player could stall until it was void.
        await _score_and_close(change, by)


def decline_end(change: Change, actor: Actor, during: int) -> None:
    """Clears all the votes to end the table. Any player who is staying may."""
    change.table.check_staying(actor.person)
    _check_same_hand(change.table, during)
    change.table = change.table.with_chairs(lambda chair: replace(chair, wants_end=False))


async def vote_to_free(change: Change, actor: Actor, person_id: int) -> None:
    """Frees a seat at an admin's word, and counts a player's vote to."""
    table, voter = change.table, actor.person
    seat = table.seat_of(person_id)
    if seat is None or seat not in table.freeable_seats:
        raise Refusal("table-not-freeable")
    if actor.is_admin:
        await _free(change, seat)
        return
    if table.seat_of(voter.id) not in table.active.keys() - {seat}:
        raise Refusal("table-free-by-others")
    chair = table.users[seat]
    change.table = table.with_chair(
        seat, replace(chair, freed_by=tuple({*chair.freed_by, voter.id}))
    )
    if not chair.freed_by and not _all_want_freed(change.table, seat):
        await change.publish(FreeingProposed(change.public, seat, voter))


def _all_want_freed(table: Table, seat: Seat) -> bool:
    others = {chair.person for other, chair in table.active.items() if other != seat}
    return bool(others) and others <= set(table.users[seat].freed_by)


async def _free(change: Change, seat: Seat) -> None:
    await change.publish(SeatFreed(change.public, seat))
    change.table = seats.stand_up(change.table, seat, "removed")
    await waiting.refill(change)


def _next_to_free(table: Table) -> Seat | None:
    agreed = (seat for seat in table.freeable_seats if _all_want_freed(table, seat))
    return None if table.closed else next(agreed, None)


async def apply_votes(change: Change) -> None:
    """Does what everyone present has voted for, as when a holdout has just gone."""
    while (seat := _next_to_free(change.table)) is not None:
        await _free(change, seat)
    table = change.table
    present = table.active.values()
    if table.closed:
        return
    if not present:
        if table.paused and not table.deserted:
            change.table = replace(table, paused=False)
    elif table.in_hand and all(chair.wants_end for chair in present):
        await _close_by_vote(change, None)
    elif not table.in_hand and all(chair.ready for chair in present):
        await dealing.deal(change)


def _check_same_hand(table: Table, deal_id: int) -> None:
    if deal_id != table.deal_id or not table.in_hand:
        raise Refusal("table-stale")


async def _count_vote(change: Change, seat: Seat) -> None:
    table, voter = change.table, change.table.person_at(seat)
    is_first = not any(chair.wants_end for chair in table.users.values())
    change.table = table.with_chair(seat, replace(table.users[seat], wants_end=True))
    if all(chair.wants_end for chair in change.table.active.values()):
        await _close_by_vote(change, voter)
    elif is_first:
        await change.publish(EndProposed(change.public, voter))


async def _close_by_vote(change: Change, by: Person | None) -> None:
    """Voids the hand if several agree. A lone vote, with the others away, has it scored."""
    chairs = change.table.users.values()
    if sum(chair.wants_end for chair in chairs) == 1 < len(chairs):
        await _score_and_close(change, by)
    else:
        await closing.close(change, "ended", by)


async def _score_and_close(change: Change, by: Person | None) -> None:
    await dealing.play_out(change)
    if not change.table.closed:
        await closing.close(change, "ended", by)
