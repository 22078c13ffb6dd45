"""The first message that a person or a group gets, and /help."""

from bot.chat.handlers.menus.buttons import DISPLAY, HELP, LANGUAGE, RULES, SETTINGS, button, home
from bot.chat.handlers.tables.buttons import OPEN
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, lines, rows
from bot.chat.routing.request import Request
from bot.core.catalog import GAMES

_RECORD = "rec"


async def greet(request: Request) -> None:
    """Answers a plain /start with the first menu."""
    request.reply(_home(request))


async def welcome(request: Request) -> None:
    """Greets a group that has added the bot. The transaction stops a repeated greeting."""
    async with request.transaction() as tx:
        await request.announce(tx, _home(request))


async def show_home(request: Request) -> None:
    """Shows the first menu in place of the tapped message."""
    request.show(_home(request))


def _home(request: Request) -> Content:
    say = request.say
    games = [
        Button(say("menu-play", game=say(f"{name}-name")), pack(OPEN, name), style="primary")
        for name in GAMES
    ]
    menus = (
        button(say("menu-rules"), RULES),
        button(say("menu-language"), LANGUAGE),
        button(say("menu-help"), HELP),
    )
    text = say.html("menu-greeting" if request.chat.private else "menu-welcome")
    return Content(text, (*rows(games, 1), (button(say("menu-record"), _RECORD),), menus))


async def show_help(request: Request) -> None:
    """Shows the list of commands for this kind of chat."""
    say, private = request.say, request.chat.private
    games = lines(
        *(say.html("menu-help-game", command=name, game=say(f"{name}-name")) for name in GAMES)
    )
    text = say.html("menu-help-private" if private else "menu-help-group", games=games)
    menus = [button(say("menu-rules"), RULES), button(say("menu-settings"), SETTINGS)]
    if private:
        menus.append(button(say("menu-display-key"), DISPLAY))
    request.show(Content(text, (tuple(menus), (home(say),))))
