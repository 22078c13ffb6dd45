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
from games.protocol import Seat


async def join(
    tables: ChatTables, table_id: int, request: Request, partner: Seat | None = None
) -> None:
    """Seats someone who asks in the group. If the bot may not write to them, links to its DM."""
    table, person = await tables.seen_by(table_id, request), request.person
    if table.chat_id != request.chat.id:
        raise Refusal("button-unknown")
    chair = None if table.seat is None else table.users[table.seat]
    if not person.reachable and (chair is None or chair.blocked):
        if chair is None:
            table.check_room()
        if request.is_tap:
            request.toast(url=join_link(table, request.services.messenger, partner))
        else:
            request.reply(notices.start_first(table, person, request.services.messenger))
        return
    # Someone who has left the group can still tap its old messages, but cannot write there.
    is_member = request.typed_in_group or chair is None
    await tables.execute(table_id, request, commands.Join(partner), Actor(person, is_member))
    if request.is_tap:
        request.toast(request.say("table-seated"))
    else:
        await tables.repost_board(table_id)


async def join_by_link(
    tables: ChatTables, table_id: int, request: Request, secret: str, partner: Seat | None
) -> None:
    """Seats someone who opens a table's link, or shows a seated player their hand."""
    table = await tables.seen_by(table_id, request)
    if table.secret != secret or table.chat.private:
        raise Refusal("link-unknown")
    if table.seat is not None:
        await show_hand(tables, table_id, request)
        return
    actor = Actor(request.person, is_member=await request.is_member(table.chat))
    command = commands.Join(None if table.in_match else partner)
    await tables.execute(table_id, request, command, actor)


async def show_hand(tables: ChatTables, table_id: int, request: Request) -> None:
    """Sends a player a new panel. Whoever asks for it is no longer away."""
    table = await tables.seen_by(table_id, request)
    chair = table.users[table.own_seat(request.person)]
    if chair.presence == "away" or (chair.blocked and chair.presence != "gone"):
        table = await come_back(tables, table_id, request)
    tables.presenter(table_id).note_tap(request.person)
    tables.presenter(table_id).show_panel(table, Urgency.TURN, fresh=True)


async def come_back(tables: ChatTables, table_id: int, request: Request) -> Snapshot:
    """Takes a player off autopilot on the way to something else. Returns their new snapshot."""
    await tables.service.execute(table_id, Actor(request.person), commands.ComeBack(), key=None)
    return await tables.seen_by(table_id, request)


async def leave(tables: ChatTables, table_id: int, request: Request) -> None:
    """Gives up a seat, and says so unless the table's closing notice does."""
    table = await tables.seen_by(table_id, request)
    events = await tables.execute(table_id, request, commands.Leave())
    closed = any(isinstance(event, TableClosed) for event in events)
    if not table.chat.private and (table.in_hand or request.is_tap or not closed):
        request.toast(request.say("table-leaving" if table.in_hand else "table-left"))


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
