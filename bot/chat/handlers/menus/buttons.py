"""The menus' buttons, and the checks on what comes back in their data."""

from collections.abc import Iterable
from typing import TypeVar

from bot.chat.messages.content import Button
from bot.core import catalog
from bot.core.errors import Refusal
from games.protocol import AnyGame
from locales import Say

T = TypeVar("T")

SETTINGS, RULES, LANGUAGE, DISPLAY, HELP, HOME = "set", "rules", "lang", "display", "help", "home"


def button(label: str, route: str, *fields: object, ticked: bool = False) -> Button:
    data = f"{route}:{':'.join(map(str, fields))}"
    return Button(f"✓ {label}", data, style="primary") if ticked else Button(label, data)


def home(say: Say) -> Button:
    return button(say("menu-home"), HOME)


def one_of(choices: Iterable[T], field: str) -> T:
    """The choice that `button` wrote as this field. A client can send any other text too."""
    for choice in choices:
        if str(choice) == field:
            return choice
    raise Refusal("button-unknown")


def game_named(field: str) -> AnyGame:
    return catalog.game(one_of(catalog.GAMES, field))
