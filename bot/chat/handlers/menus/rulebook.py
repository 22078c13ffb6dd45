"""/rules: shows the rules in force at a table or in a chat, page by page."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.handlers.menus import labels
from bot.chat.handlers.menus.buttons import RULES, button, game_named, home, one_of
from bot.chat.handlers.menus.ownership import own_fields, owned
from bot.chat.handlers.menus.typed_game import read_game_and_preset
from bot.chat.messages.button_data import number
from bot.chat.messages.content import Content, Keyboard, rows
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules, nearest_preset
from bot.core.tables.snapshot import Snapshot
from bot.wording.names import short
from bot.wording.text import lines
from games.protocol import AnyGame
from locales import Say
from storage import tables
from storage.chats import Chat, ChosenRules

_NOW, _NEXT = "now", "next"


async def by_command(request: Request) -> None:
    """Shows the rules of the game or preset typed after /rules, or of the sender's table."""
    game, preset = read_game_and_preset(request) if request.text.strip() else (None, "")
    page = (
        _chat_page(request, game, preset, "0")
        if game and preset
        else await _first_page(request, game)
    )
    request.reply(owned(request, page))


async def by_button(request: Request) -> None:
    """Shows the page that a button names. An empty preset means the chat's own rules."""
    match own_fields(request, "rules"):
        case []:
            page = await _first_page(request, None)
        case [name]:
            page = await _first_page(request, game_named(name))
        case ["table", table_id, which, index]:
            table = await _visible_table(request, number(table_id))
            page = _table_page(request, table, one_of((_NOW, _NEXT), which), index)
        case [name, preset, index]:
            game = game_named(name)
            page = _chat_page(request, game, one_of(("", *game.presets), preset), index)
        case _:
            raise Refusal("button-unknown")
    request.show(owned(request, page))


async def _visible_table(request: Request, table_id: int) -> Snapshot:
    """A table of this chat or, in a private chat, of a group that the sender is in."""
    table = await request.services.tables.snapshot(table_id, request.person.id, even_closed=True)
    if table.chat.id == request.chat.id or (
        request.chat.private and await request.is_member(table.chat)
    ):
        return table
    raise Refusal("button-unknown")


async def _tables_meant(request: Request) -> list[Snapshot]:
    """The table that is open in this group, or in a private chat those that the sender sits at."""
    service = request.services.tables
    if request.chat.private:
        ids = await service.tables_of(request.person.id)
    else:
        here = await tables.at(request.services.db.reader, request.chat.id, request.place.topic)
        ids = [here] if here else []
    return [await service.snapshot(each, request.person.id, even_closed=True) for each in ids]


async def _first_page(request: Request, game: AnyGame | None) -> Content:
    """The rules of the one table or game that can be meant, or else a question."""
    say = request.say
    meant = [t for t in await _tables_meant(request) if game is None or t.game == game.name]
    if len(meant) == 1:
        return _table_page(request, meant[0], _NOW, "0")
    if meant:
        choices = [
            button(
                f"{_where(t, say)} · {labels.game_name(t.engine, say)}",
                RULES,
                "table",
                t.id,
                _NOW,
                0,
            )
            for t in meant
        ]
        return Content(say.html("menu-rules-which-table"), (*rows(choices, 1), (home(say),)))
    if game:
        return _chat_page(request, game, "", "0")
    games = [button(say(f"{name}-name"), RULES, name) for name in catalog.GAMES]
    return Content(say.html("menu-rules-which"), (*rows(games, 2), (home(say),)))


def _where(table: Snapshot, say: Say) -> str:
    return say("table-practice") if table.chat.private else short(table.chat.title)


def _turn_seconds(chat: Chat) -> int:
    return 0 if chat.private else chat.settings.turn_seconds


def _time_line(seconds: int, say: Say) -> str:
    return say("menu-pair", name=say("menu-time"), value=labels.time_name(seconds, say))


