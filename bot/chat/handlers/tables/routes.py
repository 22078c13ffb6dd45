"""Takes each command, button and deep link of the tables to its handler."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from bot.chat.handlers.tables import (
    ending,
    finished_deals,
    opening,
    playing,
    seat_handlers,
    subscriptions,
)
from bot.chat.handlers.tables.buttons import FINISHED_DEAL, OPEN, TABLE, app_row, button
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.handlers.tables.message_keys import message_key
from bot.chat.messages.button_data import ButtonData, number
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.tables import commands
from bot.wording.tables import table_name
from bot.wording.text import lines
from storage import tables as stored_tables

TableHandler: TypeAlias = Callable[[ChatTables, int, Request], Awaitable[None]]

_IN_GROUP_OR_DM: dict[str, TableHandler] = {
    "leave": seat_handlers.leave,
    "deal": seat_handlers.deal,
    "end": ending.end,
}

_PLAIN_BUTTONS: dict[str, commands.Command] = {
    "new": commands.NewMatch(),
    "pause": commands.Pause(),
    "resume": commands.Resume(),
}
"""The buttons that send a command and need no answer but the changed table."""


def table_routes(tables: ChatTables, greet: Handler) -> Routes:
    """The tables' routes. `greet` answers a `/start` that has nothing to do with a table."""
    return Routes(
        commands={
            **{game: partial(opening.by_command, tables, game) for game in catalog.GAMES},
            **{name: partial(_in_group_or_dm, tables, name) for name in _IN_GROUP_OR_DM},
            "join": partial(_in_group, tables, seat_handlers.join),
            "table": partial(_in_group, tables, _show_board),
            "notify": subscriptions.subscribe,
            "hand": partial(_show_hands, tables),
            "start": partial(_start, tables, greet),
        },
        taps={
            TABLE: partial(_tapped, tables),
            OPEN: partial(opening.by_button, tables),
            FINISHED_DEAL: finished_deals.tapped,
            subscriptions.UNSUBSCRIBE: subscriptions.unsubscribe,
        },
        queued=frozenset({TABLE}),
    )


async def _in_group_or_dm(tables: ChatTables, name: str, request: Request) -> None:
    """Runs a command. In a DM, first asks if the table is in doubt or a hand is at stake."""
    if not request.chat.private:
        await _in_group(tables, _IN_GROUP_OR_DM[name], request)
        return
    say = request.say
    own = [await tables.seen_by(each, request) for each in await _own_tables(tables, request)]
    first = own[0]
    voids_hand = first.in_hand and name == ("leave" if first.chat.private else "end")
    if len(own) == 1 and not voids_hand:
        await _IN_GROUP_OR_DM[name](tables, first.id, request)
        return
    choices = (button(table, table_name(table, say), "do", name) for table in own)
    practising = name == "leave" and any(table.in_hand and table.chat.private for table in own)
    warning = say.html("table-leave-voids") if practising else None
    request.reply(Content(lines(say.html(f"table-which-{name}"), warning), rows(choices, 1)))


async def _in_group(tables: ChatTables, handler: TableHandler, request: Request) -> None:
    """Runs a command on the group's table. In a DM, shows the sender their hands instead."""
    if request.chat.private:
        await _show_hands(tables, request)
        return
    reader, chat, topic = request.services.db.reader, request.chat, request.place.topic
    table_id = await stored_tables.at(reader, chat.id, topic)
    if table_id is None and not topic:
        # A table whose topic is gone posts in the chat itself, and its players answer there.
        own = set(await tables.service.tables_of(request.person.id))
        table_id = min(own.intersection(await stored_tables.open_in(reader, chat.id)), default=None)
        table_id = table_id or await stored_tables.displaced(reader, chat.id)
    if table_id is None:
        raise Refusal("table-none", commands=_opening_commands(request))
    await handler(tables, table_id, request)


async def _own_tables(tables: ChatTables, request: Request) -> list[int]:
    """The tables that the sender sits at. Refuses if there are none."""
    if table_ids := await tables.service.tables_of(request.person.id):
        return table_ids
    raise Refusal("table-no-seat", commands=_opening_commands(request))


def _opening_commands(request: Request) -> str:
    return request.say("table-or").join(f"/{game}" for game in catalog.GAMES)


async def _show_board(tables: ChatTables, table_id: int, request: Request) -> None:
    await tables.repost_board(table_id)


