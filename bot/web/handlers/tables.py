"""Handles what a page does at a table."""

import secrets

import msgspec

from bot.core.errors import Refusal
from bot.core.tables import commands
from bot.core.tables.events import TableClosed
from bot.core.tables.hints import hinted_move
from bot.web import requests
from bot.web.games.catalog import GameAnswer, screen_of
from bot.web.games.protocol import Hint
from bot.web.handlers.caller import Caller
from bot.web.responses import Done, InviteLink, Reacted
from bot.wording.tables import render_context

LINK_BYTES = 18

_NEED_RIGHTS = (
    commands.Join,
    commands.ComeBack,
    commands.VoteEnd,
    commands.FreeSeat,
    commands.Withdraw,
)
"""The commands for which being a member or an admin matters, so that Telegram is asked."""


async def watch(caller: Caller, request: requests.Watch) -> Done:
    await caller.audience.watch(caller.connection, request.table)
    return Done("")


async def execute(caller: Caller, request: requests.Execute) -> Done:
    """Gives the service a command, and says so where the table will not show it."""
    table = await caller.visitor.table(request.table)
    try:
        command = msgspec.convert(request.command.fields, getattr(commands, request.command.name))
    except msgspec.ValidationError:
        raise Refusal("app-bad-frame") from None
    actor = caller.visitor.actor
    if isinstance(command, _NEED_RIGHTS):
        actor = await caller.visitor.actor_in(table.chat)
    events = await caller.services.tables.execute(table.id, actor, command, key=caller.key)
    match command:
        case commands.Nudge():
            return Done(caller.say("tap-nudged"))
        case commands.FreeSeat() if not events:
            return Done(caller.say("table-free-noted"))
        case commands.VoteEnd() if not any(isinstance(event, TableClosed) for event in events):
            return Done(caller.say("table-end-noted"))
        case _:
            return Done("")


async def move(caller: Caller, request: requests.Move) -> Done:
    # A repeat of the move that ended a table must be answered as the move was.
    table = await caller.visitor.table(request.table, even_closed=True)
    command = commands.Move(request.deal, request.window, table.engine.read(request.action))
    await caller.services.tables.execute(table.id, caller.visitor.actor, command, key=caller.key)
    return Done("")


async def hint(caller: Caller, request: requests.AskHint) -> Hint:
    table = await caller.visitor.table(request.table)
    table.check_asked(request.deal, request.window)
    if not table.hints:
        raise Refusal("tap-no-hints")
    assert table.deal
    context = render_context(table, caller.say)
    pool, view = caller.services.ai_pool, table.deal.view
    move = await hinted_move(pool, table.game, view)
    return await pool.run(screen_of(table.game).hint, view, context, move)


async def ask_game(caller: Caller, request: requests.AskGame) -> GameAnswer:
    table = await caller.visitor.table(request.table)
    table.own_seat(caller.person)
    if not (table.deal and table.in_hand):
        raise Refusal("tap-old-hand")
    context = render_context(table, caller.say)
    answer: GameAnswer = screen_of(table.game).answer(table.deal.view, request.question, context)
    return answer


async def react(caller: Caller, request: requests.React) -> Done:
    table = await caller.visitor.table(request.table)
    caller.audience.tell(table.id, Reacted(table.own_seat(caller.person), request.reaction))
    return Done("")


async def invite(caller: Caller, request: requests.Invite) -> InviteLink:
    """Makes a guest's link. The secret is in its fragment, which no browser sends or proxy logs."""
    table, secret = await caller.visitor.table(request.table), secrets.token_urlsafe(LINK_BYTES)
    command = commands.Invite(request.name, secret)
    await caller.services.tables.execute(table.id, caller.visitor.actor, command, key=None)
    return InviteLink(f"{caller.services.config.web_url}/#guest={secret}")