def _chat_page(request: Request, game: AnyGame, preset: str, field: str) -> Content:
    """A page of a preset, or of the chat's own rules."""
    say = request.say
    chosen = ChosenRules(preset) if preset else chosen_rules(request.chat.settings, game)
    notes = [_time_line(_turn_seconds(request.chat), say)]
    return _page(request, game, chosen, None, notes, (game.name, preset), field)


def _table_page(request: Request, table: Snapshot, which: str, field: str) -> Content:
    """A page of the rules of a table's hand in play, or of its next deal."""
    say, game = request.say, table.engine
    chosen = ChosenRules(table.preset) if table.preset else chosen_rules(table.chat.settings, game)
    seconds = _turn_seconds(table.chat)
    notes = [say("menu-rules-where", where=_where(table, say))] if request.chat.private else []
    switch: Keyboard = ()
    if table.deal and table.in_hand:
        dealt_seconds = 0 if table.chat.private else table.deal.turn_seconds
        same_rules = {**table.next_rules, **table.deal.rules} == table.next_rules
        if not same_rules or dealt_seconds != seconds:
            other = _NEXT if which == _NOW else _NOW
            notes.append(say(f"menu-rules-of-{which}"))
            switch = (
                (button(say(f"menu-rules-see-{other}"), RULES, "table", table.id, other, 0),),
            )
        if which == _NOW:
            chosen = chosen if same_rules else nearest_preset(game, table.deal.rules)
            seconds = dealt_seconds if table.timed else 0
    notes.append(_time_line(seconds, say))
    page = _page(request, game, chosen, len(table.chairs), notes, ("table", table.id, which), field)
    return replace(page, keyboard=(*switch, *page.keyboard))


def _page(
    request: Request,
    game: AnyGame,
    chosen: ChosenRules,
    seats: int | None,
    notes: list[str],
    source: tuple[object, ...],
    field: str,
) -> Content:
    """The page numbered `field`, under `notes`. Its buttons' data start with `source`."""
    say = request.say
    pages = _pages(game, chosen, seats, say)
    # Allow one page too many: the house rules' page may have gone since the button was sent.
    shown = min(one_of(range(len(pages) + 1), field), len(pages) - 1)
    name, rules = labels.game_name(game, say), labels.summary(game, chosen, say)
    page_buttons = [
        button(_title(page.text), RULES, *source, index, ticked=index == shown)
        for index, page in enumerate(pages)
    ]
    others = [button(say(f"{o}-name"), RULES, o) for o in catalog.GAMES if o != game.name]
    heading = lines(say.html("menu-rules-heading", game=name, rules=rules), *notes, "")
    page, keyboard = pages[shown], rows(page_buttons, 2)
    if page.picture:
        # A button for every page would push the picture off a phone's screen.
        pictured = sum(each.picture is not None for each in pages)
        rest = button(say("menu-rules-in-full"), RULES, *source, pictured)
        keyboard = ((*page_buttons[:pictured], rest),)
    content = Content(
        lines(heading, page.text),
        (*keyboard, *rows([home(say), *others], 2)),
        page.picture,
        lines(heading, page.as_text().text),
    )
    return content if request.person.pictures else content.as_text()


def _pages(game: AnyGame, chosen: ChosenRules, seats: int | None, say: Say) -> list[Content]:
    """What a beginner needs, any house rules, and the rules in full. None is the usual seats."""
    values, screen = {**game.presets[chosen.preset], **chosen.changes}, screen_of(game.name)
    seats = seats or game.usual_seats(values)
    texts = list(screen.rules(values, seats, say))
    if differences := labels.differences(game, chosen, say):
        texts.insert(0, lines(say.html("menu-rules-house"), *differences))
    primer = screen.primer(values, seats, say)
    pictured = (Content(each.caption, (), each.picture, each.text) for each in primer)
    return [*pictured, *map(Content, texts)]


def _title(page: Markup) -> str:
    return page.splitlines()[0].striptags()
