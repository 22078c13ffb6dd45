"""Asks which of several readings of a typed line was meant, with a button for each."""

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.typed.unclear import MOST_READINGS, Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.errors import Refusal
from bot.wording.book.view import worded
from bot.wording.text import lines
from storage.book import which_questions
from storage.book.which_questions import Reading, WhichQuestion

PICK = "book:pick"
_FITS_A_BUTTON = 24
"""Characters. A phone may cut a longer label short, so then the message lists the readings too."""


async def ask_which(ctx: BookRequest, route: str, unclear: Ambiguous) -> None:
    """Stores and shows the question about a line that went to `route`."""
    readings = list(unclear.readings[:MOST_READINGS])
    async with ctx.request.transaction() as tx:
        question = WhichQuestion(ctx.book.me, unclear.route or route, readings)
        number = await which_questions.add(tx, ctx.book.id, question, ctx.book.now)
    labels, listed = [reading.label for reading in readings], []
    if any(len(label) > _FITS_A_BUTTON for label in labels):
        labels = listed = [f"{n}. {label}" for n, label in enumerate(labels, 1)]
    buttons = [[Button(label, pack(PICK, number, n))] for n, label in enumerate(labels)]
    cancel = Button(ctx.say("book-cancel"), pack(PICK, number))
    text = fitted(
        unclear.heading or None, ctx.say.html(unclear.key, **worded(ctx, unclear)), *listed
    )
    ctx.show(Content(text, keyboard(*buttons, [cancel])))


async def open_question(ctx: BookRequest, data: ButtonData) -> tuple[int, WhichQuestion]:
    """The question that a button names, with its id. One that was answered is refused."""
    number = data.number()
    question = await which_questions.find(ctx.book.reader, ctx.book.id, number)
    if question is None:
        raise Refusal("book-which-closed")
    return number, question


async def cancel(ctx: BookRequest, number: int) -> None:
    """Closes a question with no reading picked."""
    async with ctx.request.transaction() as tx:
        await which_questions.remove(tx, number)
    ctx.show(Content(lines(ctx.say("book-which-cancelled"))))


def picked(reading: Reading) -> Content:
    """What replaces a question whose reading has led to no page of its own."""
    return Content(lines(f"👉 {reading.label}"))
