"""Handles joining, leaving, dealing, and asking for one's hand."""

from bot.chat.handlers.tables import notices
from bot.chat.handlers.tables.buttons import join_link
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request
from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables import commands
from bot.core.tables.events import TableClosed
from bot.core.tables.snapshot import Snapshot
from bot.wording.names import label
from locales import Say
from storage.people import Person

ANY_SEAT = commands.Join()


async def join(
    tables: ChatTables, table_id: int, request: Request, wish: commands.Join = ANY_SEAT
) -> None:
    """Seats someone who asks in the group. If the bot may not write to them, links to its DM."""
    table, person = await tables.seen_by(table_id, request), request.person
    if table.chat_id != request.chat.id:
        raise Refusal("button-unknown")
    chair = None if table.seat is None else table.users[table.seat]
    if not person.reachable and (chair is None or chair.blocked):
        if request.is_tap:
            request.toast(url=join_link(table, request.services.messenger, wish))
        else:
            request.reply(notices.start_first(table, person, request.services.messenger))
        return
    # Someone who has left the group can still tap its old messages, but cannot write there.
    is_member = request.typed_in_group or chair is None
    await tables.execute(table_id, request, wish, Actor(person, is_member))
    table = await tables.seen_by(table_id, request)
    if request.is_tap or table.seat is None:
        request.toast(_where_seated(table, person, request.say))
    if not request.is_tap and table.seat is not None:
        await tables.repost_board(table_id)


def _where_seated(table: Snapshot, person: Person, say: Say) -> str:
    if person.id in table.waiting:
        return say("table-queued", place=table.waiting.index(person.id) + 1)
    if table.in_match and table.seat is not None and table.seat in table.absent_owners:
        owner = table.people[table.owners[table.seat]]
        return say("table-seated-stand-in", name=label(owner, say))
    return say("table-seated")


async def join_by_link(
    tables: ChatTables, table_id: int, request: Request, secret: str, wish: commands.Join
) -> None:
    """Seats someone who opens a table's link, or shows a seated player their hand."""
    table = await tables.seen_by(table_id, request)
    if table.secret != secret or table.chat.private:
        raise Refusal("link-unknown")
    if table.seat is not None:
        await show_hand(tables, table_id, request)
        return
    actor = Actor(request.person, is_member=await request.is_member(table.chat))
    # The table may have changed since the link was made, and a seat matters more than which.
    still_holds = wish.seat in table.free_seats if table.in_match else wish.seat is None
    await tables.execute(table_id, request, wish if still_holds else ANY_SEAT, actor)
    if (table := await tables.seen_by(table_id, request)).seat is None:
        request.toast(_where_seated(table, request.person, request.say))


async def show_hand(tables: ChatTables, table_id: int, request: Request) -> None:
    """Sends a player a new panel. Whoever asks for it is no longer away."""
    table = await tables.seen_by(table_id, request)
    chair = table.users[table.own_seat(request.person)]
    if chair.presence == "away" or chair.blocked:
        table = await show_up(tables, table_id, request)
    tables.presenter(table_id).note_tap(request.person)
    tables.presenter(table_id).show_panel(table, Urgency.TURN, fresh=True)


async def show_up(tables: ChatTables, table_id: int, request: Request) -> Snapshot:
    """Tells the service that a player is there after all. Returns their new snapshot."""
    await tables.service.execute(table_id, Actor(request.person), commands.ShowUp(), key=None)
    return await tables.seen_by(table_id, request)


async def leave(tables: ChatTables, table_id: int, request: Request) -> None:
    """Gives up a seat, and says so unless the table's closing notice does."""
    table = await tables.seen_by(table_id, request)
    events = await tables.execute(table_id, request, commands.Leave())
    closed = any(isinstance(event, TableClosed) for event in events)
    if table.seat is None:
        request.toast(request.say("table-left-queue"))
    elif not table.chat.private and (table.in_hand or request.is_tap or not closed):
        request.toast(request.say("table-leaving" if table.in_hand else "table-left"))


async def come_back(tables: ChatTables, table_id: int, request: Request) -> None:
    """Handles "I'm back"."""
    await tables.execute(table_id, request, commands.ComeBack())
    request.toast(request.say("table-back"))


async def free_seat(tables: ChatTables, table_id: int, request: Request, person_id: int) -> None:
    """Frees a seat or votes to."""
    is_admin = await request.is_admin(of=(await tables.seen_by(table_id, request)).chat)
    actor = Actor(request.person, is_admin=is_admin)
    if not await tables.execute(table_id, request, commands.FreeSeat(person_id), actor):
        request.toast(request.say("table-free-noted"))


async def draw_partners(tables: ChatTables, table_id: int, request: Request) -> None:
    await tables.execute(table_id, request, commands.DrawPartners())
    request.toast(request.say("table-partners-drawn"))


async def deal(
    tables: ChatTables, table_id: int, request: Request, after: int | None = None
) -> None:
    """Deals. A command that was typed in the group is answered with the board."""
    await tables.execute(table_id, request, commands.Deal(after))
    if request.typed_in_group:
        await tables.repost_board(table_id)
