"""Coming to a table and going from it, getting ready, and pausing."""

from dataclasses import replace

from bot.chat.handlers.tables import dealing, ending, notices, seating
from bot.chat.handlers.tables.buttons import join_link
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.table import Table
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from games.protocol import Seat
from storage import people


async def join(hall: Hall, table_id: int, request: Request, partner: Seat | None = None) -> None:
    """From the table's group. A bot cannot write first, so a stranger to it is sent to its DM."""
    table, person = (await hall.host(table_id)).table, request.person
    if table.chat_id != request.chat.id:
        raise Refusal("button-unknown")
    seat = table.seat_of(person.id)
    if not person.reachable and (seat is None or table.users[seat].blocked):
        if seat is None:
            seating.check_room(table)
        if request.is_tap:
            request.toast(url=join_link(table, hall.services, partner))
        else:
            request.reply(notices.start_first(table, person, hall.services))
        return
    async with hall.change(table_id, request) as change:
        seat = change.table.seat_of(person.id)
        if seat is not None and seat not in change.table.active:
            change.table = seating.come_back(change.table, seat, in_group=request.typed_in_group)
        else:
            change.table = seating.sit(change.table, person, partner)
        change.touch()
    if request.is_tap:
        request.toast(request.say("table-seated"))
    _bring_board_down(hall, table_id, request)


def _bring_board_down(hall: Hall, table_id: int, request: Request) -> None:
    """The answer to a command in the group is the board, which may have scrolled out of sight."""
    if request.typed_in_group:
        hall.hosts[table_id].presenter.show_board(Urgency.REPLY, fresh=True)


async def join_by_link(
    hall: Hall, table_id: int, secret: str, partner: Seat | None, request: Request
) -> None:
    """Anyone may be sent a link, so it seats only members of the group."""
    table, person = (await hall.host(table_id)).table, request.person
    if table.secret != secret or table.chat.private:
        raise Refusal("link-unknown")
    if table.seat_of(person.id) is not None:
        await show_hand(hall, table_id, request)
        return
    if not await request.is_member(table.chat):
        raise Refusal("table-not-in-group")
    async with hall.change(table_id, request) as change:
        change.table = seating.sit(change.table, person, None if table.in_match else partner)
        change.touch()
        await people.set_present(change.tx, table.chat_id, person.id, True)


async def show_hand(hall: Hall, table_id: int, request: Request) -> None:
    """Sends a fresh panel. Whoever asks for it is no longer away."""
    host = await hall.host(table_id)
    seat = seating.own_seat(host.table, request.person)
    chair = host.table.users[seat]
    if chair.presence == "away" or (chair.blocked and chair.presence != "gone"):
        await come_back(hall, table_id, request)
    host.presenter.notice(request.person)
    host.presenter.show_panel(
        seating.own_seat(host.table, request.person), Urgency.TURN, fresh=True
    )


async def come_back(hall: Hall, table_id: int, request: Request) -> None:
    async with hall.change(table_id, request) as change:
        seat = seating.own_seat(change.table, request.person)
        change.table = seating.come_back(change.table, seat)
        change.touch()


async def leave(hall: Hall, table_id: int, request: Request) -> None:
    if (await hall.host(table_id)).table.chat.private:
        await ending.end(hall, table_id, request)
        return
    async with hall.change(table_id, request) as change:
        seat, in_hand = seating.own_seat(change.table, request.person), change.table.in_hand
        change.table = seating.stand_up(change.table, seat)
        await dealing.close_if_empty(change)
    if in_hand or request.is_tap or not change.table.closed:
        request.toast(request.say("table-leaving" if in_hand else "table-left"))


async def draw_partners(hall: Hall, table_id: int, request: Request) -> None:
    async with hall.change(table_id, request) as change:
        seating.own_seat(change.table, request.person)
        change.table = seating.draw_partners(change.table, hall.rng)
    request.toast(request.say("table-partners-drawn"))


async def deal(hall: Hall, table_id: int, request: Request, after: int | None = None) -> None:
    async with hall.change(table_id, request) as change:
        seat = seating.own_seat(change.table, request.person)
        _check_same_break(change.table, after)
        if not change.table.users[seat].blocked:
            change.table = seating.come_back(change.table, seat)
        await dealing.deal(change)
    _bring_board_down(hall, table_id, request)


async def get_ready(hall: Hall, table_id: int, request: Request, after: int) -> None:
    async with hall.change(table_id, request) as change:
        seat = seating.own_seat(change.table, request.person)
        _check_same_break(change.table, after)
        table = seating.come_back(change.table, seat)
        change.table = table.with_chair(seat, replace(table.users[seat], ready=True))
        change.touch()


def _check_same_break(table: Table, after: int | None) -> None:
    """A button names the deal that it follows, so an old one starts nothing."""
    if table.in_hand:
        raise Refusal("table-already-dealt")
    if after is not None and after != (table.deal_id or 0):
        raise Refusal("table-stale")


async def set_paused(hall: Hall, table_id: int, request: Request, *, paused: bool) -> None:
    async with hall.change(table_id, request) as change:
        seat = seating.own_seat(change.table, request.person)
        if not change.table.in_hand:
            raise Refusal("table-stale")
        change.table = replace(seating.come_back(change.table, seat), paused=paused)
        change.touch()
