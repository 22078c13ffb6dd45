"""The queue of people who are waiting for a seat."""

from dataclasses import replace

from bot.core.errors import Refusal
from bot.core.tables import closing, seats
from bot.core.tables.change import Change
from bot.core.tables.events import PlayerBenched, PlayerMoved, SeatGiven
from bot.core.tables.table import Table
from games.protocol import Result, Seat
from storage.people import Person

LONGEST_QUEUE = 20


async def sit_or_wait(change: Change, person: Person) -> None:
    """Seats a newcomer if that can be done now, and else puts them at the end of the queue."""
    table = change.table
    if person.id in table.waiting:
        raise Refusal("table-already-waiting", place=table.waiting.index(person.id) + 1)
    if _can_sit(table, person.id):
        await _sit(change, person)
    elif len(table.waiting) >= LONGEST_QUEUE:
        raise Refusal("table-queue-full", most=LONGEST_QUEUE)
    else:
        people = {**table.people, person.id: person}
        change.table = replace(table, people=people, waiting=(*table.waiting, person.id))


def without(table: Table, person_id: int) -> Table:
    """The table with a person taken out of its queue."""
    return replace(table, waiting=tuple(each for each in table.waiting if each != person_id))


async def seat_waiting(change: Change) -> None:
    """Gives seats to those in the queue: first the owners of a match's seats, then in order."""
    queue = sorted(change.table.waiting, key=lambda each: not _can_claim_seat(change.table, each))
    for person_id in queue:
        if _can_sit(change.table, person_id):
            change.table, person = without(change.table, person_id), change.table.people[person_id]
            before = change.table
            await _sit(change, person)
            await change.publish(SeatGiven(change.public, change.table.own_seat(person)))
            await announce_moves(change, before, person)


async def announce_moves(change: Change, before: Table, person: Person) -> None:
    """Announces everyone who has had to change seats for this person."""
    for now_at, chair in change.table.users.items():
        if chair.person != person.id and before.seat_of(chair.person) != now_at:
            await change.publish(PlayerMoved(change.public, now_at, person))


async def refill(change: Change) -> None:
    """After someone has gone: seats whoever is waiting, and closes a table that stays empty."""
    if not change.table.in_hand:
        change.table = seats.arranged(change.table)
    await seat_waiting(change)
    if not change.table.users:
        await closing.close(change, "empty")


async def rotate(change: Change, result: Result) -> None:
    """Where the group plays so, has one player give way after a hand to someone who is waiting.

    That is whoever has sat longest, and of several, whoever did worst in the hand.
    """
    table = change.table
    if table.chat.settings.rotation and table.waiting and not table.has_room:
        seat = min(table.users, key=lambda seat: (table.users[seat].since, result.net[seat]))
        # Someone who is away is about to lose their seat anyway.
        if table.users.keys() == table.active.keys():
            person_id = await _bench(change, seat)
            change.table = replace(change.table, waiting=(*table.waiting, person_id))


def _can_claim_seat(table: Table, person_id: int) -> bool:
    """Whether a stand-in must give way to this person. Where players rotate, nobody need."""
    is_owner = table.in_match and person_id in table.owners.values()
    return is_owner and not (table.in_hand or table.chat.settings.rotation)


def _can_sit(table: Table, person_id: int) -> bool:
    return table.has_room or _can_claim_seat(table, person_id)


async def _sit(change: Change, person: Person) -> None:
    """Seats a person. At a full table, the stand-in in their seat goes first in the queue."""
    if not change.table.has_room:
        own_seat = next(seat for seat, owner in change.table.owners.items() if owner == person.id)
        stand_in = await _bench(change, own_seat)
        change.table = replace(change.table, waiting=(stand_in, *change.table.waiting))
    change.table = seats.sit(change.table, person)


async def _bench(change: Change, seat: Seat) -> int:
    """Takes a player out of their seat, and returns their id."""
    person_id = change.table.users[seat].person
    await change.publish(PlayerBenched(change.public, seat))
    change.table = seats.stand_up(change.table, seat)
    return person_id
