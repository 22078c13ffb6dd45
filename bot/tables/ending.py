"""`/end`: who may close a table, so that nobody walks out of a losing hand."""

from dataclasses import replace
from math import ceil

from bot.chat.names import label
from bot.chat.request import Refusal, Request
from bot.outbox.messenger import Membership
from bot.tables import dealing, notices, seating
from bot.tables.change import Change
from bot.tables.hall import Hall
from bot.tables.patience import abandoned_at
from bot.tables.table import Table
from bot.tables.wording import voice_of


async def end(hall: Hall, table_id: int, request: Request, during: int | None = None) -> None:
    """`during` is the deal that a button was offered in."""
    is_admin = await _is_admin(hall, (await hall.host(table_id)).table, request)
    async with hall.change(table_id, request) as change:
        table, seat = change.table, change.table.seat_of(request.person.id)
        if during is not None and not (table.in_hand and during == table.deal_id):
            raise Refusal("table-stale")
        wait = abandoned_at(table) - change.now
        if is_admin or wait <= 0 or (seat is not None and not table.in_hand):
            await _close(change, request)
        elif seat is None:
            raise Refusal("table-end-outsider", minutes=ceil(wait / 60))
        else:
            await _vote(change, seat, request)


async def play_on(hall: Hall, table_id: int, request: Request, during: int) -> None:
    async with hall.change(table_id, request) as change:
        seating.own_seat(change.table, request.person)
        if during != change.table.deal_id or not change.table.in_hand:
            raise Refusal("table-stale")
        change.table = change.table.with_chairs(lambda chair: replace(chair, wants_end=False))
    request.show(notices.plain(change.table, "table-end-declined"))


async def _is_admin(hall: Hall, table: Table, request: Request) -> bool:
    """Of the table's chat, also when asked from a DM."""
    if table.chat_id == request.chat.id:
        return await request.is_admin()
    if table.chat.private:
        raise Refusal("table-not-seated")
    seating.own_seat(table, request.person)
    asked = hall.services.messenger.membership(table.chat.telegram_id, request.event.user.id)
    return await asked is Membership.ADMIN


async def _vote(change: Change, seat: int, request: Request) -> None:
    table = change.table
    first = not any(chair.wants_end for chair in table.users.values())
    change.table = table.with_chair(seat, replace(table.users[seat], wants_end=True))
    if all(chair.wants_end for chair in change.table.active.values()):
        await _close(change, request)
    elif first:
        await change.announce(notices.end_proposed(change.table, request.person))
    else:
        change.tx.after_commit(lambda: request.toast(request.say("table-end-noted")))


async def _close(change: Change, request: Request) -> None:
    say = voice_of(change.table)
    if request.event.user.anonymous or change.table.chat.private:
        why = say.html("table-closed")
    else:
        why = say.html("table-closed-by", name=label(request.person, say))
    await dealing.close(change, why)
