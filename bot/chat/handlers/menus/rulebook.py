"""/rules: shows the rules in force in this chat, page by page."""

from markupsafe import Markup

from bot.chat.handlers.menus import labels
from bot.chat.handlers.menus.buttons import RULES, button, game_named, home, one_of
from bot.chat.handlers.menus.phrases import letters_and_digits
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content, lines, rows
from bot.chat.messages.names import short
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules
from games.protocol import AnyGame
from locales import LANGUAGES, voice
from storage import tables
from storage.chats import ChosenRules


async def by_command(request: Request) -> None:
    """Shows the rules of the game or preset typed after /rules, or of the table here."""
    if request.text.strip():
        await _open(request, *_read_game_and_preset(request))
    else:
        await _open_default(request)


async def by_button(request: Request) -> None:
    """Shows the page that a button names.

    Its data is empty, or `game`, or `game:preset:page`. An empty preset means the chat's own rules.
    """
    match ButtonData(request.text).fields():
        case []:
            await _open_default(request)
        case [name]:
            await _open(request, game_named(name), "")
        case [name, preset, page]:
            game = game_named(name)
            request.show(_page(request, game, one_of(("", *game.presets), preset), page))
        case _:
            raise Refusal("button-unknown")


async def _table_here(request: Request) -> tuple[str, str | None] | None:
    """The game of the table open here and any preset of its own, or None if there is no table."""
    return await tables.game_at(request.services.db.reader, request.chat.id, request.place.topic)


async def _open_default(request: Request) -> None:
    """Shows the rules of the table that is open here, or else asks which game."""
    if table := await _table_here(request):
        await _open(request, catalog.game(table[0]), "")
        return
    say = request.say
    games = [button(say(f"{name}-name"), RULES, name) for name in catalog.GAMES]
    request.show(Content(say.html("menu-rules-which"), (*rows(games, 2), (home(say),))))


async def _open(request: Request, game: AnyGame, preset: str) -> None:
    """Shows the first page of a game's rules. With no preset given, the table's is used."""
    table = await _table_here(request)
    if not preset and table and table[0] == game.name:
        preset = table[1] or ""
    request.show(_page(request, game, preset, "0"))


def _read_game_and_preset(request: Request) -> tuple[AnyGame, str]:
    """Reads a game, a preset or both, each from part of its name in any of our languages."""
    typed, voices = letters_and_digits(request.text), [voice(language) for language in LANGUAGES]
    games = [catalog.game(name) for name in catalog.GAMES]
    names = {
        game.name: [game.name, *(letters_and_digits(labels.game_name(game, say)) for say in voices)]
        for game in games
    }
    for game in games:
        if len(typed) > 1 and any(typed in name for name in names[game.name]):
            return game, ""
    for game in games:
        for preset in game.presets:
            words = [
                preset,
                *(letters_and_digits(labels.preset_name(game, preset, say)) for say in voices),
            ]
            for split in range(min(len(typed) - 1, max(map(len, names[game.name])) + 1)):
                first, rest = typed[:split], typed[split:]
                of_game = any(first in name for name in names[game.name])
                if of_game and any(word.startswith(rest) for word in words):
                    return game, preset
    raise Refusal("menu-rules-unknown", typed=short(request.text))


def _page(request: Request, game: AnyGame, preset: str, field: str) -> Content:
    say = request.say
    chosen = ChosenRules(preset) if preset else chosen_rules(request.chat.settings, game)
    values = {**game.presets[chosen.preset], **chosen.changes}
    pages = list(screen_of(game.name).rules(values, say))
    if differences := labels.differences(game, chosen, say):
        pages.insert(0, lines(say.html("menu-rules-house"), *differences))
    # Allow one page too many: the house rules' page may have gone since the button was sent.
    shown = min(one_of(range(len(pages) + 1), field), len(pages) - 1)
    name, rules = labels.game_name(game, say), labels.summary(game, chosen, say)
    page_buttons = [
        button(_title(page), RULES, game.name, preset, index, ticked=index == shown)
        for index, page in enumerate(pages)
    ]
    others = [button(say(f"{o}-name"), RULES, o) for o in catalog.GAMES if o != game.name]
    text = lines(say.html("menu-rules-heading", game=name, rules=rules), "", pages[shown])
    return Content(text, (*rows(page_buttons, 2), *rows([home(say), *others], 2)))


def _title(page: Markup) -> str:
    return page.splitlines()[0].striptags()
