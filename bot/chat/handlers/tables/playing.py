"""Handles taps on a panel during a hand: a move, a change of draft, or a hint."""

from dataclasses import replace

from bot.chat.handlers.tables import seat_handlers
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.handlers.tables.panel import Confirmation
from bot.chat.messages.button_data import ButtonData
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Redraft
from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables import commands
from bot.core.tables.hints import hinted_move
from bot.core.tables.snapshot import Snapshot
from bot.wording.tables import render_context


async def tap_game_button(
    tables: ChatTables, table_id: int, request: Request, data: ButtonData, *, confirmed: bool
) -> None:
    """Changes the draft, asks for a second tap or makes a move, as the game's screen reads it.

    The data is `deal:window:own data`. A button that lasts the whole deal has no window.
    """
    deal, window, own_data = data.number(), data.optional_number(), data.rest()
    table, person, say = await _own_snapshot(tables, table_id, request), request.person, request.say
    if window is None:
        table.check_in_play(deal)
    else:
        table.check_asked(deal, window)
    assert table.deal
    presenter = tables.presenter(table_id)
    state, context = presenter.state_of(person), render_context(table, say)
    meant = screen_of(table.game).tap(table.deal.view, state.draft, own_data, context)
    if isinstance(meant, Redraft):
        presenter.set_state(table, person, replace(state, draft=meant.draft, confirmation=None))
        request.toast(meant.toast)
        return
    if window is None:
        raise Refusal("button-unknown")
    move = commands.Move(deal, window, meant.action)
    if not confirmed and (meant.warning or (meant.gives_up_pieces and person.confirms)):
        await tables.service.check_move(table_id, Actor(person), move)
        question = meant.warning or say("panel-confirm", move=meant.label)
        asking = Confirmation(question, meant.label, own_data)
        presenter.set_state(table, person, replace(state, confirmation=asking))
        presenter.note_new_buttons(person)
        request.toast(question)
    else:
        await tables.execute(table_id, request, move)
        request.toast(meant.label)


async def cancel_confirmation(tables: ChatTables, table_id: int, request: Request) -> None:
    """Goes back from "are you sure?" to the player's own buttons."""
    table, presenter = await _own_snapshot(tables, table_id, request), tables.presenter(table_id)
    state = replace(presenter.state_of(request.person), confirmation=None)
    presenter.set_state(table, request.person, state)
    presenter.note_new_buttons(request.person)


async def hint(tables: ChatTables, table_id: int, request: Request, deal: int, window: int) -> None:
    """Marks the coach's move on the panel, and gives its reason."""
    table, presenter = await _own_snapshot(tables, table_id, request), tables.presenter(table_id)
    table.check_asked(deal, window)
    if not table.hints:
        raise Refusal("tap-no-hints")
    assert table.deal
    draft = presenter.state_of(request.person).draft
    context = render_context(table, request.say)
    pool, view = tables.ai_pool, table.deal.view
    move = await hinted_move(pool, table.game, view)
    advice = await pool.run(screen_of(table.game).hint, view, draft, context, move)
    # The deadline may have passed while the coach was thinking.
    table = await tables.seen_by(table_id, request)
    table.check_asked(deal, window)
    presenter.set_state(
        table,
        request.person,
        replace(
            presenter.state_of(request.person),
            draft=advice.draft,
            confirmation=None,
            hint=advice.toast,
        ),
    )
    request.toast(advice.toast)


async def nudge(tables: ChatTables, table_id: int, request: Request) -> None:
    """Asks for a reminder. The answer never varies, or it would tell if a claim is awaited."""
    await tables.execute(table_id, request, commands.Nudge())
    request.toast(request.say("tap-nudged"))


async def _own_snapshot(tables: ChatTables, table_id: int, request: Request) -> Snapshot:
    """The snapshot of the player who tapped. Any tap ends the autopilot of missed turns."""
    table = await tables.seen_by(table_id, request)
    seat = table.own_seat(request.person)
    if not request.chat.private:
        raise Refusal("button-unknown")
    if table.users[seat].presence == "away":
        return await seat_handlers.show_up(tables, table_id, request)
    return table
