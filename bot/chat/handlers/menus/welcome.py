"""The first message that a person or a group gets, and /help."""

from markupsafe import Markup

from bot.chat.handlers.menus.buttons import (
    DISPLAY,
    HELP,
    LANGUAGE,
    RULES,
    SETTINGS,
    button,
    home,
    learn_button,
)
from bot.chat.handlers.menus.ownership import own_fields
from bot.chat.handlers.tables.buttons import OPEN
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, folded, rows
from bot.chat.routing.menu import GROUP_TOPICS, PRIVATE_TOPICS
from bot.chat.routing.request import Request
from bot.core.catalog import GAMES
from bot.wording.text import lines
from locales import Say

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
    own_fields(request, "help")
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
    offers = (*games, learn_button(request), button(say("menu-record"), _RECORD))
    return Content(text, (*rows(offers, 1), menus))


async def show_help(request: Request) -> None:
    """Shows every command of this kind of chat. Each topic is folded, so that it fits a phone."""
    say, private = request.say, request.chat.private
    games = lines(*(_command_line(name, say(f"{name}-name"), say) for name in GAMES))
    topics = lines(
        *(
            _topic(topic, commands, say, private=private)
            for topic, commands in (PRIVATE_TOPICS if private else GROUP_TOPICS).items()
        )
    )
    text = say.html(
        "menu-help-private" if private else "menu-help-group", games=games, topics=topics
    )
    menus = [button(say("menu-rules"), RULES), button(say("menu-settings"), SETTINGS)]
    if private:
        menus.append(button(say("menu-display-key"), DISPLAY))
    request.show(Content(text, (tuple(menus), (home(say), learn_button(request)))))


def _topic(topic: str, commands: tuple[str, ...], say: Say, *, private: bool) -> Markup:
    """A heading with a line for each command, and then the topic's note, if it has one here."""
    note = f"menu-help-note-{'private' if private else 'group'}-{topic}"
    body = lines(
        say.html(f"menu-help-topic-{topic}"),
        *(_command_line(name, say(f"command-{name}"), say) for name in commands),
        say.html(note) if note in say else None,
    )
    return folded(body)


def _command_line(command: str, meaning: str, say: Say) -> Markup:
    return say.html("menu-help-command", command=command, meaning=meaning)
