"""Who sits where, and who is on autopilot. Each function returns the changed table."""

from dataclasses import replace
from random import Random
from typing import Literal

from bot.core.errors import Refusal
from bot.core.tables.table import Table
from games.protocol import Seat
from storage.people import Person
from storage.tables import Chair

MISSES_TO_AUTOPILOT = 2


def sit(table: Table, person: Person) -> Table:
    """Seats a newcomer at a table that has room, adding a seat if none is free."""
    table = replace(table, people={**table.people, person.id: person})
    if not table.free_seats:
        table = resized(table, min(n for n in table.seat_counts if n > len(table.chairs)))
    chair = Chair(person.id, since=table.hands_played)
    return arranged(table.with_chair(_seat_for(table, person), chair))


def resized(table: Table, size: int) -> Table:
    """Adds empty seats, or takes away the last of those that hold no person."""
    dropped = sorted(table.free_seats, reverse=True)[: max(len(table.chairs) - size, 0)]
    kept = tuple(chair for seat, chair in enumerate(table.chairs) if seat not in dropped)
    return replace(table, chairs=kept + (None,) * (size - len(kept)))


def arranged(table: Table) -> Table:
    """Between hands, fits the seats to who is here, and puts a match's owners in their own."""
    if not table.fixed_seats:
        table = _fitted(table)
    for own_seat, owner in table.owners.items() if table.in_match else ():
        if (seat := table.seat_of(owner)) is not None:
            table = _swap(table, seat, own_seat)
    return table


def _fitted(table: Table) -> Table:
    """The table at the size of a match that it can go on with, or else with no spare seats."""
    if table.match and len(table.users) <= len(table.match.players):
        for_match = resized(table, len(table.match.players))
        if for_match.in_match:
            return for_match
    needed = max(len(table.users), table.seat_counts[0])
    size = min((n for n in table.seat_counts if n >= needed), default=needed)
    return resized(table, size) if size < len(table.chairs) else table


def _seat_for(table: Table, person: Person) -> Seat:
    """The free seat that a newcomer had in the last deal, or else one whose owner is absent."""
    if not table.in_match or table.match is None:
        return table.free_seats[0]
    last_players = dict(enumerate(table.match.players))
    return min(
        table.free_seats,
        key=lambda seat: (last_players.get(seat) != person.id, seat not in table.owners),
    )


def move_to(table: Table, person: Person, wanted: Seat) -> Table:
    """Moves a player to a free seat. The owner of a seat in the match stays in it."""
    seat = table.own_seat(person)
    if seat == wanted:
        return table
    if table.in_hand or (table.in_match and table.owners.get(seat) == person.id):
        raise Refusal("table-sides-settled")
    if wanted not in table.free_seats:
        raise Refusal("table-seat-taken")
    return table.with_chair(wanted, table.chairs[seat]).with_chair(seat, None)


def sit_with(table: Table, person: Person, partner: Seat) -> Table:
    """Moves a player to their chosen partner's side, changing places with someone if it is full."""
    _check_sides_open(table)
    seat, side = table.own_seat(person), table.partner_seats(partner)
    if not side:
        raise Refusal("button-unknown")
    if seat == partner:
        raise Refusal("table-own-partner")
    if seat in side:
        return table
    return _swap(table, seat, min(side, key=lambda other: other in table.users))


def draw_partners(table: Table, rng: Random) -> Table:
    """Shuffles the chairs."""
    _check_sides_open(table)
    return replace(table, chairs=tuple(rng.sample(table.chairs, len(table.chairs))))


def _check_sides_open(table: Table) -> None:
    if table.in_hand or table.in_match:
        raise Refusal("table-sides-settled")


def _swap(table: Table, one: Seat, other: Seat) -> Table:
    return table.with_chair(one, table.chairs[other]).with_chair(other, table.chairs[one])


def stand_up(
    table: Table, seat: Seat, why: Literal["leaving", "removed", "gone"] = "leaving"
) -> Table:
    """Frees a seat. In mid-hand, puts it on autopilot until the hand is scored."""
    chair = table.users[seat]
    if not table.in_hand:
        # The others were ready to play with that person, not with someone else.
        return table.with_chair(seat, None).with_chairs(lambda other: replace(other, ready=False))
    if why == "leaving" and chair.presence in ("removed", "gone"):
        return table
    return table.with_chair(seat, replace(chair, presence=why, freed_by=()))


def show_up(table: Table, seat: Seat) -> Table:
    """Notes that a player is there, which ends their autopilot unless they are leaving."""
    chair = table.users[seat]
    presence = "here" if chair.presence == "away" else chair.presence
    return table.with_chair(
        seat, replace(chair, presence=presence, blocked=False, misses=0, freed_by=())
    )


def come_back(table: Table, seat: Seat, *, is_member: bool) -> Table:
    """Gives a player their seat back, even a leaver. One who left the group must be in it again."""
    chair = table.users[seat]
    if chair.presence == "removed":
        raise Refusal("table-seat-was-freed")
    if chair.presence == "gone" and not is_member:
        raise Refusal("table-not-in-group")
    return show_up(table.with_chair(seat, replace(chair, presence="here")), seat)


def miss_turn(table: Table, seat: Seat) -> Table:
    """Counts a missed turn. Too many in a row put the seat on autopilot."""
    chair = replace(table.users[seat], misses=table.users[seat].misses + 1)
    if chair.misses >= MISSES_TO_AUTOPILOT:
        chair = replace(chair, presence="away")
    return table.with_chair(seat, chair)


def note_app_user(table: Table, person_id: int) -> Table:
    """Notes that someone who is seated or waiting has acted from the Mini App."""
    present = {*table.waiting, *(chair.person for chair in table.users.values())}
    if person_id in table.app_users or person_id not in present:
        return table
    return replace(table, app_users=tuple(sorted(present & {*table.app_users, person_id})))


def mark_unreachable(table: Table, seat: Seat, *, has_app: bool) -> Table:
    """Notes that a player cannot be sent their hand. Autopilot plays unless they have the app."""
    chair = table.users[seat]
    presence = "away" if chair.presence == "here" and not has_app else chair.presence
    return table.with_chair(seat, replace(chair, blocked=True, presence=presence))


def after_hand(table: Table) -> Table:
    """Frees the seats of those who left during the hand, and clears the others' votes."""

    def kept(chair: Chair) -> Chair | None:
        if chair.presence not in ("here", "away"):
            return None
        return replace(chair, ready=False, wants_end=False)

    return table.with_chairs(kept)
