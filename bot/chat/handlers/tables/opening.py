"""Opening a table: `/mahjong`, `/shengji`, and the buttons that do the same."""

import secrets
from dataclasses import replace

from bot.chat.handlers.tables import dealing, seating, sitting
from bot.chat.handlers.tables.buttons import OPEN
from bot.chat.handlers.tables.hall import Hall
from bot.chat.handlers.tables.loading import refreshed
from bot.chat.handlers.tables.table import Table
from bot.chat.messages.content import Button, Content
from bot.chat.outbox.budget import Urgency
from bot.chat.routing.request import Request
from bot.chat.typed.clean import clean
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules
from games.protocol import AnyGame
from locales import LANGUAGES, voice
from storage import deals, matches, tables
from storage.database import Transaction
from storage.tables import StoredTable

SECRET_BYTES = 6
_QUOTED = 30


async def by_command(hall: Hall, name: str, request: Request) -> None:
    game = catalog.game(name)
    await _open(hall, request, game, _typed_preset(request, game), in_place_of=None)


async def by_button(hall: Hall, request: Request) -> None:
    """`game`, or `game:preset:table` to end a practice hand for it."""
    name, preset, old, *_ = (*request.text.split(":"), "", "")
    if name not in catalog.GAMES or (preset and preset not in catalog.game(name).presets):
        raise Refusal("button-unknown")
    await _open(hall, request, catalog.game(name), preset or None, in_place_of=old)


def _typed_preset(request: Request, game: AnyGame) -> str | None:
    """By its own name, or by its name in any of our languages."""
    typed = clean(request.text)
    if not typed:
        return None
    for preset in game.presets:
        names = [clean(voice(language)(f"{game.name}-preset-{preset}")) for language in LANGUAGES]
        if typed == preset or (len(typed) > 1 and any(name.startswith(typed) for name in names)):
            return preset
    choices = request.say("table-comma").join(f"/{game.name} {preset}" for preset in game.presets)
    raise Refusal("open-no-preset", typed=request.text[:_QUOTED], choices=choices)


async def _open(
    hall: Hall, request: Request, game: AnyGame, preset: str | None, in_place_of: str | None
) -> None:
    chat, topic = request.chat, request.place.topic
    old = await tables.at(hall.services.db.reader, chat.id, topic)
    if old:
        table = (await hall.host(old)).table
        other = game.name != table.game or preset not in (None, table.preset)
        if not _gives_way(hall, table, request, in_place_of, for_another_game=other):
            await _point_to(hall, old, request, game, preset)
            return
    async with request.transaction() as tx:
        if old:
            async with hall.change_in(tx, old, request) as change:
                if change.table.deal_id != table.deal_id:
                    raise Refusal("table-already-dealt")
                await dealing.close(change, None)
        stored = StoredTable(
            chat_id=chat.id,
            topic=topic,
            game=game.name,
            preset=preset,
            secret=secrets.token_hex(SECRET_BYTES),
            chairs=(None,) * len(game.seats),
            active_at=request.now,
        )
        if game.has_matches:
            stored = await _with_unfinished_match(tx, stored, request.person.id)
        if stored.preset == chosen_rules(chat.settings, game).preset:
            stored = replace(stored, preset=None)
        async with hall.change_in(tx, await tables.save(tx, stored), request) as change:
            change.table = seating.sit(change.table, request.person)
            if chat.private and not stored.match_id:
                await dealing.deal(change)


def _gives_way(
    hall: Hall, table: Table, request: Request, in_place_of: str | None, *, for_another_game: bool
) -> bool:
    """A hand in play is never cleared away by merely opening a table."""
    if table.chat.private:
        return not table.in_hand or in_place_of == str(table.id)
    alone = table.users.keys() == {table.seat_of(request.person.id)}
    return not table.in_hand and ((alone and for_another_game) or not hall.abandoned_in(table))


async def _point_to(
    hall: Hall, old: int, request: Request, game: AnyGame, preset: str | None
) -> None:
    host, say = hall.hosts[old], request.say
    playing = say(f"{host.table.game}-name")
    if not request.chat.private:
        request.toast(say("open-taken", game=playing))
        host.presenter.show_board(Urgency.REPLY, fresh=True)
        return
    wanted = say("open-instead", game=say(f"{game.name}-name"))
    instead = Button(wanted, f"{OPEN}:{game.name}:{preset or ''}:{old}", style="danger")
    request.reply(Content(say.html("open-practising", game=playing), ((instead,),)))
    await sitting.show_hand(hall, old, request)


async def _with_unfinished_match(tx: Transaction, table: StoredTable, opener: int) -> StoredTable:
    """The opener's latest match here, or else the chat's, unless it is won or at another table."""
    latest = await matches.latest(tx, table.chat_id, table.game, real=False)
    played = [match for match in latest if await deals.any_scored(tx, match.id)]
    match = next(iter([match for match in played if opener in match.players] or played), None)
    if match is None or match.over:
        return table
    last = await tables.last_of_match(tx, table.chat_id, match.id)
    if last and not last.closed:
        return table
    return replace(table, match_id=match.id, preset=table.preset or (last or table).preset)


async def start_anew(hall: Hall, table_id: int, request: Request) -> None:
    """Turns down the unfinished match. It is on offer until a hand of the new one is scored."""
    async with hall.change(table_id, request) as change:
        seating.own_seat(change.table, request.person)
        if change.table.deal_id or change.table.in_hand:
            raise Refusal("table-stale")
        change.table = await refreshed(change.tx, replace(change.table, match_id=None))
        if request.chat.private and change.table.chat.private:
            await dealing.deal(change)
