"""The pages on which a member claims a guest's record, and the guest's host answers."""

from bot.chat.handlers.book.layout import keyboard, paged
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.messages.names import mention
from bot.core.errors import Refusal
from bot.core.scorebook import guests
from bot.core.scorebook.events import GuestClaimed

GUESTS_PER_PAGE = 12


def claim_button(view: BookView) -> Button | None:
    """The button to the list of guests, in a group that has any to claim."""
    if view.book.chat.private or not view.book.roster.unclaimed_guests():
        return None
    return Button(view.say("book-button-claim"), "bnew:guests")


async def guest_list(ctx: BookRequest, data: ButtonData) -> None:
    """Lists the guests who can be claimed."""
    newest_first = sorted(ctx.book.roster.unclaimed_guests(), reverse=True)
    if not newest_first:
        raise Refusal("book-claim-no-guests")
    page = data.optional_number() or 0
    shown, turns = paged(newest_first, page, GUESTS_PER_PAGE, "book:guests", ctx.say)
    buttons = (Button(ctx.plain_name(guest), pack("book:claim", guest)) for guest in shown)
    ctx.show(Content(ctx.say.html("book-claim-which"), keyboard(*rows(buttons, 2), turns)))


async def claim(ctx: BookRequest, data: ButtonData) -> None:
    """Claims a guest, and asks the guest's host to agree."""
    say, roster, me, guest = ctx.say, ctx.book.roster, ctx.book.me, data.number()
    with ctx.request.keyed() as key:
        await guests.claim(ctx.book, guest, key=key)
    host = mention(roster.people[roster.representative(guest)], say)
    text = say.html("book-claim-asked", name=ctx.my_name, guest=ctx.plain_name(guest), host=host)
    buttons = [
        Button(say("book-button-disagree"), pack("book:disagree", guest, me)),
        Button(say("book-button-agree"), pack("book:agree", guest, me), style="success"),
    ]
    # A new message, as an edit would not notify the host.
    ctx.request.reply(Content(text, keyboard(buttons)))


async def agree(ctx: BookRequest, data: ButtonData) -> None:
    guest, claimer = data.number(), data.number()
    with ctx.request.keyed() as key:
        await guests.accept_claim(ctx.book, guest, claimer, key=key)
    ctx.show(Content(ctx.say.html("book-claim-closed", guest=ctx.plain_name(guest))))


async def disagree(ctx: BookRequest, data: ButtonData) -> None:
    guest, claimer = data.number(), data.number()
    with ctx.request.keyed() as key:
        await guests.reject_claim(ctx.book, guest, claimer, key=key)
    ctx.show(
        Content(ctx.say.html("book-claim-refused", guest=ctx.plain_name(guest), by=ctx.my_name))
    )


async def claimed_news(view: BookView, event: GuestClaimed) -> list[Content]:
    name, guest = view.name(event.claimer), view.plain_name(event.guest)
    text = view.say.html("book-claim-agreed", name=name, guest=guest, by=view.my_name)
    return [Content(text, keyboard([Button(view.say("book-button-scores"), "bnew:scores")]))]
