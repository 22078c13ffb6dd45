"""Handles `/end`, and the buttons of a vote to end a table."""

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.core.actor import Actor
from bot.core.tables.commands import DeclineEnd, VoteEnd


async def end(
    tables: ChatTables, table_id: int, request: Request, during: int | None = None
) -> None:
    """Ends the table or votes to. `during` is the deal that a tapped button was offered in."""
    table = await tables.seen_by(table_id, request)
    is_admin = await request.is_admin(of=table.chat)
    actor = Actor(request.person, is_admin=is_admin, anonymous=request.event.user.anonymous)
    # The first vote and the last are announced to the group. Any other needs its own answer.
    if not await tables.execute(table_id, request, VoteEnd(during), actor):
        request.toast(request.say("table-end-noted"))


async def decline(tables: ChatTables, table_id: int, request: Request, during: int) -> None:
    """Clears the votes, and says so in place of the proposal."""
    table = await tables.seen_by(table_id, request)
    await tables.execute(table_id, request, DeclineEnd(during))
    request.show(Content(wording.voice_of(table).html("table-end-declined")))
