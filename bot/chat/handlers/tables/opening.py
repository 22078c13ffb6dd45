"""Handles `/mahjong`, `/shengji`, and the buttons that open a table."""

from dataclasses import replace

from bot.chat.handlers.tables import seat_handlers
from bot.chat.handlers.tables.buttons import open_button, read_open_button
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.handlers.tables.typed_config import read_config
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.core import catalog
from bot.core.actor import Actor
from bot.core.rules import rules_in_force
from bot.core.tables.commands import Place, TableConfig
from bot.core.tables.opening import PlaceTaken
from storage.tables import Length


async def by_command(tables: ChatTables, name: str, request: Request) -> None:
    """Opens the table that was typed. A bare number counts hands, unless it could be players."""
    game, say = catalog.game(name), request.say
    config, count = read_config(game, request.text, say)
    if count is None:
        await _open(tables, request, config)
        return
    for_hands = replace(config, length=Length(count, "hands"))
    rules = (
        game.presets[config.preset]
        if config.preset
        else rules_in_force(request.chat.settings, game)
    )
    if config.seats is not None or not 1 < count <= max(game.seat_counts(rules)):
        await _open(tables, request, for_hands)
        return
    choices = (
        open_button(say("open-seats", count=count), replace(config, seats=count)),
        open_button(say("open-hands", count=count), for_hands),
        open_button(
            say("open-rounds", count=count), replace(config, length=Length(count, "rounds"))
        ),
    )
    request.reply(Content(say.html("open-which", count=count), (choices,)))


async def by_button(tables: ChatTables, request: Request) -> None:
    config, or_join = read_open_button(request.text)
    await _open(tables, request, config, or_join=or_join)


async def _open(
    tables: ChatTables, request: Request, config: TableConfig, *, or_join: bool = False
) -> None:
    place = Place(request.chat.id, request.place.topic)
    try:
        with request.keyed() as key:
            await tables.service.open(place, Actor(request.person), config, key=key)
    except PlaceTaken as taken:
        table, say = await tables.seen_by(taken.table_id, request), request.say
        playing = say(f"{table.game}-name")
        if request.chat.private:
            label = say("open-instead", game=say(f"{config.game}-name"))
            instead = open_button(label, replace(config, replaces=table.id), style="danger")
            request.reply(Content(say.html("open-practising", game=playing), ((instead,),)))
            await seat_handlers.show_hand(tables, table.id, request)
        elif or_join and table.game == config.game:
            await seat_handlers.join(tables, table.id, request)
        else:
            # On the board itself, or a busy group would get the board long before the reason.
            why = say("open-taken", game=playing)
            tables.presenter(table.id).board.add_note(why)
            if request.is_tap:
                request.toast(why)
            await tables.repost_board(table.id)
