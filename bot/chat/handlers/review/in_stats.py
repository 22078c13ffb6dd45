"""Adds a person's own accuracy to a page of /stats."""

from dataclasses import replace

from bot.chat.handlers.tables.buttons import ACCURACY
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content
from bot.chat.routing.request import Request
from bot.core.review import accuracy
from bot.wording.review.accuracy import overall_line
from bot.wording.text import lines


async def with_own_accuracy(request: Request, page: Content) -> Content:
    """The page with a button that sends it by DM. Only in a DM does the page have its figures."""
    say, text = request.say, page.text
    reader, person = request.services.db.reader, request.person
    if request.chat.private and (games := await accuracy.of_person(reader, person.id)):
        overall = (overall_line(game, say) for game in games)
        text = lines(text, "", say.html("accuracy-title"), *overall)
    button = Button(say("accuracy-button"), pack(ACCURACY))
    return replace(page, text=text, keyboard=(*page.keyboard, (button,)))
