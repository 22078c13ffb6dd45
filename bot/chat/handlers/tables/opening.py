"""Handles `/mahjong`, `/shengji`, and the buttons that open a table."""

from bot.chat.handlers.tables import seat_handlers
from bot.chat.handlers.tables.buttons import OPEN
from bot.chat.handlers.tables.chat_tables import ChatTables
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.chat.routing.request import Request
from bot.core import catalog
from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables.commands import Place, TableConfig
from bot.core.tables.opening import PlaceTaken
from games.protocol import AnyGame
from games.text import clean
from locales import LANGUAGES, voice

LONGEST_QUOTE = 30
"""How many characters of an unknown preset are quoted back."""


async def by_command(tables: ChatTables, game: str, request: Request) -> None:
    await _open(tables, request, TableConfig(game, _typed_preset(request, catalog.game(game))))


async def by_button(tables: ChatTables, request: Request) -> None:
    """Opens a table for the data `game`, or `game:preset:table` to give up a practice hand."""
    data = ButtonData(request.text)
    game, preset, replaces = data.text(), data.text(), data.optional_number()
    if game not in catalog.GAMES or (preset and preset not in catalog.game(game).presets):
        raise Refusal("button-unknown")
    await _open(tables, request, TableConfig(game, preset or None, replaces=replaces))


def _typed_preset(request: Request, game: AnyGame) -> str | None:
    """The preset that was typed, by its key or the start of its name in any of our languages."""
    typed = clean(request.text)
    if not typed:
        return None
    for preset in game.presets:
        names = [clean(voice(language)(f"{game.name}-preset-{preset}")) for language in LANGUAGES]
        if typed == preset or (len(typed) > 1 and any(name.startswith(typed) for name in names)):
            return preset
    say = request.say
    shown = (say(f"{game.name}-preset-{preset}") for preset in game.presets)
    choices = say("table-comma").join(f"/{game.name} {name}" for name in shown)
    raise Refusal("open-no-preset", typed=request.text[:LONGEST_QUOTE], choices=choices)


async def _open(tables: ChatTables, request: Request, config: TableConfig) -> None:
    place = Place(request.chat.id, request.place.topic)
    try:
        with request.keyed() as key:
            await tables.service.open(place, Actor(request.person), config, key=key)
    except PlaceTaken as taken:
        await _show_open_table(tables, taken.table_id, request, config)


async def _show_open_table(
    tables: ChatTables, table_id: int, request: Request, wanted: TableConfig
) -> None:
    """Shows the table that is in the way. In a DM, also offers to give up its hand."""
    say = request.say
    playing = say(f"{(await tables.seen_by(table_id, request)).game}-name")
    if not request.chat.private:
        request.toast(say("open-taken", game=playing))
        await tables.repost_board(table_id)
        return
    label = say("open-instead", game=say(f"{wanted.game}-name"))
    instead = Button(label, pack(OPEN, wanted.game, wanted.preset or "", table_id), style="danger")
    request.reply(Content(say.html("open-practising", game=playing), ((instead,),)))
    await seat_handlers.show_hand(tables, table_id, request)
