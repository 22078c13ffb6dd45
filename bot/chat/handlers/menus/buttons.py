"""Builds the menus' buttons, and checks the fields that come back in their data."""

from collections.abc import Iterable
from typing import TypeVar

from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button
from bot.chat.routing.request import Request
from bot.core import catalog
from bot.core.errors import Refusal
from games.protocol import AnyGame
from locales import Say

T = TypeVar("T")

SETTINGS, RULES, LANGUAGE, DISPLAY, HELP, HOME = "set", "rules", "lang", "display", "help", "home"
QUIET, LEARN = "quiet", "learn"


def button(label: str, route: str, *fields: object, ticked: bool = False) -> Button:
    """A menu button. A ticked one shows the present choice."""
    data = pack(route, *(fields or [""]))
    return Button(f"✓ {label}", data, style="primary") if ticked else Button(label, data)


def home(say: Say) -> Button:
    """The button that leads back to the first menu."""
    return button(say("menu-home"), HOME)


def learn_button(request: Request, game: str = "") -> Button:
    """The button to the lessons of a game, or of all. From a group it opens the DM."""
    label = request.say("menu-learn")
    if request.chat.private:
        return button(label, LEARN, game)
    return Button(label, url=request.services.messenger.link(f"{LEARN}-{game}".rstrip("-")))


def one_of(choices: Iterable[T], field: str) -> T:
    """The choice that is written as `field`. Any other text is refused."""
    for choice in choices:
        if str(choice) == field:
            return choice
    raise Refusal("button-unknown")


def game_named(field: str) -> AnyGame:
    """The game that a button's field names. Any other text is refused."""
    return catalog.game(one_of(catalog.GAMES, field))
