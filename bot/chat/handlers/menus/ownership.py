"""Keeps a menu in a group for the person who opened it, so that nobody else turns its pages.

The owner's id is the last field of each button. A button without one is anyone's.
"""

from dataclasses import replace

from bot.chat.handlers.menus.buttons import HOME, RULES, SETTINGS
from bot.chat.messages.button_data import ButtonData, number
from bot.chat.messages.content import Button, Content
from bot.chat.routing.request import Request
from bot.core.errors import Refusal

_OWNER = ":@"


def owned(request: Request, page: Content) -> Content:
    """The page with its buttons kept for the sender. An anonymous admin's page stays anyone's."""
    if request.chat.private or request.event.user.anonymous:
        return page

    def kept(button: Button) -> Button:
        if button.data.partition(":")[0] not in (SETTINGS, RULES, HOME):
            return button
        return replace(button, data=f"{button.data}{_OWNER}{request.person.id}")

    return replace(page, keyboard=tuple(tuple(map(kept, row)) for row in page.keyboard))


def own_fields(request: Request, command: str) -> list[str]:
    """The tapped button's fields. Anyone but its owner is told to send `command` for their own."""
    data, _, owner = request.text.partition(_OWNER)
    if owner and number(owner) != request.person.id:
        raise Refusal("menu-not-yours", command=command)
    return ButtonData(data).fields()
