"""Lets a message in someone's DM act on the score book of one of their groups."""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content
from bot.wording.names import short
from bot.wording.text import lines
from storage.chats import Chat

TITLE_WIDTH = 30

IN_GROUP = {"book": "gbook", "bnew": "gnew"}
"""For each of the book's routes, the one that names the group: `gbook:chat:page:arguments`."""


def route_to(group: Chat, route: str) -> str:
    """A button's data or a question's route, changed to reach a group's book from a DM."""
    name, _, rest = route.partition(":")
    return pack(IN_GROUP[name], group.id, rest) if name in IN_GROUP else route


def for_dm(group: Chat, content: Content) -> Content:
    """A page of a group's book as a DM shows it: under the group's name, with working buttons."""

    def rerouted(button: Button) -> Button:
        return replace(button, data=route_to(group, button.data))

    return replace(
        content,
        text=lines(heading(group), content.text),
        keyboard=tuple(tuple(map(rerouted, row)) for row in content.keyboard),
    )


def heading(group: Chat) -> Markup:
    """The line that says which group a message in a DM is about."""
    return Markup("👥 <i>{}</i>").format(title_of(group))


def title_of(group: Chat) -> str:
    """A group's title, cut to fit a line or a button."""
    return short(group.title, TITLE_WIDTH)
