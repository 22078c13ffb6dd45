"""A tap on a panel's own buttons: a move, a change of draft, or a hint."""

from dataclasses import replace

from bot.chat.handlers.tables import dealing, seating, sitting, wording
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.host import Host
from bot.chat.handlers.tables.panel import PanelState, Question
from bot.chat.handlers.tables.table import Table
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Move, Redraft
from bot.core.errors import Refusal
from games.protocol import Seat
from locales import voice


def _check_current(table: Table, seat: Seat, deal: int, window: int | None) -> None:
    """`window` is None for a key that is good for the whole deal."""
    if deal != table.deal_id or table.window is None:
        raise Refusal("tap-old-hand")
    if seat not in table.active:
        raise Refusal("tap-autopilot")
    if table.paused:
        raise Refusal("tap-paused")
    # The same words either way, or a second tap would tell whether another's claim is awaited.
    if window is not None and (window != table.window.id or seat not in table.window.seats):
        raise Refusal("tap-late")


async def _own_panel(hall: Hall, table_id: int, request: Request) -> tuple[Host, Seat]:
    """Any tap takes a seat back from the autopilot that missed turns put it on."""
    host = await hall.host(table_id)
    seat = seating.own_seat(host.table, request.person)
    if not request.chat.private:
        raise Refusal("button-unknown")
    if host.table.users[seat].presence == "away":
        await sitting.come_back(hall, table_id, request)
    return host, seat


async def tap_key(
    hall: Hall,
    table_id: int,
    request: Request,
    deal: int,
    window: int | None,
    data: str,
    sure: bool,
) -> None:
    host, seat = await _own_panel(hall, table_id, request)
    table, pad, say = host.table, host.presenter.pad(seat), voice(request.person.language)
    _check_current(table, seat, deal, window)
    meant = screen_of(table.game).tap(table.view(seat), pad.draft, data, wording.look(table, say))
    if isinstance(meant, Redraft):
        host.presenter.write(seat, replace(pad, draft=meant.draft, question=None))
        host.stay_up()
        request.toast(meant.toast)
    elif window is None:
        raise Refusal("button-unknown")
    elif not sure and (meant.warning or (meant.gives_up_pieces and request.person.confirms)):
        assert table.deal
        table.engine.act(table.deal.state, seat, meant.action)
        text = meant.warning or say("panel-confirm", move=meant.label)
        host.presenter.write(seat, replace(pad, question=Question(text, meant.label, data)))
        request.toast(text)
    else:
        await _move(hall, table_id, request, seat, (deal, window), meant)


async def _move(
    hall: Hall, table_id: int, request: Request, seat: Seat, at: tuple[int, int], move: Move[object]
) -> None:
    async with hall.change(table_id, request) as change:
        # The deadline may have come first, while this tap waited for the database.
        _check_current(change.table, seat, *at)
        change.table = seating.come_back(change.table, seat)
        await dealing.move(change, seat, move.action)
    request.toast(move.label)


async def think_again(hall: Hall, table_id: int, request: Request) -> None:
    host, seat = await _own_panel(hall, table_id, request)
    host.presenter.write(seat, replace(host.presenter.pad(seat), question=None))


async def hint(hall: Hall, table_id: int, request: Request, deal: int, window: int) -> None:
    host, seat = await _own_panel(hall, table_id, request)
    table = host.table
    _check_current(table, seat, deal, window)
    if not table.hints:
        raise Refusal("tap-no-hints")
    look = wording.look(table, voice(request.person.language))
    about = (table.view(seat), host.presenter.pad(seat).draft, look)
    advice = await hall.ai_pool.run(screen_of(table.game).hint, *about)
    _check_current(host.table, seat, deal, window)
    host.presenter.write(seat, PanelState(advice.draft, hint=advice.toast))
    request.toast(advice.toast)
