"""Asks a receiver to confirm a payment that its payer has reported, and takes the answer."""

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import keyboard, tag
from bot.chat.handlers.book.settle.plan import redraw_plan
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.chat.messages.names import mention
from bot.core.scorebook import payments
from bot.core.scorebook.events import PaymentClaimed, PaymentRecorded
from storage.book.plans import Claim


async def confirm(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        entry = await payments.confirm(ctx.book, data.number(), key=key)
    ctx.show(words.receipt(ctx, entry))
    await redraw_plan(ctx)


async def deny(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        claim = await payments.deny(ctx.book, data.number(), key=key)
    details = words.payment_details(ctx, claim.due)
    ctx.show(Content(ctx.say.html("book-paid-denied", **details, by=ctx.my_name)))
    await redraw_plan(ctx)


def question(view: BookView, claim: Claim) -> Content:
    """The message that asks the receiver whether the money has come."""
    say, roster = view.say, view.book.roster
    receiver = roster.representative(claim.due.payee)
    key = "book-paid-claim" if receiver in roster.present else "book-paid-claim-admin"
    asked = mention(roster.people[receiver], say)
    text = say.html(key, **words.payment_details(view, claim.due), asked=asked)
    buttons = [
        Button(say("book-button-not-received"), pack("book:deny", claim.id)),
        Button(say("book-button-received"), pack("book:confirm", claim.id), style="success"),
    ]
    return Content(text, keyboard(buttons))


async def claimed_news(view: BookView, event: PaymentClaimed) -> list[Content]:
    return [question(view, event.claim)]


async def recorded_news(view: BookView, event: PaymentRecorded) -> list[Content]:
    payment = event.entry
    say, line = view.say, words.headline(view, payment)
    text = say.html("book-paid-recorded", tag=tag(payment.number), line=line, name=view.my_name)
    buttons = [
        Button(say("book-button-undo"), pack("book:undo", payment.number)),
        Button(say("book-button-left"), "bnew:plan"),
    ]
    return [Content(text, keyboard(buttons))]
