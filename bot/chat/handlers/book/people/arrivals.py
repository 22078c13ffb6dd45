"""Asks a member who turns up with a guest's name whether they are that guest."""

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.people import guests as pages
from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.typed.names import MOST_CANDIDATES, names_of
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.chat.messages.names import mention
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from bot.core.scorebook import guests
from bot.wording.text import lines


async def offer_guests(request: Request) -> None:
    """Makes the offer to someone who is new in a group, or has a new name."""
    async with open_book(request) as ctx:
        alike = await _namesakes(ctx)
        if not alike:
            return
        say, me = ctx.say, ctx.book.me
        names = say("book-comma").join(map(ctx.plain_name, alike))
        text = say.html("book-arrival", name=mention(request.person, say), guests=names)
        buttons = (
            [Button(say("book-button-i-am", name=ctx.name(guest)), pack("book:iam", me, guest))]
            for guest in alike
        )
        no = Button(say("book-button-someone-else"), pack("book:iam", me))
        async with request.services.db.transaction() as tx:
            await request.announce(tx, Content(text, keyboard(*buttons, [no])))


async def answer(ctx: BookRequest, data: ButtonData) -> None:
    """Takes the newcomer's answer. A yes is a claim, to which the guest's host must agree."""
    asked, guest = data.number(), data.optional_number()
    if asked not in ctx.book.roster.people:
        raise Refusal("button-unknown")
    if asked != ctx.book.me:
        raise Refusal("book-arrival-not-you", name=ctx.name(asked))
    if guest is not None:
        await pages.claim(ctx, ButtonData(str(guest)))
    text = ctx.say("book-arrival-no" if guest is None else "book-arrival-yes", name=ctx.my_name)
    ctx.show(Content(lines(text)))


async def _namesakes(ctx: BookRequest) -> list[int]:
    """The guests whom the actor could be, by their names and by where both have sat."""
    roster, me = ctx.book.roster, ctx.book.me
    everyone = roster.unclaimed_guests()
    if not everyone:
        return []
    mine, theirs = names_of(ctx, [me]), names_of(ctx, everyone)
    by_my_name = theirs.match(roster.people[me].name)
    alike = [
        guest
        for guest in everyone
        if (by_my_name.exact and guest in by_my_name.people)
        or mine.is_called(roster.people[guest].name)
    ]
    return [g for g in alike[:MOST_CANDIDATES] if not await guests.have_met(ctx.book, g, me)]