async def _show_hands(tables: ChatTables, request: Request) -> None:
    table_ids = await _own_tables(tables, request)
    if not request.person.reachable:
        raise Refusal("table-hand-in-dm")
    for table_id in table_ids:
        await seat_handlers.show_hand(tables, table_id, request)
    if not request.chat.private:
        request.toast(request.say("table-hand-sent"))


async def _start(tables: ChatTables, greet: Handler, request: Request) -> None:
    """Handles `/start`, with or without the payload of a deep link."""
    match request.text.split("-") if request.chat.private else [""]:
        case ["join", table, secret, *wish] if table.isdigit():
            await seat_handlers.join_by_link(tables, number(table), request, secret, _wish(wish))
        case ["table", table] if table.isdigit() and request.services.messenger.app_url:
            app = app_row(number(table), request.services.messenger, request.say, in_dm=True)
            request.reply(Content(request.say.html("table-open-app-here"), app))
        case ["review", deal, what] if deal.isdigit():
            await finished_deals.show(request, number(deal), what)
        case [""] if request.chat.private and await tables.service.tables_of(request.person.id):
            await _show_hands(tables, request)
        case [""]:
            await greet(request)
        case _:
            raise Refusal("link-unknown")


def _wish(fields: list[str]) -> commands.Join:
    """Reads the partner or the seat that `join_link` put in a link."""
    match fields:
        case []:
            return commands.Join()
        case [partner]:
            return commands.Join(partner=number(partner))
        case ["seat", seat]:
            return commands.Join(seat=number(seat))
        case _:
            raise Refusal("link-unknown")


async def _tapped(tables: ChatTables, request: Request) -> None:
    """Handles the data `table:verb:fields`. Sent buttons outlive a release, so no verb changes."""
    data = ButtonData(request.text)
    table_id, verb = data.number(), data.text()
    await _check_tapped_message(
        tables, table_id, request, is_notice=verb in ("end", "stay", "free")
    )
    at = (tables, table_id, request)
    if verb in ("m", "y"):
        await playing.tap_game_button(*at, data, confirmed=verb == "y")
        return
    match verb, *data.fields():
        case ["n"]:
            await playing.cancel_confirmation(*at)
        case ["hint", deal, window]:
            await playing.hint(*at, number(deal), number(window))
        case ["join"]:
            await seat_handlers.join(*at)
        case ["join", partner]:
            await seat_handlers.join(*at, commands.Join(partner=number(partner)))
        case ["sit", seat]:
            await seat_handlers.join(*at, commands.Join(seat=number(seat)))
        case ["back"]:
            await seat_handlers.come_back(*at)
        case ["leave"]:
            await seat_handlers.leave(*at)
        case ["draw"]:
            await seat_handlers.draw_partners(*at)
        case ["deal", after]:
            await seat_handlers.deal(*at, number(after))
        case ["us", after]:
            await tables.execute(
                table_id, request, commands.Deal(number(after), with_computers=False)
            )
        case ["free", person]:
            await seat_handlers.free_seat(*at, number(person))
        case ["nudge"]:
            await playing.nudge(*at)
        case ["ready", after]:
            await tables.execute(table_id, request, commands.Ready(number(after)))
        case ["do", name] if name in _IN_GROUP_OR_DM:
            await _IN_GROUP_OR_DM[name](*at)
        case ["end", deal]:
            await ending.end(*at, number(deal))
        case ["stay", deal]:
            await ending.decline(*at, number(deal))
        case [_] if verb in _PLAIN_BUTTONS:
            await tables.execute(table_id, request, _PLAIN_BUTTONS[verb])
        case _:
            raise Refusal("button-unknown")


async def _check_tapped_message(
    tables: ChatTables, table_id: int, request: Request, *, is_notice: bool
) -> None:
    """Refuses a tap from any chat but the table's group or a player's DM, and a double tap.

    The tapped message is deleted unless it is the current board or panel, or a notice. It is then
    a copy that a crash left, or a question that has now been answered.
    """
    table, event = await tables.seen_by(table_id, request), request.event
    if request.chat.private and table.seat is not None:
        tables.presenter(table_id).note_tap(request.person)
        if tables.paced and tables.presenter(table_id).is_double_tap(request.person):
            raise Refusal("tap-double")
        key = message_key(table_id, request.person.id)
    elif request.chat.id == table.chat_id:
        key = message_key(table_id, None)
    else:
        raise Refusal("table-not-seated")
    if event.offered and not is_notice:
        outbox = request.services.outbox
        request.services.jobs.start(
            outbox.delete_if_duplicate(key, event.place.chat, event.message_id)
        )
