"""Who sits where, and who is on autopilot."""

from dataclasses import replace
from random import Random

from bot.chat.handlers.tables.patience import MISSES_TO_AUTOPILOT
from bot.chat.handlers.tables.table import Table
from bot.core.errors import Refusal
from games.protocol import Seat
from storage.people import Person
from storage.tables import Chair


def own_seat(table: Table, person: Person) -> Seat:
    seat = table.seat_of(person.id)
    if seat is None:
        raise Refusal("table-not-seated")
    return seat


def free_seats(table: Table) -> list[Seat]:
    """Those that a newcomer may take: empty ones first, then the computers'."""
    seats = [seat for seat in table.engine.seats if seat not in table.users]
    return sorted(seats, key=lambda seat: table.chairs[seat] is not None)


def partner_seat(table: Table, seat: Seat) -> Seat | None:
    side = next((side for side in table.engine.sides if seat in side), ())
    return next((other for other in side if other != seat), None)


def check_room(table: Table) -> None:
    if not free_seats(table):
        raise Refusal("table-full")
    if table.in_hand:
        raise Refusal("table-join-later")


def sit(table: Table, person: Person, partner: Seat | None = None) -> Table:
    """Seats a person, or moves them across from the seat of their chosen partner."""
    if table.seat_of(person.id) is None:
        check_room(table)
        table = replace(table, people={**table.people, person.id: person})
        table = back_in_old_seats(table.with_chair(free_seats(table)[0], Chair(person.id)))
    elif partner is None:
        raise Refusal("table-already-seated")
    if partner is None:
        return table
    _check_sides_open(table)
    seat, wanted = own_seat(table, person), partner_seat(table, partner)
    if wanted is None:
        raise Refusal("button-unknown")
    if seat == partner:
        raise Refusal("table-own-partner")
    return _swap(table, seat, wanted)


def draw_partners(table: Table, rng: Random) -> Table:
    _check_sides_open(table)
    return replace(table, chairs=tuple(rng.sample(table.chairs, len(table.chairs))))


def _check_sides_open(table: Table) -> None:
    if table.in_hand or table.in_match:
        raise Refusal("table-sides-settled")


def _swap(table: Table, one: Seat, other: Seat) -> Table:
    return table.with_chair(one, table.chairs[other]).with_chair(other, table.chairs[one])


def back_in_old_seats(table: Table) -> Table:
    """Those who played in the match sit where they did, and substitutes have the rest."""
    for old_seat, person_id in enumerate(table.match.players if table.match else ()):
        seat = table.seat_of(person_id)
        if table.in_match and seat is not None:
            table = _swap(table, seat, old_seat)
    return table


def stand_up(table: Table, seat: Seat, *, for_good: bool = False) -> Table:
    """In mid-hand that means autopilot until the hand is scored."""
    if table.in_hand:
        chair = table.users[seat]
        gone = for_good or chair.presence == "gone"
        return table.with_chair(seat, replace(chair, presence="gone" if gone else "leaving"))
    # The others were ready to play with that person, not with a computer.
    return table.with_chair(seat, None).with_chairs(lambda chair: replace(chair, ready=False))


def come_back(table: Table, seat: Seat, *, in_group: bool = False) -> Table:
    """`in_group` if they have just been seen there, as someone who had left it must be."""
    chair = table.users[seat]
    if chair.presence == "gone" and not in_group:
        raise Refusal("table-not-in-group")
    return table.with_chair(seat, replace(chair, presence="here", blocked=False, misses=0))


def miss_turn(table: Table, seat: Seat) -> Table:
    chair = replace(table.users[seat], misses=table.users[seat].misses + 1)
    if chair.misses >= MISSES_TO_AUTOPILOT:
        chair = replace(chair, presence="away")
    return table.with_chair(seat, chair)


def lose_touch(table: Table, seat: Seat) -> Table:
    """The bot cannot write to this person, so they cannot see their hand."""
    chair = table.users[seat]
    presence = "away" if chair.presence == "here" else chair.presence
    return table.with_chair(seat, replace(chair, blocked=True, presence=presence))


def after_hand(table: Table) -> Table:
    def kept(chair: Chair) -> Chair | None:
        if chair.presence in ("leaving", "gone"):
            return None
        return replace(chair, ready=False, wants_end=False)

    return table.with_chairs(kept)
