"""The commands, buttons and deep links of tables, each taken apart and handed on."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from bot.chat.handlers.tables import ending, opening, playing, review, sitting, wording
from bot.chat.handlers.tables.buttons import OPEN, REVIEW, TABLE, board_key, button, panel_key
from bot.chat.handlers.tables.hall import Hall
from bot.chat.messages.button_data import number
from bot.chat.messages.content import Content, rows
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Handler, Routes
from bot.core.catalog import GAMES
from bot.core.errors import Refusal
from storage import tables

Action: TypeAlias = Callable[[Hall, int, Request], Awaitable[None]]

_SAID_TO_A_TABLE: dict[str, Action] = {
    "leave": sitting.leave,
    "deal": sitting.deal,
    "end": ending.end,
}


def table_routes(hall: Hall, greet: Handler) -> Routes:
    return Routes(
        commands={
            **{name: partial(opening.by_command, hall, name) for name in GAMES},
            **{name: partial(_command, hall, name) for name in _SAID_TO_A_TABLE},
            "join": partial(_in_group, hall, sitting.join),
            "table": partial(_in_group, hall, _show_board),
            "hand": partial(_show_hands, hall),
            "start": partial(_start, hall, greet),
        },
        taps={
            TABLE: partial(_tapped, hall),
            OPEN: partial(opening.by_button, hall),
            REVIEW: review.tapped,
        },
        queued=frozenset({TABLE}),
    )


async def _command(hall: Hall, name: str, request: Request) -> None:
    """In a DM, it asks which table is meant, and before it ends a group's hand."""
    if not request.chat.private:
        await _in_group(hall, _SAID_TO_A_TABLE[name], request)
        return
    say, seated_at = request.say, [(await hall.host(each)).table for each in await _seats(request)]
    first = seated_at[0]
    if len(seated_at) == 1 and not (name == "end" and first.in_hand and not first.chat.private):
        await _SAID_TO_A_TABLE[name](hall, first.id, request)
        return
    choices = (button(table, wording.name(table, say), "do", name) for table in seated_at)
    request.reply(Content(say.html(f"table-which-{name}"), rows(choices, 1)))


async def _in_group(hall: Hall, action: Action, request: Request) -> None:
    if request.chat.private:
        await _show_hands(hall, request)
        return
    reader, chat, topic = request.services.db.reader, request.chat, request.place.topic
    table_id = await tables.at(reader, chat.id, topic)
    if table_id is None and not topic:
        # A table whose topic is gone posts in the chat itself, and its players answer there.
        own = set(await tables.of_person(reader, request.person.id))
        table_id = min(own.intersection(await tables.open_in(reader, chat.id)), default=None)
        table_id = table_id or await tables.displaced(reader, chat.id)
    if table_id is None:
        raise Refusal("table-none", commands=_openers(request))
    await action(hall, table_id, request)


async def _seats(request: Request) -> list[int]:
    if seated_at := await tables.of_person(request.services.db.reader, request.person.id):
        return seated_at
    raise Refusal("table-no-seat", commands=_openers(request))


def _openers(request: Request) -> str:
    return request.say("table-or").join(f"/{name}" for name in GAMES)


async def _show_board(hall: Hall, table_id: int, request: Request) -> None:
    (await hall.host(table_id)).presenter.show_board(Urgency.REPLY, fresh=True)


async def _show_hands(hall: Hall, request: Request) -> None:
    seated_at = await _seats(request)
    if not request.person.reachable:
        raise Refusal("table-hand-in-dm")
    for table_id in seated_at:
        await sitting.show_hand(hall, table_id, request)


async def _start(hall: Hall, greet: Handler, request: Request) -> None:
    match request.text.split("-") if request.chat.private else [""]:
        case ["join", table, secret, *partner] if table.isdigit() and len(partner) < 2:
            wish = number(partner[0]) if partner else None
            await sitting.join_by_link(hall, number(table), secret, wish, request)
        case ["review", deal, what] if deal.isdigit():
            await review.review(request, number(deal), what)
        case [""]:
            seated = await tables.of_person(request.services.db.reader, request.person.id)
            await (
                _show_hands(hall, request) if seated and request.chat.private else greet(request)
            )
        case _:
            raise Refusal("link-unknown")


async def _tapped(hall: Hall, request: Request) -> None:
    first, *fields = request.text.split(":", 4)
    table_id = number(first)
    await _mind_the_message(hall, table_id, request, fields[:1] in (["end"], ["stay"]))
    at = (hall, table_id, request)
    match fields:
        case ["m" | "y" as verb, deal, window, data]:
            during = number(window) if window else None
            await playing.tap_key(*at, number(deal), during, data, sure=verb == "y")
        case ["n"]:
            await playing.think_again(*at)
        case ["hint", deal, window]:
            await playing.hint(*at, number(deal), number(window))
        case ["join"]:
            await sitting.join(*at)
        case ["join", partner]:
            await sitting.join(*at, number(partner))
        case ["leave"]:
            await sitting.leave(*at)
        case ["draw"]:
            await sitting.draw_partners(*at)
        case ["new"]:
            await opening.start_anew(*at)
        case ["deal", after]:
            await sitting.deal(*at, number(after))
        case ["ready", after]:
            await sitting.get_ready(*at, number(after))
        case ["do", name] if name in _SAID_TO_A_TABLE:
            await _SAID_TO_A_TABLE[name](*at)
        case ["back"]:
            await sitting.come_back(*at)
        case ["pause" | "resume" as verb]:
            await sitting.set_paused(*at, paused=verb == "pause")
        case ["end", deal]:
            await ending.end(*at, number(deal))
        case ["stay", deal]:
            await ending.play_on(*at, number(deal))
        case _:
            raise Refusal("button-unknown")


async def _mind_the_message(hall: Hall, table_id: int, request: Request, notice: bool) -> None:
    """Notes that a player is at their panel, and clears away a copy of it, or a used question."""
    host = await hall.host(table_id)
    table, event = host.table, request.event
    if request.chat.private and table.seat_of(request.person.id) is not None:
        host.presenter.notice(request.person)
        key = panel_key(table, request.person.id)
    elif request.chat.id == table.chat_id:
        key = board_key(table)
    else:
        raise Refusal("table-not-seated")
    if event.offered and not notice:
        outbox = hall.services.outbox
        hall.services.jobs.start(outbox.drop_if_copy(key, event.place.chat, event.message_id))
