"""The pages on which two guests who are one person are made one."""

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.people.guests import guest_buttons
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.scorebook import guests
from bot.wording.text import lines


async def pick_spare(ctx: BookRequest, data: ButtonData) -> None:
    """Asks which guest is the one too many."""
    page = data.optional_number() or 0
    buttons = guest_buttons(
        ctx, ctx.book.roster.unclaimed_guests(), "book:into", "book:spare", page
    )
    ctx.show(Content(ctx.say.html("book-merge-which"), keyboard(*buttons, [_cancel(ctx)])))


async def pick_kept(ctx: BookRequest, data: ButtonData) -> None:
    """Asks which other guest that one really is."""
    spare, page = guests.unclaimed(ctx.book, data.number()).id, data.optional_number() or 0
    others = [guest for guest in ctx.book.roster.unclaimed_guests() if guest != spare]
    buttons = guest_buttons(ctx, others, pack("book:same", spare), pack("book:into", spare), page)
    text = ctx.say.html("book-merge-into", guest=ctx.plain_name(spare))
    ctx.show(Content(text, keyboard(*buttons, [_cancel(ctx)])))


async def confirm(ctx: BookRequest, data: ButtonData) -> None:
    spare, kept = data.number(), data.number()
    await guests.check_could_merge(ctx.book, spare, kept)
    text = ctx.say.html(
        "book-merge-confirm", guest=ctx.plain_name(spare), name=ctx.plain_name(kept)
    )
    agree = Button(ctx.say("book-button-agree"), pack("book:merge", spare, kept), style="danger")
    ctx.show(Content(text, keyboard([_cancel(ctx), agree])))


async def merge(ctx: BookRequest, data: ButtonData) -> None:
    spare, kept = data.number(), data.number()
    with ctx.request.keyed() as key:
        await guests.merge(ctx.book, spare, kept, key=key)
    ctx.show(Content(lines(ctx.say("book-merge-closed", guest=ctx.plain_name(spare)))))


def _cancel(ctx: BookRequest) -> Button:
    return Button(ctx.say("book-cancel"), "book:guest-list")
