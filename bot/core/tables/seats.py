"""Who sits where, and who is on autopilot. Each function returns the changed table."""

from dataclasses import replace
from random import Random

from bot.core.errors import Refusal
from bot.core.tables.table import Table
from games.protocol import Seat
from storage.people import Person
from storage.tables import Chair

MISSES_TO_AUTOPILOT = 2


def sit(table: Table, person: Person, partner: Seat | None = None) -> Table:
    """Seats a person, or moves them to the side of their chosen partner."""
    if table.seat_of(person.id) is None:
        table.check_room()
        table = replace(table, people={**table.people, person.id: person})
        table = _restore_match_seats(table.with_chair(table.free_seats[0], Chair(person.id)))
    elif partner is None:
        raise Refusal("table-already-seated")
    if partner is None:
        return table
    _check_sides_open(table)
    seat, wanted = table.own_seat(person), table.partner_seat(partner)
    if wanted is None:
        raise Refusal("button-unknown")
    if seat == partner:
        raise Refusal("table-own-partner")
    return _swap(table, seat, wanted)


def draw_partners(table: Table, rng: Random) -> Table:
    """Shuffles the chairs."""
    _check_sides_open(table)
    return replace(table, chairs=tuple(rng.sample(table.chairs, len(table.chairs))))


def _check_sides_open(table: Table) -> None:
    if table.in_hand or table.in_match:
        raise Refusal("table-sides-settled")


def _swap(table: Table, one: Seat, other: Seat) -> Table:
    return table.with_chair(one, table.chairs[other]).with_chair(other, table.chairs[one])


def _restore_match_seats(table: Table) -> Table:
    """Moves those who played in the match to the seats they had. Substitutes get the rest."""
    for old_seat, person_id in enumerate(table.match.players if table.match else ()):
        seat = table.seat_of(person_id)
        if table.in_match and seat is not None:
            table = _swap(table, seat, old_seat)
    return table


def stand_up(table: Table, seat: Seat, *, left_group: bool = False) -> Table:
    """Frees a seat. In mid-hand, puts it on autopilot until the hand is scored."""
    if table.in_hand:
        chair = table.users[seat]
        gone = left_group or chair.presence == "gone"
        return table.with_chair(seat, replace(chair, presence="gone" if gone else "leaving"))
    # The others were ready to play with that person, not with a computer.
    return table.with_chair(seat, None).with_chairs(lambda chair: replace(chair, ready=False))


def come_back(table: Table, seat: Seat, *, is_member: bool = False) -> Table:
    """Takes a seat off autopilot. Someone who had left the group must be a member again."""
    chair = table.users[seat]
    if chair.presence == "gone" and not is_member:
        raise Refusal("table-not-in-group")
    return table.with_chair(seat, replace(chair, presence="here", blocked=False, misses=0))


def miss_turn(table: Table, seat: Seat) -> Table:
    """Counts a missed turn. Too many in a row put the seat on autopilot."""
    chair = replace(table.users[seat], misses=table.users[seat].misses + 1)
    if chair.misses >= MISSES_TO_AUTOPILOT:
        chair = replace(chair, presence="away")
    return table.with_chair(seat, chair)


def mark_unreachable(table: Table, seat: Seat) -> Table:
    """Puts a seat on autopilot because its owner cannot be sent their hand."""
    chair = table.users[seat]
    presence = "away" if chair.presence == "here" else chair.presence
    return table.with_chair(seat, replace(chair, blocked=True, presence=presence))


def after_hand(table: Table) -> Table:
    """Frees the seats of those who left during the hand, and clears the others' votes."""

    def kept(chair: Chair) -> Chair | None:
        if chair.presence in ("leaving", "gone"):
            return None
        return replace(chair, ready=False, wants_end=False)

    return table.with_chairs(kept)
