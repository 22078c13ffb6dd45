"""`/end`: who may close a table, so that nobody walks out of a losing hand."""

from dataclasses import replace
from math import ceil

from markupsafe import Markup

from bot.chat.handlers.tables import dealing, notices, seating
from bot.chat.handlers.tables.change import Change
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.wording import voice_of
from bot.chat.messages.names import label
from bot.chat.routing.request import Request
from bot.core.errors import Refusal


async def end(hall: Hall, table_id: int, request: Request, during: int | None = None) -> None:
    """`during` is the deal that a button was offered in."""
    is_admin = await request.is_admin(of=(await hall.host(table_id)).table.chat)
    async with hall.change(table_id, request) as change:
        table, seat = change.table, change.table.seat_of(request.person.id)
        if during is not None and not (table.in_hand and during == table.deal_id):
            raise Refusal("table-stale")
        wait = hall.abandoned_in(table)
        if is_admin or (seat is not None and not table.in_hand):
            await dealing.close(change, _why(change, request))
        elif seat is not None and (wait or table.active.keys() <= {seat}):
            await _vote(change, seat, request)
        elif wait:
            raise Refusal("table-end-outsider", minutes=ceil(wait / 60))
        else:
            # Not voided, or a losing player could stall until it was.
            await dealing.play_out_and_close(change, _why(change, request))


async def play_on(hall: Hall, table_id: int, request: Request, during: int) -> None:
    async with hall.change(table_id, request) as change:
        seating.own_seat(change.table, request.person)
        if during != change.table.deal_id or not change.table.in_hand:
            raise Refusal("table-stale")
        change.table = change.table.with_chairs(lambda chair: replace(chair, wants_end=False))
    request.show(notices.plain(change.table, "table-end-declined"))


async def _vote(change: Change, seat: int, request: Request) -> None:
    table = change.table
    first = not any(chair.wants_end for chair in table.users.values())
    change.table = table.with_chair(seat, replace(table.users[seat], wants_end=True))
    if all(chair.wants_end for chair in change.table.active.values()):
        await dealing.close_by_vote(change, _why(change, request))
    elif first:
        await change.announce(notices.end_proposed(change.table, request.person))
    else:
        change.tx.after_commit(lambda: request.toast(request.say("table-end-noted")))


def _why(change: Change, request: Request) -> Markup:
    say = voice_of(change.table)
    if request.event.user.anonymous or change.table.chat.private:
        return say.html("table-closed")
    return say.html("table-closed-by", name=label(request.person, say))
