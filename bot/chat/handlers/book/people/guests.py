"""/guests, and the pages on which a member claims a guest's record and its host answers."""

from collections.abc import Sequence

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.messages.names import mention
from bot.core.errors import Refusal
from bot.core.scorebook import guests
from bot.core.scorebook.events import GuestClaimed
from bot.wording.book.view import BookView

GUESTS_PER_PAGE = 12


def claim_button(view: BookView) -> Button | None:
    """The button to the list of guests, in a group that has any to claim."""
    if view.book.chat.private or not view.book.roster.unclaimed_guests():
        return None
    return Button(view.say("book-button-claim"), "bnew:guests")


def guest_buttons(
    view: BookView, among: Sequence[int], route: str, list_route: str, page: int
) -> list[Sequence[Button]]:
    """One page of buttons that each take a guest's id to `route`, the newest guest first."""
    shown, turns = paged(sorted(among, reverse=True), page, GUESTS_PER_PAGE, list_route, view.say)
    return [*rows((Button(view.plain_name(who), pack(route, who)) for who in shown), 2), turns]


async def overview(ctx: BookRequest, data: ButtonData) -> None:
    """Lists the guests with who speaks for each, and offers to claim or merge them."""
    say, roster = ctx.say, ctx.book.roster
    if not ctx.request.is_tap and ctx.request.text.strip():
        raise Refusal("book-guests-no-arguments")
    everyone = sorted(roster.unclaimed_guests(), reverse=True)
    if not everyone:
        raise Refusal("book-guests-none")
    shown, turns = paged(
        everyone, data.optional_number() or 0, GUESTS_PER_PAGE, "book:guest-list", say
    )
    listed = (
        say("book-guests-line", name=ctx.plain_name(who), host=ctx.name(roster.representative(who)))
        for who in shown
    )
    merge = Button(say("book-button-merge"), "book:spare") if len(everyone) > 1 else None
    text = fitted(say.html("book-guests"), *listed)
    ctx.show(Content(text, keyboard(turns, [claim_button(ctx)], [merge])))


async def guest_list(ctx: BookRequest, data: ButtonData) -> None:
    """Lists the guests who can be claimed."""
    among, page = ctx.book.roster.unclaimed_guests(), data.optional_number() or 0
    if not among:
        raise Refusal("book-claim-no-guests")
    buttons = guest_buttons(ctx, among, "book:claim", "book:guests", page)
    ctx.show(Content(ctx.say.html("book-claim-which"), keyboard(*buttons)))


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
